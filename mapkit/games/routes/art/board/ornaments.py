"""Woods and waves for the empty parts of the board. They are decoration, and mean nothing."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from mapkit.games.routes.art.board import engraved_ornaments as engraved
from mapkit.games.routes.art.board.free_space import FreeRoom
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.layout.terrain.earth import Terrain
from mapkit.paper.colors import mix
from mapkit.paper.drawing import WHITE, Box, Group, Item, Outline, Point, Size, path

_FIR = path(
    "M0 -3.6 L1.2 -1.4 L0.6 -1.4 L1.8 0.8 L0.25 0.8 L0.25 1.8 L-0.25 1.8 L-0.25 0.8 L-1.8 0.8 "
    "L-0.6 -1.4 L-1.2 -1.4 Z"
)
_BEECH = path(
    "M-0.25 1.8 L-0.25 0.7 C-2.6 0.9 -2.4 -1.6 -1.3 -1.7 C-1.3 -3.6 1.3 -3.6 1.3 -1.7 "
    "C2.4 -1.6 2.6 0.9 0.25 0.7 L0.25 1.8 Z"
)
_FIELD = path("M-4 0 C-2 -1.6 1 -1.6 3 0 M0.5 1.6 C2.2 0.3 4.6 0.3 6.3 1.6")
_WAVES = path(
    "M-5 0 C-4 0 -3.6 -0.5 -3.3 -1 C-2.8 0.3 -0.5 0.3 0 -1 C0.5 0.3 2.8 0.3 3.3 -1 "
    "C3.6 -0.5 4 0 5 0"
)
_WOODS = (
    ((0, 0),),
    ((-2.2, -0.8), (1.9, 0.9)),
    ((0.3, -2.4), (-3.6, 0.8), (3.7, 1.6)),
)
_GROVES = (
    ((-2, -1), (2.2, 0.8)),
    ((0.3, -2.6), (-3.6, -0.6), (3.9, 0), (-0.2, 2.2)),
    ((-2.4, -3), (2, -3.4), (-5, 0.4), (4.8, -0.2), (-0.4, 0.6), (2.4, 3.6), (-3, 4)),
)
_SPOTS_ON_A_BOARD = 520
_BETWEEN_SHIPS = 210

# Six woods, a field and some waves.
_Motifs = tuple[list[Group], Group, Group]


def ornaments(terrain: Terrain, size: Size, room: FreeRoom, palette: Palette) -> Iterator[Item]:
    manner = palette.theme.ornaments
    if manner == "none":
        return
    woods, field, waves = _poster(palette) if manner == "poster" else _engraved(palette)
    shapely.prepare(terrain.land)
    if manner == "engraved":
        yield from _ships(terrain, size, room, palette)
    for index, (x, y) in enumerate(_spots(size)):
        on_land = shapely.contains_xy(terrain.land, x, y)
        if not room.is_free(Box(x, y, 0, 0).inset(-8 if on_land else -12)):
            continue
        # Slow swells make woods gather in some districts and leave others open.
        lushness = math.sin(x / 47 + 2 * math.sin(y / 83)) + math.sin(y / 59 + 1)
        if on_land and lushness > -0.2:
            yield Group([woods[index % 3 + 3 * (math.sin(x / 101 + y / 67) > 0)]], at=(x, y))
        elif index % 3:
            yield Group([field if on_land else waves], at=(x, y))


def _poster(palette: Palette) -> _Motifs:
    colors = palette.theme.colors
    leaf, soil = mix(palette.land, colors.woods, 0.36), mix(palette.land, colors.fields, 0.38)
    foam = mix(palette.water, WHITE, 0.45)
    return (
        _woods([[Outline(tree, fill=leaf)] for tree in (_FIR, _BEECH)], _WOODS),
        Group([Outline(_FIELD, stroke=soil, stroke_width=0.4, round_ends=True)]),
        Group([Outline(_WAVES, stroke=foam, stroke_width=0.5, round_ends=True)]),
    )


def _engraved(palette: Palette) -> _Motifs:
    return (
        _woods(engraved.trees(palette), _GROVES),
        engraved.grass(palette),
        engraved.swell(palette),
    )


def _woods(trees: Sequence[list[Item]], clumps: Sequence[Sequence[Point]]) -> list[Group]:
    return [Group([Group(tree, at=at) for at in clump]) for tree in trees for clump in clumps]


def _ships(terrain: Terrain, size: Size, room: FreeRoom, palette: Palette) -> Iterator[Item]:
    ship, afloat = engraved.ship(palette), list[Point]()
    for spot in _spots(size):
        berth = Box(*spot, 0, 0).inset(-24, -20)
        alone = all(math.dist(spot, other) > _BETWEEN_SHIPS for other in afloat)
        if alone and room.is_free(berth) and not shapely.contains_xy(terrain.land, *spot):
            room.take(berth)
            afloat.append(spot)
            yield Group([ship], at=spot, scale=1.15)


def _spots(size: Size) -> list[Point]:
    """Evenly but irregularly spread, by the low-discrepancy sequence of the plastic number."""
    steps = np.arange(round(_SPOTS_ON_A_BOARD * min(math.prod(size) / (790 * 525), 4)))[:, None]
    wobble = np.sin(steps * np.array([12.9, 7.3])) * 5
    spots = (0.5 + steps * np.array([0.754877666, 0.569840291])) % 1 * size + wobble
    return [(x, y) for x, y in spots.round(1).tolist()]
