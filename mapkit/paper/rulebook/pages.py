"""Pours a rulebook into pages of two columns."""

from collections.abc import Sequence

from mapkit.paper.colors import is_light
from mapkit.paper.components import Rulebook
from mapkit.paper.drawing import Box, Drawing, Group, Item, Picture, rect
from mapkit.paper.margins import Imprint
from mapkit.paper.pictures import Bitmap
from mapkit.paper.rulebook.strips import Cutter, Strip
from mapkit.paper.text import text_box

_GUTTER, _FOOTER = 8.0, 7.5
_BANNER, _BANNER_PADDING = 58.0, 5.0


def rulebook_pages(book: Rulebook, cover: Bitmap | None, imprint: Imprint) -> list[Drawing]:
    style = imprint.style
    page = Box(0, 0, *style.paper).inset(style.sheet_margin)
    width = (page.width - _GUTTER) / 2
    cutter = Cutter(style, width)
    strips = [strip for section in book.sections for strip in cutter.section(section)]
    contents: list[list[Item]] = []
    while strips or not contents:
        items = [] if contents else _banner(book, cover, imprint, page)
        top = page.y + (0 if contents else _BANNER + _GUTTER)
        room = _even_height(strips, page.bottom - top)
        for x in (page.x, page.right - width):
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


def _banner(book: Rulebook, cover: Bitmap | None, imprint: Imprint, page: Box) -> list[Item]:
    fonts, low_ink = imprint.style.fonts, imprint.style.low_ink
    colors = imprint.style.theme.colors
    banner = Box(page.x, page.y, page.width, _BANNER)
    inner = banner.inset(_BANNER_PADDING)
    items: list[Item] = [
        rect(banner, 2, fill=None if low_ink else colors.book_banner, stroke=colors.book_banner)
    ]
    taken = 0.0
    if cover is not None:
        scale = min(inner.height / cover.height, 0.45 * inner.width / cover.width)
        taken, height = scale * cover.width, scale * cover.height
        corner = (inner.right - taken, inner.middle[1] - height / 2)
        items.append(Picture(*corner, taken, height, cover))
    left, width = inner.x + 2, inner.width - taken - 8
    title, below = Box(left, inner.y, width, 29), Box(left, inner.y + 35, width, 13)
    light = colors.book_ink if low_ink or is_light(colors.book_banner) else colors.book_shade
    return [
        *items,
        text_box(title, imprint.name, fonts.black, 12, light, anchor="start", align="bottom"),
        rect(Box(left, inner.y + 31.5, 18, 0.8), fill=colors.book_trim),
        text_box(below, book.subtitle, fonts.regular, 4.2, light, anchor="start", align="top"),
    ]
