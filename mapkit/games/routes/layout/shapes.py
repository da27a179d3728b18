"""What a layout is made of. Lengths are millimetres from the top left, y downward.

Inside the package a point is a complex number, x + yj; the finished layout holds (x, y).
"""

import cmath
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from mapkit.games.routes.layout.sizes import Sizes

Point = tuple[float, float]
# In degrees, by the names of a route's two cities.
Bends = Mapping[tuple[str, str], float]


def xy(point: complex) -> Point:
    return point.real, point.imag


@dataclass(frozen=True)
class Arc:
    start: complex
    end: complex
    # How far it turns, in degrees; positive bulges to the left.
    bend: float

    @cached_property
    def length(self) -> float:
        half = math.radians(self.bend) / 2
        return abs(self.end - self.start) * (half / math.sin(half) if half else 1)

    def at(self, distance: float) -> tuple[complex, complex]:
        """The point this far along, and the direction of travel there."""
        bend = math.radians(self.bend)
        turned = bend * distance / self.length if self.length else 0
        outset = cmath.phase(self.end - self.start) - bend / 2
        chord = distance * (math.sin(turned / 2) / (turned / 2) if turned else 1)
        return self.start + cmath.rect(chord, outset + turned / 2), cmath.rect(1, outset + turned)


def bend_through(start: Point, end: Point, point: Point) -> float:
    """The bend, in degrees, of the route from start to end that passes through a point."""
    before, after = complex(*point) - complex(*start), complex(*end) - complex(*point)
    return max(-180.0, min(180.0, 2 * math.degrees(cmath.phase(after * before.conjugate()))))


@dataclass(frozen=True)
class Oblong:
    """A rectangle that may be turned; `direction` runs along its length."""

    middle: complex
    direction: complex
    length: float
    width: float

    @property
    def centre(self) -> Point:
        return xy(self.middle)

    @property
    def angle(self) -> float:
        """Degrees clockwise from the x axis."""
        return math.degrees(cmath.phase(self.direction))

    @property
    def corners(self) -> list[Point]:
        along, across = self.direction * self.length / 2, self.direction * 1j * self.width / 2
        offsets = (-along - across, along - across, along + across, across - along)
        return [xy(self.middle + offset) for offset in offsets]

    def moved(self, by: complex) -> "Oblong":
        return Oblong(self.middle + by, self.direction, self.length, self.width)

    def grown(self, by: float) -> "Oblong":
        return Oblong(self.middle, self.direction, self.length + 2 * by, self.width + 2 * by)

    def distance_to(self, point: complex) -> float:
        offset = (point - self.middle) / self.direction
        outside_x, outside_y = abs(offset.real) - self.length / 2, abs(offset.imag) - self.width / 2
        return math.hypot(max(outside_x, 0), max(outside_y, 0))

    def overlaps(self, other: "Oblong") -> bool:
        return not (self._has_side_between(other) or other._has_side_between(self))

    def _has_side_between(self, other: "Oblong") -> bool:
        offset = (other.middle - self.middle) / self.direction
        turn = other.direction / self.direction
        cos, sin = abs(turn.real), abs(turn.imag)
        return (
            2 * abs(offset.real) > self.length + other.length * cos + other.width * sin
            or 2 * abs(offset.imag) > self.width + other.length * sin + other.width * cos
        )


@dataclass(frozen=True)
class Curve:
    """The line that the tracks between two cities share, and where their spaces are along it."""

    arc: Arc
    stops: tuple[float, ...]

    def beside(self, distance: float, offset: float) -> tuple[complex, complex]:
        """The point `offset` to the right of the line, and the direction of travel there."""
        point, direction = self.arc.at(distance)
        return point + direction * 1j * offset, direction

    def line(self, offset: float, space_length: float, at_cities: float = 0) -> list[Point]:
        """It runs at `offset` past the spaces, and draws in to within `at_cities` at its ends."""
        length = self.arc.length
        first, last = self.stops[0] - space_length / 2, self.stops[-1] + space_length / 2
        count = 1 + int(min(length / 8, 100) if self.arc.bend else 0)
        end, points = max(-at_cities, min(at_cities, offset)), []
        for distance in sorted({first, last, *(length * i / count for i in range(count + 1))}):
            out = min(1, distance / max(first, 1), (length - distance) / max(length - last, 1))
            points.append(xy(self.beside(distance, end + (offset - end) * max(out, 0))[0]))
        return points


@dataclass(frozen=True)
class Track:
    """One entry of `routes`. Its spaces and its line run the way that its curve does."""

    curve: Curve
    # How far to the right of the curve it runs, and where along the curve its own spaces are.
    offset: float
    stops: tuple[float, ...]
    sizes: Sizes

    @cached_property
    def spaces(self) -> list[Oblong]:
        size = self.sizes.space_length, self.sizes.space_width
        return [Oblong(*self.curve.beside(stop, self.offset), *size) for stop in self.stops]

    @cached_property
    def line(self) -> list[Point]:
        """From city to city through the middle of every space."""
        return self.curve.line(self.offset, self.sizes.space_length)


@dataclass(frozen=True)
class Clash:
    """Something that is wrong on the board; `advice` says what would help."""

    problem: str
    advice: str
    routes: tuple[int, ...] = ()
    cities: tuple[str, ...] = ()
    off_board: bool = False
    # True where the board only misleads the eye, and every train would still fit.
    mild: bool = False
    no_curve_fits: bool = False

    @property
    def message(self) -> str:
        return f"{self.problem}; {self.advice}"


@dataclass(frozen=True)
class Layout:
    sizes: Sizes
    cities: Mapping[str, Point]
    # By the names of the two cities, as the first of their routes gives them.
    curves: Mapping[tuple[str, str], Curve]
    tracks: tuple[Track, ...]
    clashes: tuple[Clash, ...]
    # Each two routes that cross, by the first of their tracks.
    crossings: tuple[tuple[int, int], ...]

    @property
    def size(self) -> tuple[float, float]:
        return self.sizes.width, self.sizes.height

    @property
    def farthest_end(self) -> float:
        """The longest way from a city to the first space of one of its routes."""
        return max(
            (
                space.distance_to(city)
                for track in self.tracks
                if len(track.stops) == len(track.curve.stops)
                for space, city in (
                    (track.spaces[0], track.curve.arc.start),
                    (track.spaces[-1], track.curve.arc.end),
                )
            ),
            default=0.0,
        )

    @property
    def city_radius(self) -> float:
        return self.sizes.city_radius
