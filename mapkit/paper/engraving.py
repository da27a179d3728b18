"""The engraver's marks: hatching, scrollwork, rosettes and ruled borders."""

import cmath
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from mapkit.paper.drawing import (
    Box,
    Circle,
    Group,
    Item,
    Outline,
    Point,
    Rect,
    Shape,
    Step,
    rect,
    rings,
)

# How far a Bézier curve's handles reach, to draw a quarter of a circle of radius 1.
_HANDLE = 0.5523
_LINES_A_SHAPE = 24


def strokes(lines: Iterable[Iterable[Point]]) -> list[Step]:
    """The steps of many open lines, to be drawn as one shape."""
    return [("L" if n else "M", point) for line in lines for n, point in enumerate(line)]


def cuts(lines: Iterable[tuple[Point, Point, float]], ink: str) -> Outline:
    """Straight lines, each by its ends and its width.

    They are filled and not stroked, as viewers widen a fine stroke to a pixel, which blackens it.
    """
    slivers = []
    for first, second, pen in lines:
        start, end = complex(*first), complex(*second)
        if start != end:
            half = 0.5j * pen * (end - start) / abs(end - start)
            slivers.append(_points((start + half, end + half, end - half, start - half)))
    return Outline(rings(*slivers), fill=ink)


def hatching(
    box: Box, pitch: float, ink: str, pen: float, turn: float = 0, clip: Shape | None = None
) -> Group:
    """Parallel lines over a box, or over the part of it that is inside `clip`."""
    along, middle = cmath.rect(1, math.radians(turn)), complex(*box.middle)
    reach = abs(box.width * along.real) / 2 + abs(box.height * along.imag) / 2
    rows = int((abs(box.width * along.imag) + abs(box.height * along.real)) / 2 / pitch)
    ends = (
        _points(middle + along * complex(end, row * pitch) for end in (-reach, reach))
        for row in range(-rows, rows + 1)
    )
    lines = [(start, end, pen) for start, end in ends]
    # PDFium blots a shape whose edges cross too many pixels.
    batches = (lines[n : n + _LINES_A_SHAPE] for n in range(0, len(lines), _LINES_A_SHAPE))
    return Group([cuts(batch, ink) for batch in batches], clip=clip or rect(box))


