"""What lies between a draft's towns: water, mountains and railways."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mapkit.documents.errors import MapkitError
from mapkit.games.routes.design.draft.line_network import Pair
from mapkit.games.routes.design.draft.railways import Railways, railways_between
from mapkit.games.routes.layout.arrays import Points, Reals, as_rows
from mapkit.games.routes.layout.projection import Projection, on_globe
from mapkit.games.routes.layout.terrain.coast import own_in_plane
from mapkit.games.routes.layout.terrain.earth import NO_AREA, Terrain
from mapkit.games.routes.layout.terrain.geojson import read_coast
from mapkit.games.routes.layout.terrain.relief import HIGH_MOUNTAIN, rise_at
from mapkit.games.routes.layout.terrain.shore import (
    arcs,
    best_bend,
    is_too_coarse,
    land_around,
    window_around,
)
from mapkit.games.routes.model.map import City

# The shares of a route that may be wet: on any shore, and before it is better left unbuilt.
_SPLASH, _AWASH = 0.1, 0.3
# A ferry along one shore must stand out to sea by this part of its length.
_OFFSHORE = 0.1
# Where that shore has a railway, the way by rail must also be this much longer.
_LONG_WAY = 3
# A strait under so many km wide has a bridge; wider if a railway crosses it, and wider still to
# a town that has an islet to itself, as Venice has.
_BRIDGE, _RAIL_BRIDGE, _CAUSEWAY = 1.5, 2.2, 6.0
# A ferry that runs mostly over land has no ports at its ends.
_MOSTLY_DRY = 0.5
# A town this share of the region out to sea stands on an islet that the coast lacks.
_ADRIFT = 0.03


@dataclass(frozen=True)
class Passage:
    """What a route between two towns would be."""

    ferry: bool = False
    # The bend that keeps it on its own element, and the share of it that still is not.
    bend: float = 0.0
    astray: float = 0.0
    # False for one that a local would laugh at.
    sensible: bool = True


class Landscape:
    """Towns are known by their numbers. `coast` is a designer's own."""

    def __init__(self, towns: Sequence[City], coast: Path | None = None) -> None:
        world = [(t.lat, t.lon) for t in towns if t.lat is not None and t.lon is not None]
        in_world = len(world) == len(towns)
        self.projection = Projection.of(world) if in_world else None
        # As [lon, lat] rows; none for towns from a drawing.
        self.degrees = np.array(world if in_world else np.empty((0, 2)))[:, ::-1]
        self.too_coarse = in_world and not coast and is_too_coarse(tuple(world))
        if self.projection:
            self.places: Points = np.array([self.projection.point(*place) for place in world])
        else:
            self.places = np.array([complex(*town.sketch or ()) for town in towns])
        self.extent = float(np.ptp(as_rows(self.places), axis=0).max())
        self.own = self._own(coast) if coast else None
        land = land_around(world)[1] if in_world and not (coast or self.too_coarse) else NO_AREA
        self._land: BaseGeometry = self.own.land if self.own else land
        shapely.prepare(self._land)
        spots = shapely.points(as_rows(self.places))
        self.ashore = np.asarray(shapely.dwithin(self._land, spots, _ADRIFT * self.extent))
        self.has_coast = bool(self.ashore.mean() >= 0.5)
        if coast and not self.has_coast:
            unit = "longitude and latitude" if in_world else "the towns' own x and y, y downward"
            raise MapkitError(f"{coast}: most of the towns lie off its land; draw it in {unit}")
        # With most of its towns far out at sea, a map is not of this world.
        self.is_real = self.has_coast and not coast
        self._islands = shapely.get_parts(self._land)
        self.island_of = [0] * len(towns)
        if self.has_coast:
            nearest = shapely.STRtree(self._islands).nearest(spots)
            self.island_of = np.where(self.ashore, nearest, -1 - np.arange(len(towns))).tolist()
        self.railways = Railways()
        if self.projection and self.is_real:
            self.railways = railways_between(self.degrees, self.projection, self._land)
        self.passage = cache(self._passage)
        self._strait = cache(self._strait_between)

    def distance(self, pair: Pair) -> float:
        """In km, or in the drawing's units."""
        ends = on_globe(self.degrees[[*pair]]) if self.projection else as_rows(self.places[[*pair]])
        return float(np.linalg.norm(ends[0] - ends[1]))

    def climb(self, pair: Pair) -> float:
        """How mountainous the way is, as the metres by which its higher half rises."""
        line = arcs(*self.places[[*pair]])[0]
        if self.own:
            inside = shapely.intersects_xy(self.own.mountains, line.real, line.imag)
            rises = HIGH_MOUNTAIN * inside.astype(float)
        elif self.projection and self.is_real:
            rises = rise_at(self.projection.back(line))
        else:
            return 0.0
        return float(np.sort(rises)[len(rises) // 2 :].mean())

    def to_the_shore(self) -> Reals:
        """From each town."""
        return np.asarray(
            shapely.distance(self._land.boundary, shapely.points(as_rows(self.places)))
        )

    def _own(self, coast: Path) -> Terrain:
        own = read_coast(coast, self.projection is not None)
        if not self.projection:
            return own
        return own_in_plane(own, window_around(self.places, self.projection), self.projection)

    def _passage(self, pair: Pair) -> Passage:
        if not self.has_coast:
            return Passage()
        start, end = self.places[[*pair]].tolist()
        by_land = Passage(False, *best_bend(self._land, start, end, ferry=False))
        bend, dry = best_bend(self._land, start, end, ferry=True)
        by_sea = Passage(True, bend, dry, sensible=dry < _MOSTLY_DRY)
        islands, railway = (
            sorted(self.island_of[town] for town in pair),
            self.railways.links.get(pair),
        )
        strait = self._strait(*islands) if islands[0] != islands[1] else 0
        alone = any(self.island_of.count(island) == 1 for island in islands)
        bridged = _BRIDGE if not railway else _CAUSEWAY if alone else _RAIL_BRIDGE
        if dry < 1 and strait > bridged:
            # A railway that follows the shore up to a narrow strait is no long ferry.
            return replace(by_sea, sensible=railway.wet > (1 - dry) / 4) if railway else by_sea
        if railway and railway.crosses_water and (strait or by_land.astray > _AWASH):
            return replace(by_sea, sensible=True)
        if railway and (railway.direct or by_land.astray <= _AWASH):
            return replace(by_land, sensible=by_land.astray <= _AWASH)
        if by_land.astray <= 1.5 * _SPLASH:
            return by_land
        line = as_rows(arcs(start, end)[0][::3])
        offshore = shapely.distance(self._land, shapely.points(line)).max() / abs(end - start)
        if offshore > _OFFSHORE and self.railways.detours.get(pair, np.inf) > _LONG_WAY:
            return by_sea
        # Along a shore with no railway, a route may have to cut across its bays.
        lonely = pair not in self.railways.detours and by_land.astray <= _MOSTLY_DRY
        return replace(by_land, sensible=lonely)

    def _strait_between(self, one: int, other: int) -> float:
        """Its width in km. A designer's own straits all count as wide."""
        if one < 0 or not self.projection or self.own:
            return np.inf
        ends = shapely.get_coordinates(shapely.shortest_line(*self._islands[[one, other]]))
        shores = on_globe(self.projection.back(ends @ np.array([1, 1j])))
        return float(np.linalg.norm(shores[0] - shores[1]))
