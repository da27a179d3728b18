"""The board's small map on a card, with places and lines picked out on it."""

from collections.abc import Sequence
from math import dist

from mapkit.games.routes.art.board.small_map import SmallMap
from mapkit.games.routes.art.cards.card_frame import CardFrame
from mapkit.games.routes.model.map import RouteMap
from mapkit.paper.colors import ink_on
from mapkit.paper.drawing import WHITE, Box, Circle, Group, Item, Line, Point
from mapkit.paper.text import centered

_PIN, _SMALLEST_PIN = 1.5, 0.8


def pin(at: Point, color: str, radius: float = _PIN) -> Group:
    rings = [(radius + 0.4, WHITE), (radius, color), (0.36 * radius, WHITE)]
    return Group([Circle(0, 0, size, fill=fill) for size, fill in rings], at=at, css_class="end")


class CardMap:
    def __init__(self, map: RouteMap, small: SmallMap, blank: CardFrame) -> None:
        self._places = map.places()
        self._small = small
        self._blank = blank
        self._start, self._goal = blank.colors.start, blank.colors.goal
        self.is_upright = small.aspect < 0.85
        self._drawn: dict[Box, Group] = {}

    def map(self, box: Box) -> Group:
        if box not in self._drawn:
            art = self._small.draw(box.x, box.y, box.width, box.height, low_ink=self._blank.low_ink)
            self._drawn[box] = Group(art)
        return self._drawn[box]

    def spots(self, place: str, box: Box) -> list[Point]:
        """Where a city is, or each border end of a country."""
        frame = (box.x, box.y, box.width, box.height)
        return [self._small.locate(city, *frame) for city in self._places[place]]

    def journey(self, start: str, goals: Sequence[tuple[str, int]], box: Box) -> list[Item]:
        """Both ends of a ticket. Several destinations each show their points."""
        starts = self.spots(start, box)
        items: list[Item] = [self.map(box)]
        others = [spot for goal, _ in goals for spot in self.spots(goal, box)]
        # Neighbouring towns get smaller pins, so that neither hides the other.
        gap = min(dist(one, other) for one in starts for other in others)
        radius = min(max(gap / 2 - 0.2, _SMALLEST_PIN), _PIN)
        pins: list[Item] = [pin(spot, self._start, radius) for spot in starts]
        for goal, points in goals:
            ends = self.spots(goal, box)
            nearest = min(([a, b] for a in starts for b in ends), key=lambda pair: dist(*pair))
            if len(goals) == 1:
                items += self._trail(nearest, self._goal, dotted=True)
                pins += [pin(spot, self._goal, radius) for spot in ends]
            else:
                pins += [self._numbered(spot, points) for spot in ends]
        return items + pins

    def line(self, cities: Sequence[str], color: str, box: Box) -> list[Item]:
        spots = [self.spots(city, box)[0] for city in cities]
        ink = self._blank.ink
        stops = (Circle(*spot, 0.65, fill=WHITE, stroke=ink, stroke_width=0.25) for spot in spots)
        return [self.map(box), *self._trail(spots, color, dotted=False), *stops]

    def places(self, cities: Sequence[str], color: str, box: Box) -> list[Item]:
        return [self.map(box), *(pin(self.spots(city, box)[0], color, 1.1) for city in cities)]

    def _trail(self, spots: Sequence[Point], color: str, *, dotted: bool) -> list[Item]:
        if dotted:
            return [
                Line(spots, stroke=WHITE, stroke_width=1.2, round_ends=True, opacity=0.85),
                Line(spots, stroke=color, stroke_width=0.65, round_ends=True, dash=(0.01, 1.05)),
            ]
        return [
            Line(spots, stroke=self._blank.ink, stroke_width=1.4, round_ends=True),
            Line(spots, stroke=color, stroke_width=1, round_ends=True),
        ]

    def _numbered(self, at: Point, points: int) -> Group:
        number = centered(
            0, 0, str(points), self._blank.fonts.bold, 2.4, ink_on(self._goal), width=2.6
        )
        disc = Circle(0, 0, 1.8, fill=self._goal, stroke=WHITE, stroke_width=0.35)
        return Group([disc, number], at=at, css_class="end")
