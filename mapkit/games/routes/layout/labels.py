"""Finds a place for each city's name, clear of the spaces, the cities and the other names."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely

from mapkit.games.routes.layout.arrays import Points, Reals, as_rows
from mapkit.games.routes.layout.bundles import bonus_lines_by_pair
from mapkit.games.routes.layout.shapes import Layout, Oblong, Point, xy
from mapkit.games.routes.layout.sizes import Sizes
from mapkit.games.routes.model.map import City, RouteMap
from mapkit.paper.fonts import Font, load_fonts, printable

# The em of a name beside a city of radius 1, and the smaller sizes that a tight spot may get.
_SIZE = 1.12
_SHRINKS = (1.0, 0.86, 0.72)
LEADING = 1.02
COUNTRY_SIZE = 0.62
# Gaps between a city's rim and its name, in city radii. From the third on, a line joins the two.
_NEAR = (0.12, 0.5, 1.0)
_FAR = (1.6, 2.3, 3.1, 4.0, 5.2, 6.5, 8.0, 10.0, 13.0)
_LEADER_FROM = 1.2
_DIRECTIONS = np.exp(2j * np.pi * np.arange(32) / 32)
# Past this many spaces the search for room is cut short, which bounds the time.
_MOST_SPACES = 3000


@dataclass(frozen=True)
class Setting:
    """One way to set a name: its lines, their em, and the country that is printed under them."""

    lines: tuple[str, ...]
    size: float
    country: str

    @property
    def height(self) -> float:
        return self.size * (LEADING * len(self.lines) + 0.2 + COUNTRY_SIZE * bool(self.country))

    def width(self, font: Font) -> float:
        country = font.width(self.country, self.size * COUNTRY_SIZE)
        return max(country, *(font.width(line, self.size) for line in self.lines)) + 0.2 * self.size


@dataclass(frozen=True)
class Label:
    setting: Setting
    box: Oblong
    # From the city's rim to a name that had to stand some way off.
    leader: tuple[Point, Point] | None
    # False where it covers something, for want of room or because the designer put it there.
    clear: bool

    @property
    def centre(self) -> Point:
        return self.box.centre


def pinned_labels(map: RouteMap, sizes: Sizes, font: Font | None = None) -> dict[str, Oblong]:
    """The room taken by each name that the designer has placed, with its city at the origin."""
    boxes = {}
    for city in map.cities:
        if city.label_offset is not None:
            setting = next(_settings(map, city, sizes))
            width = setting.width(font or load_fonts().bold)
            boxes[city.name] = Oblong(complex(*city.label_offset), 1, width, setting.height)
    return boxes


def place_labels(map: RouteMap, layout: Layout, font: Font | None = None) -> dict[str, Label]:
    room = _Room(map, layout, font or load_fonts().bold)
    labels = {}
    for name, box in pinned_labels(map, layout.sizes, font).items():
        city = next(city for city in map.cities if city.name == name)
        labels[name] = room.take(city, next(_settings(map, city, layout.sizes)), box.middle)
    choices = {
        city.name: room.choices(city, _NEAR) for city in map.cities if city.name not in labels
    }
    # The names with the fewest good places choose first.
    for city in sorted(
        (c for c in map.cities if c.name in choices), key=lambda c: len(choices[c.name])
    ):
        place = room.first_free(choices[city.name]) or room.first_free(room.choices(city, _FAR))
        last_resort = [*_settings(map, city, layout.sizes)][-1], layout.city_radius * 1.8j
        labels[city.name] = room.take(city, *(place or last_resort))
    return {city.name: labels[city.name] for city in map.cities}


@dataclass(frozen=True)
class _Choice:
    cost: float
    setting: Setting
    offset: complex
    # Left, top, right and bottom.
    bounds: Reals


class _Room:
    def __init__(self, map: RouteMap, layout: Layout, font: Font) -> None:
        self._map, self._layout, self._font = map, layout, font
        self._cities = np.array([complex(*point) for point in layout.cities.values()], complex)
        stripes, sizes = bonus_lines_by_pair(map), layout.sizes
        padded = [
            space.grown(0.6 * sizes.unit + len(stripes.get(route.pair, ())) * sizes.stripe).corners
            for route, track in zip(map.routes, layout.tracks, strict=True)
            for space in track.spaces
        ]
        self._crowded = len(padded) > _MOST_SPACES
        self._spaces = shapely.STRtree(
            shapely.polygons(np.reshape(padded[:_MOST_SPACES], (-1, 4, 2)))
        )
        self._rails = shapely.STRtree([shapely.LineString(track.line) for track in layout.tracks])
        self._taken = np.zeros((0, 4))

    def choices(self, city: City, gaps: tuple[float, ...]) -> list[_Choice]:
        """The places where a name covers no space and no city, best first."""
        at, radius = complex(*self._layout.cities[city.name]), self._layout.city_radius
        gap = np.repeat(gaps[:1] if self._crowded else gaps, len(_DIRECTIONS))
        direction = np.resize(_DIRECTIONS, len(gap))
        found = []
        for rank, setting in enumerate(_settings(self._map, city, self._layout.sizes)):
            half = complex(setting.width(self._font), setting.height) / 2
            corner = (
                np.clip(3 * direction.real, -1, 1) * half.real
                + 1j * np.clip(3 * direction.imag, -1, 1) * half.imag
            )
            offset = direction * radius * (1 + gap) + corner
            bounds = np.hstack([as_rows(at + offset - half), as_rows(at + offset + half)])
            fits = np.flatnonzero(self._is_clear(bounds))
            cost = 1.5 * gap[fits] + self._faults(at, bounds[fits])
            # Level with the city, or straight above or below it, looks the most deliberate.
            cost += (
                0.35 * np.abs(np.sin(2 * np.angle(direction[fits]))) + 0.05 * direction[fits].imag
            )
            cost += 5 * (1 - setting.size / (_SIZE * radius)) + 0.25 * (len(setting.lines) - 1)
            found += [
                _Choice(cost[i], setting, complex(offset[fit]), bounds[fit])
                for i, fit in enumerate(fits)
            ]
            if rank == 0 and np.sum(cost < 0.9) >= 6:
                break
        return sorted(found, key=lambda choice: choice.cost)

    def first_free(self, choices: list[_Choice]) -> tuple[Setting, complex] | None:
        free = (choice for choice in choices if not self._meets_a_name(choice.bounds))
        return next(((choice.setting, choice.offset) for choice in free), None)

    def take(self, city: City, setting: Setting, offset: complex) -> Label:
        at, radius = complex(*self._layout.cities[city.name]), self._layout.city_radius
        box = Oblong(at + offset, 1, setting.width(self._font), setting.height)
        bounds = np.array([*box.corners[0], *box.corners[2]])
        clear = bool(self._is_clear(bounds[None])[0]) and not self._meets_a_name(bounds)
        self._taken = np.vstack([self._taken, bounds])
        nearest = complex(_nearest(np.array([at]), bounds[None])[0, 0])
        rim = at + cmath.rect(radius, cmath.phase(nearest - at))
        far = abs(nearest - at) > radius * (1 + _LEADER_FROM)
        return Label(setting, box, (xy(rim), xy(nearest)) if far else None, clear)

    def _is_clear(self, bounds: Reals) -> np.ndarray:
        sizes = self._layout.sizes
        low, high = sizes.frame + 0.5, np.array(self._layout.size) - sizes.frame - 0.5
        clear = (bounds[:, :2] >= low).all(axis=1) & (bounds[:, 2:] <= high).all(axis=1)
        clear[self._spaces.query(shapely.box(*bounds.T), predicate="intersects")[0]] = False
        distances = np.abs(_nearest(self._cities, bounds) - self._cities)
        return clear & (distances.min(axis=1) > sizes.city_radius)

    def _faults(self, at: complex, bounds: Reals) -> Reals:
        """The cost of lying on a rail, across a route from the city, or nearer to another city."""
        faults = np.zeros(len(bounds))
        faults[self._rails.query(shapely.box(*bounds.T), predicate="intersects")[0]] += 2.5
        nearest = _nearest(np.array([at]), bounds)[:, 0]
        leaders = shapely.linestrings(
            as_rows(np.stack([np.full(len(bounds), at), nearest], axis=1))
        )
        faults[self._spaces.query(leaders, predicate="intersects")[0]] += 4
        others = self._cities[self._cities != at]
        rival = np.abs(_nearest(others, bounds) - others).min(axis=1, initial=math.inf)
        faults += 3 * (rival < np.abs(nearest - at) + self._layout.city_radius)
        return faults

    def _meets_a_name(self, bounds: Reals) -> bool:
        taken, gap = self._taken, self._layout.city_radius / 6
        return bool(
            ((taken[:, :2] < bounds[2:] + gap) & (bounds[:2] - gap < taken[:, 2:]))
            .all(axis=1)
            .any()
        )


def _nearest(points: Points, bounds: Reals) -> Points:
    """For each box, its nearest point to each of the points."""
    left, top, right, bottom = bounds.T[:, :, None]
    nearest: Points = np.clip(points.real, left, right) + 1j * np.clip(points.imag, top, bottom)
    return nearest


def _settings(map: RouteMap, city: City, sizes: Sizes) -> Iterator[Setting]:
    name = " ".join(printable(city.printed_name).split())
    countries = [country.name for country in map.countries if city.name in country.ends]
    country = ", ".join(c for c in countries if c != name).upper()
    breaks = [i + 1 for i, letter in enumerate(name[:-2]) if letter in " -" and i > 1]
    middle = min(breaks, key=lambda i: abs(2 * i - len(name)), default=None)
    for shrink in _SHRINKS:
        size = _SIZE * sizes.city_radius * shrink
        yield Setting((name,), size, country)
        if middle:
            yield Setting((name[:middle].rstrip(), name[middle:]), size, country)
