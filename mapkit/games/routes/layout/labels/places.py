"""Finds a place for each city's name, clear of the spaces, the cities and the other names."""

import cmath
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely

from mapkit.games.routes.layout.arrays import Flags, Points, Reals, as_rows
from mapkit.games.routes.layout.labels.boxes import Setting, placed_box, settings_of
from mapkit.games.routes.layout.shapes import Layout, Oblong, Point, Track, xy
from mapkit.games.routes.layout.sizes import HOPELESS
from mapkit.games.routes.model.map import City, RouteMap
from mapkit.games.routes.model.pairs import Pairs
from mapkit.paper.fonts import Font, load_fonts

# Gaps between a city's rim and its name, in city radii; the search widens ring by ring.
_RINGS = ((0.15, 0.5, 0.9), (1.4, 2.0, 2.7, 3.5), (4.5, 5.7, 7.0, 8.5, 10.5, 13.0, 16.0))
_LEADER_FROM = 1.2
_DIRECTIONS = np.exp(2j * np.pi * np.arange(32) / 32)

# What each fault of a place costs, against a gap of one city radius.
_SHRUNK = 9.0
_TWO_LINES = 0.25
_ASKEW = 0.25
_ON_A_RAIL = 2.5
_ACROSS_A_ROUTE = 2.5
_NEARER_ANOTHER_CITY = 3.5
_ON_A_FOLD = 40.0
# A fold cracks the print this far to each side, in mm.
_CREASE = 1.5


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


@dataclass(frozen=True)
class _Place:
    cost: float
    setting: Setting
    offset: complex


def place_labels(
    map: RouteMap, layout: Layout, font: Font | None = None, kept: Mapping[str, Label] | None = None
) -> dict[str, Label]:
    """Those that are `kept` stay where they are, and the others keep off them."""
    labels, ease = dict(kept or {}), {}
    if not (left := [city for city in map.cities if city.name not in labels]):
        return labels
    room = _Room(map, layout, font or load_fonts().bold, [label.box for label in labels.values()])
    for city in left:
        if city.label_offset is None:
            ease[city.name] = room.best_place(city).cost
        else:
            setting = settings_of(map, city, layout.sizes)[0]
            labels[city.name] = room.take(city, _Place(0, setting, complex(*city.label_offset)))
    # The names that are hardest to place choose first.
    for city in sorted((c for c in map.cities if c.name in ease), key=lambda c: -ease[c.name]):
        labels[city.name] = room.take(city, room.best_place(city))
    return {city.name: labels[city.name] for city in map.cities}


