"""The buildings' pictures. Each stands on y = 100, in a square of 100 units."""

from collections.abc import Callable
from itertools import chain
from math import cos, pi, sin

from mapkit.games.tiles.art.style import INK, star
from mapkit.games.tiles.model.map import Picture
from mapkit.paper.drawing import Circle, Line, Outline, Polygon, Rect, Shape, path

STONE, SAND, BRICK, ROOF = "#f8f3e6", "#ebc987", "#c4644a", "#9c3f32"
COPPER, SLATE, GLASS, GOLD = "#62a892", "#6f7f92", "#36506b", "#f2c12e"
LEAF, GRAY, ROSE = "#5a9c55", "#c9c5bb", "#e9a79a"
_PEN = 1.5


def _box(x: float, y: float, width: float, height: float, fill: str) -> Shape:
    return Rect(x, y, width, height, fill=fill, stroke=INK, stroke_width=_PEN)


def _shape(fill: str, *xy: float) -> Shape:
    points = list(zip(xy[::2], xy[1::2], strict=True))
    return Polygon(points, fill=fill, stroke=INK, stroke_width=_PEN)


def _curved(fill: str, steps: str) -> Shape:
    return Outline(path(steps), fill=fill, stroke=INK, stroke_width=_PEN)


def _disc(x: float, y: float, radius: float, fill: str | None) -> Shape:
    return Circle(x, y, radius, fill=fill, stroke=INK, stroke_width=_PEN)


def _line(*xy: float) -> Shape:
    points = list(zip(xy[::2], xy[1::2], strict=True))
    return Line(points, stroke=INK, stroke_width=_PEN, round_ends=True)


def _arch(x: float, foot: float, width: float, height: float, fill: str = GLASS) -> Shape:
    """A door, window or dome, with its middle at `x`."""
    left, right, spring = x - width / 2, x + width / 2, foot - height + width / 2
    crown = spring - width * 2 / 3
    top = f"C{left} {crown} {right} {crown} {right} {spring}"
    return _curved(fill, f"M{left} {foot} L{left} {spring} {top} L{right} {foot} Z")


def _windows(xs: tuple[float, ...], ys: tuple[float, ...]) -> list[Shape]:
    return [Rect(x - 2.5, y, 5, 8, fill=GLASS) for x in xs for y in ys]


def _flag(x: float, foot: float, fill: str = BRICK) -> list[Shape]:
    top = foot - 14
    return [_shape(fill, x, top, x + 12, top + 3.5, x, top + 7), _line(x, foot, x, top)]


def _houses() -> list[Shape]:
    left = [(35, 100), (35, 42), (40, 42), (40, 33), (45, 33), (45, 23)]
    stepped_gable = left + [(100 - x, y) for x, y in reversed(left)]
    return [
        _box(5, 55, 30, 45, SAND),
        _shape(ROOF, 3, 55, 20, 32, 37, 55),
        _box(65, 58, 30, 42, ROSE),
        _shape(SLATE, 65, 58, 69, 42, 91, 42, 97, 58),
        _shape(BRICK, *chain(*stepped_gable)),
        *_windows((13, 27), (61, 80)),
        *_windows((43, 57), (49, 65)),
        *_windows((73, 87), (64, 81)),
        _disc(50, 36, 2.5, STONE),
        _arch(50, 100, 11, 19, STONE),
    ]


def _town_hall() -> list[Shape]:
    return [
        _box(5, 62, 90, 38, SAND),
        _shape(ROOF, 2, 62, 12, 47, 88, 47, 98, 62),
        _box(38, 27, 24, 73, STONE),
        _curved(COPPER, "M35 27 C44 23 48 14 50 2 C52 14 56 23 65 27 Z"),
        _disc(50, 41, 8, STONE),
        _line(50, 36, 50, 41, 54, 43),
        *_windows((13, 22, 31, 69, 78, 87), (68, 84)),
        *_windows((45, 55), (60,)),
        _arch(50, 100, 13, 22, ROOF),
    ]


