"""The ways in which a city's name can be set, and the room that each takes."""

import cmath
import math
from dataclasses import dataclass

from mapkit.games.routes.layout.shapes import Oblong
from mapkit.games.routes.layout.sizes import Sizes
from mapkit.games.routes.model.map import City, RouteMap
from mapkit.games.routes.model.printing import Placed, PlacedLabel
from mapkit.paper.fonts import Font, load_fonts, printable

# The em of a name, in city radii, and the smaller sizes that a tight spot may get.
_SIZE = 1.1
_SHRINKS = (1.0, 0.87, 0.74, 0.58)
# In ems of the name.
LEADING = 1.02
COUNTRY_SIZE = 0.7
_SECOND_LINE = 0.72
_CAPITAL = 1.22


@dataclass(frozen=True)
class Setting:
    """A name's lines, their em, and the country that is printed under them."""

    lines: tuple[str, ...]
    size: float
    country: str
    shrink: float
    # The em of each line after the first, in ems of the first.
    later: float = 1

    @property
    def rows(self) -> list[tuple[str, float]]:
        """Each line, with its em."""
        return [(line, self.size * (self.later if n else 1)) for n, line in enumerate(self.lines)]

    def box(self, font: Font, middle: complex = 0j) -> Oblong:
        country = font.width(self.country, self.size * COUNTRY_SIZE)
        width = max(country, *(font.width(line, size) for line, size in self.rows))
        ems = LEADING * (1 + self.later * (len(self.lines) - 1) + COUNTRY_SIZE * bool(self.country))
        return Oblong(middle, 1, width + 0.2 * self.size, self.size * (ems + 0.24))


def settings_of(map: RouteMap, city: City, sizes: Sizes) -> list[Setting]:
    """On one line and on two, the largest first."""
    name = " ".join(printable(city.printed_name).split())
    countries = [country.name for country in map.countries if city.name in country.ends]
    country = ", ".join(other for other in countries if other != name).upper()
    ways: list[tuple[str, ...]] = [(name,)]
    if breaks := [i + 1 for i, letter in enumerate(name[:-3]) if letter in " -" and i > 1]:
        middle = min(breaks, key=lambda i: abs(2 * i - len(name)))
        ways.append((name[:middle].rstrip(), name[middle:]))
    size, later = _SIZE * sizes.city_radius * (_CAPITAL if city.capital else 1), 1.0
    if len(city.printed_lines) > 1:
        ways, later = [_tidy(city.printed_lines)], _SECOND_LINE
    return [
        Setting(lines, size * less, country, less, later) for less in _SHRINKS for lines in ways
    ]


def placed_setting(label: PlacedLabel) -> Setting:
    return Setting(_tidy(label.text.split("\n")), label.size, "", 1, _SECOND_LINE)


def placed_box(label: PlacedLabel, font: Font) -> Oblong:
    box = placed_setting(label).box(font)
    return turned(label, box.length, box.width)


def turned(placed: Placed, width: float, height: float) -> Oblong:
    along = cmath.rect(1, math.radians(placed.turn))
    return Oblong(complex(placed.x, placed.y), along, width, height)


def _tidy(lines: list[str]) -> tuple[str, ...]:
    return tuple(" ".join(printable(line).split()) for line in lines)


def pinned_labels(map: RouteMap, sizes: Sizes) -> dict[str, Oblong]:
    """The room taken by each name that the designer has placed, with its city at the origin."""
    boxes = {}
    for city in map.cities:
        if city.label_offset is not None:
            box = settings_of(map, city, sizes)[0].box(
                load_fonts().bold, complex(*city.label_offset)
            )
            stripes = sum(city.name in line.via for line in map.bonus_lines)
            boxes[city.name] = box.grown(0.6 * sizes.unit + stripes * sizes.stripe)
    return boxes
