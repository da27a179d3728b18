"""The names of the world's seas, ranges, countries and provinces, from Natural Earth."""

import json
from collections import defaultdict
from functools import cache, lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from mapkit.games.routes.layout.arrays import Reals
from mapkit.games.routes.layout.projection import Projection, Window
from mapkit.games.routes.layout.terrain.earth import Named, in_plane, solid
from mapkit.games.routes.layout.terrain.packed import array, parts_in

_KINDS = {"countries": "country", "seas": "sea", "ranges": "range"}


@lru_cache(maxsize=4)
def named_in(window: Window, projection: Projection) -> tuple[Named, ...]:
    """In the projection's plane."""
    return tuple(
        Named(kind, names, in_plane(area, projection))
        for layer, kind in _KINDS.items()
        for names, area in _areas(layer, window)
    )


def provinces_of(towns: Reals) -> list[dict[str, str]]:
    """For each [lon, lat] row, the nearest "province", with its "region" and its "country"."""
    found = []
    for lon, lat in towns.tolist():
        near = _areas("provinces", (lon - 0.3, lat - 0.3, lon + 0.3, lat + 0.3))
        town = shapely.Point(lon, lat)
        # The rings have no holes, so a city that is a province lies within a larger one too.
        near.sort(key=lambda each: (each[1].distance(town), each[1].area))
        found.append(near[0][0] if near else {})
    return found


def _areas(layer: str, window: Window) -> list[tuple[dict[str, str], BaseGeometry]]:
    rings = defaultdict(list)
    for part, ring in parts_in(layer, window):
        rings[int(array(f"{layer}_owners")[part])].append(ring)
    # Packing makes some rings cross themselves, and those cannot be clipped until they are mended.
    box = shapely.box(*window)
    areas = (
        (_names(layer)[owner], solid(shapely.Polygon(r) for r in own if len(r) > 3) & box)
        for owner, own in rings.items()
    )
    return [(names, area) for names, area in areas if area.area]


@cache
def _names(layer: str) -> list[dict[str, str]]:
    return list(json.loads(array(f"{layer}_names").tobytes()))
