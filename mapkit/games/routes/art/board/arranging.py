"""Gives each panel the best place that the play leaves free, shrinking it if it must."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mapkit.games.routes.art.board import panels
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.panels import Panel
from mapkit.games.routes.art.board.room import FreeRoom
from mapkit.games.routes.art.style import LoadedRoutes
from mapkit.games.routes.layout.labels import Label
from mapkit.games.routes.layout.projection import world_positions
from mapkit.games.routes.layout.shapes import Layout
from mapkit.games.routes.layout.sizes import LANDSCAPE
from mapkit.paper.drawing import Box, Group, Point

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
    loaded: LoadedRoutes, layout: Layout, labels: Mapping[str, Label], palette: Palette
) -> tuple[list[Placed], list[str]]:
    """The panels in their places, and the names of any that found no room."""
    wanted = {
        "legend": list(panels.legend(loaded, palette)),
        "title": list(panels.title(loaded, palette)),
        "points-table": list(panels.points_table(loaded, palette)),
        "compass": [panels.compass(palette)] if world_positions(loaded.map) else [],
    }
    room, (width, height) = FreeRoom(layout, labels), layout.size
    size = math.sqrt(math.sqrt(width * height / math.prod(LANDSCAPE)))
    placed, left_out = [], []
    for name, shapes in wanted.items():
        # The title leans to the top, and the tables to the bottom.
        top, bottom = (0, height + 50) if name == "title" else (-50, height)
        corners = [(0.0, top), (width, top), (0.0, bottom), (width, bottom)]
        scales = [size * scale for scale in _SCALES[: 4 if name == "compass" else None]]
        if found := _best_place(room, shapes, scales, corners, 9 if name == "compass" else 3.5):
            placed.append(Placed(name, *found))
            room.take(found[1])
        elif shapes and name != "compass":
            left_out.append(name)
    return placed, left_out


def _best_place(
    room: FreeRoom,
    shapes: Sequence[Panel],
    scales: Sequence[float],
    corners: list[Point],
    air: float,
) -> tuple[Panel, Box] | None:
    best, lowest = None, math.inf
    for scale in scales:
        for rank, panel in enumerate(shapes):
            cost = (1 - scale / scales[0]) * 10 * _WORTH_SHRINKING + 10 * rank
            if cost < lowest and (
                found := room.nearest(
                    panel.width * scale, panel.height * scale, air * scale, corners
                )
            ):
                if cost + found[0] < lowest:
                    best, lowest = (panel, found[1]), cost + found[0]
    return best
