"""Pours titled rules into as many cards as they need, at one legible size."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mapkit.games.routes.art.cards.card_frame import CardFrame
from mapkit.paper.components import Card
from mapkit.paper.drawing import Item, Text
from mapkit.paper.shaping import is_right_to_left
from mapkit.paper.text import LEADING, wrap

# The largest that needs no more cards than the smallest is used.
_SIZES = (3.2, 3.0, 2.8, 2.65, 2.5)
# Above a title, in lines.
_GAP = 0.45

Rules = Sequence[tuple[str, str]]


class _Line(NamedTuple):
    row: float
    text: str
    is_title: bool


def paged_cards(blank: CardFrame, title: str, rules: Rules) -> Iterator[Card]:
    color, box = blank.colors.rules, blank.strip(9.2, -1.2)
    ways = {size: _pages(blank, rules, size, box.width, box.height) for size in _SIZES}
    size = min(ways, key=lambda size: len(ways[size]))
    for number, page in enumerate(ways[size], 1):
        heading = f"{title} {number}/{len(ways[size])}" if ways[size][1:] else title
        items: list[Item] = [*blank.band(heading, color, 8)]
        for row, text, is_title in page:
            font = blank.fonts.black if is_title else blank.fonts.regular
            ink = blank.readable(color) if is_title else blank.ink
            y = box.y + size * (0.85 + row * LEADING)
            if is_right_to_left(text):
                items.append(Text(box.right, y, text, font, size, ink, "end"))
            else:
                items.append(Text(box.x, y, text, font, size, ink))
        yield Card(heading, blank.card(color, items), [heading, [line.text for line in page]])


def _pages(
    blank: CardFrame, rules: Rules, size: float, width: float, height: float
) -> list[list[_Line]]:
    """A rule is split only if it would not fit on a card of its own."""
    room, fonts = height / (size * LEADING), blank.fonts
    pages: list[list[_Line]] = []
    used = room
    for title, rule in rules:
        lines = [(line, True) for line in wrap(title, fonts.black, size, width)]
        lines += ((line, False) for line in wrap(rule, fonts.regular, size, width))
        used += _GAP
        if used + (len(lines) if len(lines) <= room else 3) > room:
            used = room
        for text, is_title in lines:
            if used + 1 > room:
                pages.append([])
                used = 0
            pages[-1].append(_Line(used, text, is_title))
            used += 1
    return pages
