"""Tells which routes between real towns cross water."""

import math
from functools import cache

import numpy as np
import shapely

from mapkit.games.routes.design.draft.spread_towns import Points
from mapkit.games.routes.layout.projection import project
from mapkit.games.routes.layout.terrain.earth import terrain_in

# How much of a route must be water for it to be a ferry.
_SHARE_BETWEEN_ISLANDS, _SHARE_ON_ONE_SHORE = 0.08, 0.4
# A route along one shore gets wet too, so a ferry must also stand out to sea: by this part of its
# length, or by about 10 km.
_OFFSHORE_SHARE, _OFFSHORE_DEGREES = 0.15, 0.1


class Water:
    def __init__(self, places: list[tuple[float, float]]) -> None:
        """`places` are (lat, lon); towns are known by their numbers in it."""
        eastings = [x for x, _ in project(places)]
        self._points = np.array([(x, lat) for x, (lat, _) in zip(eastings, places, strict=True)])
        margin = 0.1 + 0.2 * np.ptp(self._points, axis=0).max()
        west, south = self._points.min(axis=0) - margin
        east, north = self._points.max(axis=0) + margin
        self._land = terrain_in((west, south, east, north)).land
        shapely.prepare(self._land)
        islands = shapely.STRtree(shapely.get_parts(self._land))
        # Towns far from any land stand in an invented world, whose coast we do not know.
        self._has_coast = not self._land.is_empty
        self._islands = np.asarray(islands.nearest(shapely.points(self._points)))
        self.share = cache(self._share)

    def needs_ferry(self, start: int, end: int) -> bool:
        share = self.share(start, end)
        if share and self._islands[start] != self._islands[end]:
            return share >= _SHARE_BETWEEN_ISLANDS
        if share < _SHARE_ON_ONE_SHORE:
            return False
        offshore = shapely.distance(self._land, shapely.points(self._line(start, end)[::4])).max()
        length = math.dist(self._points[start], self._points[end])
        return bool(offshore > min(_OFFSHORE_SHARE * length, _OFFSHORE_DEGREES))

    def _share(self, start: int, end: int) -> float:
        """The part of the straight line between two towns that is sea or lake."""
        if not self._has_coast:
            return 0.0
        return 1 - float(np.mean(shapely.intersects_xy(self._land, *self._line(start, end).T)))

    def _line(self, start: int, end: int) -> Points:
        line: Points = np.linspace(self._points[start], self._points[end], 52)[1:-1]
        return line