def _church() -> list[Shape]:
    shapes = [_box(36, 56, 28, 44, STONE), _shape(SLATE, 34, 56, 50, 38, 66, 56)]
    for x in (26, 74):
        shapes += [_box(x - 11, 38, 22, 62, GRAY), _shape(COPPER, x - 13, 38, x, 4, x + 13, 38)]
        shapes += [_arch(x, 58, 7, 14), _arch(x, 86, 7, 14), _line(x - 11, 65, x + 11, 65)]
    return [
        *shapes,
        _disc(50, 66, 6.5, GOLD),
        _disc(50, 66, 2, BRICK),
        _arch(50, 100, 14, 21, ROOF),
    ]


def _museum() -> list[Shape]:
    return [
        _box(12, 52, 76, 38, SLATE),
        *(_box(x, 54, 7, 36, STONE) for x in (12, 26, 40, 53, 67, 81)),
        _box(8, 47, 84, 7, STONE),
        _shape(SAND, 4, 47, 50, 21, 96, 47),
        _disc(50, 37, 4.5, STONE),
        _box(8, 90, 84, 5, GRAY),
        _box(3, 95, 94, 5, GRAY),
    ]


def _theatre() -> list[Shape]:
    return [
        *_flag(50, 20, GOLD),
        _curved(COPPER, "M26 44 C26 12 74 12 74 44 Z"),
        _box(4, 62, 92, 38, SAND),
        _box(18, 46, 64, 54, ROSE),
        _box(15, 42, 70, 6, STONE),
        _arch(50, 100, 40, 45, GOLD),
        _curved(ROOF, "M50 55 C39 55 30 63 30 75 L30 100 L37 100 L35 86 C44 80 50 68 50 55 Z"),
        _curved(ROOF, "M50 55 C61 55 70 63 70 75 L70 100 L63 100 L65 86 C56 80 50 68 50 55 Z"),
        *_windows((11, 89), (68, 84)),
    ]


def _market() -> list[Shape]:
    shapes = [_line(13, 52, 13, 80), _line(87, 52, 87, 80)]
    for x, fruit in ((26, BRICK), (50, GOLD), (74, LEAF)):
        shapes += [_disc(x + dx, y, 4.5, fruit) for dx, y in ((0, 70), (-5, 76), (5, 76))]
    shapes += [_box(9, 78, 82, 22, SAND), _line(9, 89, 91, 89)]
    for stripe in range(7):
        top, left, right = 18.5 + 9 * stripe, 4.5 + 13 * stripe, 17.5 + 13 * stripe
        hem = f"L{right} 50 C{right} 60 {left} 60 {left} 50 Z"
        shapes.append(_curved(STONE if stripe % 2 else BRICK, f"M{top} 26 L{top + 9} 26 {hem}"))
    return shapes


def _lighthouse() -> list[Shape]:
    shapes: list[Shape] = [
        Polygon([(46, 21), (46 + reach, 11), (46 + reach, 31)], fill=GOLD) for reach in (-30, 46)
    ]
    shapes += [_box(56, 82, 34, 18, STONE), _shape(ROOF, 56, 82, 56, 70, 86, 70, 93, 82)]
    for band in range(4):
        top, half = 32 + 17 * band, 9 + 2 * band
        corners = (46 - half, top, 46 + half, top, 48 + half, top + 17, 44 - half, top + 17)
        shapes.append(_shape(BRICK if band % 2 else STONE, *corners))
    return [
        *shapes,
        _box(39, 15, 14, 13, GOLD),
        _shape(ROOF, 36, 15, 46, 4, 56, 15),
        _box(33, 28, 26, 4, SLATE),
        *_windows((46,), (37, 70)),
        *_windows((72, 82), (87,)),
    ]


def _factory() -> list[Shape]:
    return [
        *(_disc(x, y, r, STONE) for x, y, r in ((46, 12, 10), (60, 11, 7), (71, 15, 5))),
        _shape(ROOF, 76, 100, 79, 23, 89, 23, 92, 100),
        _box(78, 32, 12, 5, STONE),
        _shape(BRICK, 6, 100, 6, 62, 29, 45, 29, 62, 52, 45, 52, 62, 75, 45, 75, 100),
        *(_arch(x, 88, 11, 19, GOLD) for x in (18, 40, 62)),
    ]


