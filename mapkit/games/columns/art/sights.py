"""Small views of a town, one for each station number.

Each stands on y = 0, between x = -20 and 20, and is at most 30 high.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from mapkit.paper.drawing import Circle, Item, Line, Outline, Polygon, Rect, path


@dataclass(frozen=True)
class Tones:
    """One colour, from its darkest to its lightest."""

    roof: str
    wall: str
    far: str
    sky: str
    light: str


def sight(rank: int, ranks: int, tones: Tones) -> list[Item]:
    """The view for the station at this place in the line. The last is always the palace."""
    draw = _palace if rank == ranks - 1 else _ON_THE_WAY[rank % len(_ON_THE_WAY)]
    return draw(tones)


def skyline(color: str) -> Polygon:
    """Far roofs, from x = -40 to 40."""
    points = [(-40.0, 0.0)]
    for index, height in enumerate((7, 9, 6, 10, 7, 11, 8, 6, 7, 6, 8, 10, 7, 9, 6, 8)):
        left = -40 + 5 * index
        gable = 2.2 if index % 3 != 1 else 0
        points += [(left, -height), (left + 2.5, -height - gable), (left + 5, -height)]
    return Polygon([*points, (40, 0)], fill=color)


def _block(x: float, width: float, top: float, fill: str, foot: float = 0) -> Rect:
    return Rect(x - width / 2, -top, width, top - foot, fill=fill)


def _roof(x: float, width: float, foot: float, top: float, fill: str, ridge: float = 0) -> Polygon:
    eaves = [(x + width / 2, -foot), (x - width / 2, -foot)]
    return Polygon([*eaves, (x - ridge / 2, -top), (x + ridge / 2, -top)], fill=fill)


def _arch(x: float, width: float, top: float, fill: str, foot: float = 0) -> Outline:
    half = width / 2
    spring, pull = half - top, -top - half / 3
    steps = f"M{x - half} {-foot} L{x - half} {spring} "
    steps += f"C{x - half} {pull} {x + half} {pull} {x + half} {spring} L{x + half} {-foot} Z"
    return Outline(path(steps), fill=fill)


def _windows(xs: Iterable[float], feet: Sequence[float], fill: str) -> list[Item]:
    return [_arch(x, 1.3, foot + 2.4, fill, foot) for x in xs for foot in feet]


def _tree(x: float, height: float, t: Tones) -> list[Item]:
    crown = height * 0.26
    puffs = ((0, height - crown), (-0.7 * crown, height * 0.5), (0.7 * crown, height * 0.53))
    return [
        *(Circle(x + across, -up, crown, fill=t.wall) for across, up in puffs),
        Line([(x, 0), (x, -height * 0.62)], stroke=t.roof, stroke_width=height * 0.05),
        Line(
            [(x, -height * 0.36), (x + crown * 0.7, -height * 0.54)],
            stroke=t.roof,
            stroke_width=0.4,
        ),
    ]


def _flag(x: float, foot: float, t: Tones) -> list[Item]:
    cloth = [(x, -foot - 3.6), (x + 3, -foot - 2.8), (x, -foot - 2)]
    pole = Line([(x, -foot), (x, -foot - 3.6)], stroke=t.roof, stroke_width=0.3)
    return [Polygon(cloth, fill=t.wall), pole]


def _hall(t: Tones) -> list[Item]:
    return [
        _block(0, 30, 10, t.wall),
        _roof(0, 32, 10, 14, t.roof, 26),
        _block(0, 7, 21.5, t.wall),
        _roof(0, 8.4, 21.5, 29, t.roof),
        Circle(0, -17.6, 2.3, fill=t.light),
        Line([(0, -19.2), (0, -17.6), (1.2, -17.1)], stroke=t.roof, stroke_width=0.35),
        _arch(0, 3.6, 6, t.roof),
        *_windows((-12.5, -9.3, -6.1, 6.1, 9.3, 12.5), (1.8, 6), t.light),
        *_windows((-1.2, 1.2), (9.5,), t.light),
    ]


def _gate(t: Tones) -> list[Item]:
    items: list[Item] = [_block(0, 18, 13, t.wall), _arch(0, 8, 9.5, t.light)]
    items += [_block(x, 1.8, 14.6, t.wall, 12) for x in (-4.5, -1.5, 1.5, 4.5)]
    for x in (-10.5, 10.5):
        items += [_block(x, 7, 17, t.wall), _roof(x, 8.6, 17, 24, t.roof), *_flag(x, 23.5, t)]
        items += [_arch(x, 2.8, 5, t.roof), *_windows((x,), (7.5, 12.3), t.light)]
    return items


def _fountain(t: Tones) -> list[Item]:
    jets = [
        f"M0 -17 C{2 * side} -27 {7 * side} -25 {8 * side} -12 "
        f"M{6.5 * side} -10 C{9 * side} -11 {10.5 * side} -8 {10.5 * side} -3 "
        f"M0 -17 C{side} -23 {4 * side} -22 {4.6 * side} -12"
        for side in (-1, 1)
    ]
    return [
        *_tree(-17, 15, t),
        *_tree(17, 15, t),
        *(Outline(path(jet), stroke=t.wall, stroke_width=0.5, dash=(1.6, 0.7)) for jet in jets),
        _block(0, 1.8, 16, t.roof),
        Circle(0, -17, 1.5, fill=t.roof),
        Outline(path("M-7.5 -10.5 L7.5 -10.5 C5 -6 -5 -6 -7.5 -10.5 Z"), fill=t.roof),
        _block(0, 24, 3, t.wall),
        _block(0, 26, 3.8, t.roof, 2.8),
    ]


def _church(t: Tones) -> list[Item]:
    items: list[Item] = [_roof(0, 30, 8, 16, t.roof, 14), _block(0, 28, 8, t.wall)]
    items += [
        _block(0, 8, 13, t.wall),
        _arch(0, 3.4, 5.5, t.roof),
        Circle(0, -9.3, 1.7, fill=t.light),
    ]
    for x in (-6.2, 6.2):
        dome = f"M{x - 2.7} -22 C{x - 5} -26 {x - 1} -26 {x} -29 "
        dome += f"C{x + 1} -26 {x + 5} -26 {x + 2.7} -22 Z"
        items += [_block(x, 5.4, 22, t.wall), Outline(path(dome), fill=t.roof)]
        items += _windows((x,), (3, 8, 13, 18), t.light)
    return items + _windows((-11.5, 11.5), (3,), t.light)


def _museum(t: Tones) -> list[Item]:
    return [
        _block(0, 35, 11, t.wall),
        _block(0, 36, 12, t.roof, 11),
        _block(0, 21, 14, t.roof),
        *(_block(x, 1.6, 13, t.light, 2) for x in (-9, -5.4, -1.8, 1.8, 5.4, 9)),
        _block(0, 23, 15, t.wall, 13),
        _roof(0, 25, 15, 21, t.roof),
        Circle(0, -17.4, 1.2, fill=t.light),
        *_flag(0, 20.5, t),
        _block(0, 24, 2, t.wall),
        _block(0, 27, 1, t.roof),
        *_windows((-14.2, 14.2), (2.5, 6.8), t.light),
    ]


def _bridge(t: Tones) -> list[Item]:
    items: list[Item] = [_block(0, 80, 10, t.wall)]
    for x in (-24, -12, 0, 12, 24):
        items += [_arch(x, 9.4, 8, t.light), _block(x, 9.4, 2.2, t.far)]
    items += [_block(0, 80, 10.8, t.roof, 9.8), _block(0, 80, 13, t.roof, 12.5)]
    items += [_block(1.5 * step, 0.35, 12.6, t.roof, 10) for step in range(-20, 21)]
    for x in (-6, 6):
        items += [_block(x, 1.8, 13.8, t.roof, 10), _block(x, 0.5, 20, t.roof, 13)]
        items.append(Circle(x, -21, 1.3, fill=t.light, stroke=t.roof, stroke_width=0.4))
    return items


def _park(t: Tones) -> list[Item]:
    return [
        *_tree(-13, 22, t),
        *_tree(13.5, 18, t),
        Outline(path("M-13 0 C-7 -6 7 -6 13 0 Z"), fill=t.wall),
        _block(0, 9, 14, t.light, 5),
        *(_block(x, 0.9, 14, t.roof, 5) for x in (-4.2, -1.4, 1.4, 4.2)),
        _block(0, 11, 5.2, t.roof, 3.8),
        _block(0, 11, 15, t.roof, 13.8),
        Outline(path("M-4.6 -15 C-4 -20 4 -20 4.6 -15 Z"), fill=t.wall),
        Circle(0, -19.4, 0.7, fill=t.roof),
    ]


def _monument(t: Tones) -> list[Item]:
    return [
        *_tree(-14, 14, t),
        *_tree(14, 14, t),
        Polygon([(-2.3, -7), (-1.4, -26), (0, -29), (1.4, -26), (2.3, -7)], fill=t.roof),
        _block(0, 7, 7, t.wall),
        _block(0, 8.2, 7.8, t.roof, 6.8),
        Circle(0, -4.4, 1.2, stroke=t.light, stroke_width=0.45),
        _block(0, 11, 2.2, t.roof),
        _block(0, 15, 1.1, t.wall),
    ]


def _houses(t: Tones) -> list[Item]:
    items: list[Item] = []
    for x, height in ((-13.2, 11), (-4.4, 19), (4.4, 15), (13.2, 11)):
        items += [_block(x, 8.3, height, t.wall), _roof(x, 9.2, height, height + 6, t.roof)]
        items += [Circle(x, -height - 2.2, 0.7, fill=t.light), _arch(x, 2.2, 3.4, t.roof)]
        for foot in range(4, height - 2, 4):
            items += _windows((x - 2.3, x, x + 2.3), (foot + 0.2,), t.light)
    return items


def _palace(t: Tones) -> list[Item]:
    return [
        _block(0, 37, 8.5, t.wall),
        _roof(0, 38, 8.5, 11.5, t.roof, 34),
        _arch(0, 8, 24, t.roof, 17),
        *_flag(0, 23.8, t),
        _block(0, 15, 15, t.wall),
        _roof(0, 16.6, 15, 18, t.roof, 11),
        _arch(0, 3, 4.8, t.roof),
        *_windows((-16, -13, -10, 10, 13, 16), (1.2, 5), t.light),
        *_windows((-5.2, -2.6, 0, 2.6, 5.2), (6.6, 11), t.light),
        *_windows((-5.2, 5.2), (1.6,), t.light),
    ]


_ON_THE_WAY: tuple[Callable[[Tones], list[Item]], ...] = (
    _hall,
    _gate,
    _fountain,
    _church,
    _museum,
    _bridge,
    _park,
    _monument,
    _houses,
)
