"""The land around some true places, and how a route bends to stay on it or off it."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mapkit.games.routes.layout.arrays import Points, as_rows
from mapkit.games.routes.layout.projection import Place, Projection, Window, on_globe
from mapkit.games.routes.layout.terrain.earth import earth_in

TOO_COARSE = "the built-in coast is too coarse for so small a region, so the land is drawn plain"
# In km across: a region too small for the coast data, and one where the data must prove itself.
_ONE_CITY, _SMALL_REGION = 25, 50
# There, no town may lie further out to sea than this share of the region.
_ADRIFT = 0.03

# In degrees, the gentlest first.
BENDS = np.array([0, 20, -20, 40, -40, 60, -60, 80, -80])
_SAMPLES = 40
# A bend of 100 degrees must keep this much more of a route on its own element.
_WORTH_BENDING = 0.3


def window_around(points: Points, projection: Projection) -> Window:
    """In degrees, with room for any route between these points of the projection's plane."""
    rows = as_rows(points)
    margin = 0.1 + 0.15 * np.ptp(rows, axis=0).max()
    (left, top), (right, bottom) = rows.min(axis=0) - margin, rows.max(axis=0) + margin
    return projection.in_degrees((left, top, right, bottom))


def land_around(places: Sequence[Place]) -> tuple[Points, BaseGeometry]:
    """The places and the world's land, in their projection's plane."""
    projection = Projection.of(places)
    points = np.array([projection.point(*place) for place in places])
    land = earth_in(window_around(points, projection), projection).land
    shapely.prepare(land)
    return points, land


@lru_cache(maxsize=4)
def is_too_coarse(places: tuple[Place, ...]) -> bool:
    km = np.linalg.norm(np.ptp(on_globe(np.array(places)[:, ::-1]), axis=0))
    if not _ONE_CITY <= km < _SMALL_REGION:
        return bool(km < _ONE_CITY)
    points, land = land_around(places)
    rows = as_rows(points)
    reach = _ADRIFT * np.linalg.norm(np.ptp(rows, axis=0))
    return not shapely.dwithin(land, shapely.points(rows), reach).all()


def arcs(start: complex, end: complex) -> Points:
    """For each of BENDS, points along that arc."""
    half = np.radians(BENDS + 1e-3)[:, None] / 2
    along = (np.arange(_SAMPLES) + 0.5) / _SAMPLES
    chords = np.sin(half * along) / np.sin(half) * np.exp(1j * half * (along - 1))
    return np.asarray(start + (end - start) * chords)


def best_bend(land: BaseGeometry, start: complex, end: complex, ferry: bool) -> tuple[float, float]:
    """The bend that keeps a railway on land or a ferry on water, and the share still astray."""
    points = arcs(start, end)
    astray = np.mean(shapely.intersects_xy(land, points.real, points.imag) == ferry, axis=1)
    best = np.argmin(astray + _WORTH_BENDING * np.abs(BENDS) / 100)
    return float(BENDS[best]), float(astray[best])
