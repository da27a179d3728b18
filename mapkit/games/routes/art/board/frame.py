"""The border of the board, which holds the score track."""

from collections.abc import Iterator
from itertools import pairwise

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.layout.sizes import Sizes
from mapkit.paper.colors import in_turn, ink_on, is_light, mix
from mapkit.paper.drawing import Box, Circle, Group, Item, Line, Outline, Point, rect, rings
from mapkit.paper.engraving import cuts
from mapkit.paper.palette import star_points
from mapkit.paper.text import centered

_LINE_COLORS = ("red", "orange", "yellow", "green", "blue")


def score_track(sizes: Sizes, palette: Palette) -> Iterator[Item]:
    board, band = Box(0, 0, sizes.width, sizes.height), sizes.frame
    stops = list(_stops(board.inset(band * 0.51), 2.3 * band * 0.33))
    yield Outline(rings(board.corners, board.inset(band - 0.4).corners), fill=palette.frame)
    draw = {"poster": _poster, "engraved": _engraved, "diagram": _diagram}[palette.theme.frame]
    yield from draw(board, band, stops, palette)


def _poster(board: Box, band: float, stops: list[Point], palette: Palette) -> Iterator[Item]:
    trim, radius = palette.trim, band * 0.33
    yield rect(board.inset(band - 1.3), stroke=trim, stroke_width=0.6)
    yield rect(board.inset(band * 0.09), stroke=trim, stroke_width=0.3)
    yield rect(board.inset(band * 0.51), stroke=mix(palette.frame, trim, 0.55), stroke_width=0.5)
    for score, (x, y) in enumerate(stops):
        fill = _fill(score, palette)
        yield Circle(x, y, radius, fill=fill, stroke=trim, stroke_width=0.45, css_class="score")
        yield _number(score, x, y, radius * 1.12, palette)


def _engraved(board: Box, band: float, stops: list[Point], palette: Palette) -> Iterator[Item]:
    """Medallions on a ruled ribbon, between a heavy outer line and a diced inner one."""
    ink, radius = palette.trim, band * 0.285
    outer, inner = board.inset(band * 0.33), board.inset(band * 0.69)
    ribbon = Outline(rings(outer.corners, inner.corners))
    yield Outline(ribbon.steps, fill=mix(palette.frame, palette.accent, 0.42))
    rows = [board.inset(band * (0.33 + 0.04 * row)).corners for row in range(1, 9)]
    yield from (cuts(((row[n - 1], row[n], 0.14) for n in range(4)), ink) for row in rows)
    yield Outline(ribbon.steps, stroke=ink, stroke_width=0.25)
    yield rect(board.inset(band * 0.095), stroke=ink, stroke_width=band * 0.06)
    yield rect(board.inset(band * 0.165), stroke=ink, stroke_width=0.2)
    dice, width = board.inset(band * 0.935), band * 0.075
    yield rect(dice, stroke=ink, stroke_width=width + 0.5)
    for ends in pairwise([*dice.corners, dice.corners[0]]):
        side = abs(complex(*ends[1]) - complex(*ends[0]))
        step = side / (2 * round(side / 20) + 1)
        yield Line(ends, stroke=palette.paper, stroke_width=width, dash=(step, step))
    lozenge = [
        Outline(rings(star_points(4, 0.62)), fill=palette.paper, stroke=ink, stroke_width=0.1)
    ]
    for score, ((x, y), after) in enumerate(zip(stops, [*stops[1:], stops[0]], strict=True)):
        if abs(complex(*after) - complex(x, y)) > 3.2 * radius:
            yield Group(lozenge, at=((x + after[0]) / 2, (y + after[1]) / 2), scale=0.42 * radius)
        fill = _fill(score, palette)
        yield Circle(x, y, radius, fill=fill, stroke=ink, stroke_width=0.4, css_class="score")
        yield Circle(x, y, radius * 0.87, stroke=ink_on(fill), stroke_width=0.13)
        yield _number(score, x, y, radius * 1.15, palette)


def _diagram(board: Box, band: float, stops: list[Point], palette: Palette) -> Iterator[Item]:
    """A circle line, which changes colour at every tenth stop."""
    radius, ring = band * 0.3, [*stops, stops[0]]
    rim = palette.ink if is_light(palette.frame) else palette.frame
    for ten in range(len(stops) // 10):
        ink = getattr(palette.theme.colors, in_turn(_LINE_COLORS, ten))
        yield Line(ring[10 * ten : 10 * ten + 11], stroke=ink, stroke_width=band * 0.2)
    for score, (x, y) in enumerate(stops):
        size, edge = (radius, rim) if score % 10 else (1.2 * radius, palette.trim)
        fill = _fill(score, palette)
        yield Circle(x, y, size, fill=fill, stroke=edge, stroke_width=0.8, css_class="score")
        yield _number(score, x, y, size * 1.08, palette)


def _fill(score: int, palette: Palette) -> str:
    return palette.paper if score % 5 else palette.gold if score % 10 else palette.accent


def _number(score: int, x: float, y: float, size: float, palette: Palette) -> Item:
    ink = palette.ink if score % 10 else ink_on(palette.accent)
    return centered(x, y, str(score), palette.style.fonts.bold, size, ink)


def _stops(path: Box, least_step: float) -> Iterator[Point]:
    """Clockwise from the top left, one in each corner: a hundred, or fifty on a small board."""
    half = 50 if (path.width + path.height) / 52 >= least_step else 25
    across = max(1, min(half - 1, round(half * path.width / (path.width + path.height))))
    corners = path.corners
    for side, count in enumerate((across, half - across) * 2):
        (x, y), (next_x, next_y) = corners[side], corners[(side + 1) % 4]
        for step in range(count):
            yield x + (next_x - x) * step / count, y + (next_y - y) * step / count
