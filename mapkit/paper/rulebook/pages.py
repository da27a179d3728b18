"""Pours a rulebook into pages of two columns."""

from collections.abc import Sequence
from dataclasses import replace

from mapkit.paper.components import Rulebook
from mapkit.paper.drawing import Box, Drawing, Group, Item
from mapkit.paper.margins import Imprint
from mapkit.paper.pictures import Bitmap
from mapkit.paper.rulebook.banner import banner
from mapkit.paper.rulebook.strips import Cutter, Strip

_GUTTER, _FOOTER = 8.0, 7.5
_BANNER = 58.0


def rulebook_pages(book: Rulebook, cover: Bitmap | None, imprint: Imprint) -> list[Drawing]:
    style = imprint.style
    page = Box(0, 0, *style.paper).inset(style.sheet_margin)
    width = (page.width - _GUTTER) / 2
    cutter = Cutter(style, width)
    strips = [strip for section in book.sections for strip in cutter.section(section)]
    contents: list[list[Item]] = []
    while strips or not contents:
        items = [] if contents else banner(book, cover, imprint, replace(page, height=_BANNER))
        top = page.y + (0 if contents else _BANNER + _GUTTER)
        room = _even_height(strips, page.bottom - top)
        for x in sorted((page.x, page.right - width), reverse=cutter.is_mirrored):
            count = _fitting(strips, room)
            items += _column(strips[:count], x, top)
            strips = strips[count:]
        contents.append(items)
    foot = (page.middle[0], page.bottom + _FOOTER)
    return [
        Drawing(*style.paper, [*items, imprint.line(foot, page.width, f"{n}/{len(contents)}")])
        for n, items in enumerate(contents, 1)
    ]


def _fitting(strips: Sequence[Strip], room: float) -> int:
    """How many strips the next column takes; never none, so that the book comes to an end."""
    used, fit, last_break = 0.0, 0, 0
    for strip in strips:
        used += strip.height + (strip.gap_above if fit else 0)
        if used > room:
            return last_break or max(fit, 1)
        fit += 1
        if not strip.holds_next:
            last_break = fit
    return fit


def _even_height(strips: Sequence[Strip], room: float) -> float:
    """All the room, except on the last page, whose columns come out about equal."""
    height = max(sum(strip.height for strip in strips) / 2, room / 4)
    while height < room:
        first = _fitting(strips, height)
        if first + _fitting(strips[first:], height) == len(strips):
            return height
        height += 2
    return room


def _column(strips: Sequence[Strip], x: float, top: float) -> list[Item]:
    items: list[Item] = []
    for strip in strips:
        top += strip.gap_above if items else 0
        items.append(Group(strip.items, at=(x, top)))
        top += strip.height
    return items
