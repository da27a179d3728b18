"""Card backs."""

from math import cos, sin, tau

from mapkit.games.routes.art.board.symbols import locomotive
from mapkit.games.routes.art.cards.card_frame import CardFrame
from mapkit.paper.colors import is_light, mix
from mapkit.paper.drawing import WHITE, Circle, Drawing, Group, Item, Point, Polygon, rect
from mapkit.paper.text import text_box

_RAYS = 28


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
    x, y = blank.panel.middle
    low_ink, fonts = blank.low_ink, blank.fonts
    dark = blank.readable(color)
    ink, trim = (dark, dark) if low_ink or is_light(color) else (WHITE, blank.trim)
    middle = blank.panel.height / 2
    items: list[Item] = [
        *([] if low_ink else [rays((x, y), [mix(color, WHITE, 0.08)])]),
        rect(blank.panel.inset(0.25), 1.6, stroke=trim, stroke_width=0.5),
        rect(blank.panel.inset(1.2), 0.9, stroke=trim, stroke_width=0.15),
        Circle(x, y, 12.6, fill=None if low_ink else color, stroke=trim, stroke_width=0.2),
        Circle(x, y, 11.5, fill=blank.paper, stroke=trim, stroke_width=0.7),
        *locomotive(x, y - 0.3, 16, dark, blank.theme),
        text_box(blank.strip(3.5, middle - 14.5, 3.2), blank.name, fonts.black, 5, ink),
        text_box(blank.strip(middle + 15, -4.5, 3.2), title.upper(), fonts.bold, 3.6, trim),
    ]
    return blank.card(color, items, ground=color)
