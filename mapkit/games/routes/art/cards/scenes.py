"""What stands around the vehicle on a train card. Each is drawn with the rail at y = 0."""

import math
from collections.abc import Sequence
from dataclasses import replace

from mapkit.games.routes.art.cards.backs import rays
from mapkit.games.routes.art.cards.card_frame import CardFrame
from mapkit.paper.colors import INK, is_light, mix
from mapkit.paper.drawing import WHITE, Box, Circle, Group, Item, Line, Outline, Rect, path, rect
from mapkit.paper.engraving import cuts, hatching, strokes

_SPAN, _PIER = 13.0, 2.8
_FAR = path("M-200 -5 L-24 -5 C-15 -9 -8 0 2 0 C12 0 16 -8 24 -6 L200 -6 L200 400 L-200 400 Z")
_NEAR = path(
    "M-200 12 L-24 12 C-12 17 -4 15 4 12.5 C12 10 18 13 24 15 L200 15 L200 400 L-200 400 Z"
)
_HILLS = path(
    "M-200 -9 L-24 -9 C-19 -15 -15 -16 -11 -11 C-6 -6 2 -5 8 -10 C13 -15 18 -14 24 -9 L200 -9 "
    "L200 400 L-200 400 Z"
)
_CLOUD = path(
    "M-9 0 C-9.6 -2.4 -7 -3.4 -5.6 -2.4 C-5.4 -6 -0.6 -6.4 0.6 -3.6 C2 -5.4 5.2 -4.6 5.2 -2.2 "
    "C7 -3 9.4 -2 9 0 Z"
)
# The width and the height of each house in a street.
_SKYLINE = ((7, 21), (5, 29), (6.5, 17), (4.5, 24), (8, 27), (5.5, 19), (6, 23))
RAIL = Rect(-200, 0, 400, 0.6, fill=INK)


def scene(blank: CardFrame, number: int, tone: str, hues: Sequence[str] = ()) -> list[Item]:
    """In shades of `tone`; the locomotive's has all the `hues` in its sky."""
    if blank.low_ink:
        return [RAIL]
    if blank.theme.cards == "diagram":
        return _street(blank, number, tone, hues)
    return (_engraving if blank.theme.cards == "engraved" else _poster)(blank, tone, hues)


def _poster(blank: CardFrame, tone: str, hues: Sequence[str]) -> list[Item]:
    sky: list[Item] = [
        rays((0, -9), [mix(tone, WHITE, 0.66)]),
        Circle(0, -9, 14.5, fill=mix(tone, WHITE, 0.9)),
    ]
    if hues:
        tints = [mix(hue, WHITE, 0.25) for hue in hues]
        sky = [
            Group([rays((0, 0), tints[half::2] or tints, 16)], at=(0, -9), turn=half * 11.25)
            for half in (0, 1)
        ]
        sky.append(Circle(0, -9, 15.5, fill=blank.paper, stroke=blank.trim, stroke_width=0.6))
    stone = mix(tone, INK, 0.45 if is_light(tone) else 0.35)
    return [
        *sky,
        Outline(_FAR, fill=mix(tone, WHITE, 0.56)),
        Outline(_NEAR, fill=mix(tone, WHITE, 0.28)),
        replace(_viaduct(blank), fill=stone),
        Rect(-200, 1.5, 400, 0.3, fill=mix(stone, WHITE, 0.3)),
        RAIL,
    ]


