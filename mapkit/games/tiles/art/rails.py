"""Tracks, and the faces and backs of tiles."""

from collections.abc import Sequence
from math import cos, pi, sin

from mapkit.games.tiles.art.style import INK, SQUARE, Look, star
from mapkit.games.tiles.engine.tracks import edge_pairs, opposite
from mapkit.paper.colors import mix
from mapkit.paper.drawing import WHITE, Circle, Drawing, Group, Item, Line, Point, Rect

_HALF = SQUARE / 2
# From the middle of a tile to the middle of each edge.
_OUTWARD = ((0, -1), (1, 0), (0, 1), (-1, 0))
_GAUGE = 6.5
_SLEEPER = 10.5
_STREET = 35
_CURVE_STEPS = 16
# How far a track runs on past the edge of its tile, into the bleed.
_OVERRUN = 50
_GLINTS = ((-3.5, -3), (2.5, -4), (-1, 2))

# A track's middle line: points along it, each with the unit vector to its side.
Course = list[tuple[Point, Point]]


def arc(middle: Point, start: float, sweep: float, steps: int) -> Course:
    angles = [start + sweep * step / steps for step in range(steps + 1)]
    return [
        ((middle[0] + _HALF * cos(a), middle[1] + _HALF * sin(a)), (cos(a), sin(a))) for a in angles
    ]


def draw_tracks(look: Look, courses: Sequence[Course], stubs: Sequence[Course] = ()) -> list[Item]:
    """Streets, then sleepers, then rails, so that tracks merge at a junction."""
    kerb = mix(look.street, INK, 0.35)
    items: list[Item] = [
        Line(_beside(course, 0), stroke=color, stroke_width=width)
        for color, width in ((kerb, _STREET + 2), (look.street, _STREET))
        for course in (*courses, *stubs)
    ]
    sleeper = "#bdbdbd" if look.low_ink else "#b79b72"
    for course in courses:
        ends = zip(_beside(course, -_SLEEPER), _beside(course, _SLEEPER), strict=True)
        items += [Line(pair, stroke=sleeper, stroke_width=3.4) for pair in list(ends)[1::2]]
    return items + [
        Line(_beside(course, side), stroke=INK, stroke_width=2.4)
        for course in (*courses, *stubs)
        for side in (-_GAUGE, _GAUGE)
    ]


def tile_face(look: Look, tracks: int, trees: bool, starting: bool = False) -> Drawing:
    pairs = edge_pairs(tracks)
    ends = sorted({edge for pair in pairs for edge in pair})
    items = draw_tracks(look, [_course(*pair) for pair in pairs], [_stub(edge) for edge in ends])
    # A seam, so that the spaces of a long line can be counted.
    items.append(Rect(0, 0, SQUARE, SQUARE, stroke=INK, stroke_width=1.6, opacity=0.3))
    if trees:
        items += [_tree(look, x, y) for x in (14.5, 85.5) for y in (14.5, 85.5)]
    if starting:
        items.append(star(88, 12, 6.5, mix(look.land, INK, 0.55)))
    return _tile(look, items, look.land)


def tile_back(look: Look, starting: bool) -> Drawing:
    ground = mix(look.frame, INK, 0.6) if starting and not look.low_ink else look.frame
    items: list[Item] = [
        Rect(9, 9, 82, 82, 7, stroke=look.trim, stroke_width=1.2),
        *(Circle(50, 50, radius, stroke=look.trim, stroke_width=1.8) for radius in (22, 30)),
    ]
    ring = [(cos(step * pi / 10), sin(step * pi / 10)) for step in range(20)]
    items += [
        Line([(50 + r * x, 50 + r * y) for r in (19, 33)], stroke=look.trim, stroke_width=1.2)
        for x, y in ring
    ]
    return _tile(look, [*items, star(50, 50, 13, look.trim)] if starting else items, ground)


def _tile(look: Look, items: list[Item], ground: str) -> Drawing:
    side = SQUARE * look.scale
    return Drawing(side, side, [Group(items, scale=look.scale)], ground)


def _course(one: int, other: int) -> Course:
    if other == opposite(one):
        (dx, dy), steps = _OUTWARD[one], 20
        along = [SQUARE * step / steps - _HALF for step in range(steps + 1)]
        return [((_HALF + dx * far, _HALF + dy * far), (-dy, dx)) for far in along]
    # A quarter circle around the corner between the two edges.
    first = one if (one + 1) % 4 == other else other
    dx, dy = (_OUTWARD[one][axis] + _OUTWARD[other][axis] for axis in (0, 1))
    return arc((_HALF + dx * _HALF, _HALF + dy * _HALF), (first + 1) * pi / 2, pi / 2, _CURVE_STEPS)


def _stub(edge: int) -> Course:
    dx, dy = _OUTWARD[edge]
    reaches = (_HALF - 0.5, _HALF + _OVERRUN)
    return [((_HALF + dx * far, _HALF + dy * far), (-dy, dx)) for far in reaches]


def _beside(course: Course, offset: float) -> list[Point]:
    return [(x + offset * dx, y + offset * dy) for (x, y), (dx, dy) in course]


def _tree(look: Look, x: float, y: float) -> Group:
    dark, light = ("#4f8a4b", WHITE) if look.low_ink else ("#245c35", "#47904b")
    lobes = [(x + 6 * cos(step * pi / 3.5), y + 6 * sin(step * pi / 3.5)) for step in range(7)]
    return Group(
        [
            *(Circle(*lobe, 5.6, fill=dark) for lobe in lobes),
            *(Circle(*lobe, 4.4, fill=light) for lobe in lobes),
            Circle(x, y, 6, fill=light),
            *(Circle(x + dx, y + dy, 2.6, fill=mix(light, WHITE, 0.3)) for dx, dy in _GLINTS),
        ]
    )
