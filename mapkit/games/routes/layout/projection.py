"""From latitude and longitude to the plane in which a board keeps its bearings."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mapkit.games.routes.layout.arrays import Points, Reals
from mapkit.games.routes.model.map import RouteMap

# Mercator's plane has no poles.
FURTHEST_LATITUDE = 85.0
KM_A_DEGREE = 111.2
# A map is polar if all of it lies past such a latitude, and it spans so many degrees of longitude.
_POLAR = ((60, 90), (45, 200))
_NEAR_THE_POLE = 82

# Latitude and longitude.
Place = tuple[float, float]
# West, south, east and north in degrees, where longitudes may run past 180; or a box in a plane.
Window = tuple[float, float, float, float]


@dataclass(frozen=True)
class Projection:
    """Mercator's, or around a pole the stereographic. Both keep shapes, and have y downward."""

    # Mercator's plane begins at this longitude; around a pole, it is the one that stands upright.
    meridian: float
    # 1 for the north pole, -1 for the south, and 0 for Mercator's.
    pole: int = 0

    @classmethod
    def of(cls, places: Sequence[Place]) -> "Projection":
        west = _western_edge([lon for _, lon in places])
        span = max(((lon - west) % 360 for _, lon in places), default=0)
        for pole in (1, -1) if places else ():
            lowest, *_, highest = sorted([pole * lat for lat, _ in places] * 2)
            around = any(lowest >= lat and span > wide for lat, wide in _POLAR)
            if around or (highest >= _NEAR_THE_POLE and lowest > 0):
                middle = sum(cmath.rect(90 - pole * lat, math.radians(lon)) for lat, lon in places)
                return cls(math.degrees(cmath.phase(middle)), pole)
        return cls(west)

    def point(self, lat: float, lon: float) -> complex:
        if self.pole:
            return complex(self.points(np.array([[lon, lat]]))[0])
        return complex(self.meridian + (lon - self.meridian) % 360, _y_of(lat))

    def points(self, rows: Reals) -> Points:
        """From [lon, lat] rows, whose longitudes are those of a window from `in_degrees`."""
        lon, lat = rows[:, 0], rows[:, 1]
        if not self.pole:
            lat = np.clip(lat, -FURTHEST_LATITUDE, FURTHEST_LATITUDE)
            return np.asarray(lon - 1j * np.degrees(np.arcsinh(np.tan(np.radians(lat)))))
        radius = np.degrees(2 * np.tan(np.radians(90 - self.pole * lat) / 2))
        # Both sides of the date line must fall on the same points, to the last bit.
        turn = np.radians(lon % 360 - self.meridian)
        return np.asarray(radius * (np.sin(turn) + 1j * self.pole * np.cos(turn)))

    def back(self, points: Points) -> Reals:
        """As [lon, lat] rows."""
        if not self.pole:
            lat = np.arctan(np.sinh(np.radians(-np.clip(points.imag, -500, 500))))
            return np.stack([points.real, np.degrees(lat)], axis=-1)
        lat = self.pole * (90 - 2 * np.degrees(np.arctan(np.radians(np.abs(points)) / 2)))
        lon = self.meridian + np.degrees(np.arctan2(points.real, self.pole * points.imag))
        return np.stack([(lon + 180) % 360 - 180, lat], axis=-1)

    def in_degrees(self, box: Window) -> Window:
        """Rounded outward, so that moving one city seldom means reading the world again."""
        left, top, right, bottom = box
        corners = self.back(np.array([complex(x, y) for x in (left, right) for y in (top, bottom)]))
        if self.pole:
            edge = max(-60.0, 2 * math.floor((self.pole * corners[:, 1]).min() / 2))
            return (-180, edge, 180, 90) if self.pole > 0 else (-180, -90, 180, -edge)
        step = 2 ** np.floor(np.log2(max(right - left, 1e-3) / 8))
        west, south = np.floor(np.maximum(corners.min(axis=0), -540) / step) * step
        east, north = np.floor(np.minimum(corners.max(axis=0), 900) / step + 1) * step
        return west, south, east, north


def true_positions(map: RouteMap) -> dict[str, complex]:
    """Where the cities really are, in the world or else in the designer's sketch."""
    return world_positions(map) or sketch_positions(map)


def world_places(map: RouteMap) -> dict[str, Place]:
    """Empty where more of the cities have a sketch, since the two cannot be mixed."""
    places = {c.name: (c.lat, c.lon) for c in map.cities if c.lat is not None and c.lon is not None}
    return {} if len(places) < len(sketch_positions(map)) else places


def world_positions(map: RouteMap) -> dict[str, complex]:
    places, projection = world_places(map), projection_of(map)
    return {name: projection.point(*place) for name, place in places.items()}


def projection_of(map: RouteMap) -> Projection:
    return Projection.of([*world_places(map).values()])


def sketch_positions(map: RouteMap) -> dict[str, complex]:
    return {city.name: complex(*city.sketch) for city in map.cities if city.sketch}


def on_globe(rows: Reals) -> Reals:
    """From [lon, lat] rows to points in space, in km."""
    lon, lat = np.radians(rows[..., 0]), np.radians(rows[..., 1])
    axes = [np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)]
    return np.asarray(math.degrees(KM_A_DEGREE) * np.stack(axes, axis=-1))


def _y_of(latitude: float) -> float:
    latitude = max(-FURTHEST_LATITUDE, min(FURTHEST_LATITUDE, latitude))
    return -math.degrees(math.asinh(math.tan(math.radians(latitude))))


def _western_edge(longitudes: Sequence[float]) -> float:
    """The longitude just east of the widest empty stretch, so a map may span the date line."""
    ordered = sorted(longitudes)
    widest = max(
        range(len(ordered)), key=lambda i: (ordered[i] - ordered[i - 1]) % 360, default=None
    )
    return 0.0 if widest is None else ordered[widest]
