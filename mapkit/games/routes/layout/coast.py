"""Land, borders and rivers on the board, stretched along with the cities."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from mapkit.games.routes.layout.arrays import Reals, as_points, as_rows
from mapkit.games.routes.layout.earth import Terrain, Window, terrain_in
from mapkit.games.routes.layout.geojson import read_coast
from mapkit.games.routes.layout.island import island
from mapkit.games.routes.layout.projection import latitude_of, true_positions, world_positions, y_of
from mapkit.games.routes.layout.shapes import Layout
from mapkit.games.routes.layout.warp import Warp
from mapkit.games.routes.model.map import RouteMap

_NO_LINES = shapely.MultiLineString()
_MOST_LANDMARKS = 240
# In millimetres: the finest detail kept, and the smallest island or lake.
_GRAIN = 0.3
_SPECK = 5.0


def uses_natural_earth(map: RouteMap) -> bool:
    settings = map.print
    return (
        settings.coast is True
        and not settings.background
        and len(set(world_positions(map).values())) > 1
    )


def terrain_of(map: RouteMap, layout: Layout, folder: Path) -> Terrain:
    """In board coordinates, cut at the board's edge. `folder` is the map's own."""
    coast, board = map.print.coast, shapely.box(0, 0, *layout.size)
    true, in_degrees = true_positions(map), bool(world_positions(map))
    own = read_coast(folder / coast, in_degrees) if isinstance(coast, str) else None
    if coast is False or not map.cities:
        return Terrain(board, _NO_LINES, _NO_LINES)
    if len(set(true.values())) > 1 and (own or in_degrees):
        terrain = _warped(own, in_degrees, true, layout)
        near = shapely.dwithin(terrain.land, shapely.points([*layout.cities.values()]), 30)
        # With most of its towns far out at sea, a map is not of this world.
        if own or near.mean() >= 0.5:
            land = _with_towns_ashore(terrain.land, layout)
            return Terrain(land & board, terrain.borders & board, terrain.rivers & board)
    return Terrain(island(map, layout) & board, _NO_LINES, _NO_LINES)


def _warped(
    own: Terrain | None, in_degrees: bool, true: Mapping[str, complex], layout: Layout
) -> Terrain:
    warp = _warp(true, layout)
    window, millimetre = _window(warp, layout)
    if in_degrees:
        west, north, east, south = window
        terrain = _in_plane(own, _rounded_out((west, latitude_of(south), east, latitude_of(north))))
    else:
        terrain = own

    def carried(geometry: BaseGeometry, smooth: bool) -> BaseGeometry:
        parts = shapely.get_parts(shapely.clip_by_rect(geometry, *window))
        parts = shapely.simplify(parts, _GRAIN * millimetre, preserve_topology=False)
        parts = parts[shapely.length(parts) > _SPECK * millimetre]
        if smooth:
            parts = [
                _rounded(_rounded(part)) for part in shapely.segmentize(parts, 30 * millimetre)
            ]
        fine = shapely.GeometryCollection(list(shapely.segmentize(parts, 5 * millimetre)))
        return shapely.transform(fine, lambda rows: as_rows(warp(as_points(rows))))

    pieces = shapely.get_parts(carried(terrain.land, own is None))
    land = shapely.union_all(shapely.make_valid(pieces, method="structure", keep_collapsed=False))
    borders, rivers = (carried(lines, own is None) for lines in (terrain.borders, terrain.rivers))
    return Terrain(land.simplify(_GRAIN / 4), borders, rivers)


def _warp(true: Mapping[str, complex], layout: Layout) -> Warp:
    """The cities are carried exactly. The middle of each route drags what lies under it along."""
    names = list(true)[:: 1 + len(true) // (_MOST_LANDMARKS * 2)]
    marks = [(true[name], complex(*layout.cities[name]), 0.0) for name in names]
    for (start, end), curve in layout.curves.items():
        if start != end and start in true and end in true and len(marks) < _MOST_LANDMARKS:
            middle, _ = curve.arc.at(curve.arc.length / 2)
            marks.append(((true[start] + true[end]) / 2, middle, 0.03))
    source, target, give = (np.array(column) for column in zip(*marks, strict=True))
    return Warp(source, target, layout.sizes.span(1), give)


def _window(warp: Warp, layout: Layout) -> tuple[Window, float]:
    """The part of the true plane that may reach the board, and a millimetre's length there."""
    (width, height), margin = layout.size, 150 * layout.sizes.unit
    xs, ys = np.meshgrid([-margin, width + margin], [-margin, height + margin])
    corners = warp.roughly_back((xs + 1j * ys).ravel())
    millimetre = abs(corners[3] - corners[0]) / abs(
        complex(width + 2 * margin, height + 2 * margin)
    )
    return (
        corners.real.min(),
        corners.imag.min(),
        corners.real.max(),
        corners.imag.max(),
    ), millimetre


def _rounded_out(window: Window) -> Window:
    """A coarser window, so that moving one city seldom means reading the world again."""
    west, south, east, north = window
    step = 2 ** np.floor(np.log2(max(east - west, 1e-3) / 8))
    low, high = np.floor(np.array([west, south]) / step), np.ceil(np.array([east, north]) / step)
    return (
        max(low[0] * step, -540),
        low[1] * step,
        min(high[0] * step, 900),
        max(high[1], low[1] + 1) * step,
    )


@lru_cache(maxsize=4)
def _in_plane(own: Terrain | None, window: Window) -> Terrain:
    def projected(geometry: BaseGeometry) -> BaseGeometry:
        if own:
            turns = [translate(geometry, turn) for turn in (-360, 0, 360)]
            geometry = shapely.union_all(turns).intersection(shapely.box(*window))
        return shapely.transform(geometry, _mercator)

    terrain = own or terrain_in(window)
    return Terrain(*(projected(part) for part in (terrain.land, terrain.borders, terrain.rivers)))


def _mercator(rows: Reals) -> Reals:
    return np.column_stack([rows[:, 0], [y_of(latitude) for latitude in rows[:, 1].tolist()]])


def _rounded(part: BaseGeometry) -> BaseGeometry:
    """Chaikin's corner cutting: on a map of a small region the data shows its straight edges."""

    def cut(line: BaseGeometry) -> Reals:
        rows = shapely.get_coordinates(line)
        quarter = np.diff(rows, axis=0) / 4
        return np.stack([rows[:-1] + quarter, rows[1:] - quarter], axis=1).reshape(-1, 2)

    if isinstance(part, shapely.Polygon):
        return shapely.Polygon(cut(part.exterior), [cut(hole) for hole in part.interiors])
    ends = shapely.get_coordinates(part)
    return shapely.LineString([ends[0], *cut(part), ends[-1]])


def _with_towns_ashore(land: BaseGeometry, layout: Layout) -> BaseGeometry:
    """The coast is only true to a kilometre or so, which leaves many a port just offshore."""
    radius = layout.city_radius
    towns = shapely.points([*layout.cities.values()])
    shapely.prepare(land)
    quays = []
    for town in towns[~shapely.contains(land, shapely.buffer(towns, radius / 2, quad_segs=2))]:
        quay = town.buffer(radius * 1.3)
        if shapely.dwithin(land, town, 4 * radius):
            shore = shapely.get_point(shapely.shortest_line(land, town), 0)
            quay = quay.union(shore.buffer(radius * 1.3)).convex_hull
        quays.append(quay)
    return shapely.union_all([land, *quays])
