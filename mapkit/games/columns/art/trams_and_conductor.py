"""The trams and the conductor.

A tram stands on y = 0, between x = -28 and 28, and is at most 24 high.
"""

from mapkit.paper.drawing import Circle, Group, Item, Line, Outline, Polygon, Rect, path

IRON = "#2b2a33"
CREAM = "#fbf3dc"
BRASS = "#e0ac3b"
_GLASS = "#a9cbd6"
_COAT = "#8a5a38"
_SMOKE = "#c9c6c0"
_SKIN = "#f0c7a0"


def tram_picture(picture: str, livery: str) -> list[Item]:
    return {"horse": _horse_tram, "steam": _steam_tram, "electric": _electric_tram}[picture](livery)


def conductor_picture(uniform: str) -> list[Item]:
    """A bust that stands on y = 0, between x = -13 and 13, and is 30 high."""
    moustache = "M0 -14.6 C2 -16 3 -13.2 5.2 -15 C4.6 -12 1.4 -12.2 0 -13.3 "
    moustache += "C-1.4 -12.2 -4.6 -12 -5.2 -15 C-3 -13.2 -2 -16 0 -14.6 Z"
    return [
        Outline(path("M-13 0 C-13 -7 -9 -8.5 -4 -9.6 L4 -9.6 C9 -8.5 13 -7 13 0 Z"), fill=uniform),
        Line([(7.6, -8.5), (-3, 0)], stroke=_COAT, stroke_width=1.5),
        Polygon([(-3.6, -10.4), (3.6, -10.4), (0, -5.6)], fill=CREAM),
        *(Circle(-4.2, y, 0.6, fill=BRASS) for y in (-5.6, -3.2)),
        *(Circle(x, -17.4, 1.3, fill=_SKIN) for x in (-5.6, 5.6)),
        Rect(-5.4, -23, 10.8, 13.8, 5, fill=_SKIN),
        *(Circle(x, -18, 0.6, fill=IRON) for x in (-2.2, 2.2)),
        Outline(path("M0 -17.6 C1.4 -15.6 0.8 -15.2 -0.4 -15.3"), stroke=_COAT, stroke_width=0.3),
        Outline(path(moustache), fill=_COAT),
        Outline(path("M-5.8 -22 L-7.6 -27 C-3 -30 3 -30 7.6 -27 L5.8 -22 Z"), fill=uniform),
        Rect(-6, -23.8, 12, 1.3, fill=BRASS),
        Outline(path("M-6.6 -22.5 L6.6 -22.5 C5 -19.2 -5 -19.2 -6.6 -22.5 Z"), fill=IRON),
        Circle(0, -26.3, 1.3, fill=BRASS),
    ]


def _wheel(x: float, radius: float = 2) -> list[Item]:
    rim = Circle(x, -radius, radius, fill=IRON)
    tyre = Circle(x, -radius, radius * 0.6, stroke=CREAM, stroke_width=0.2)
    return [rim, tyre, Circle(x, -radius, 0.45, fill=BRASS)]


def _car(middle: float, windows: int, livery: str) -> list[Item]:
    """A carriage with an open platform at each end, and a lantern roof."""
    half = windows * 2 + 0.6
    items: list[Item] = [*_wheel(-half * 0.55), *_wheel(half * 0.55)]
    items.append(Rect(-half, -14, 2 * half, 6, fill=CREAM, stroke=IRON, stroke_width=0.25))
    for window in range(windows):
        left = 4 * window - half + 1.1
        items.append(Rect(left, -13, 3, 4.2, 0.8, fill=_GLASS, stroke=IRON, stroke_width=0.2))
    items.append(Rect(-half, -8.2, 2 * half, 5, fill=livery, stroke=IRON, stroke_width=0.25))
    items.append(Rect(1 - half, -7.2, 2 * half - 2, 2.6, 0.5, stroke=BRASS, stroke_width=0.25))
    for side in (-1, 1):
        end = side * (half + 3.2)
        items.append(Line([(end, -14), (end, -3.4)], stroke=IRON, stroke_width=0.3))
        items.append(Rect(end - 0.6, -7.6, 1.2, 4.2, 0.3, fill=livery))
    items.append(Rect(-half - 3.8, -3.7, 2 * half + 7.6, 0.9, 0.3, fill=IRON))
    items.append(Rect(2 - half, -16.2, 2 * half - 4, 1.8, 0.6, fill=livery))
    items.append(Rect(-half - 4.2, -15, 2 * half + 8.4, 1.2, 0.6, fill=IRON))
    return [Group(items, at=(middle, 0))]


