"""The board in miniature, for ticket cards and reports."""

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.scenery import outline, without_specks
from mapkit.games.routes.layout.lay_out import lay_out
from mapkit.games.routes.layout.shapes import Layout
from mapkit.games.routes.layout.terrain.coast import terrain_of
from mapkit.games.routes.layout.terrain.stretching import View
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.paper.colors import mix
from mapkit.paper.drawing import WHITE, Box, Circle, Group, Item, Line, Outline, Point, rect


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
        items = self._ground(self._surroundings, *inks, line * 0.6)
        ink = mix(palette.ink, palette.land, 0.45)
        for curve in self._layout.curves.values():
            points = (curve.arc.at(curve.arc.length * step / 6)[0] for step in range(7))
            items.append(Line([(p.real, p.imag) for p in points], stroke=ink, stroke_width=line))
        items += (Circle(*at, line * 1.8, fill=ink) for at in self._layout.cities.values())
        return Group(items)

    def _ground(self, box: Box, land: str, water: str, line: float) -> list[Item]:
        view = View((box.x, box.y, box.right, box.bottom), box.width / 900, with_lines=False)
        terrain = terrain_of(self._loaded.map, self._layout, self._loaded.folder, view)
        coast = outline(without_specks(terrain.land).simplify(view.grain / 2))
        return [
            rect(box, fill=water),
            Outline(coast, fill=land, stroke=self._palette.shore, stroke_width=line),
        ]