class _Room:
    """Many places are judged at once, each as a row of its left, top, right and bottom."""

    def __init__(self, map: RouteMap, layout: Layout, font: Font, taken: list[Oblong]) -> None:
        self._map, self._layout, self._font = map, layout, font
        self._cities = np.array([complex(*point) for point in layout.cities.values()], complex)
        stripes, sizes = Pairs(map).lines, layout.sizes
        self._hopeless = sizes.coverage(sum(route.length for route in map.routes)) > HOPELESS
        tracks = [] if self._hopeless else list(zip(map.routes, layout.tracks, strict=True))
        shapes = [_shapes(track, len(stripes.get(route.pair, ()))) for route, track in tracks]
        self._spaces = shapely.STRtree([space for spaces, _ in shapes for space in spaces])
        self._rails = shapely.STRtree([rail for _, rail in shapes])
        self._folds = map.print.fold_places(layout.size)
        boxes = [*taken, *(placed_box(label, font) for label in map.print.labels)]
        own = [np.array(box.corners) for box in boxes]
        self._taken = np.reshape([[*c.min(axis=0), *c.max(axis=0)] for c in own], (-1, 4))
        self._found: dict[str, _Place] = {}

    def best_place(self, city: City) -> _Place:
        """Under the city and infinitely costly, if no place is clear."""
        found = self._found.get(city.name)
        if found is None or self._meets_a_name(self._bounds(city, found.setting, found.offset))[0]:
            found = self._found[city.name] = self._search(city)
        return found

    def take(self, city: City, place: _Place) -> Label:
        at, radius = complex(*self._layout.cities[city.name]), self._layout.city_radius
        bounds = self._bounds(city, place.setting, place.offset)
        clear = not self._hopeless and bool(self._is_clear(bounds)[0])
        self._taken = np.vstack([self._taken, bounds])
        nearest = complex(_nearest(np.array([at]), bounds)[0, 0])
        rim = at + cmath.rect(radius, cmath.phase(nearest - at))
        gap = abs(nearest - at) / radius - 1
        led = gap > _LEADER_FROM or (gap > 0.4 and self._has_rival(at, bounds)[0])
        box = place.setting.box(self._font, at + place.offset)
        return Label(place.setting, box, (xy(rim), xy(nearest)) if led else None, clear)

    def _search(self, city: City) -> _Place:
        settings = settings_of(self._map, city, self._layout.sizes)
        best = _Place(math.inf, settings[-1], self._layout.city_radius * 1.8j)
        for gaps in () if self._hopeless else _RINGS:
            for setting in settings:
                least = _SHRUNK * (1 - setting.shrink) + _TWO_LINES * (len(setting.lines) - 1)
                if least + gaps[0] < best.cost:
                    cost, offset = self._best_in_ring(city, setting, gaps)
                    best = min(best, _Place(least + cost, setting, offset), key=lambda p: p.cost)
        return best

    def _best_in_ring(
        self, city: City, setting: Setting, gaps: tuple[float, ...]
    ) -> tuple[float, complex]:
        at, box = complex(*self._layout.cities[city.name]), setting.box(self._font)
        gap, direction = np.repeat(gaps, len(_DIRECTIONS)), np.tile(_DIRECTIONS, len(gaps))
        across, down = np.clip(2.5 * as_rows(direction), -1, 1).T
        offset = direction * self._layout.city_radius * (1 + gap)
        offset += (across * box.length + 1j * down * box.width) / 2
        bounds = self._bounds(city, setting, offset)
        fits = self._is_clear(bounds)
        if not fits.any():
            return math.inf, 0j
        # Level with the city, or straight above or below it, looks the most deliberate.
        cost = (gap + _ASKEW * np.abs((direction**2).imag) + direction.imag / 30)[fits]
        bounds, start = bounds[fits], np.full((len(cost), 1), at)
        leaders = shapely.linestrings(as_rows(np.hstack([start, _nearest(start[0], bounds)])))
        cost[self._rails.query(shapely.box(*bounds.T), predicate="intersects")[0]] += _ON_A_RAIL
        cost[self._spaces.query(leaders, predicate="intersects")[0]] += _ACROSS_A_ROUTE
        cost += _NEARER_ANOTHER_CITY * self._has_rival(at, bounds)
        for axis, folds in enumerate(self._folds):
            low, high = bounds[:, [axis]] - _CREASE, bounds[:, [axis + 2]] + _CREASE
            cost += _ON_A_FOLD * ((low < folds) & (high > folds)).any(axis=1)
        return float(cost.min()), complex(offset[fits][cost.argmin()])

    def _bounds(self, city: City, setting: Setting, offset: Points | complex) -> Reals:
        box = setting.box(self._font)
        middle = np.atleast_1d(offset) + complex(*self._layout.cities[city.name])
        half = complex(box.length, box.width) / 2
        return np.hstack([as_rows(middle - half), as_rows(middle + half)])

    def _is_clear(self, bounds: Reals) -> Flags:
        sizes = self._layout.sizes
        low, high = sizes.frame + 0.5, np.array(self._layout.size) - sizes.frame - 0.5
        clear: Flags = ((bounds[:, :2] >= low) & (bounds[:, 2:] <= high)).all(axis=1)
        clear[self._spaces.query(shapely.box(*bounds.T), predicate="intersects")[0]] = False
        clear &= _distances(self._cities_around(bounds), bounds) > sizes.city_radius * 1.07
        return clear & ~self._meets_a_name(bounds)

    def _has_rival(self, at: complex, bounds: Reals) -> Flags:
        """Whether the name could be taken for another city's."""
        around, own = self._cities_around(bounds), _distances(np.array([at]), bounds)
        return _distances(around[around != at], bounds) < own + self._layout.city_radius

    def _cities_around(self, bounds: Reals) -> Points:
        reach, rows = (_RINGS[-1][-1] + 2) * self._layout.city_radius, as_rows(self._cities)
        low, high = bounds[:, :2].min(axis=0) - reach, bounds[:, 2:].max(axis=0) + reach
        around: Points = self._cities[((rows > low) & (rows < high)).all(axis=1)]
        return around

    def _meets_a_name(self, bounds: Reals) -> Flags:
        taken, gap = self._taken, self._layout.city_radius / 6
        low, high = bounds[:, None, :2] - gap, bounds[:, None, 2:] + gap
        meets: Flags = np.sum((taken[:, :2] < high) & (low < taken[:, 2:]), axis=2) == 2
        return np.asarray(meets.any(axis=1))


@lru_cache(maxsize=1024)
def _shapes(track: Track, stripes: int) -> tuple[list[shapely.Polygon], shapely.Geometry]:
    """What a name must keep off, and what it had better: a track's spaces, and its rail."""
    sizes, rail = track.sizes, shapely.LineString(track.line)
    margin = 0.6 * sizes.unit + stripes * sizes.stripe
    spaces = [shapely.Polygon(space.grown(margin).corners) for space in track.spaces]
    return spaces, shapely.buffer(rail, sizes.space_width / 2 + sizes.stripe) if stripes else rail


def _nearest(points: Points, bounds: Reals) -> Points:
    """For each box, its nearest point to each of the points."""
    left, top, right, bottom = bounds.T[:, :, None]
    nearest: Points = np.clip(points.real, left, right) + 1j * np.clip(points.imag, top, bottom)
    return nearest


def _distances(points: Points, bounds: Reals) -> Reals:
    """From each box to the nearest of the points."""
    distances: Reals = np.abs(_nearest(points, bounds) - points).min(axis=1, initial=math.inf)
    return distances