def _horse_tram(livery: str) -> list[Item]:
    body = "M9 -9.6 C9 -12.4 12 -12.2 14.5 -11.6 C16.5 -11.3 18 -12 19 -13.6 "
    body += "C19.8 -15 21 -16 22.2 -16 L22.5 -17.3 L23.3 -15.8 L26.2 -12.6 "
    body += "C26.6 -11.6 25.4 -11 24.6 -11.6 L22.6 -12.7 C22 -11 22 -9 20.8 -7.4 "
    body += "C19 -5.8 15 -6.2 13 -6.8 C11 -6 9 -7 9 -9.6 Z"
    legs = (
        [(10.6, -8), (10, -4.4), (8.2, -3.2), (7.6, -0.5)],
        [(11.8, -8), (13, -4.8), (12, -3), (13, -0.5)],
        [(19, -8), (18.8, -4), (17.6, -0.5)],
        [(20.2, -8), (23.2, -5.6), (22.6, -2.6)],
    )
    hair = "M9.6 -11 C6.8 -11.6 7.6 -8 6.2 -6.4 M17.8 -12.2 C19 -13.6 19.8 -15.8 22 -16"
    return [
        *(Line(leg, stroke=_COAT, stroke_width=1.1, round_ends=True) for leg in legs),
        Outline(path(body), fill=_COAT),
        Outline(path(hair), stroke=IRON, stroke_width=1, round_ends=True),
        Circle(23.4, -14.4, 0.3, fill=IRON),
        Line([(18.6, -12.6), (21.4, -8.8)], stroke=BRASS, stroke_width=0.9, round_ends=True),
        Line([(2, -3.3), (20, -10.2)], stroke=IRON, stroke_width=0.35),
        Outline(path("M2.4 -9 C8 -13 18 -13.6 24.6 -12.2"), stroke=IRON, stroke_width=0.2),
        *_car(-11.5, 5, livery),
    ]


def _steam_tram(livery: str) -> list[Item]:
    puffs = ((19, -21, 1.3), (16, -22, 1.8), (12, -22.2, 2.1), (8.2, -21.8, 1.6), (4.6, -21.4, 1))
    return [
        *(Circle(x, y, radius, fill=_SMOKE) for x, y, radius in puffs),
        Polygon([(19.2, -10), (18.8, -19), (21.8, -19), (21.4, -10)], fill=IRON),
        Rect(18.4, -19.4, 3.8, 0.9, 0.4, fill=BRASS),
        Rect(13.2, -12.8, 2.6, 4, 1.3, fill=BRASS),
        Rect(10, -11, 13.4, 5, 2, fill=IRON),
        *_wheel(11, 2.3),
        *_wheel(20.5, 2.3),
        *(Line([(x, -14), (x, -8)], stroke=IRON, stroke_width=0.5) for x in (6.8, 12, 24.8)),
        Rect(6.4, -8.6, 18.8, 5.6, 0.5, fill=livery, stroke=IRON, stroke_width=0.25),
        Rect(7.4, -7.6, 16.8, 3.4, 0.5, stroke=BRASS, stroke_width=0.25),
        Line([(11, -1.7), (20.5, -1.7)], stroke=BRASS, stroke_width=0.5, round_ends=True),
        Rect(5.6, -15, 20.4, 1.2, 0.6, fill=IRON),
        Circle(25.8, -7, 1, fill=BRASS),
        Line([(2, -3.3), (7, -3.3)], stroke=IRON, stroke_width=0.6),
        *_car(-11.5, 5, livery),
    ]


def _electric_tram(livery: str) -> list[Item]:
    spark = [(-15.5, -25), (-14.7, -23.6), (-13, -23.4), (-14.5, -22.5), (-14.4, -20.8)]
    spark += [(-15.7, -22), (-17.4, -21.4), (-16.7, -23), (-17.8, -24.3), (-16.2, -24)]
    return [
        Line([(-60, -23), (60, -23)], stroke=IRON, stroke_width=0.2),
        Polygon(spark, fill=BRASS),
        Line([(1, -16.6), (-15.5, -23)], stroke=IRON, stroke_width=0.45, round_ends=True),
        Rect(-1, -17.2, 4, 1.2, 0.4, fill=IRON),
        Rect(-11, -3, 22, 1.6, 0.5, fill=IRON),
        *_car(0, 9, livery),
        Circle(22.8, -6, 1, fill=BRASS),
        Circle(20.4, -16.6, 1.6, fill=CREAM, stroke=IRON, stroke_width=0.3),
    ]
