"""From latitude and longitude to the plane in which a board keeps its bearings."""

import math
from collections.abc import Sequence

from mapkit.games.routes.model.map import RouteMap

# Mercator's plane has no poles.
FURTHEST_LATITUDE = 85.0


def true_positions(map: RouteMap) -> dict[str, complex]:
    """Where the cities really are, in the world or else in the designer's sketch."""
    return world_positions(map) or sketch_positions(map)


def world_positions(map: RouteMap) -> dict[str, complex]:
    """Empty where more of the cities have a sketch, since the two cannot be mixed."""
    places = {c.name: (c.lat, c.lon) for c in map.cities if c.lat is not None and c.lon is not None}
    if len(places) < len(sketch_positions(map)):
        return {}
    return {
        name: complex(*at) for name, at in zip(places, project([*places.values()]), strict=True)
    }


def sketch_positions(map: RouteMap) -> dict[str, complex]:
    return {city.name: complex(*city.sketch) for city in map.cities if city.sketch}


def project(places: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
    """(lat, lon) to Mercator's (x, y), y downward, so that every compass bearing is kept."""
    west = _western_edge([lon for _, lon in places])
    return [(west + (lon - west) % 360, y_of(lat)) for lat, lon in places]


def y_of(latitude: float) -> float:
    latitude = max(-FURTHEST_LATITUDE, min(FURTHEST_LATITUDE, latitude))
    return -math.degrees(math.asinh(math.tan(math.radians(latitude))))


def latitude_of(y: float) -> float:
    return math.degrees(math.atan(math.sinh(math.radians(-max(-500, min(500, y))))))


def _western_edge(longitudes: Sequence[float]) -> float:
    """The longitude just east of the widest empty stretch, so a map may span the date line."""
    ordered = sorted(longitudes)
    widest = max(
        range(len(ordered)), key=lambda i: (ordered[i] - ordered[i - 1]) % 360, default=None
    )
    return 0.0 if widest is None else ordered[widest]
