"""Small pictures for the cards. Each is drawn around (0, 0), about 20 units wide, and scaled."""

from mapkit.games.routes.art.cards.card_frame import CardFrame
from mapkit.games.routes.art.cards.card_map import pin
from mapkit.paper.drawing import (
    WHITE,
    Circle,
    Group,
    Item,
    Line,
    Outline,
    Point,
    Polygon,
    Rect,
    path,
)

_WIDTH = 20


def warning_sign(at: Point, width: float, blank: CardFrame) -> Group:
    low_ink = blank.low_ink
    corners = [(0, -7.6), (8.8, 7.4), (-8.8, 7.4)]
    ink = blank.colors.goal if low_ink else WHITE
    items: list[Item] = [
        Polygon(
            corners,
            fill=None if low_ink else blank.colors.goal,
            stroke=blank.colors.goal,
            stroke_width=2.2,
        ),
        Line([(0, -2.4), (0, 2.2)], stroke=ink, stroke_width=2, round_ends=True),
        Circle(0, 5.4, 1.15, fill=ink),
    ]
    return Group(items, at=at, scale=width / _WIDTH, css_class="problem")


def winding_track(at: Point, width: float, blank: CardFrame) -> Group:
    bends = "M-8.5 -4.5 L5 -4.5 C8.2 -4.5 8.2 0 5 0 L-5 0 C-8.2 0 -8.2 4.5 -5 4.5 L8.5 4.5"
    ends = [pin((-8.5, -4.5), blank.colors.start, 1.2), pin((8.5, 4.5), blank.colors.goal, 1.2)]
    return Group([*_track(bends, blank), *ends], at=at, scale=width / _WIDTH)


def ring_track(at: Point, width: float, blank: CardFrame) -> Group:
    ring = "M-8 0 C-8 -6.5 8 -6.5 8 0 C8 6.5 -8 6.5 -8 0 Z"
    ends = [pin((-8, 0), blank.colors.start, 1.3), pin((8, 0), blank.colors.goal, 1.3)]
    return Group([*_track(ring, blank), *ends], at=at, scale=width / _WIDTH)


def fan_of_tickets(at: Point, width: float, blank: CardFrame) -> Group:
    marks = [pin((-1.5, -14.2), blank.colors.start, 0.6), pin((1.5, -11.6), blank.colors.goal, 0.6)]
    ticket: list[Item] = [
        Rect(
            -3.5,
            -16.5,
            7,
            10.6,
            0.7,
            fill=blank.colors.card_paper,
            stroke=blank.colors.start,
            stroke_width=0.5,
        ),
        Line([(-1.5, -14.2), (1.5, -11.6)], stroke=blank.colors.goal, stroke_width=0.25),
        *marks,
        Line(
            [(-3.5, -9.6), (3.5, -9.6)],
            stroke=blank.colors.start,
            stroke_width=0.2,
            dash=(0.4, 0.4),
        ),
        Circle(1.6, -7.8, 1.1, fill=blank.trim),
    ]
    fan = [Group(ticket, at=(0, 10.6), turn=turn) for turn in (-24, 0, 24)]
    return Group(fan, at=at, scale=width / _WIDTH)


def _track(commands: str, blank: CardFrame) -> list[Item]:
    steps = path(commands)
    if blank.theme.cards == "diagram":
        return [Outline(steps, stroke=blank.colors.bonus, stroke_width=1.5)]
    return [
        Outline(steps, stroke="#9a7444", stroke_width=2.1, dash=(0.4, 0.55)),
        Outline(steps, stroke=blank.colors.card_ink, stroke_width=1.3),
        Outline(steps, stroke=blank.colors.card_paper, stroke_width=0.8),
        Outline(steps, stroke="#9a7444", stroke_width=0.8, dash=(0.4, 0.55)),
    ]
