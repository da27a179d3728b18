"""The land under a board: the world's, the designer's own, or else an island."""

from collections import Counter
from pathlib import Path

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from mapkit.games.routes.layout.arrays import as_rows, one_thread
from mapkit.games.routes.layout.projection import (
    Projection,
    Window,
    projection_of,
    true_positions,
    world_places,
)
from mapkit.games.routes.layout.shapes import Layout
from mapkit.games.routes.layout.terrain.atlas import named_in
from mapkit.games.routes.layout.terrain.earth import Named, Terrain, earth_in, in_plane
from mapkit.games.routes.layout.terrain.geojson import read_coast
from mapkit.games.routes.layout.terrain.island import island
from mapkit.games.routes.layout.terrain.peaks import drawn_peaks, real_peaks
from mapkit.games.routes.layout.terrain.shore import TOO_COARSE, is_too_coarse
from mapkit.games.routes.layout.terrain.stretching import Stretching, View
from mapkit.games.routes.model.map import RouteMap

# A country with this share of the cities is the map's own, and needs no name.
_HOME = 0.7


def uses_natural_earth(map: RouteMap) -> bool:
    return _wants_natural_earth(map) and not is_too_coarse(tuple(world_places(map).values()))


def coast_notes(map: RouteMap, folder: Path) -> tuple[str, ...]:
    """What the board does not show of the land that the map asks for."""
    if isinstance(map.print.coast, str) and not map.print.background:
        return read_coast(folder / map.print.coast, bool(world_places(map))).notes
    if _wants_natural_earth(map) and not uses_natural_earth(map):
        return (f'{TOO_COARSE}; set "coast" in "print" to a GeoJSON file of your own, or to false',)
    return ()


def terrain_of(map: RouteMap, layout: Layout, folder: Path, view: View | None = None) -> Terrain:
    """In board coordinates; the board itself, unless `view` says. `folder` is the map's own."""
    view = view or View((0, 0, *layout.size))
    board = shapely.box(*view.bounds)
    too_coarse = _wants_natural_earth(map) and not uses_natural_earth(map)
    if map.print.coast is False or not map.cities or too_coarse:
        return Terrain(board)
    with one_thread():
        terrain = _true_terrain(map, layout, folder, view) or Terrain(island(map, layout))
    return terrain.changed(lambda shape: shape & board)


def own_in_plane(own: Terrain, window: Window, projection: Projection) -> Terrain:
    """A designer's terrain in degrees, carried into the projection's plane."""

    def projected(shape: BaseGeometry) -> BaseGeometry:
        turns = [translate(shapely.make_valid(shape), turn) for turn in (-360, 0, 360)]
        return in_plane(shapely.union_all(turns) & shapely.box(*window), projection)

    return own.changed(projected)


def _wants_natural_earth(map: RouteMap) -> bool:
    places = set(world_places(map).values())
    return map.print.coast is True and not map.print.background and len(places) > 1


def _true_terrain(map: RouteMap, layout: Layout, folder: Path, view: View) -> Terrain | None:
    coast, true, in_degrees = map.print.coast, true_positions(map), bool(world_places(map))
    own = read_coast(folder / coast, in_degrees) if isinstance(coast, str) else None
    if len(set(true.values())) < 2 or not (own or in_degrees):
        return None
    stretching, projection = Stretching(map, layout, true, view), projection_of(map)
    if own:
        if in_degrees:
            own = own_in_plane(own, projection.in_degrees(stretching.window), projection)
        terrain, _ = stretching.carry(own, smooth=False)
        terrain = terrain._replace(peaks=drawn_peaks(terrain.mountains, view))
        return _with_towns_ashore(terrain, layout)
    window = projection.in_degrees(stretching.window)
    source = earth_in(window, projection)
    if view.with_lines:
        source = source._replace(named=_abroad(named_in(window, projection), [*true.values()]))
    terrain, warp = stretching.carry(source, smooth=True)
    near = shapely.dwithin(terrain.land, shapely.points([*layout.cities.values()]), 30)
    # With most of its towns far out at sea, a map is not of this world.
    if near.mean() < 0.5:
        return None
    if view.with_lines:
        peaks = real_peaks(lambda spots: projection.back(warp.back(spots)), view)
        terrain = terrain._replace(peaks=peaks)
    return _with_towns_ashore(terrain, layout)


def _abroad(named: tuple[Named, ...], cities: list[complex]) -> tuple[Named, ...]:
    """Without the map's own country."""
    countries = [each for each in named if each.kind == "country"]
    tree = shapely.STRtree([each.shape for each in countries])
    spots = shapely.points(as_rows(np.array(cities)))
    held = Counter(np.asarray(tree.nearest(spots)).tolist() if countries else [])
    home = [countries[index] for index, count in held.items() if count >= _HOME * len(cities)]
    return tuple(each for each in named if each not in home)


def _with_towns_ashore(terrain: Terrain, layout: Layout) -> Terrain:
    """Gives ground to each town whose spit or islet is too small for the coast data."""
    land, radius = terrain.land, layout.city_radius
    towns = shapely.points([*layout.cities.values()])
    shapely.prepare(land)
    quays = []
    for town in towns[~shapely.contains(land, shapely.buffer(towns, radius / 5, quad_segs=2))]:
        quay = town.buffer(radius * 1.3)
        # From further out, a quay would be a causeway.
        if shapely.dwithin(land, town, 2 * radius):
            shore = shapely.get_point(shapely.shortest_line(land, town), 0)
            quay = quay.union(shore.buffer(radius * 1.3)).convex_hull
        quays.append(quay)
    return terrain._replace(land=shapely.union_all([land, *quays]))
