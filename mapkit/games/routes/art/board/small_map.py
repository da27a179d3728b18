"""The board in miniature, for ticket cards and reports."""

from collections.abc import Sequence

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.scenery import outline, without_specks
from mapkit.games.routes.art.style import LoadedRoutes
from mapkit.games.routes.layout.coast import terrain_of
from mapkit.games.routes.layout.planning import lay_out
from mapkit.games.routes.layout.shapes import Layout
from mapkit.games.routes.layout.stretching import View
from mapkit.paper.colors import mix
from mapkit.paper.drawing import WHITE, Box, Circle, Group, Item, Line, Outline, Point, rect


class SmallMap:
    def __init__(self, loaded: LoadedRoutes, layout: Layout | None = None) -> None:
        self._loaded, self._palette = loaded, Palette(loaded)
        self._layout = layout or lay_out(loaded.map)
        self._places = loaded.map.places()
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
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        marked: Sequence[str] = (),
        low_ink: bool = False,
    ) -> list[Item]:
        """The map in a box, with a pin on each marked city and on each end of a marked country."""
        box, palette = Box(x, y, width, height), self._palette
        scale, origin = self._fit(box)
        if low_ink not in self._pictures:
            self._pictures[low_ink] = self._picture(low_ink)
        radius = min(width, height) * 0.04
        picture = Group([self._pictures[low_ink]], at=origin, scale=scale)
        items: list[Item] = [
            Group([picture], clip=rect(box, radius)),
            rect(box, radius, stroke=palette.shore, stroke_width=0.2),
        ]
        pin = max(self._view.width, self._view.height) * scale * 0.036
        for city in (city for name in marked for city in self._places[name]):
            at = self.locate(city, x, y, width, height)
            items.append(
                Circle(
                    *at,
                    pin,
                    fill=palette.accent,
                    stroke=WHITE,
                    stroke_width=pin / 3,
                    css_class="pin",
                    data={"name": city},
                )
            )
        return items

    def locate(self, name: str, x: float, y: float, width: float, height: float) -> Point:
        """Where a city is, or the middle of a country's ends, when the map is drawn in a box."""
        scale, (left, top) = self._fit(Box(x, y, width, height))
        across, down = Box.around(self._layout.cities[city] for city in self._places[name]).middle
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