def shaded(item: Item, ink: str) -> list[Item]:
    """A large box gets lines that thicken toward its foot. Anything else stays as it is."""
    if not isinstance(item, Rect) or item.width < 7 or item.height < 3:
        return [item]
    rows = int(item.height / 0.45)
    heights = ((item.y + 0.45 * n, 0.15 * (n / rows) ** 2) for n in range(rows // 2, rows + 1))
    lines = (((item.x, y), (item.x + item.width, y), pen) for y, pen in heights)
    return [item, Group([cuts(lines, ink)], clip=item)]


def notched(box: Box, notch: float) -> list[Step]:
    """A box with a quarter of a circle bitten out of each corner."""
    steps: list[Step] = []
    for quarter, corner in enumerate(box.corners):
        arm = notch * 1j**quarter
        way = (1j, _HANDLE + 1j, 1 + _HANDLE * 1j, 1)
        first, *curve = _points(complex(*corner) + arm * point for point in way)
        steps += [("L" if quarter else "M", first), ("C", sum(curve, ()))]
    return [*steps, ("Z", ())]


def ruled_border(box: Box, notch: float, pen: float, ink: str, fill: str | None) -> list[Item]:
    """A thick line, and a thin one inside it."""
    gap = 1.7 * pen
    return [
        Outline(notched(box, notch), fill=fill, stroke=ink, stroke_width=pen),
        Outline(notched(box.inset(gap), notch + 0.2 * gap), stroke=ink, stroke_width=pen / 3),
    ]


@lru_cache(maxsize=32)
def rosette(radius: float, hole: float, petals: int, ink: str, pen: float, plies: int) -> Group:
    """A ring of woven waves around the origin, as on a banknote."""
    middle, swing, count = (radius + hole) / 2, (radius - hole) / 2, petals * 8
    turns = [math.tau * step / count for step in range(count)]
    waves = (
        _points(
            cmath.rect(middle + swing * math.sin(petals * turn + math.tau * ply / plies), turn)
            for turn in turns
        )
        for ply in range(plies)
    )
    return Group([Outline(rings(*waves), stroke=ink, stroke_width=pen)])


def flourish(at: Point, width: float, ink: str, turn: float = 0) -> Group:
    """Two vines that run left and right from a palmette. It is a sixth as high as it is wide."""
    return Group([_flourish(ink)], at=at, scale=width / 100, turn=turn)


@lru_cache(maxsize=32)
def _flourish(ink: str) -> Group:
    """Kept, as a PDF holds a group that is used again only once."""
    fan = [_leaf(3j, -90 + 27 * n, 13 - 2.4 * abs(n), 0.13, 0.16 * n) for n in range(-2, 3)]
    vines = [[complex(s * p.real, p.imag) for p in part] for s in (-1, 1) for part in _vine()]
    parts: list[Item] = [Outline(rings(_points(part)), fill=ink) for part in (*fan, *vines)]
    parts.append(Circle(0, 4.4, 1.3, fill=ink))
    return Group(parts)


def corner_scrolls(box: Box, length: float, ink: str) -> list[Item]:
    """Vines that run along both edges from each corner of a box."""
    vine = [[p - 2 for p in part] for part in _vine()]
    pair = [*vine, *([1j * p.conjugate() for p in part] for part in vine)]
    pair += (_leaf(2 + 2j, 45 + 24 * n, 15 - 4 * abs(n), 0.13, 0.2 * n) for n in (-1, 0, 1))
    parts = [Group([Outline(rings(_points(part)), fill=ink) for part in pair])]
    return [
        Group(parts, at=corner, turn=90 * quarter, scale=length / 48)
        for quarter, corner in enumerate(box.corners)
    ]


def _vine() -> list[list[complex]]:
    """Outlines along the x axis, from 2 to 50: a waving stem with a curl under each arch."""
    parts, stem = [], []
    crests = [(2.0, 4.4), (13.5, -5.2), (25.5, 4.0), (34.5, -2.9), (41.5, 1.6), (50.0, -0.4)]
    for index, ((x, y), (next_x, next_y)) in enumerate(pairwise(crests)):
        for step in range(12):
            ease = (1 - math.cos(math.pi * step / 12)) / 2
            stem.append(complex(x + (next_x - x) * step / 12, y + (next_y - y) * ease))
        if 0 < index < 4:
            parts += _curl(complex(x, y), 1.75 * abs(y) / 2, -math.copysign(1, y))
            side = math.copysign(1, y)
            parts.append(_leaf(complex(x + 0.5, y), 4 * side, 2.1 * abs(y), 0.13, -0.5 * side))
            parts.append(
                _leaf(complex(x - 2, y * 0.92), 26 * side, 1.3 * abs(y), 0.13, -0.4 * side)
            )
    return [*parts, _swelling(stem, 0.9)]


def _curl(start: complex, radius: float, side: float) -> list[list[complex]]:
    """A spiral that sets off along the x axis and winds in to a bud."""
    centre = start + side * radius * 1j
    shares = [step / 36 for step in range(37)]
    spiral = [
        centre + cmath.rect(radius * (1 - 0.78 * s**1.15), side * (9.2 * s - math.pi / 2))
        for s in shares
    ]
    bud = [spiral[-1] + cmath.rect(0.21 * radius, math.tau * n / 12) for n in range(12)]
    return [_swelling(spiral, 0.2 * radius), bud]


def _leaf(start: complex, turn: float, length: float, plump: float, bow: float) -> list[complex]:
    along = cmath.rect(length, math.radians(turn))
    shares = [step / 12 for step in range(13)]
    rib = [start + along * s * cmath.rect(1, bow * s) for s in shares]
    return _swelling(rib, 1.4 * plump * length, peak=2.2)


def _swelling(line: Sequence[complex], width: float, peak: float = 0.8) -> list[complex]:
    """The outline of a stroke that swells and thins, as a burin cuts it."""
    last, left, right = len(line) - 1, [], []
    for index, point in enumerate(line):
        way = line[min(index + 1, last)] - line[max(index - 1, 0)]
        swell = 0.1 + 0.9 * abs(math.sin(math.pi * (index / last) ** peak))
        across = 1j * way / abs(way) * width * swell / 2
        left.append(point + across)
        right.append(point - across)
    return left + right[::-1]


def _points(points: Iterable[complex]) -> list[Point]:
    return [(point.real, point.imag) for point in points]
