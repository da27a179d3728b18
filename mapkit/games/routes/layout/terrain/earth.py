"""The world's land, lakes, borders and rivers, from Natural Earth at 1:10 million."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from mapkit.games.routes.layout.arrays import as_rows
from mapkit.games.routes.layout.projection import Projection, Window
from mapkit.games.routes.layout.terrain.packed import parts_in

NO_LINES: BaseGeometry = shapely.MultiLineString()
NO_AREA: BaseGeometry = shapely.MultiPolygon()


class Peak(NamedTuple):
    x: float
    y: float
    # From 0 for a hill to 1 for the highest.
    size: float


@dataclass(frozen=True)
class Named:
    """A place with a name: sea, range, country, or a designer's land, forest, river or spot."""

    kind: str
    # By language; every name has "en".
    names: Mapping[str, str] = field(hash=False)
    shape: BaseGeometry


class Terrain(NamedTuple):
    land: BaseGeometry
    borders: BaseGeometry = NO_LINES
    rivers: BaseGeometry = NO_LINES
    # These two are the designer's. On the board, all mountains are peaks.
    forests: BaseGeometry = NO_AREA
    mountains: BaseGeometry = NO_AREA
    peaks: tuple[Peak, ...] = ()
    named: tuple[Named, ...] = ()
    # What the designer should be told of their file.
    notes: tuple[str, ...] = ()

    def changed(self, change: Callable[[BaseGeometry], BaseGeometry]) -> "Terrain":
        """With the same change to each of its shapes."""
        layers = (self.land, self.borders, self.rivers, self.forests, self.mountains)
        land, borders, rivers, forests, mountains = map(change, layers)
        named = (replace(each, shape=change(each.shape)) for each in self.named)
        kept = tuple(each for each in named if not each.shape.is_empty)
        return Terrain(land, borders, rivers, forests, mountains, self.peaks, kept, self.notes)


@lru_cache(maxsize=4)
def earth_in(window: Window, projection: Projection) -> Terrain:
    """In the projection's plane."""
    land = _areas("land", window).difference(_areas("lakes", window))
    land = land.union(_areas("lake_islands", window))
    terrain = Terrain(land, _lines("borders", window), _lines("rivers", window))
    return terrain.changed(lambda shape: in_plane(shape, projection))


def in_plane(shape: BaseGeometry, projection: Projection) -> BaseGeometry:
    if not projection.pole:
        return shapely.transform(shape, lambda rows: as_rows(projection.points(rows)))
    # Around a pole a straight edge is a curve, and the land's two ends meet at the date line.
    shape = shapely.transform(shape.segmentize(1), lambda rows: as_rows(projection.points(rows)))
    return solid(shape).buffer(1e-3, quad_segs=1) if shape.area else shape


def solid(pieces: BaseGeometry | Iterable[BaseGeometry]) -> BaseGeometry:
    """One sound area, from pieces that may overlap or cross themselves."""
    parts = shapely.get_parts(pieces if isinstance(pieces, BaseGeometry) else [*pieces])
    return shapely.union_all(shapely.make_valid(parts, method="structure", keep_collapsed=False))


def _areas(layer: str, window: Window) -> BaseGeometry:
    # Detail far below what the window can show only costs time.
    grain = min(window[2] - window[0], 4 * (window[3] - window[1])) / 6000
    rings = [
        shapely.Polygon(ring) for _, ring in parts_in(layer, window, 5 * grain) if len(ring) > 3
    ]
    return solid(
        shapely.simplify(shapely.clip_by_rect(rings, *window), grain, preserve_topology=False)
    )


def _lines(layer: str, window: Window) -> BaseGeometry:
    lines = [line for _, line in parts_in(layer, window) if (line != line[0]).any()]
    return shapely.clip_by_rect(shapely.MultiLineString(lines), *window)
