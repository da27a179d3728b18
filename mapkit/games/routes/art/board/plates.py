"""A panel, and the plate that it is drawn on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mapkit.games.routes.art.board.palette import Palette
from mapkit.paper.colors import ink_on
from mapkit.paper.drawing import Box, Group, Item, Line, Outline, Rect, rect
from mapkit.paper.engraving import notched, ruled_border
from mapkit.paper.text import centered
from mapkit.paper.texture import texture


@dataclass(frozen=True)
class Panel:
    width: float
    height: float
    items: Sequence[Item]
    # What it says about play, as JSON.
    content: Any = None


def headed_plate(width: float, height: float, heading: str, palette: Palette) -> list[Item]:
    box, font, heading = Box(0, 0, width, height), palette.style.fonts.black, heading.upper()
    if palette.theme.panels == "diagram":
        bar = Group([Rect(0, 0, width, 10.4, fill=palette.frame)], clip=rect(box, 3))
        ink = ink_on(palette.frame)
        return [
            rect(box, 3, fill=palette.paper, stroke=palette.frame, stroke_width=0.6),
            bar,
            centered(6, 5.3, heading, font, 4.8, ink, width=width - 12, anchor="start"),
        ]
    text = centered(width / 2, 8, heading, font, 4.8, palette.accent, width=width - 12)
    if palette.theme.panels == "poster":
        return [*poster_plate(width, height, palette.paper, palette.ink, palette), text]
    near, far = text.width / 2 + 3, min(text.width / 2 + 30, width / 2 - 7)
    rules = [[(width / 2 + side * x, 8) for x in (near, far)] for side in (-1, 1) if near < far]
    lines = (Line(rule, stroke=palette.ink, stroke_width=0.2) for rule in rules)
    return [*engraved_plate(box, 2.6, 0.65, palette), *lines, text]


def poster_plate(width: float, height: float, fill: str, trim: str, palette: Palette) -> list[Item]:
    box = Box(0, 0, width, height)
    return [
        Rect(0.6, 0.9, width, height, 2.5, fill=palette.ink, opacity=0.25),
        rect(box, 2.5, fill=fill, stroke=palette.ink, stroke_width=0.5),
        rect(box.inset(1.8), 1.2, stroke=trim, stroke_width=0.3),
    ]


def engraved_plate(box: Box, notch: float, pen: float, palette: Palette) -> list[Item]:
    edge = Outline(notched(box, notch), fill=palette.paper)
    return [
        Group([Outline(edge.steps, fill=palette.ink, opacity=0.3)], at=(pen, 1.2 * pen)),
        edge,
        Group(texture(palette.theme, box), clip=edge),
        *ruled_border(box, notch, pen, palette.ink, None),
    ]
