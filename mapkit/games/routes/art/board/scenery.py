"""Land and water, in the manner of an old railway poster."""

from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.layout.earth import Terrain
from mapkit.paper.colors import mix
from mapkit.paper.drawing import WHITE, Group, Item, Line, Outline, Rect, Size, Step, rings

# How far out each band of paler water reaches, and how much paler it is.
_SHALLOWS = ((13, 0.09), (7.5, 0.19), (3.8, 0.31), (1.5, 0.46))
# The same for the land, which is tinted toward its coast.
_LOWLANDS = ((1.6, 0.6), (4.2, 0.3), (9, 0))


def scenery(terrain: Terrain, size: Size, palette: Palette) -> list[Item]:
    land, board = terrain.land, shapely.box(0, 0, *size)
    water: list[Item] = [Rect(0, 0, *size, fill=palette.water)]
    ground: list[Item] = [Outline(outline(land), fill=palette.land, css_class="land")]
    if not palette.style.low_ink:
        coarse = land.simplify(0.5)
        for reach, paleness in _SHALLOWS:
            band = (coarse.buffer(reach, quad_segs=5) & board).simplify(0.1)
            water.append(Outline(outline(band), fill=mix(palette.water, WHITE, paleness)))
        ground += _lowlands(land, coarse, palette)
    river, border = mix(palette.water, palette.shore, 0.15), mix(palette.land, palette.accent, 0.6)
    ground += (
        Line(line, stroke=river, stroke_width=0.7, round_ends=True)
        for line in _lines(terrain.rivers & land)
    )
    borders: list[Item] = [
        Line(line, stroke=border, stroke_width=0.55, dash=(2.6, 1, 0.6, 1), css_class="border")
        for line in _lines(shapely.line_merge(terrain.borders))
    ]
    ground.append(Outline(outline(land), stroke=palette.shore, stroke_width=0.4))
    return [
        Group(water, layer="Water"),
        Group(ground, layer="Land"),
        Group(borders, layer="Borders"),
    ]


def outline(area: BaseGeometry) -> list[Step]:
    polygons = [part for part in shapely.get_parts(area) if isinstance(part, shapely.Polygon)]
    edges = shapely.get_rings(polygons) if polygons else []
    return rings(*(shapely.get_coordinates(edge)[:-1].round(2).tolist() for edge in edges))


def _lowlands(land: BaseGeometry, coarse: BaseGeometry, palette: Palette) -> Iterator[Item]:
    tint = mix(palette.land, "#b98f45", 0.24)
    yield Outline(outline(land), fill=tint)
    for reach, share in _LOWLANDS:
        inland = coarse.buffer(-reach, quad_segs=5).simplify(0.1)
        yield Outline(outline(inland), fill=mix(palette.land, tint, share))


def _lines(lines: BaseGeometry) -> Iterator[list[tuple[float, float]]]:
    for part in shapely.get_parts(shapely.get_parts(lines.simplify(0.08))):
        if isinstance(part, shapely.LineString) and part.length > 2:
            yield [(x, y) for x, y in shapely.get_coordinates(part).tolist()]
