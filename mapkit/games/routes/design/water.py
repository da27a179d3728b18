"""Tells which routes between real towns cross water."""

from functools import cache

import numpy as np
import shapely

from mapkit.games.routes.layout.earth import terrain_in
from mapkit.games.routes.layout.projection import project

# The coast is coarse, so a route along a shore gets wet too. Between two islands, less is enough.
_FERRY_SHARE = 0.4
_FERRY_SHARE_BETWEEN_ISLANDS = 0.08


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
        if not self.share(start, end):
            return False
        one_shore = self._islands[start] == self._islands[end]
        return self.share(start, end) >= (
            _FERRY_SHARE if one_shore else _FERRY_SHARE_BETWEEN_ISLANDS
        )

    def _share(self, start: int, end: int) -> float:
        """The part of the straight line between two towns that is sea or lake."""
        if not self._has_coast:
            return 0.0
        x, y = np.linspace(self._points[start], self._points[end], 52)[1:-1].T
        return 1 - float(np.mean(shapely.intersects_xy(self._land, x, y)))
