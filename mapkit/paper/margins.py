"""What stands in the margin of a printed page: its imprint and the ruler."""

from copy import copy
from dataclasses import dataclass, replace

from mapkit.paper.drawing import BLACK, Group, Item, Line, Point
from mapkit.paper.style import Style
from mapkit.paper.text import centered

RULER_LENGTH = 100
GRAY_INK = "#555555"
HAIRLINE = 0.15


@dataclass(frozen=True)
class Imprint:
    """Tells which map, and which draft of it, a sheet belongs to."""

    style: Style
    name: str
    fingerprint: str

    def with_backs(self, backs: str) -> "Imprint":
        style = copy(self.style)
        style.settings = style.settings.model_copy(update={"backs": backs})
        return replace(self, style=style)

    def text(self, *details: str) -> str:
        return " · ".join([self.name, self.fingerprint, *details])

    def line(self, middle: Point, width: float, *details: str, turn: float = 0) -> Group:
        words = centered(0, 0, self.text(*details), self.style.fonts.regular, 2.6, width=width)
        return Group([words], at=middle, turn=turn)


def ruler(x: float, y: float, style: Style) -> Group:
    """A scale to check the printer with, whose ticks hang 2.5 mm below `y`."""
    items: list[Item] = [hairline((0, 0), (RULER_LENGTH, 0))]
    for mm in range(RULER_LENGTH + 1):
        length = 2.5 if mm % 10 == 0 else 1.7 if mm % 5 == 0 else 1
        items.append(hairline((mm, 0), (mm, length)))
    label = f"{RULER_LENGTH} mm"
    items.append(centered(RULER_LENGTH + 1.5, 1.2, label, style.fonts.regular, 2.6, anchor="start"))
    return Group(items, at=(x, y), css_class="ruler")


def hairline(start: Point, end: Point, css_class: str | None = None) -> Line:
    return Line([start, end], stroke=BLACK, stroke_width=HAIRLINE, css_class=css_class)
