"""Card backs."""

from math import cos, pi, sin, tan, tau

from mapkit.games.routes.art.board.symbols import locomotive
from mapkit.games.routes.art.cards.card_frame import CardFrame
from mapkit.paper.colors import is_light, mix
from mapkit.paper.drawing import (
    WHITE,
    Circle,
    Drawing,
    Group,
    Item,
    Line,
    Outline,
    Point,
    Polygon,
    rect,
)
from mapkit.paper.engraving import flourish, hatching, notched, rosette, ruled_border
from mapkit.paper.text import text_box

_RAYS = 28
_LINES = ("red", "yellow", "green")


def rays(at: Point, colors: list[str], count: int = _RAYS) -> Group:
    """A sunburst that reaches past the edges of any card."""
    ends = [
        (400 * cos(tau * n / count / 2), 400 * sin(tau * n / count / 2)) for n in range(2 * count)
    ]
    wedges = [
        Polygon([(0, 0), ends[2 * n], ends[2 * n + 1]], fill=colors[n % len(colors)])
        for n in range(count)
    ]
    return Group(wedges, at=at, turn=-90 / count)


def back(blank: CardFrame, title: str, color: str) -> Drawing:
    draw = {"poster": _sunburst, "engraved": _banknote, "diagram": _junction}[blank.theme.cards]
    dark = blank.readable(color)
    ink, trim = (dark, dark) if blank.low_ink or is_light(color) else (WHITE, blank.trim)
    items = draw(blank, title.upper(), color, ink, trim)
    if blank.theme.cards == "poster" or blank.low_ink:
        return blank.card(color, items, ground=color)
    return blank.sheet(items, color)


def _sunburst(blank: CardFrame, title: str, color: str, ink: str, trim: str) -> list[Item]:
    (x, y), middle = blank.panel.middle, blank.panel.height / 2
    low_ink, fonts = blank.low_ink, blank.fonts
    return [
        *([] if low_ink else [rays((x, y), [mix(color, WHITE, 0.08)])]),
        rect(blank.panel.inset(0.25), 1.6, stroke=trim, stroke_width=0.5),
        rect(blank.panel.inset(1.2), 0.9, stroke=trim, stroke_width=0.15),
        Circle(x, y, 12.6, fill=None if low_ink else color, stroke=trim, stroke_width=0.2),
        Circle(x, y, 11.5, fill=blank.paper, stroke=trim, stroke_width=0.7),
        *locomotive(x, y - 0.3, 16, blank.readable(color), blank.theme),
        text_box(blank.strip(3.5, middle - 14.5, 3.2), blank.name, fonts.black, 5, ink),
        text_box(blank.strip(middle + 15, -4.5, 3.2), title, fonts.bold, 3.6, trim),
    ]


def _banknote(blank: CardFrame, title: str, color: str, ink: str, trim: str) -> list[Item]:
    (x, y), middle, panel = blank.panel.middle, blank.panel.height / 2, blank.panel
    ink = blank.paper if ink == WHITE else ink
    inside = Outline(notched(panel.inset(0.5), 2.2))
    weave = [] if blank.low_ink else [-60, 60]
    medallion: list[Item] = [
        Circle(0, 0, 15.4, fill=None if blank.low_ink else color),
        rosette(15.4, 11.4, 18, trim, 0.09, 5),
        rosette(12, 9, 30, trim, 0.08, 3),
        Circle(0, 0, 9, fill=blank.paper, stroke=trim, stroke_width=0.5),
        *locomotive(0, -0.3, 13, blank.readable(color), blank.theme),
    ]
    return [
        *(hatching(panel, 0.9, mix(color, trim, 0.22), 0.1, turn, inside) for turn in weave),
        *ruled_border(panel.inset(0.5), 2.2, 0.45, trim, None),
        Group(medallion, at=(x, y + 1.5)),
        text_box(blank.strip(7, middle - 15, 3.2), blank.name, blank.fonts.black, 4.6, ink),
        text_box(blank.strip(middle + 17.6, -7.6, 3.2), title, blank.fonts.bold, 3.4, ink),
        flourish((x, panel.y + 5), 26, trim),
        flourish((x, panel.bottom - 5), 26, trim, 180),
    ]


def _junction(blank: CardFrame, title: str, color: str, ink: str, trim: str) -> list[Item]:
    """Three lines that run through one station."""
    (x, y), middle = blank.panel.middle, blank.panel.height / 2
    lines: list[Item] = []
    for casing in (True, False):
        for side, name in enumerate(_LINES, -1):
            down, aside = 2.3 * side, 2.3 * side * tan(pi / 8)
            way = [
                (-400, 10 + down),
                (aside - 11, 10 + down),
                (aside + 9, down - 10),
                (400, down - 10),
            ]
            paint = (WHITE, 2.9) if casing else (getattr(blank.colors, name), 1.8)
            lines.append(Line(way, stroke=paint[0], stroke_width=paint[1]))
    station = [
        Circle(0, 0, 9.6, fill=WHITE),
        Circle(0, 0, 8.2, stroke=blank.ink, stroke_width=1.4),
        *locomotive(0, -0.5, 12, blank.ink, blank.theme),
    ]
    return [
        Group([*lines, *station], at=(x, y + 1)),
        text_box(blank.strip(2.5, middle - 14, 2), blank.name, blank.fonts.black, 5.6, ink),
        text_box(blank.strip(middle + 17, -3, 2), title, blank.fonts.bold, 3.8, ink),
    ]
