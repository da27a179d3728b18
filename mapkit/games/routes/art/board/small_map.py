"""The board in miniature, for ticket cards and reports."""

from mapkit.games.routes.art.board.background import background_items
from mapkit.games.routes.art.board.diagram_scenery import straightened
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.scenery import outline, without_specks
from mapkit.games.routes.layout.lay_out import lay_out
from mapkit.games.routes.layout.shapes import Layout, xy
from mapkit.games.routes.layout.terrain.coast import terrain_of
from mapkit.games.routes.layout.terrain.stretching import View
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.paper.colors import channels, mix
from mapkit.paper.drawing import (
    WHITE,
    Box,
    Circle,
    Group,
    Item,
    Line,
    Outline,
    Point,
    rect,
)
from mapkit.paper.pictures import read_picture

# Over 300 dpi on the largest usual card.
_BACKGROUND_PIXELS = 1100
# Bands that stand for hatching at this size: their reach in widths of a line, and their depth.
_SHALLOWS = ((12, 0.12), (5.5, 0.3))


class SmallMap:
    def __init__(self, loaded: LoadedRoutes, layout: Layout | None = None) -> None:
        self._loaded, self._palette = loaded, Palette(loaded)
        self._layout = layout or lay_out(loaded.map)
        points = [*self._layout.cities.values(), *(p for t in self._layout.tracks for p in t.line)]
        network = Box.around(points) if len(points) > 1 else Box(0, 0, *self._layout.size)
        # The part of the board that always shows.
        self._view = network.inset(-0.06 * max(network.width, network.height, 200))
        # A box of another shape shows more, and may look past the board's edge.
        reach = 0.8 * max(self._view.width, self._view.height)
        self._surroundings = Box(*self._view.middle, 0, 0).inset(-reach)
        self._pictures: dict[bool, Group] = {}

    @property
    def aspect(self) -> float:
        return self._view.width / self._view.height

    def draw(
        self, x: float, y: float, width: float, height: float, low_ink: bool = False
    ) -> list[Item]:
        box, radius = Box(x, y, width, height), min(width, height) * 0.04
        scale, origin = self._fit(box)
        if low_ink not in self._pictures:
            self._pictures[low_ink] = self._picture(low_ink)
        picture = Group([self._pictures[low_ink]], at=origin, scale=scale)
        edge = rect(box, radius, stroke=self._palette.shore, stroke_width=0.2)
        return [Group([picture], clip=rect(box, radius)), edge]

    def locate(self, name: str, x: float, y: float, width: float, height: float) -> Point:
        """Where a city is when the map is drawn in a box."""
        scale, (left, top) = self._fit(Box(x, y, width, height))
        across, down = self._layout.cities[name]
        return left + across * scale, top + down * scale

    def backdrop(self) -> list[Item]:
        """Land and water alone, at the board's own size."""
        palette, board = self._palette, Box(0, 0, *self._layout.size)
        return self._ground(board, palette.land, mix(palette.water, WHITE, 0.25), 0.5)

    def _fit(self, box: Box) -> tuple[float, Point]:
        """The scale, and where the board's top left corner falls."""
        scale = min(box.width / self._view.width, box.height / self._view.height)
        (x, y), (across, down) = box.middle, self._view.middle
        return scale, (x - across * scale, y - down * scale)

    def _picture(self, low_ink: bool) -> Group:
        palette, line = self._palette, max(self._view.width, self._view.height) / 260
        inks = (WHITE, WHITE) if low_ink else (palette.land, palette.water)
        background = None if low_ink else self._loaded.map.print.background
        if background:
            items = self._background(background)
        else:
            items = self._ground(self._surroundings, *inks, line * 0.6)
        ink = palette.ink if background else mix(palette.ink, palette.land, 0.45)
        is_diagram = palette.theme.spaces == "diagram" and not low_ink
        colors = {route.pair: route.color for route in reversed(self._loaded.map.routes)}
        for ends, curve in self._layout.curves.items():
            way = [xy(curve.arc.at(curve.arc.length * step / 6)[0]) for step in range(7)]
            if background:
                items.append(Line(way, stroke=WHITE, stroke_width=2.6 * line, opacity=0.6))
            if is_diagram:
                fill = palette.fill(colors[frozenset(ends)])
                tint = ink if min(channels(fill)) > 0.85 else fill
                items.append(Line(way, stroke=mix(tint, WHITE, 0.35), stroke_width=2 * line))
            else:
                items.append(Line(way, stroke=ink, stroke_width=line))
        for at in self._layout.cities.values():
            stop = Circle(*at, line * 2.4, fill=WHITE, stroke=ink, stroke_width=line)
            items.append(stop if is_diagram else Circle(*at, line * 1.8, fill=ink))
        return Group(items)

    def _background(self, name: str) -> list[Item]:
        """The designer's picture, which ends where the board does."""
        bitmap = read_picture(self._palette.style.file(name), _BACKGROUND_PIXELS)
        beyond = rect(self._surroundings, fill=self._palette.frame)
        return [beyond, *background_items(self._loaded.map, self._layout, bitmap)]

    def _ground(self, box: Box, land: str, water: str, line: float) -> list[Item]:
        view = View((box.x, box.y, box.right, box.bottom), box.width / 900, with_lines=False)
        terrain = terrain_of(self._loaded.map, self._layout, self._loaded.folder, view)
        manner, shore = self._palette.theme.water, self._palette.shore
        if manner == "diagram":
            terrain = straightened(terrain, self._layout.cities.values())
            shore = water
        coast = outline(without_specks(terrain.land).simplify(view.grain / 2))
        items: list[Item] = [rect(box, fill=water)]
        if manner == "engraved":
            coarse = without_specks(terrain.land).simplify(2 * line)
            for reach, depth in _SHALLOWS:
                band = coarse.buffer(reach * line, quad_segs=2).simplify(line)
                items.append(Outline(outline(band), fill=mix(water, shore, depth)))
        return [*items, Outline(coast, fill=land, stroke=shore, stroke_width=line)]
