"""The drawing model. Lengths are millimetres, y runs downward and colours are #rrggbb."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from mapkit.paper.fonts import Font
from mapkit.paper.shaping import needs_shaping

if TYPE_CHECKING:
    from mapkit.paper.pictures import Bitmap

Point = tuple[float, float]
Size = tuple[float, float]
Anchor = Literal["start", "middle", "end"]
# A letter of SVG's path language (M, L, C or Z) with its absolute coordinates.
Step = tuple[str, tuple[float, ...]]

OTHER_END: dict[Anchor, Anchor] = {"start": "end", "middle": "middle", "end": "start"}

WHITE = "#ffffff"
BLACK = "#000000"


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[Point]:
        """Clockwise from the top left."""
        left, top, right, bottom = self.x, self.y, self.right, self.bottom
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def inset(self, across: float, down: float | None = None) -> "Box":
        """A box that is smaller on every side; larger, for a negative length."""
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def meets(self, other: "Box") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom


@dataclass(frozen=True, kw_only=True)
class Tagged:
    """What an SVG element carries for scripts and tests: its class and its data-* attributes."""

    css_class: str | None = None
    data: Mapping[str, str | int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Painted(Tagged):
    fill: str | None = None
    stroke: str | None = None
    stroke_width: float = 0.25
    # Lengths of dash and gap, in turn.
    dash: Sequence[float] = ()
    # Corners are always round; this rounds the ends of lines and dashes too.
    round_ends: bool = False
    opacity: float = 1


@dataclass(frozen=True)
class Rect(Painted):
    x: float
    y: float
    width: float
    height: float
    radius: float = 0


@dataclass(frozen=True)
class Circle(Painted):
    x: float
    y: float
    radius: float


@dataclass(frozen=True)
class Polygon(Painted):
    points: Sequence[Point]


@dataclass(frozen=True)
class Line(Painted):
    """An open line through any number of points."""

    points: Sequence[Point]


@dataclass(frozen=True)
class Outline(Painted):
    """Curves, or several rings as one shape. A ring inside another is a hole."""

    steps: Sequence[Step]


@dataclass(frozen=True)
class Text(Tagged):
    """One line. `y` is its baseline, and `size` the height of the em."""

    x: float
    y: float
    text: str
    font: Font
    size: float
    fill: str = BLACK
    anchor: Anchor = "start"
    # An outline behind the letters, which keeps them legible over a picture.
    halo: str | None = None
    halo_width: float = 0.6
    # Extra room between letters.
    spacing: float = 0
    opacity: float = 1

    def __post_init__(self) -> None:
        object.__setattr__(self, "font", self.font.face_for(self.text))
        self.font.require(self.text)
        if self.spacing and needs_shaping(self.text):  # It would tear joined letters apart.
            object.__setattr__(self, "spacing", 0)

    @property
    def width(self) -> float:
        return self.font.width(self.text, self.size) + self.spacing * max(len(self.text) - 1, 0)

    @property
    def left(self) -> float:
        return self.x - self.width * {"start": 0, "middle": 0.5, "end": 1}[self.anchor]


@dataclass(frozen=True)
class Picture(Tagged):
    """A bitmap, stretched to fill its box."""

    x: float
    y: float
    width: float
    height: float
    bitmap: "Bitmap"
    opacity: float = 1


Shape = Rect | Circle | Polygon | Line | Outline


@dataclass(frozen=True)
class Group(Tagged):
    """Items that are clipped, scaled, turned clockwise by degrees and moved, in that order.

    A group object that is drawn several times is stored once in a PDF.
    """

    items: Sequence["Item"]
    at: Point = (0, 0)
    turn: float = 0
    scale: float = 1
    clip: Shape | None = None
    # The name under which Inkscape lists the group as a layer.
    layer: str | None = None


Item = Shape | Text | Picture | Group


@dataclass(frozen=True)
class Drawing:
    """A card, a board or a page. What reaches past its edges shows only in a card's bleed."""

    width: float
    height: float
    items: Sequence[Item]
    background: str | None = None
    title: str = ""

    @property
    def size(self) -> Size:
        return self.width, self.height

    def placed(self, at: Point, scale: float = 1, turn: float = 0, bleed: float = 0) -> Group:
        """The drawing as a part of another, with its middle at `at`."""
        edge = Box(0, 0, self.width, self.height).inset(-bleed)
        ground = [rect(edge, fill=self.background)] if self.background else []
        corner = (-self.width / 2, -self.height / 2)
        centred = Group([*ground, *self.items], at=corner, clip=rect(edge))
        return Group([centred], at=at, scale=scale, turn=turn)


def rect(
    box: Box,
    radius: float = 0,
    *,
    fill: str | None = None,
    stroke: str | None = None,
    stroke_width: float = 0.25,
) -> Rect:
    place = (box.x, box.y, box.width, box.height, radius)
    return Rect(*place, fill=fill, stroke=stroke, stroke_width=stroke_width)


def rings(*outlines: Iterable[Sequence[float]]) -> list[Step]:
    """The steps around closed rings of points, such as a coast and its lakes."""
    steps: list[Step] = []
    for ring in outlines:
        steps += [("L" if index else "M", (x, y)) for index, (x, y) in enumerate(ring)]
        steps.append(("Z", ()))
    return steps


def path(commands: str) -> list[Step]:
    """The steps of SVG path data that uses only M, L, C and Z, each before its own numbers."""
    return [
        (letter, tuple(float(number) for number in numbers.replace(",", " ").split()))
        for letter, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", commands)
    ]


def walk(items: Iterable[Item]) -> Iterator[Item]:
    """Every item, with those inside groups."""
    for item in items:
        yield item
        if isinstance(item, Group):
            yield from walk(item.items)
