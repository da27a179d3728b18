"""Puts each sign against its route or its city, where it hides the least."""

import cmath
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from mapkit.games.routes.art.board.signs import Sign, Signs
from mapkit.games.routes.layout.shapes import Layout, Oblong, Track, xy
from mapkit.games.routes.model.pairs import Pairs
from mapkit.paper.drawing import Box

# A sign's radius, in widths of a space. Three or more on one route are smaller.
_RADIUS, _CROWDED = 0.6, 0.78
# In radii: the distance between two signs, and how far a sign reaches under what it belongs to.
_STEP, _TUCKED = 2.1, 0.22
_TURNS = 24
# What a place costs, against 1 for each radius by which it overlaps something.
_ON_THE_TRACK, _OFF_THE_MIDDLE, _NEAR_ANOTHER = 0.75, 0.2, 0.15


@dataclass(frozen=True)
class PlacedSign:
    sign: Sign
    at: complex
    radius: float

    @property
    def box(self) -> Box:
        return Box(*xy(self.at), 0, 0).inset(-1.1 * self.radius)


def place_signs(signs: Signs, layout: Layout, writing: Sequence[Oblong]) -> list[PlacedSign]:
    map = signs.map
    on_cities = {city.name: own for city in map.cities if (own := signs.on_city(city))}
    on_tracks = {n: own for n in range(len(map.routes)) if (own := signs.on_track(n))}
    if not on_cities and not on_tracks:
        return []
    board, radius = _Board(layout, writing), _RADIUS * layout.sizes.space_width
    for name, own in on_cities.items():
        size = _CROWDED * radius
        rounds = _around(complex(*layout.cities[name]), layout.city_radius, len(own), size)
        board.place(own, size, list(rounds), name)
    lanes = Pairs(map).tracks
    # Short routes have the least choice.
    for number in sorted(on_tracks, key=lambda number: map.routes[number].length):
        track, own = layout.tracks[number], on_tracks[number]
        offsets = [layout.tracks[lane].offset for lane in lanes[map.routes[number].pair]]
        sides = [side for side, edge in ((-1, min), (1, max)) if track.offset == edge(offsets)]
        size = radius * (_CROWDED if len(own) > 2 else 1)
        board.place(own, size, list(_along(track, sides, len(own), size)), number)
    return board.placed


# The middles of some signs, and what that arrangement costs on an empty board.
Option = tuple[list[complex], float]


def _around(city: complex, city_radius: float, count: int, radius: float) -> Iterator[Option]:
    reach = city_radius + (1 - 2 * _TUCKED) * radius
    step = _STEP * radius / reach
    in_a_ring = max(int(math.tau / step), 1)
    for turn in range(_TURNS):
        spots = (divmod(place, in_a_ring) for place in range(count))
        first = math.tau * turn / _TURNS
        yield (
            [
                city + cmath.rect(reach + ring * _STEP * radius, first + n * step)
                for ring, n in spots
            ],
            0,
        )


def _along(track: Track, sides: Sequence[int], count: int, radius: float) -> Iterator[Option]:
    sizes, step = track.sizes, _STEP * radius
    span = track.stops[-1] - track.stops[0] + sizes.space_length
    rows = math.ceil(count / max(int(span / step), 1))
    across = math.ceil(count / rows)
    middle, slack = (track.stops[0] + track.stops[-1]) / 2, max(span - across * step, 0) / 2
    for side in (*sides, 0):
        out = sizes.space_width / 2 + (1 - _TUCKED) * radius
        for shift in (0, -0.25, 0.25, -0.5, 0.5, -0.75, 0.75, -1, 1):
            spots = []
            for row, column in (divmod(place, across) for place in range(count)):
                along = middle + shift * slack + (column - (across - 1) / 2) * step
                aside = side * (out + row * step) if side else (row - (rows - 1) / 2) * step
                spots.append(track.curve.beside(along, track.offset + aside)[0])
            yield spots, _OFF_THE_MIDDLE * abs(shift) + _ON_THE_TRACK * count * (side == 0)


class _Board:
    def __init__(self, layout: Layout, writing: Sequence[Oblong]) -> None:
        # Each with the number of its track or the name of its city. Names belong to nothing.
        things: list[tuple[int | str | None, shapely.Geometry]] = [
            *(
                (name, shapely.Point(at).buffer(layout.city_radius))
                for name, at in layout.cities.items()
            ),
            *((None, shapely.Polygon(box.corners)) for box in writing),
        ]
        for number, track in enumerate(layout.tracks):
            things += ((number, shapely.Polygon(space.corners)) for space in track.spaces)
        self._owners = [owner for owner, _ in things]
        self._tree = shapely.STRtree([shape for _, shape in things])
        self._inside = Box(0, 0, *layout.size).inset(layout.sizes.frame)
        self.placed: list[PlacedSign] = []

    def place(
        self, signs: Sequence[Sign], radius: float, options: list[Option], owner: int | str
    ) -> None:
        taken = np.array([each.at for each in self.placed], complex)

        def cost(option: Option) -> float:
            return option[1] + sum(self._cost(at, radius, owner, taken) for at in option[0])

        spots, _ = min(options, key=cost)
        self.placed += (PlacedSign(sign, at, radius) for sign, at in zip(signs, spots, strict=True))

    def _cost(self, at: complex, radius: float, owner: int | str, taken: np.ndarray) -> float:
        point, inside = shapely.Point(xy(at)), self._inside
        near = self._tree.query(point, "dwithin", 2 * radius)
        others = [index for index in near if self._owners[index] != owner]
        gaps = shapely.distance(point, self._tree.geometries[others]) / radius
        edge = min(
            at.real - inside.x, inside.right - at.real, at.imag - inside.y, inside.bottom - at.imag
        )
        crowding = np.clip(_STEP - np.abs(taken - at) / radius, 0, None)
        cost = np.clip(1 - gaps, 0, None).sum() * 2 + _NEAR_ANOTHER * (2 - gaps).sum()
        return float(cost + 3 * crowding.sum() + 2 * max(1 - edge / radius, 0))
