"""Land and water, in the manner of an engraved atlas: hatched coasts, and colour laid by hand."""

from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.scenery import countries, lines_of, outline, without_specks
from mapkit.games.routes.layout.terrain.earth import Terrain
from mapkit.paper.colors import mix
from mapkit.paper.drawing import Box, Group, Item, Line, Outline, rect
from mapkit.paper.engraving import hatching, strokes

# How far out each band of deeper colour reaches, and how much deeper it is.
_WASH = ((17, 0.04), (11, 0.08), (6.5, 0.13), (3.2, 0.19))
# Two sets of level strokes lie between each other: their reach, and their pen.
_HATCH = ((4.6, 0.13), (2.4, 0.15))
_PITCH = 1.3
# Lines that echo the coast, ever fainter: their distance from it, and their strength.
_WATERLINES = ((4.6, 0.62), (6.5, 0.5), (8.6, 0.4), (11, 0.31), (13.8, 0.23), (17, 0.16), (21, 0.1))
# The ribbon of colour inside a country's edge: the width of each pass of the brush.
_RIBBON = (9, 5, 2.2)
_GRID = 82


def engraved_scenery(terrain: Terrain, board: Box, palette: Palette) -> list[Item]:
    land, coast = terrain.land, outline(terrain.land)
    colors = palette.theme.colors
    coarse = without_specks(land.simplify(0.4), 8)
    sea = mix(palette.water, mix(colors.blue, colors.green, 0.4), 0.8)
    ground: list[Item] = [Outline(coast, fill=palette.land, css_class="land")]
    ground += _hand_coloring(coarse, terrain.borders, Outline(coast), palette)
    ground += (
        Line(line, stroke=mix(sea, palette.ink, 0.2), stroke_width=0.4, round_ends=True)
        for line in lines_of(terrain.rivers & land)
    )
    ground += [Outline(coast, stroke=palette.ink, stroke_width=0.42), _grid(board, palette)]
    dashes = (2.6, 0.9, 0.5, 0.9)
    borders: list[Item] = [
        Line(line, stroke=palette.ink, stroke_width=0.45, dash=dashes, css_class="border")
        for line in lines_of(terrain.borders)
    ]
    return [
        Group([rect(board, fill=palette.water), *_sea(coarse, board, sea, palette)], layer="Water"),
        Group(ground, layer="Land"),
        Group(borders, layer="Borders"),
    ]


def _sea(land: BaseGeometry, board: Box, deep: str, palette: Palette) -> Iterator[Item]:
    frame, bands = shapely.box(board.x, board.y, board.right, board.bottom), {}
    reached = 0.0
    # Each band grows from the last, which is far quicker than from the ragged coast.
    for reach in sorted({reach for reach, _ in (*_WASH, *_HATCH, *_WATERLINES)}):
        land, reached = land.buffer(reach - reached, quad_segs=6).simplify(0.06), reach
        bands[reach] = outline(land & frame)
    for reach, depth in _WASH:
        yield Outline(bands[reach], fill=mix(palette.water, deep, depth))
    ink = mix(deep, palette.ink, 0.45)
    for reach, strength in _WATERLINES:
        yield Outline(bands[reach], stroke=mix(palette.water, ink, strength), stroke_width=0.18)
    for index, (reach, pen) in enumerate(_HATCH):
        rows = Box(board.x, board.y + index * _PITCH / 2, board.width, board.height)
        if bands[reach]:
            yield hatching(rows, _PITCH, ink, pen, clip=Outline(bands[reach]))


def _hand_coloring(
    land: BaseGeometry, borders: BaseGeometry, coast: Outline, palette: Palette
) -> Iterator[Item]:
    for piece, wash in countries(land, borders, palette.theme.series.countries):
        edge = outline(piece.buffer(0.9, quad_segs=2))
        passes = [Outline(edge, stroke=wash, stroke_width=2 * w, opacity=0.12) for w in _RIBBON]
        brushed = Group([Outline(edge, fill=wash, opacity=0.05), *passes], clip=Outline(edge))
        yield Group([brushed], clip=coast)


def _grid(board: Box, palette: Palette) -> Item:
    """The squares by which an atlas's index finds a place."""
    across, down = (max(round(side / _GRID), 2) for side in (board.width, board.height))
    lines = [[(board.width * n / across, y) for y in (0, board.bottom)] for n in range(1, across)]
    lines += [[(x, board.height * n / down) for x in (0, board.right)] for n in range(1, down)]
    return Outline(strokes(lines), stroke=palette.ink, stroke_width=0.14, opacity=0.4)