def _park() -> list[Shape]:
    return [
        _box(24, 60, 7, 40, ROOF),
        _curved(LEAF, "M16 70 C-2 70 -2 46 9 42 C4 14 50 14 46 42 C58 46 58 70 39 70 Z"),
        _box(77, 70, 6, 30, ROOF),
        _curved(COPPER, "M80 12 C100 40 102 78 80 78 C58 78 60 40 80 12 Z"),
        *(_disc(x, y, 2.2, BRICK) for x, y in ((15, 56), (28, 38), (38, 57))),
        _line(42, 100, 42, 80),
        _line(66, 100, 66, 80),
        _box(38, 79, 32, 6, SAND),
        _box(37, 89, 34, 4, SAND),
    ]


def _castle() -> list[Shape]:
    shapes = [*_flag(50, 15), _box(38, 34, 24, 30, STONE), _shape(SLATE, 35, 34, 50, 14, 65, 34)]
    shapes += [_box(x, 56, 8, 8, GRAY) for x in (31, 46, 61)]
    shapes += [_box(22, 63, 56, 37, GRAY), *_windows((50,), (40,))]
    for x in (16, 84):
        shapes += [_box(x - 10, 50, 20, 50, STONE), _shape(ROOF, x - 13, 50, x, 24, x + 13, 50)]
        shapes += _windows((x,), (58, 78))
    return [*shapes, _arch(50, 100, 20, 27, ROOF), _line(50, 73, 50, 100)]


def _windmill() -> list[Shape]:
    shapes = [_shape(BRICK, 31, 100, 40, 44, 60, 44, 69, 100), _arch(50, 45, 24, 18, SLATE)]
    for sail in range(4):
        dx, dy = cos(pi / 4 + sail * pi / 2), sin(pi / 4 + sail * pi / 2)
        corners = ((11, 0), (44, 0), (44, 12), (11, 9))
        xy = [n for a, b in corners for n in (50 + a * dx - b * dy, 40 + a * dy + b * dx)]
        shapes += [_shape(STONE, *xy), _line(50, 40, 50 + 44 * dx, 40 + 44 * dy)]
    return [*shapes, _disc(50, 40, 3.5, GOLD), _arch(50, 100, 11, 18, STONE)]


def _observatory() -> list[Shape]:
    return [
        star(10, 46, 7, GOLD),
        star(40, 14, 7, GOLD),
        _curved(GRAY, "M20 66 C20 24 80 24 80 66 Z"),
        _curved(GLASS, "M48 35 C56 42 58 54 58 66 L69 66 C69 52 66 42 58 35 Z"),
        _shape(GOLD, 58, 47, 83, 16, 92, 24, 64, 52),
        _box(18, 70, 64, 30, SAND),
        _box(14, 65, 72, 6, STONE),
        *_windows((27, 37, 63, 73), (80,)),
        _arch(50, 100, 12, 21, ROOF),
    ]


def _fairground() -> list[Shape]:
    rim = [
        (50 + 36 * cos(k * pi / 4 + pi / 8), 44 + 36 * sin(k * pi / 4 + pi / 8)) for k in range(8)
    ]
    colors = (BRICK, GOLD, COPPER, STONE)
    return [
        _disc(50, 44, 36, None),
        _disc(50, 44, 22, None),
        *(_line(50, 44, x, y) for x, y in rim),
        _shape(ROOF, 50, 40, 71, 100, 65, 100, 50, 54, 35, 100, 29, 100),
        *(_arch(x, y + 7, 13, 13, colors[k % 4]) for k, (x, y) in enumerate(rim)),
        _disc(50, 44, 5, GOLD),
    ]


PICTURES: dict[Picture, Callable[[], list[Shape]]] = {
    "houses": _houses,
    "town_hall": _town_hall,
    "church": _church,
    "museum": _museum,
    "theatre": _theatre,
    "market": _market,
    "lighthouse": _lighthouse,
    "factory": _factory,
    "park": _park,
    "castle": _castle,
    "windmill": _windmill,
    "observatory": _observatory,
    "fairground": _fairground,
}
