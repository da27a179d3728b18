"""An ink for every card colour, and a symbol for players who cannot tell the inks apart."""

import cmath
import math
from collections.abc import Iterable
from itertools import cycle

from PIL import ImageColor

from mapkit.paper.colors import ink_on
from mapkit.paper.drawing import Group, Item, Outline, Point, Step, path, rings
from mapkit.paper.style import Style
from mapkit.paper.theme.model import CardColors

# For colours whose names say nothing about them.
_SPARE_INKS = (
    "#1fa3a3", "#e0607e", "#8c9a2b", "#5b4ea8", "#c98a5a", "#86c5ec", "#7a2340", "#a9dc8c",
    "#1d4466", "#f5b99a", "#c9a227", "#c7b3ea", "#2f5d3a", "#d63fb0", "#66757f", "#b5501e",
)  # fmt: skip


def star_points(tips: int, inner: float = 0.45, outer: float = 1) -> list[Point]:
    """A star around the origin, with one tip straight up."""
    corners = (
        cmath.rect(inner if step % 2 else outer, math.pi * (step / tips - 0.5))
        for step in range(2 * tips)
    )
    return [(corner.real, corner.imag) for corner in corners]


def _circle(radius: float, x: float = 0) -> list[Point]:
    turns = (step * math.pi / 12 for step in range(24))
    return [(x + radius * math.cos(turn), radius * math.sin(turn)) for turn in turns]


def _square(half: float) -> list[Point]:
    return [(-half, -half), (half, -half), (half, half), (-half, half)]


def _cross(turn: float) -> list[Point]:
    arm = (0.32 - 0.32j, 1 - 0.32j, 1 + 0.32j)
    corners = (corner * 1j**quarter * cmath.rect(1, turn) for quarter in range(4) for corner in arm)
    return [(corner.real, corner.imag) for corner in corners]


# Each lies within 1 of the origin. No two look alike at any angle, since spaces lie every way.
_SYMBOLS: tuple[list[Step], ...] = (
    path("M0 0.95 C-1.5 -0.1 -0.95 -1.35 0 -0.5 C0.95 -1.35 1.5 -0.1 0 0.95 Z"),  # heart
    rings([(0, -0.95), (1, 0.8), (-1, 0.8)]),
    rings(star_points(5, 0.48, 1.12)),
    rings(_cross(0)),
    path(
        "M0 -1.1 C0.3 -0.5 0.72 -0.1 0.72 0.32 "
        "C0.72 1.25 -0.72 1.25 -0.72 0.32 C-0.72 -0.1 -0.3 -0.5 0 -1.1 Z"
    ),  # drop
    rings(_square(0.78)),
    rings(_circle(0.92), _circle(0.52)),
    path("M0.55 -0.9 C-1.4 -1.3 -1.4 1.3 0.55 0.9 C-0.4 0.55 -0.4 -0.55 0.55 -0.9 Z"),  # moon
    rings([(-0.85, -0.9), (0.85, -0.9), (0.15, 0), (0.85, 0.9), (-0.85, 0.9), (-0.15, 0)]),
    rings([(0.45, -1.1), (0.15, -0.22), (0.75, -0.22), (-0.45, 1.1), (-0.15, 0.22), (-0.75, 0.22)]),
    rings(_circle(0.46, -0.58), _circle(0.46, 0.58)),
    rings(_square(0.85), _square(0.48)),
    rings([(0, -0.85), (1, 0.2), (1, 0.9), (0, -0.1), (-1, 0.9), (-1, 0.2)]),
    rings(*([(x, -0.9), (x + 0.5, -0.9), (x + 0.5, 0.9), (x, 0.9)] for x in (-0.75, 0.25))),
    rings(star_points(10, 0.62, 1.05)),
    rings([(0, -1.05), (1.1, 0.85), (-1.1, 0.85)], [(0, -0.3), (0.45, 0.47), (-0.45, 0.47)]),
)
# The usual colours keep their symbols from game to game.
_USUAL = ("red", "orange", "yellow", "green", "blue", "purple", "white", "black")


class Colors:
    """`names` are the colours that need a symbol: up to 16, each of which gets its own."""

    def __init__(self, style: Style, names: Iterable[str]) -> None:
        self._style = style
        names = list(dict.fromkeys(names))
        unused = [s for i, s in enumerate(_SYMBOLS) if i >= len(_USUAL) or _USUAL[i] not in names]
        symbols, inks = cycle(unused), cycle(_SPARE_INKS)
        self._symbols = {
            n: _SYMBOLS[_USUAL.index(n)] if n in _USUAL else next(symbols) for n in names
        }
        self._inks = {name: self._named_ink(name) or next(inks) for name in names}

    def fill(self, name: str) -> str:
        usual = self._inks.get(name) or self._named_ink(name) or self._style.theme.colors.gray
        return self._style.color(name, usual)

    def ink_on(self, name: str) -> str:
        return ink_on(self.fill(name))

    def symbol(
        self, name: str, x: float, y: float, size: float, color: str | None = None
    ) -> list[Item]:
        """The colour's symbol, `size` across and centred; nothing for a name that has none."""
        if name not in self._symbols:
            return []
        shape = Outline(self._symbols[name], fill=color or self.ink_on(name))
        return [Group([shape], at=(x, y), scale=size / 2, css_class="symbol", data={"color": name})]

    def _named_ink(self, name: str) -> str | None:
        """The theme's for a usual colour, or else the web's colour of that name."""
        key = "".join(letter for letter in name.lower() if letter.isalpha())
        if key in CardColors.model_fields:
            return str(getattr(self._style.theme.colors, key))
        return "#" + bytes(ImageColor.getrgb(key)).hex() if key in ImageColor.colormap else None
