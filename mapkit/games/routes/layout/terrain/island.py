"""Land for a map that has no place in the world: an island around its railways."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mapkit.games.routes.layout.arrays import Reals, as_points, as_rows
from mapkit.games.routes.layout.shapes import Layout
from mapkit.games.routes.model.map import RouteMap

# The length and the height of each swell in the coast, in units.
_SWELLS = ((150, 5.5), (90, 4), (55, 3), (31, 2), (19, 1.1), (11, 0.6), (7, 0.3))
_MOST_LINES = 400


def island(map: RouteMap, layout: Layout) -> BaseGeometry:
    """It holds every city and every route but the ferries."""
    unit = layout.sizes.unit
    lines = {
        (route.pair, bool(route.locomotives)): shapely.LineString(track.line)
        for route, track in zip(map.routes, layout.tracks, strict=True)
    }
    rails = [line for (_, ferry), line in lines.items() if not ferry][:_MOST_LINES]
    ferries = [line for (_, ferry), line in lines.items() if ferry][:_MOST_LINES]
    cities = [shapely.Point(point) for point in layout.cities.values()]
    built = shapely.union_all(shapely.buffer([*rails, *cities], 10 * unit, quad_segs=3))
    # Growing it and shrinking it again fills the narrow bays between the lines.
    grown = shapely.get_parts(built.buffer(70 * unit))
    filled = shapely.union_all(shapely.polygons(shapely.get_exterior_ring(grown)))
    straits = shapely.union_all(shapely.buffer(ferries, 45 * unit, cap_style="flat"))
    land = filled.buffer(-48 * unit).difference(straits).union(built.buffer(5 * unit))
    land = land.buffer(-9 * unit).buffer(18 * unit).buffer(-9 * unit).segmentize(1.5 * unit)
    return shapely.transform(land, lambda rows: _roughened(rows / unit) * unit).buffer(0)


def _roughened(rows: Reals) -> Reals:
    points = as_points(rows)
    for index, (length, height) in enumerate(_SWELLS):
        for heading in np.exp(1j * (index * 2.4 + np.array([0, 1.3]))):
            phase = (points / heading).real * 2 * np.pi / length + index
            points = points + 0.8j * heading * height * np.sin(phase)
    return as_rows(points)
