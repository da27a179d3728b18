"""The compass, which shows where north is."""

import cmath
import math

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.plates import Panel
from mapkit.paper.colors import mix
from mapkit.paper.drawing import Circle, Group, Item, Outline, Polygon, rings
from mapkit.paper.engraving import strokes
from mapkit.paper.palette import star_points
from mapkit.paper.text import centered

_LETTER = 7


def compass(palette: Palette, turn: float = 0) -> Panel:
    """`turn` is how far north lies clockwise from the top of the board, in degrees."""
    manner = palette.theme.panels
    ink = mix(palette.ink, palette.frame, 0.3) if manner == "poster" else palette.ink
    draw, radius = {"poster": (_rose, 17), "engraved": (_card, 25), "diagram": (_arrow, 9)}[manner]
    north, font = palette.style.words("board.north"), palette.style.fonts.black
    letter = centered(0, -radius - _LETTER / 2, north, font, 6, ink, width=2 * radius)
    side = _LETTER if turn else 0
    middle = (radius + side, radius + _LETTER)
    drawn = Group([*draw(radius, ink, palette), letter], at=middle, turn=turn)
    return Panel(2 * (radius + side), 2 * radius + _LETTER + side, [drawn])


def _rose(radius: float, ink: str, palette: Palette) -> list[Item]:
    circles = [
        Circle(0, 0, r * radius, stroke=ink, stroke_width=w) for r, w in ((0.62, 0.5), (0.7, 0.2))
    ]
    stars = [_star(radius, reach, turn, ink, ink, palette) for turn, reach in ((45, 0.66), (0, 1))]
    return [*circles, *stars]


def _card(radius: float, ink: str, palette: Palette) -> list[Item]:
    """A mariner's card of sixteen points, in a ring of degrees."""
    ends = (
        [cmath.rect(r * radius, math.tau * n / 64) for r in (0.76, 0.83 if n % 2 else 0.86)]
        for n in range(64)
    )
    ticks = strokes([(end.real, end.imag) for end in pair] for pair in ends)
    sea = mix(palette.water, palette.theme.colors.blue, 0.6)
    points = [(22.5, 0.58, sea), (67.5, 0.58, sea), (45, 0.74, palette.accent), (0, 1, ink)]
    return [
        Circle(0, 0, 0.86 * radius, fill=palette.paper, stroke=ink, stroke_width=0.2),
        Circle(0, 0, 0.895 * radius, stroke=ink, stroke_width=0.55),
        Circle(0, 0, 0.69 * radius, stroke=palette.gold, stroke_width=0.14 * radius),
        *(Circle(0, 0, r * radius, stroke=ink, stroke_width=0.18) for r in (0.76, 0.62)),
        Outline(ticks, stroke=ink, stroke_width=0.18),
        *(
            _star(0.8 * radius, 1.25 * far, turn, shade, ink, palette)
            for turn, far, shade in points
        ),
        Circle(0, 0, 0.075 * radius, fill=palette.gold, stroke=ink, stroke_width=0.3),
    ]


def _arrow(radius: float, ink: str, palette: Palette) -> list[Item]:
    tips = [(0, -0.72), (0.46, 0.56), (0, 0.28), (-0.46, 0.56)]
    return [
        Circle(0, 0, radius - 0.5, fill=palette.paper, stroke=ink, stroke_width=1),
        Group([Polygon(tips, fill=palette.accent)], scale=radius - 1),
    ]


def _star(radius: float, reach: float, turn: float, shade: str, ink: str, palette: Palette) -> Item:
    star = star_points(4, 0.2 * radius, reach * radius)
    shaded = rings(*([(0, 0), star[tip], star[tip + 1]] for tip in range(0, 8, 2)))
    lit = Outline(rings(star), fill=palette.paper, stroke=ink, stroke_width=0.3)
    return Group([lit, Outline(shaded, fill=shade)], turn=turn)
