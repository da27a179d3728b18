"""Gives each panel the best place that the play leaves free, shrinking it if it must."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from mapkit.games.routes.art.board import panels
from mapkit.games.routes.art.board.compass import compass
from mapkit.games.routes.art.board.free_space import FreeRoom
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.plates import Panel
from mapkit.games.routes.art.board.title import title
from mapkit.games.routes.layout.sizes import LANDSCAPE
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.paper.drawing import Box, Group, Point, Size

_SCALES = (1.15, 1.0, 0.88, 0.77, 0.67, 0.58, 0.5, 0.42, 0.35, 0.28)
# A panel gives up a tenth of its size to stand this many millimetres nearer to a corner.
_WORTH_SHRINKING = 45


@dataclass(frozen=True)
class Placed:
    name: str
    panel: Panel
    box: Box

    def drawn(self) -> Group:
        scale = self.box.width / self.panel.width
        return Group(
            self.panel.items, at=(self.box.x, self.box.y), scale=scale, css_class=self.name
        )


def arrange(
    loaded: LoadedRoutes, size: Size, room: FreeRoom, palette: Palette
) -> dict[str, Placed | None]:
    """Each panel that this board should have, by name; None where it found no room."""
    wanted = {
        "legend": list(panels.legend(loaded, palette)),
        "title": list(title(loaded, palette)),
        "points-table": list(panels.points_table(loaded, palette)),
    }
    width, height = size
    placed = {}
    for name, shapes in wanted.items():
        # The title leans to the top, and the tables to the bottom.
        top, bottom = (0, height + 50) if name == "title" else (-50, height)
        corners = [(0.0, top), (width, top), (0.0, bottom), (width, bottom)]
        if shapes:
            placed[name] = _placed(name, room, shapes, _scales(size), corners, air=3.5)
    return placed


def place_compass(size: Size, north: float, room: FreeRoom, palette: Palette) -> Placed | None:
    corners = [(x, y) for x in (0, size[0]) for y in (0, size[1])]
    return _placed("compass", room, [compass(palette, north)], _scales(size)[:4], corners, air=7)


def _scales(size: Size) -> list[float]:
    zoom = math.sqrt(math.sqrt(math.prod(size) / math.prod(LANDSCAPE)))
    return [zoom * scale for scale in _SCALES]


def _placed(
    name: str,
    room: FreeRoom,
    shapes: Sequence[Panel],
    scales: Sequence[float],
    corners: Sequence[Point],
    air: float,
) -> Placed | None:
    best, lowest = None, math.inf
    for scale, (rank, panel) in product(scales, enumerate(shapes)):
        cost = (1 - scale / scales[0]) * 10 * _WORTH_SHRINKING + 10 * rank
        if cost >= lowest:
            continue
        found = room.nearest(panel.width * scale, panel.height * scale, air * scale, corners)
        if found and cost + found[0] < lowest:
            best, lowest = Placed(name, panel, found[1]), cost + found[0]
    if best:
        room.take(best.box)
    return best
