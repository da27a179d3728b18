"""The border of the board, which holds the score track."""

from collections.abc import Iterator

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.layout.sizes import Sizes
from mapkit.paper.colors import ink_on, mix
from mapkit.paper.drawing import Box, Circle, Item, Outline, Point, rect, rings
from mapkit.paper.text import centered


def score_track(sizes: Sizes, palette: Palette) -> Iterator[Item]:
    board, band = Box(0, 0, sizes.width, sizes.height), sizes.frame
    trim = palette.trim
    yield Outline(rings(_corners(board), _corners(board.inset(band - 0.4))), fill=palette.frame)
    yield rect(board.inset(band - 1.3), stroke=trim, stroke_width=0.6)
    yield rect(board.inset(band * 0.09), stroke=trim, stroke_width=0.3)
    path = board.inset(band * 0.51)
    yield rect(path, stroke=mix(palette.frame, trim, 0.55), stroke_width=0.5)
    radius = band * 0.33
    for score, (x, y) in enumerate(_stops(path, 2.3 * radius)):
        fill = palette.paper if score % 5 else palette.gold if score % 10 else palette.accent
        yield Circle(x, y, radius, fill=fill, stroke=trim, stroke_width=0.45, css_class="score")
        ink = palette.ink if score % 10 else ink_on(fill)
        yield centered(x, y, str(score), palette.style.fonts.bold, radius * 1.12, ink)


def _stops(path: Box, least_step: float) -> Iterator[Point]:
    """Clockwise from the top left, one in each corner: a hundred, or fifty on a small board."""
    half = 50 if (path.width + path.height) / 52 >= least_step else 25
    across = max(1, min(half - 1, round(half * path.width / (path.width + path.height))))
    corners = _corners(path)
    for side, count in enumerate((across, half - across) * 2):
        (x, y), (next_x, next_y) = corners[side], corners[(side + 1) % 4]
        for step in range(count):
            yield x + (next_x - x) * step / count, y + (next_y - y) * step / count


def _corners(box: Box) -> list[Point]:
    return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
