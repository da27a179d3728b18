"""Land and water, in the manner of an old railway poster."""

from collections.abc import Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.layout.terrain.earth import Terrain
from mapkit.paper.colors import mix
from mapkit.paper.drawing import WHITE, Group, Item, Line, Outline, Point, Rect, Size, Step, rings

# How far out each band of paler water reaches, and how much paler it is.
_SHALLOWS = ((13, 0.09), (7.5, 0.19), (3.8, 0.31), (1.5, 0.46))
# The same for the land, which is tinted toward its coast.
_LOWLANDS = ((1.6, 0.6), (4.2, 0.3), (9, 0))
# In square millimetres: smaller islets get no bands, and smaller countries no wash.
_SMALL = 60


def scenery(terrain: Terrain, size: Size, palette: Palette) -> list[Item]:
    land, coast = terrain.land, outline(terrain.land)
    water: list[Item] = [Rect(0, 0, *size, fill=palette.water)]
    if palette.theme.water == "plain":
        ground: list[Item] = [Outline(coast, fill=palette.land, css_class="land")]
    else:
        tint, coarse = (
            mix(palette.land, palette.theme.colors.lowland, 0.24),
            without_specks(land.simplify(0.5)),
        )
        water += _shallows(coarse, size, palette)
        ground = [Outline(coast, fill=tint, css_class="land"), *_lowlands(coarse, tint, palette)]
        ground += (
            Outline(outline(piece), fill=wash, opacity=0.13)
            for piece, wash in countries(
                coarse, terrain.borders, [None, *palette.theme.series.countries]
            )
            if wash
        )
    river, border = mix(palette.water, palette.shore, 0.1), mix(palette.land, palette.accent, 0.6)
    ground += (
        Line(line, stroke=river, stroke_width=0.6, round_ends=True)
        for line in lines_of(terrain.rivers & land)
    )
    ground.append(Outline(coast, stroke=palette.shore, stroke_width=0.35))
    borders: list[Item] = [
        Line(line, stroke=border, stroke_width=0.5, dash=(2.4, 0.8, 0.6, 0.8), css_class="border")
        for line in lines_of(terrain.borders)
    ]
    return [
        Group(water, layer="Water"),
        Group(ground, layer="Land"),
        Group(borders, layer="Borders"),
    ]


def outline(area: BaseGeometry) -> list[Step]:
    edges = (edge for part in polygons(area) for edge in (part.exterior, *part.interiors))
    return rings(*(shapely.get_coordinates(edge)[:-1].round(2).tolist() for edge in edges))


def without_specks(area: BaseGeometry, smallest: float = _SMALL) -> BaseGeometry:
    return shapely.MultiPolygon([part for part in polygons(area) if part.area > smallest])


def _shallows(land: BaseGeometry, size: Size, palette: Palette) -> Iterator[Item]:
    board = shapely.box(0, 0, *size)
    for reach, paleness in _SHALLOWS:
        band = (land.buffer(reach, quad_segs=5) & board).simplify(0.12)
        yield Outline(outline(band), fill=mix(palette.water, WHITE, paleness))


def _lowlands(land: BaseGeometry, tint: str, palette: Palette) -> Iterator[Item]:
    for reach, share in _LOWLANDS:
        inland = land.buffer(-reach, quad_segs=5).simplify(0.12)
        yield Outline(outline(inland), fill=mix(palette.land, tint, share))


def countries(
    land: BaseGeometry, borders: BaseGeometry, washes: Sequence[str | None]
) -> list[tuple[BaseGeometry, str | None]]:
    """The pieces that the borders cut the land into, each washed unlike its neighbours."""
    cuts = borders.simplify(0.3).buffer(0.9, quad_segs=1, cap_style="square")
    pieces = sorted(polygons(land - cuts), key=lambda piece: -piece.area)
    washed: list[tuple[BaseGeometry, str | None]] = []
    for piece in (piece for piece in pieces if piece.area > _SMALL):
        # A narrow strait is no border.
        beside = {
            wash
            for other, wash in washed
            if other.dwithin(piece, 2.5) and cuts.dwithin(shapely.shortest_line(other, piece), 0.5)
        }
        wash = next((wash for wash in washes if wash not in beside), None)
        shapely.prepare(piece)
        washed.append((piece, wash))
    return washed


def polygons(area: BaseGeometry) -> list[shapely.Polygon]:
    parts = shapely.get_parts(area)
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def lines_of(lines: BaseGeometry) -> Iterator[list[Point]]:
    for part in shapely.get_parts(shapely.get_parts(lines.simplify(0.08))):
        if isinstance(part, shapely.LineString) and part.length > 1:
            yield [(x, y) for x, y in shapely.get_coordinates(part).tolist()]
