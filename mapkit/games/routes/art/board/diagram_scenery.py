"""Land and water, in the manner of a transit diagram: every shore runs at a multiple of 45°."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.scenery import lines_of, outline, polygons
from mapkit.games.routes.layout.shapes import Layout
from mapkit.games.routes.layout.terrain.earth import Terrain
from mapkit.paper.colors import mix
from mapkit.paper.drawing import Box, Group, Item, Line, Outline, Point, rect

# Corners lie on a grid of this many millimetres, and are rounded by this radius.
_GRID, _ROUNDING = 8.0, 3.6
_ZONES = 12


def diagram_scenery(terrain: Terrain, layout: Layout, palette: Palette) -> list[Item]:
    """`terrain` has been straightened."""
    coast, edge = outline(terrain.land), mix(palette.water, palette.theme.colors.blue, 0.42)
    ground: list[Item] = [Outline(coast, fill=palette.land, css_class="land")]
    rivers = [
        Line(line, stroke=ink, stroke_width=width, round_ends=True)
        for ink, width in ((edge, 2.6), (palette.water, 1.7))
        for line in lines_of(terrain.rivers)
    ]
    if coast:
        ground.append(Group([*_zones(layout, palette), *rivers], clip=Outline(coast)))
    ground.append(Outline(coast, stroke=edge, stroke_width=0.6))
    ink = palette.theme.colors.fields
    borders: list[Item] = [
        Line(
            line, stroke=ink, stroke_width=0.9, dash=(0.01, 2), round_ends=True, css_class="border"
        )
        for line in lines_of(terrain.borders & terrain.land)
    ]
    return [
        Group([rect(Box(0, 0, *layout.size), fill=palette.water)], layer="Water"),
        Group(ground, layer="Land"),
        Group(borders, layer="Borders"),
    ]


def straightened(terrain: Terrain, cities: Iterable[Point]) -> Terrain:
    """The towns that were ashore stay so."""
    land = terrain.land.simplify(0.5).buffer(2.5, quad_segs=2).buffer(-2, quad_segs=2)
    towns, parts = np.array([shapely.Point(at) for at in cities], object), []
    for part in polygons(land):
        body = _filled(part.exterior) - shapely.union_all(
            [_filled(lake) for lake in part.interiors]
        )
        firm = body.buffer(-_ROUNDING - 1.5)
        adrift = towns[shapely.contains(part, towns) & ~shapely.contains(firm, towns)]
        parts += [body, *(_quay(town, firm) for town in adrift)]
    shore = shapely.union_all(parts)
    for reach in (_ROUNDING, -2 * _ROUNDING, _ROUNDING):
        shore = shore.buffer(reach, quad_segs=6)
    return terrain._replace(
        land=shore, borders=_lines(terrain.borders), rivers=_lines(terrain.rivers)
    )


def octagon(at: Point, reach: float) -> shapely.Polygon:
    """With level sides that are `reach` from its middle."""
    half = reach * math.tan(math.pi / 8)
    corners = (complex(reach, side) * 1j**turn for turn in range(4) for side in (-half, half))
    return shapely.Polygon([(at[0] + c.real, at[1] + c.imag) for c in corners])


def _zones(layout: Layout, palette: Palette) -> Iterator[Item]:
    """Pale rings around the busiest city, as fare zones are drawn. They mean nothing."""
    ends = [name for pair in layout.curves for name in pair]
    if not ends:
        return
    hub, step = layout.cities[max(sorted(set(ends)), key=ends.count)], max(layout.size) / 11
    tint = mix(palette.land, palette.theme.colors.lowland, 0.26)
    for zone in range(_ZONES, 0, -1):
        ring = octagon(hub, zone * step * 0.7).buffer(zone * step * 0.3, quad_segs=16)
        yield Outline(outline(ring), fill=palette.land if zone % 2 else tint)


def _quay(town: shapely.Point, land: BaseGeometry) -> BaseGeometry:
    """Ground around a town, and a neck from there to the land that it was cut off from."""
    way = [] if land.is_empty else _octilinear(shapely.shortest_line(town, land))
    stops = [octagon(at, 1.5 * _GRID) for at in way or [_snapped((town.x, town.y))]]
    necks = ((one | other).convex_hull for one, other in pairwise(stops))
    return shapely.union_all([*stops, *necks])


def _filled(ring: BaseGeometry) -> BaseGeometry:
    points = _octilinear(ring)
    if len(points) < 4:
        return shapely.Polygon()
    return shapely.make_valid(shapely.Polygon(points), method="structure", keep_collapsed=False)


def _lines(lines: BaseGeometry) -> BaseGeometry:
    whole = shapely.line_merge(shapely.MultiLineString(list(lines_of(lines))))
    straight = map(_octilinear, shapely.get_parts(whole))
    return shapely.MultiLineString([points for points in straight if len(points) > 1])


def _octilinear(line: BaseGeometry) -> list[Point]:
    """Each stretch becomes a straight part and a diagonal one, whichever way round is truer."""
    coarse = shapely.get_coordinates(line.simplify(0.9 * _GRID)).tolist()
    corners = [_snapped(point) for point in coarse]
    points = corners[:1]
    for (x, y), end in pairwise(corners):
        across, down = end[0] - x, end[1] - y
        slant = min(abs(across), abs(down))
        right, lower = math.copysign(slant, across), math.copysign(slant, down)
        bends = ((x + right, y + lower), (end[0] - right, end[1] - lower))
        for point in (min(bends, key=lambda bend: line.distance(shapely.Point(bend))), end):
            if point != points[-1]:
                points.append(point)
    return points


def _snapped(point: Point) -> Point:
    return _GRID * round(point[0] / _GRID), _GRID * round(point[1] / _GRID)