def _engraving(blank: CardFrame, tone: str, hues: Sequence[str]) -> list[Item]:
    """A ruled sky that pales toward the hills, over a viaduct of dressed stone."""
    ink, paper = blank.ink, blank.paper
    view = Box(0, -5.5, 0, 0).inset(-blank.panel.width / 2, -blank.panel.height / 2)
    line, wash = mix(tone, ink, 0.3 if is_light(tone) else 0.1), mix(tone, paper, 0.55)
    items: list[Item] = [rect(view, fill=mix(tone, paper, 0.9 if hues else 0.72))]
    heights = (-7 - 0.62 * row for row in range(int((-view.y - 6) / 0.62)))
    pens = ((y, min(0.03 - 0.011 * (y + 7), 0.4) * (0.5 if hues else 1)) for y in heights)
    items.append(cuts((((view.x, y), (view.right, y), pen) for y, pen in pens), line))
    items += (
        Circle(
            0,
            -3,
            27 - 9 * n / len(hues),
            stroke=mix(hue, paper, 0.15),
            stroke_width=9.2 / len(hues),
        )
        for n, hue in enumerate(hues)
    )
    cloud: list[Item] = [
        Outline(_CLOUD, fill=paper, stroke=ink, stroke_width=0.14),
        Group([hatching(Box(-10, -1.5, 20, 1.5), 0.45, line, 0.09)], clip=Outline(_CLOUD)),
    ]
    clouds = (((11, -27), 1), ((-13, -19.5), 0.7)) if not hues else ()
    items += (Group(cloud, at=at, scale=scale) for at, scale in clouds)
    for hill, fill, turn in ((_HILLS, mix(tone, paper, 0.7), -38), (_NEAR, wash, 0)):
        items.append(Outline(hill, fill=fill, stroke=ink, stroke_width=0.16))
        items.append(hatching(view, 0.6, line, 0.11, turn, Outline(hill)))
    viaduct = _viaduct(blank)
    courses = [[(view.x, 1.5 * n), (view.right, 1.5 * n)] for n in range(1, int(view.bottom / 1.5))]
    joints = [
        [(x, 1.5 * n), (x, 1.5 * n + 1.5)]
        for n in range(1, len(courses))
        for x in (2.6 * (k + n % 2 / 2) for k in range(-int(view.right), int(view.right)))
        if abs(x) < view.right
    ]
    masonry = cuts(((start, end, 0.1) for start, end in (*courses, *joints)), ink)
    return [
        *items,
        Group([replace(viaduct, fill=mix(line, ink, 0.45))], at=(0.9, 0.4)),
        replace(viaduct, fill=mix(paper, blank.trim, 0.3), stroke=ink, stroke_width=0.22),
        Group([masonry], clip=viaduct),
        Rect(-200, 0.4, 400, 1.2, fill=paper, stroke=ink, stroke_width=0.16),
        RAIL,
    ]


def _street(blank: CardFrame, number: int, tone: str, hues: Sequence[str]) -> list[Item]:
    """A skyline, and under the rail a line with its stops."""
    reach = blank.panel.width / 2
    items: list[Item] = [
        Rect(-200, -400, 400, 400, fill=mix(tone, WHITE, 0.86)),
        Circle(9, -27, 4.6, fill=blank.trim if hues else WHITE),
    ]
    for start, share, height in ((number, 0.68, 1.0), (number + 3, 0.46, 0.62)):
        x, index = -reach - 2 * share, start
        while x < reach:
            width, tall = _SKYLINE[index % len(_SKYLINE)]
            house = Box(x, -tall * height, width, tall * height)
            items += _house(house, mix(tone, WHITE, share), mix(tone, WHITE, share + 0.2))
            x, index = house.right + 0.4, index + 1
    items += [Rect(-200, 0, 400, 400, fill=WHITE), Rect(-200, 0, 400, 1.6, fill=blank.ink)]
    lines = hues or [tone]
    pen = min(2.2, 6 / len(lines))
    for rank, ink in enumerate(lines):
        down = pen * (rank - (len(lines) - 1) / 2)
        aside = -down * math.tan(math.pi / 8)
        way = [
            (-200, 7.2 + down),
            (aside - 2, 7.2 + down),
            (aside + 2, 11.2 + down),
            (200, 11.2 + down),
        ]
        items.append(Line(way, stroke=ink, stroke_width=pen + 0.05))
    stop = pen * len(lines) + 1.2
    items += (
        Rect(x - 1.7, y - stop / 2, 3.4, stop, 1.7, fill=WHITE, stroke=blank.ink, stroke_width=0.6)
        for x, y in ((-14, 7.2), (-7, 7.2), (7, 11.2), (14, 11.2))
    )
    return items


def _house(box: Box, wall: str, glass: str) -> list[Item]:
    columns = int(box.width / 1.7)
    left = box.middle[0] - 0.85 * (columns - 1)
    rows = [[(left + 1.7 * n, box.y + 1.3), (left + 1.7 * n, box.bottom)] for n in range(columns)]
    windows = Outline(strokes(rows), stroke=glass, stroke_width=0.8, dash=(1.1, 1))
    return [rect(box, fill=wall), windows]


def _viaduct(blank: CardFrame) -> Outline:
    """A wall, with each arch as a ring that is cut out of it."""
    reach, half = int(blank.panel.width / _SPAN / 2) + 1, (_SPAN - _PIER) / 2
    sides = ((n * _SPAN - half, n * _SPAN + half) for n in range(-reach, reach + 1))
    arches = (f"M{a} 399 L{a} 8.6 C{a} 1.8 {b} 1.8 {b} 8.6 L{b} 399 Z" for a, b in sides)
    return Outline(path(f"M-200 0 L200 0 L200 400 L-200 400 Z {''.join(arches)}"))
