"""Rolling stock, seen from the side. Each is 34 units long and stands on a rail at y = 0."""

from collections.abc import Callable

from mapkit.paper.colors import INK, channels, mix
from mapkit.paper.drawing import WHITE, Circle, Item, Line, Outline, Point, Polygon, Rect, path

_GLASS, _TIMBER, _IRON, _STRAW = "#fdf3cf", "#b98a55", "#4a4a4f", "#e2bf62"
_BRASS = "#c9a24b"
_FLOOR = -4.4
_PUFFS = ((9.6, -20, 1.6), (7, -22.2, 2.1), (3.2, -23.4, 2.5), (-1, -23.4, 2.1), (-4.4, -22.8, 1.4))


def wagon(number: int, color: str) -> list[Item]:
    """Each colour has its own kind, which tells the cards apart without the colour."""
    body = _BODIES[number % len(_BODIES)](color)
    wheels = [part for x in (-11.6, -7.4, 7.4, 11.6) for part in _wheel(x, 1.8, _IRON)]
    return [*body, *_frame(-15.5, 15.5), *wheels]


def engine(color: str) -> list[Item]:
    return [
        *(Circle(*puff, stroke=INK, stroke_width=0.4) for puff in _PUFFS),
        *(Circle(*puff, fill=WHITE) for puff in _PUFFS),
        _shape("M8.2 -11 L7.2 -16.4 L11.8 -16.4 L10.8 -11 Z", _IRON),
        _box(6.8, -17.2, 5.4, 1, _BRASS, 0.3),
        _shape("M0.4 -11 C0.4 -15.2 4.4 -15.2 4.4 -11 Z", _BRASS),
        _box(-6.5, -11.6, 20, 6.6, color, 1.6),
        *(_box(x, -11.6, 0.7, 6.6, _BRASS) for x in (-2.6, 5.2, 11)),
        _box(13.4, -10.4, 1.5, 2, _GLASS, 0.4),
        _box(-15, -15, 9, 10.6, color),
        _box(-13.2, -13.4, 5.2, 3.8, _GLASS, 0.6),
        _box(-16.2, -16.2, 11.4, 1.3, _IRON, 0.6),
        *_frame(-15.5, 14),
        _shape("M13 -4 L17.2 -0.5 L13 -0.5 Z", "#c8372d"),
        *(part for x in (-10.2, -3.2, 3.8) for part in _wheel(x, 3.2, "#c8372d")),
        *_wheel(10.2, 1.8, "#c8372d"),
        Line([(-9, -2.2), (5, -2.2)], stroke="#d9d9d9", stroke_width=0.6, round_ends=True),
    ]


