"""The land under a board: the world's, the designer's own, or else an island."""

from functools import lru_cache
from pathlib import Path

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from mapkit.games.routes.layout.arrays import Reals, one_thread
from mapkit.games.routes.layout.projection import latitude_of, true_positions, world_positions, y_of
from mapkit.games.routes.layout.shapes import Layout
from mapkit.games.routes.layout.terrain.earth import NO_LINES, Terrain, Window, terrain_in
from mapkit.games.routes.layout.terrain.geojson import read_coast
from mapkit.games.routes.layout.terrain.island import island
from mapkit.games.routes.layout.terrain.stretching import Stretching, View
from mapkit.games.routes.model.map import RouteMap


def uses_natural_earth(map: RouteMap) -> bool:
    places = set(world_positions(map).values())
    return map.print.coast is True and not map.print.background and len(places) > 1


def terrain_of(map: RouteMap, layout: Layout, folder: Path, view: View | None = None) -> Terrain:
    """In board coordinates; the board itself, unless `view` says. `folder` is the map's own."""
    view = view or View((0, 0, *layout.size))
    board = shapely.box(*view.bounds)
    if map.print.coast is False or not map.cities:
        return Terrain(board, NO_LINES, NO_LINES)
    terrain = _true_terrain(map, layout, folder, view) or Terrain(
        island(map, layout), NO_LINES, NO_LINES
    )
    return Terrain(*(part & board for part in terrain))


def _true_terrain(map: RouteMap, layout: Layout, folder: Path, view: View) -> Terrain | None:
    coast, true, in_degrees = map.print.coast, true_positions(map), bool(world_positions(map))
    own = read_coast(folder / coast, in_degrees) if isinstance(coast, str) else None
    if len(set(true.values())) < 2:
        return None
    stretching = Stretching(map, layout, true, view)
    source = _in_plane(own, _in_degrees(stretching.window)) if in_degrees else own
    if source is None:
        return None
    with one_thread():
        land, borders, rivers = stretching.carry(source, smooth=own is None)
    near = shapely.dwithin(land, shapely.points([*layout.cities.values()]), 30)
    # With most of its towns far out at sea, a map is not of this world.
    if own is None and near.mean() < 0.5:
        return None
    return Terrain(_with_towns_ashore(land, layout), borders, rivers)


def _in_degrees(window: Window) -> Window:
    """Rounded outward, so that moving one city seldom means reading the world again."""
    west, north, east, south = window
    step = 2 ** np.floor(np.log2(max(east - west, 1e-3) / 8))
    west, south = np.floor(np.array([max(west, -540), latitude_of(south)]) / step) * step
    east, north = np.floor(np.array([min(east, 900), latitude_of(north)]) / step + 1) * step
    return west, south, east, north


@lru_cache(maxsize=4)
def _in_plane(own: Terrain | None, window: Window) -> Terrain:
    def projected(geometry: BaseGeometry) -> BaseGeometry:
        if own:
            turns = [translate(geometry, turn) for turn in (-360, 0, 360)]
            geometry = shapely.union_all(turns) & shapely.box(*window)
        return shapely.transform(geometry, _mercator)

    return Terrain(*(projected(part) for part in own or terrain_in(window)))


def _mercator(rows: Reals) -> Reals:
    return np.column_stack([rows[:, 0], [y_of(latitude) for latitude in rows[:, 1].tolist()]])


def _with_towns_ashore(land: BaseGeometry, layout: Layout) -> BaseGeometry:
    """Gives ground to each town whose spit or islet is too small for the coast data."""
    radius = layout.city_radius
    towns = shapely.points([*layout.cities.values()])
    shapely.prepare(land)
    quays = []
    for town in towns[~shapely.contains(land, shapely.buffer(towns, radius / 5, quad_segs=2))]:
        quay = town.buffer(radius * 1.3)
        if shapely.dwithin(land, town, 4 * radius):
            shore = shapely.get_point(shapely.shortest_line(land, town), 0)
            quay = quay.union(shore.buffer(radius * 1.3)).convex_hull
        quays.append(quay)
    return shapely.union_all([land, *quays])
