"""Carries land, borders and rivers from their true places onto the board."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mapkit.games.routes.layout.arrays import Reals, as_points, as_rows
from mapkit.games.routes.layout.projection import Window
from mapkit.games.routes.layout.shapes import Arc, Layout, xy
from mapkit.games.routes.layout.terrain.earth import Terrain, solid
from mapkit.games.routes.layout.warp import Flat, Warp
from mapkit.games.routes.model.map import RouteMap

_MOST_CITIES = 400
_MOST_LANDMARKS = 260
# In mm: how loosely the middle of a route holds its ground.
_GIVE = 10.0
# In grains: the shortest shore that is kept, the area of the smallest lake, the shortest river.
_SPECK = 25
_POND = 450
_BROOK = 220
# Half the width of the thinnest spit, and the detail of an area that only holds a name.
_SLIVER = 2.2
_ROUGHLY = 4

# A true point, where on the board it belongs, and how much that may give.
_Landmark = tuple[complex, complex, float]


@dataclass(frozen=True)
class View:
    """What is wanted, in millimetres of board: left, top, right, bottom, and the finest detail."""

    bounds: Window
    grain: float = 0.35
    with_lines: bool = True


class Stretching:
    """`true` holds the cities' places in the plane that the terrain is drawn in."""

    def __init__(
        self, map: RouteMap, layout: Layout, true: Mapping[str, complex], view: View
    ) -> None:
        self._map, self._layout, self._true, self._view = map, layout, true, view
        board = np.array([complex(*layout.cities[name]) for name in true])
        flat = Flat.through(np.array([*true.values()]), board)
        (left, top, right, bottom), margin = view.bounds, 170 * layout.sizes.unit
        xs, ys = np.meshgrid([left - margin, right + margin], [top - margin, bottom + margin])
        corners = as_rows(flat.back((xs + 1j * ys).ravel()))
        (west, north), (east, south) = corners.min(axis=0), corners.max(axis=0)
        # The part of the plane that may reach the board.
        self.window: Window = west, north, east, south
        self._millimetre = 1 / flat.scale
        self._handedness = 1 if abs(flat.turn) >= abs(flat.skew) else -1

    def carry(self, terrain: Terrain, smooth: bool) -> tuple[Terrain, Warp]:
        """The terrain on the board. `smooth` is for data that is coarser than the board."""
        land = self._trimmed(terrain.land, _SPECK if smooth else 0, smooth)
        source, target, give = map(np.array, zip(*self._landmarks(solid(land)), strict=True))
        warp = Warp(source, target, give)

        def moved(rows: Reals) -> Reals:
            # Equal points must stay equal to the last bit, or rings would come open.
            points, places = np.unique(as_points(rows), return_inverse=True)
            return as_rows(warp(points)[places])

        def area(shape: BaseGeometry, coarseness: int = 1) -> BaseGeometry:
            return solid(shapely.transform(self._trimmed(shape, 0, False, coarseness), moved))

        def lines(shape: BaseGeometry, shortest: float = 0) -> BaseGeometry:
            trimmed = self._trimmed(shapely.line_merge(shape), shortest, smooth)
            return shapely.transform(trimmed, moved)

        def of_any_kind(shape: BaseGeometry) -> BaseGeometry:
            if shape.area:
                return area(shape, _ROUGHLY)
            return lines(shape) if shape.length else shapely.transform(shape, moved)

        land = solid(shapely.transform(land, moved))
        land = (self._without_spikes(land) if smooth else land).simplify(self._view.grain / 4)
        if not self._view.with_lines:
            return Terrain(land), warp
        borders, rivers = lines(terrain.borders), lines(terrain.rivers, _BROOK if smooth else 0)
        named = tuple(replace(each, shape=of_any_kind(each.shape)) for each in terrain.named)
        forests, mountains = area(terrain.forests), area(terrain.mountains)
        return Terrain(land, borders, rivers, forests, mountains, named=named), warp

    def _without_spikes(self, land: BaseGeometry) -> BaseGeometry:
        """Rounds off the slivers of land and of water that are too thin to read as either."""
        thin = _SLIVER * self._view.grain
        land = land.simplify(self._view.grain / 4).buffer(-thin, quad_segs=3)
        return land.buffer(1.6 * thin, quad_segs=3).buffer(-0.6 * thin, quad_segs=3)

    def _trimmed(
        self, geometry: BaseGeometry, shortest: float, smooth: bool, coarseness: int = 1
    ) -> BaseGeometry:
        """Without what is too far or too fine to show, and in steps short enough to bend."""
        grain = coarseness * self._view.grain * self._millimetre
        parts = shapely.get_parts(shapely.clip_by_rect(geometry, *self.window))
        parts = shapely.get_parts(shapely.simplify(parts, grain, preserve_topology=False))
        parts = shapely.segmentize(parts[shapely.length(parts) > shortest * grain], 90 * grain)
        kept = [_rounded(part, grain) if smooth else part for part in parts]
        return shapely.GeometryCollection(kept).segmentize(15 * grain)

    def _landmarks(self, land: BaseGeometry) -> Iterator[_Landmark]:
        """Each city gets the ground that it stands on; a railway gets land, and a ferry water."""
        mm, true, layout = self._millimetre, self._true, self._layout
        coarse = land.simplify(mm / 2)
        inland = coarse.buffer(-2.5 * mm, quad_segs=2)
        water = shapely.box(*self.window) - coarse
        offshore = water.buffer(-2.5 * mm, quad_segs=2)
        shapely.prepare([inland, water, offshore])
        names = list(true)[:: 1 + len(true) // _MOST_CITIES]
        for name in names:
            yield _nearest_in([inland], true[name], 7 * mm), complex(*layout.cities[name]), 0.0
        ferries = {route.pair for route in self._map.routes if route.locomotives}
        pairs = [(a, b) for a, b in layout.curves if a != b and a in true and b in true]
        for start, end in pairs[: max(_MOST_LANDMARKS - len(names), 0)]:
            arc = layout.curves[start, end].arc
            true_arc = Arc(true[start], true[end], self._handedness * arc.bend)
            middle, target = true_arc.at(true_arc.length / 2)[0], arc.at(arc.length / 2)[0]
            if frozenset((start, end)) in ferries:
                yield _nearest_in([offshore, water], middle, true_arc.length / 4), target, _GIVE
            elif shapely.dwithin(water, shapely.Point(xy(middle)), _GIVE * mm):
                yield _nearest_in([inland], middle, true_arc.length / 5), target, _GIVE


def _nearest_in(areas: Iterable[BaseGeometry], point: complex, reach: float) -> complex:
    """In the first of the areas that is within reach; or else the point itself."""
    spot = shapely.Point(xy(point))
    for area in areas:
        if shapely.dwithin(area, spot, reach):
            return complex(*shapely.get_coordinates(shapely.shortest_line(area, spot))[0])
    return point


def _rounded(part: BaseGeometry, grain: float) -> BaseGeometry:
    """Chaikin's corner cutting: on a map of a small region the data shows its straight edges."""

    def cut(line: BaseGeometry) -> Reals:
        rows = ends = shapely.get_coordinates(line)
        while line.length / len(rows) > 7 * grain:
            quarter = np.diff(rows, axis=0) / 4
            rows = np.stack([rows[:-1] + quarter, rows[1:] - quarter], axis=1).reshape(-1, 2)
            rows = np.vstack([rows, rows[:1]] if line.is_closed else [ends[:1], rows, ends[-1:]])
        return rows

    if isinstance(part, shapely.Polygon):
        lakes = [ring for ring in part.interiors if shapely.Polygon(ring).area > _POND * grain**2]
        return shapely.Polygon(cut(part.exterior), [cut(lake) for lake in lakes])
    return shapely.LineString(cut(part))