def _box(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> Rect:
    return Rect(x, y, width, height, radius, fill=fill, stroke=INK, stroke_width=0.25)


def _shape(commands: str, fill: str) -> Outline:
    return Outline(path(commands), fill=fill, stroke=INK, stroke_width=0.25)


def _seam(color: str, *points: Point) -> Line:
    dark = max(channels(color)) < 0.3
    return Line(points, stroke=mix(color, WHITE if dark else INK, 0.35), stroke_width=0.22)


def _frame(left: float, right: float) -> list[Item]:
    buffers = [_box(x, _FLOOR - 0.3, 0.5, 1.6, _IRON) for x in (left - 1.5, right + 1)]
    beam = Rect(left - 1.2, _FLOOR + 0.25, right - left + 2.4, 0.5, fill=INK)
    return [beam, *buffers, _box(left, _FLOOR, right - left, 1.1, _IRON)]


def _wheel(x: float, radius: float, fill: str) -> list[Item]:
    reach = 0.62 * radius
    spokes = [
        ((x - a, -radius - b), (x + a, -radius + b)) for a, b in ((reach, reach), (reach, -reach))
    ]
    return [
        Circle(x, -radius, radius - 0.2, fill=fill, stroke=INK, stroke_width=0.45),
        *(Line(spoke, stroke=INK, stroke_width=0.2) for spoke in spokes),
        Circle(x, -radius, 0.26 * radius, fill=_BRASS),
    ]


def _coach(color: str) -> list[Item]:
    return [
        _shape(
            "M-16 -13.4 C-15 -15.6 -13 -15.6 -11 -15.6 L11 -15.6 C13 -15.6 15 -15.6 16 -13.4 Z",
            _IRON,
        ),
        _box(-15, -13.4, 30, 9, color),
        *(_box(-13.3 + 4.65 * n, -12, 3.3, 3.8, _GLASS, 0.6) for n in range(6)),
        Rect(-14.9, -7, 29.8, 0.45, fill=_BRASS),
    ]


def _van(color: str) -> list[Item]:
    planks = [_seam(color, (x, -14), (x, _FLOOR)) for x in range(-13, 15, 2)]
    braces = [_seam(color, (-4, -13.2), (4, -5)), _seam(color, (4, -13.2), (-4, -5))]
    roof = _box(-15.8, -15.2, 31.6, 1.2, _IRON, 0.5)
    return [_box(-15, -14, 30, 9.6, color), *planks, _box(-4, -13.2, 8, 8.2, color), *braces, roof]


def _tanker(color: str) -> list[Item]:
    rungs = [Line([(-1.2, -y), (1.2, -y)], stroke=INK, stroke_width=0.22) for y in range(5, 14)]
    return [
        _box(-2.6, -15.6, 5.2, 3, color, 0.8),
        _box(-15, -13.6, 30, 8.6, color, 4),
        Line([(-11.5, -12), (11.5, -12)], stroke=WHITE, stroke_width=0.6, opacity=0.45),
        *(_box(x, -13.6, 0.8, 9.2, _IRON) for x in (-9.4, 8.6)),
        *(Line([(x, -13.6), (x, _FLOOR)], stroke=INK, stroke_width=0.3) for x in (-1.2, 1.2)),
        *rungs,
    ]


def _timber(color: str) -> list[Item]:
    logs = [_box(-14.5 + n % 2, -9.6 - 2.5 * n, 28, 2.5, _TIMBER, 1.1) for n in range(3)]
    stakes = [_box(x, -15.4, 1.3, 9, color) for x in (-12, -4.4, 3.1, 10.7)]
    return [*logs, *stakes, _box(-15, -8, 30, 3.6, color)]


def _hopper(color: str) -> list[Item]:
    heap = "M-14 -13 C-11 -17 -8 -15 -6 -15.4 C-3 -18 1 -16.4 3 -15.6 C7 -17.4 11 -16 14 -13 Z"
    body = [(-15, -13), (15, -13), (15, -9), (11, _FLOOR), (-11, _FLOOR), (-15, -9)]
    return [
        _shape(heap, _STRAW),
        *(Line([(x, -9), (x, _FLOOR)], stroke=INK, stroke_width=0.4) for x in (-14.8, 14.8)),
        Polygon(body, fill=color, stroke=INK),
        *(_seam(color, (x, -13), (x, _FLOOR)) for x in range(-10, 11, 4)),
        _box(-15.4, -13.5, 30.8, 0.9, color),
    ]


def _guards_van(color: str) -> list[Item]:
    rails = [[(x, -13), (x, -8), (x * 0.75, -8), (x, -8), (x, _FLOOR)] for x in (-14.8, 14.8)]
    return [
        _box(-4.5, -17, 9, 4, color),
        *(_box(x, -16.2, 2.6, 1.8, _GLASS) for x in (-3.2, 0.6)),
        _box(-5.3, -17.9, 10.6, 0.9, _IRON, 0.4),
        *(Line(rail, stroke=INK, stroke_width=0.35) for rail in rails),
        _box(-11.5, -13, 23, 8.6, color),
        *(_box(x, -11.5, 3.4, 3.4, _GLASS, 0.4) for x in (-8.8, -1.7, 5.4)),
        _box(-15.8, -14, 31.6, 1.1, _IRON, 0.5),
    ]


def _barrels(color: str) -> list[Item]:
    places = [(-8.5, -13.6), (-2.8, -13.6), (2.8, -13.6), (8.5, -13.6)]
    places += [(x, -9.4) for x in (-11.4, -5.7, 0, 5.7, 11.4)]
    barrels = [
        Circle(x, y, radius, fill=fill, stroke=INK, stroke_width=0.22)
        for x, y in places
        for radius, fill in ((2.7, mix(_TIMBER, INK, 0.25)), (2, _TIMBER))
    ]
    planks = [_seam(color, (-15, y), (15, y)) for y in (-7.9, -6.2)]
    return [*barrels, _box(-15, -9.6, 30, 5.2, color), *planks]


def _cattle_truck(color: str) -> list[Item]:
    slats = [_box(-15, y, 30, 1.3, color) for y in (-14, -11.8, -9.6)]
    posts = [_box(x, -14, 1.2, 9.6, color) for x in (-15, -5.4, 4.2, 13.8)]
    roof = _box(-15.8, -15.2, 31.6, 1.2, _IRON, 0.5)
    return [_box(-15, -14, 30, 9, _STRAW), *slats, _box(-15, -7.4, 30, 3, color), *posts, roof]


_BODIES: list[Callable[[str], list[Item]]] = [
    _coach,
    _tanker,
    _van,
    _guards_van,
    _barrels,
    _timber,
    _cattle_truck,
    _hopper,
]
