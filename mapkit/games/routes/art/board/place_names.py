"""The names of seas, ranges, countries and a designer's features, in the room that is left."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mapkit.games.routes.art.board.free_space import FreeRoom
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.layout.arrays import as_rows
from mapkit.games.routes.layout.terrain.earth import Named, Terrain
from mapkit.games.routes.layout.terrain.peaks import staggered_spots
from mapkit.paper.cldr import country_name
from mapkit.paper.colors import mix
from mapkit.paper.drawing import Box, Group, Item, Size, Text

# The sizes of type that are tried for each kind, in mm.
_SIZES = {"sea": (8.5, 7, 5.5, 4.5), "country": (7, 5.5, 4.2), "land": (7, 5.5, 4.2)}
_OTHER_SIZES = (6.5, 5.2, 4.2)
_IN_CAPITALS = ("country", "land")
# In square mm: of the world's places, less than this on the board goes unnamed.
_SMALLEST = 1300
_MOST_NAMES, _MOST_SPOTS, _LEADING = 60, 350, 1.3
# How far, in mm, a designer's name may stray from its feature: as wished, and if it must.
_NEAR, _FURTHEST = 12, 40
_STEEPEST = math.radians(70)


@dataclass(frozen=True)
class _Setting:
    lines: list[Text]
    # Along its middle, each line is covered by squares with these centres, from its own middle.
    squares: list[complex]
    side: float


def place_names(
    terrain: Terrain, own: bool, size: Size, room: FreeRoom, palette: Palette
) -> tuple[list[Item], list[str]]:
    """The names that found room, and those that did not. `own` names are the designer's."""
    water = shapely.box(0, 0, *size) - terrain.land
    items: list[Item] = []
    said, left_out = set[str](), []
    for place in sorted(terrain.named, key=lambda each: -each.shape.area)[:_MOST_NAMES]:
        text = _in_language(place, palette)
        kind = place.kind
        if kind == "spot" and not terrain.land.intersects(place.shape):
            kind = "sea"
        ground = water if kind == "sea" else terrain.land
        if text in said and not own:
            continue
        tries = (
            _placed(text, kind, area, within, room, palette)
            for area, within in _areas(place, ground, own)
        )
        if group := next(filter(None, tries), None):
            items.append(group)
            said.add(text)
        else:
            left_out.append(text)
    return items, left_out


def _in_language(place: Named, palette: Palette) -> str:
    """The printed words come first, then the world's own names, which lack many languages."""
    say, english = palette.style.words, place.names["en"]
    name = place.names.get(say.language.split("-")[0])
    if (worded := say.own(english)) != english:
        name = worded
    elif not name and place.kind == "country":
        name = country_name(english, say.language)
    return name if name and palette.style.fonts.italic.has(name) else english


def _areas(
    place: Named, ground: BaseGeometry, own: bool
) -> Iterator[tuple[BaseGeometry, BaseGeometry | None]]:
    """Where the middle of a name may stand, and where all of it must; the best first."""
    area = place.shape & ground if place.shape.area else shapely.Polygon()
    if area.area > (0 if own else _SMALLEST):
        yield area, area.buffer(8) & ground if place.kind == "range" else area
    if own:
        yield place.shape.buffer(_NEAR) & ground, ground
        yield place.shape.buffer(_NEAR), None
        yield place.shape.buffer(_FURTHEST), None


def _placed(
    text: str,
    kind: str,
    area: BaseGeometry,
    within: BaseGeometry | None,
    room: FreeRoom,
    palette: Palette,
) -> Group | None:
    if area.is_empty:
        return None
    spots = staggered_spots(area.bounds, max(2.5, math.sqrt(area.area / _MOST_SPOTS)))
    spots = spots[shapely.contains_xy(area, spots.real, spots.imag)]
    if len(spots) < 2:
        return None
    depth = shapely.distance(area.boundary.simplify(1), shapely.points(as_rows(spots)))
    spots = spots[np.argsort(-depth, kind="stable")]
    spots = spots[[room.is_free(_square(spot, 5)) for spot in spots]]
    # A long, thin place is named along its length.
    lie = cmath.phase(np.sum((spots - spots.mean()) ** 2)) / 2 if len(spots) else 0
    lie = max(-_STEEPEST, min(_STEEPEST, lie))
    turns = [lie, 0.0] if kind in ("range", "river") else [0.0, lie]
    if within:
        shapely.prepare(within)
    for size, turn in product(_SIZES.get(kind, _OTHER_SIZES), turns):
        for setting in _settings(text, kind, size, palette):
            squares = spots[:, None] + np.array(setting.squares) * cmath.rect(1, turn)
            fits = np.ones(len(spots), bool)
            for edge in (0.5j, -0.5j, 0.5, -0.5) if within else ():
                rim = squares + edge * setting.side
                fits &= shapely.contains_xy(within, rim.real, rim.imag).all(axis=1)
            for spot, centres in zip(spots[fits].tolist(), squares[fits].tolist(), strict=True):
                if all(room.is_free(_square(centre, setting.side)) for centre in centres):
                    for centre in centres:
                        room.take(_square(centre, setting.side + 3))
                    at = round(spot.real, 1), round(spot.imag, 1)
                    return Group(
                        setting.lines, at, round(math.degrees(turn)), css_class="place-name"
                    )
    return None


def _settings(text: str, kind: str, size: float, palette: Palette) -> Iterator[_Setting]:
    """On one line, and on two."""
    fonts, capitals = palette.style.fonts, kind in _IN_CAPITALS
    font = fonts.regular if capitals else fonts.italic
    ink = mix(palette.water if kind in ("sea", "river") else palette.land, palette.ink, 0.58)
    # Letters that join, as Arabic does, cannot be spaced.
    spacing = size * (0.25 if capitals else 0.09) * (text.lower() != text.upper())
    words = (text.upper() if capitals and font.has(text.upper()) else text).split()
    halves = [[" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words))]
    for rows in ([" ".join(words)], *sorted(halves, key=lambda two: max(map(len, two)))[:1]):
        lines, squares = [], list[complex]()
        for number, row in enumerate(rows):
            y = (number - (len(rows) - 1) / 2) * _LEADING * size
            line = Text(
                0, y + size * font.cap_height / 2, row, font, size, ink, "middle", spacing=spacing
            )
            reach = max(line.width - 0.6 * size, 0) / 2
            lines.append(line)
            squares += (
                complex(x, y) for x in np.linspace(-reach, reach, 2 + int(2 * reach / size))
            )
        yield _Setting(lines, squares, 1.25 * size)


def _square(centre: complex, side: float) -> Box:
    return Box(centre.real - side / 2, centre.imag - side / 2, side, side)
