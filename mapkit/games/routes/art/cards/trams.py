"""Trams, seen from the side. Each is 34 units long and stands on a rail at y = 0."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mapkit.paper.colors import INK, channels, mix
from mapkit.paper.drawing import WHITE, Circle, Group, Item, Line, Outline, Rect, Shape, path

_GLASS, _GLINT, _STEEL, _DARK, _LAMP = "#22304a", "#5d7396", "#dfe4e9", "#39404a", "#ffe9a3"
_WIRE = -19.6
_LOW_FLOOR = path(
    "M-17 -1.2 L-17 -5 C-16.6 -9.6 -15.6 -12 -13 -12 L13 -12 C15.6 -12 16.6 -9.6 17 -5 L17 -1.2 Z"
)


def tram(number: int, color: str) -> list[Item]:
    """Neighbouring colours have different kinds."""
    return _KINDS[number % len(_KINDS)](color)


def rainbow_tram(colors: Sequence[str]) -> list[Item]:
    """The one that stands for a locomotive, in stripes of every colour."""
    step = 38 / len(colors)
    stripes = [
        Outline(path(f"M{x} 0 L{x + 4} -13 L{x + step + 4.1} -13 L{x + step + 0.1} 0 Z"), fill=ink)
        for x, ink in ((-21 + n * step, ink) for n, ink in enumerate(colors))
    ]
    return _low_floor(WHITE, Group(stripes, clip=Outline(_LOW_FLOOR)))


def _low_floor(color: str, *livery: Item) -> list[Item]:
    glass = path(
        "M-16.5 -5.6 C-16 -9 -15.4 -10.3 -14 -10.3 L14 -10.3 C15.4 -10.3 16 -9 16.5 -5.6 Z"
    )
    return [
        *_running_gear(-13, (-12.4, -9.6, 9.6, 12.4)),
        *(Rect(x, -13, width, 1.4, 0.5, fill=_DARK) for x, width in ((-11, 5), (-3, 6), (6, 5))),
        _body(Outline(_LOW_FLOOR), color),
        *livery,
        Outline(glass, fill=_GLASS),
        *(Rect(x, -10.3, 0.25, 4.7, fill=_GLINT) for x in (-13.4, 13.15)),
        *(part for x in (-9.6, 0, 9.6) for part in _door(x, -10.3)),
        *(Rect(x, -12, 0.9, 10.8, fill=_DARK) for x in (-5.25, 4.35)),
        *_lamps(16.2),
    ]


def _streetcar(color: str) -> list[Item]:
    shell = path(
        "M-15 -1.8 C-16.6 -2.6 -16.4 -8 -15.2 -11.2 C-14.4 -13.2 -12 -13.4 -9 -13.4 L9 -13.4 "
        "C12 -13.4 14.4 -13.2 15.2 -11.2 C16.4 -8 16.6 -2.6 15 -1.8 Z"
    )
    upper = Group([Rect(-17, -11.6, 34, 5.2, fill=_contrast(color))], clip=Outline(shell))
    return [
        *_running_gear(-13.4, (-10.6, -7.6, 7.6, 10.6)),
        _body(Outline(shell), color),
        upper,
        *(
            Rect(x - 1.35, -10.8, 2.7, 3.7, 0.9, fill=_GLASS)
            for x in (-13.2, -6, -3, 0, 3, 6, 13.2)
        ),
        *(part for x in (-9.6, 9.6) for part in _door(x, -10.8, -2.2)),
        *_lamps(15.4),
    ]


def _double_decker(color: str) -> list[Item]:
    windows = [(-12.3 + 3.6 * n, y) for n in range(7) for y in (-15.3, -8.7)]
    return [
        *_running_gear(-17, (-5, 5)),
        Rect(-14, -17.3, 28, 2, 0.9, fill=_DARK),
        _body(Rect(-13.6, -16.3, 27.2, 14.5, 1.2), color),
        Rect(-13.45, -11.3, 26.9, 1.7, fill=_contrast(color)),
        *(Rect(x, y, 3, 3.3, 0.4, fill=_GLASS) for x, y in windows),
        *(part for x in (-10.8, 10.8) for part in _door(x, -8.7, -2.2)),
        *_lamps(13),
    ]


def _light_rail(color: str) -> list[Item]:
    half = path("M0.6 -1.4 L0.6 -12.4 L14.2 -12.4 L15.2 -11.6 L17 -5.4 L16.6 -1.4 Z")
    mirrored = [(move, (-at[0], at[1]) if at else at) for move, at in half]
    cabs = [f"M{13.2 * s} -10.8 L{15.1 * s} -10.8 L{16.5 * s} -6 L{13.2 * s} -6 Z" for s in (-1, 1)]
    return [
        *_running_gear(-12.4, (-12.6, -9.8, -1.4, 1.4, 9.8, 12.6)),
        Rect(-1, -11.8, 2, 10, fill=_DARK),
        _body(Outline([*half, *mirrored]), color),
        *(Rect(x, -4.9, 16, 0.9, fill=_contrast(color)) for x in (-16.7, 0.7)),
        Outline(path(" ".join(cabs)), fill=_GLASS),
        *(Rect(x, -10.8, 3.1, 4.6, 0.4, fill=_GLASS) for x in (-12.5, -4.6, 1.5, 9.4)),
        *(part for x in (-7, 7) for part in _door(x, -10.8, -1.8)),
        *_lamps(16),
    ]


def _body(shape: Shape, color: str) -> Item:
    edge = mix(color, INK, 0.55)
    return replace(shape, fill=color, stroke=edge, stroke_width=0.25)


def _contrast(color: str) -> str:
    return _GLINT if min(channels(color)) > 0.85 else WHITE


def _door(x: float, top: float, foot: float = -1.6) -> list[Item]:
    panes = (
        Rect(x + dx, top + 0.4, 1.15, foot - top - 1.6, 0.2, fill=_GLASS) for dx in (-1.3, 0.15)
    )
    return [Rect(x - 1.65, top, 3.3, foot - top, 0.3, fill=_STEEL), *panes]


def _lamps(x: float) -> list[Item]:
    return [Rect(side * x - 0.5, -3.7, 1, 0.8, 0.3, fill=_LAMP) for side in (-1, 1)]


def _running_gear(roof: float, axles: Sequence[float]) -> list[Item]:
    """The wheels, and the pantograph with its wire."""
    arm = [(1.2, roof), (-2.4, (roof + _WIRE) / 2), (1, _WIRE + 0.4)]
    return [
        Line([(-200, _WIRE), (200, _WIRE)], stroke=_DARK, stroke_width=0.2),
        Line(arm, stroke=_DARK, stroke_width=0.4),
        Rect(-0.8, _WIRE + 0.1, 3.6, 0.5, 0.25, fill=_DARK),
        *(Circle(x, -1.2, 1.2, fill=_DARK) for x in axles),
    ]


_KINDS: list[Callable[[str], list[Item]]] = [_low_floor, _streetcar, _light_rail, _double_decker]
