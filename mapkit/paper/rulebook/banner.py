"""The head of a rulebook's first page: the game's name beside a picture of its board."""

from dataclasses import replace

from mapkit.paper.colors import is_light
from mapkit.paper.components import Rulebook
from mapkit.paper.drawing import WHITE, Box, Circle, Group, Item, Line, Outline, Picture, rect
from mapkit.paper.engraving import flourish, hatching, notched, ruled_border
from mapkit.paper.margins import Imprint
from mapkit.paper.pictures import Bitmap
from mapkit.paper.style import Style
from mapkit.paper.text import text_box
from mapkit.paper.texture import texture

_LINES = ("red", "yellow", "green")


def banner(book: Rulebook, cover: Bitmap | None, imprint: Imprint, box: Box) -> list[Item]:
    style = imprint.style
    manner, colors, fonts = style.theme.rulebook, style.theme.colors, style.fonts
    inner, fill = box.inset(7.5 if manner == "engraved" else 5), colors.book_banner
    ink = colors.book_ink if style.low_ink or is_light(fill) else colors.book_shade
    picture: list[Item] = []
    taken = 0.0
    if cover is not None:
        scale = min(inner.height / cover.height, 0.45 * inner.width / cover.width)
        taken, height = scale * cover.width, scale * cover.height
        picture = [Picture(inner.right - taken, inner.middle[1] - height / 2, taken, height, cover)]
    left, width = inner.x + 2, inner.width - taken - 8
    if manner == "engraved":
        title, below = Box(left, inner.y + 11, width, 21), Box(left, inner.y + 33, width, 9)
        return [
            *_tablet(box, ink, style),
            *picture,
            flourish((title.middle[0], inner.y + 6.5), min(width, 56), ink),
            text_box(title, imprint.name, fonts.black, 12, ink),
            text_box(below, book.subtitle, fonts.italic, 4.4, ink, align="top"),
        ]
    title, below = Box(left, inner.y, width, 29), Box(left, inner.y + 35, width, 13)
    rule: list[Item] = [rect(Box(left, inner.y + 31.5, 18, 0.8), fill=colors.book_trim)]
    if manner == "diagram":
        title, below = Box(left, inner.y, width, 24), Box(left, inner.y + 26, width, 9)
        rule = [Group(_lines(box, left + width, style), clip=rect(box, 2))]
    return [
        rect(box, 2, fill=None if style.low_ink else fill, stroke=fill),
        *rule,
        *picture,
        text_box(title, imprint.name, fonts.black, 12, ink, anchor="start", align="bottom"),
        text_box(below, book.subtitle, fonts.regular, 4.2, ink, anchor="start", align="top"),
    ]


def _tablet(box: Box, ink: str, style: Style) -> list[Item]:
    colors, edge = style.theme.colors, Outline(notched(box, 4))
    ground: list[Item] = [Outline(edge.steps, fill=colors.book_banner), *texture(style.theme, box)]
    band = Outline([*notched(box.inset(1.1), 4.2), *notched(box.inset(3.4), 3.6)])
    return [
        Group([] if style.low_ink else ground, clip=edge),
        hatching(box, 0.6, colors.book_trim, 0.2, 45, band),
        *ruled_border(box, 4, 0.65, ink, None),
        *ruled_border(box.inset(3.4), 3.6, 0.35, ink, None),
    ]


def _lines(box: Box, end: float, style: Style) -> list[Item]:
    """Three lines along the foot, with stops up to `end`."""
    top, colors = box.bottom - 12.5, style.theme.colors
    items: list[Item] = []
    for row, name in enumerate(_LINES):
        way = [(x, top + 2 * row) for x in (box.x, box.right)]
        items.append(Line(way, stroke=getattr(colors, name), stroke_width=1.6))
    for n, x in enumerate(range(int(box.x) + 10, int(end), 16)):
        stop = (
            rect(Box(x - 1.6, top - 1.6, 3.2, 7.2), 1.6)
            if n % 3 == 0
            else Circle(x, top + 4 * (n % 3 - 1), 1.6)
        )
        items.append(replace(stop, fill=WHITE, stroke=colors.book_ink, stroke_width=0.6))
    return items
