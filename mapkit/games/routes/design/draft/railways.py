"""The real railways between towns, from Natural Earth."""

from dataclasses import dataclass, field

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mapkit.games.routes.design.draft.line_network import LineNetwork, Link, Pair
from mapkit.games.routes.layout.arrays import Reals
from mapkit.games.routes.layout.projection import KM_A_DEGREE, Projection, on_globe
from mapkit.games.routes.layout.terrain.packed import array, parts_in
from mapkit.games.routes.layout.terrain.shore import window_around

# In km: the gaps in the data that are closed, and how near a line must come to serve a town.
_GAP, _REACH = 2.5, 12.0
# A link is at most this much longer than the straight line, and a roundabout one than this.
_DIRECT, _ROUNDABOUT = 1.6, 2.3
# A line that avoids the towns between is a link only if it is about as short as one through them.
_AS_SHORT = 1.02
# Over so many km of water, a railway is no bridge.
_OPEN_WATER = 15.0
# The way to a town without a railway counts as this much longer than the straight line.
_BY_ROAD = 3
_MOST_POINTS = 250_000


@dataclass(frozen=True)
class Railway:
    # Whether it is the plain way between its towns, and not a roundabout one.
    direct: bool
    # From 0 for a branch to about 9 for a main line of two tracks.
    weight: float
    crosses_water: bool
    # The share of it that is over water.
    wet: float


@dataclass(frozen=True)
class Railways:
    links: dict[Pair, Railway] = field(default_factory=dict)
    # How much longer than the straight line the way by rail is, through other towns too.
    detours: dict[Pair, float] = field(default_factory=dict)


def railways_between(towns: Reals, projection: Projection, land: BaseGeometry) -> Railways:
    """`towns` are [lon, lat] rows, and `land` lies in the projection's plane."""
    points = np.array([projection.point(lat, lon) for lon, lat in towns.tolist()])
    near = parts_in("railways", window_around(points, projection))
    found = [(number, rows) for number, rows in near if np.ptp(rows, axis=0).any()]
    if not found:
        return Railways()
    numbers = np.array([number for number, _ in found])
    shapes = [shapely.LineString(rows) for _, rows in found]
    step = max(_GAP / KM_A_DEGREE, shapely.length(shapes).sum() / _MOST_POINTS)
    lines = [on_globe(shapely.get_coordinates(line)) for line in shapely.segmentize(shapes, step)]
    places = on_globe(towns)
    network = LineNetwork(lines, places, max(_GAP, 0.6 * step * KM_A_DEGREE), _REACH)
    straight = np.linalg.norm(places[:, None] - places, axis=2) + 1e-6
    by_rail = network.distances()

    def railway(pair: Pair, link: Link) -> Railway:
        x, y, z = link.points.T
        course = np.degrees(np.column_stack([np.arctan2(y, x), np.arctan2(z, np.hypot(x, y))]))
        flat = np.array([projection.point(lat, lon) for lon, lat in course.tolist()])
        wet = ~shapely.intersects_xy(land, flat.real, flat.imag)
        longest_wet = max(map(len, bytes(wet).split(b"\0"))) * link.length / len(wet)
        return Railway(
            link.length < min(_DIRECT * straight[pair], _AS_SHORT * by_rail[pair] + _GAP),
            float(array("railways_weights")[numbers[link.lines]].mean()),
            bool(array("railways_ferries")[numbers[link.lines]].any() or longest_wet > _OPEN_WATER),
            float(wet.mean()),
        )

    links = {
        pair: railway(pair, link)
        for pair, link in network.links().items()
        if link.length < _ROUNDABOUT * straight[pair]
    }
    # A town with no railway is reached from the nearest one that has.
    to_station = np.where(np.isfinite(by_rail.diagonal()), straight, np.inf)
    station, away = to_station.argmin(axis=1), _BY_ROAD * to_station.min(axis=1)
    detours = (by_rail[station][:, station] + away + away[:, None]) / straight
    joined = np.argwhere(np.triu(np.isfinite(detours), 1)).tolist()
    return Railways(links, {(a, b): detours[a, b] for a, b in joined})
