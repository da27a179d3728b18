"""Lays cards out on sheets of paper, at true size, with cut marks and backs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import ceil, floor
from typing import Literal

from mapkit.documents.errors import MapkitError
from mapkit.paper.components import Card, Deck, Sheet
from mapkit.paper.drawing import Box, Drawing, Group, Item, Line, Point, Size, rect
from mapkit.paper.margins import GRAY_INK, HAIRLINE, Imprint, hairline
from mapkit.paper.style import Style

# The line over which a sheet is turned or folded.
Axis = Literal["upright", "level"]

_FOLD_GUTTER = 2.0
_MARK_GAP, _MARK_LENGTH, _CORNER_MARK = 0.8, 3.2, 1.2


@dataclass(frozen=True)
class Slot:
    """Where a card lies on a page: its cut lines, and how it is turned."""

    box: Box
    turn: float

    def behind(self, paper: Size, axis: Axis, drift: Point = (0, 0)) -> "Slot":
        """The slot that ends up back to back with this one, with its top at the same end."""
        box = self.box
        if axis == "upright":
            x, y, turn = paper[0] - box.right, box.y, -self.turn
        else:
            x, y, turn = box.x, paper[1] - box.bottom, 180 - self.turn
        return Slot(Box(x + drift[0], y + drift[1], box.width, box.height), turn)


@dataclass(frozen=True)
class Grid:
    slots: list[Slot]
    fold: Axis | None
    imprint_at_side: bool


@dataclass(frozen=True)
class _Margins:
    """From the paper's edge to the cards; to them on the imprint's side; and to the imprint."""

    plain: float = 6.0
    wide: float = 11.0
    imprint: float = 5.6

    @classmethod
    def of(cls, style: Style) -> "_Margins":
        blank = style.settings.margin
        return cls() if blank is None else cls(blank, blank + 5, blank + 1.6)


def card_pages(decks: Sequence[Deck], loose: Sequence[Sheet], imprint: Imprint) -> list[Drawing]:
    """With two-sided backs, every second page is the reverse of the one before."""
    style = imprint.style
    runs = list(_runs(decks, style))
    count = len(runs) + len(loose)
    captions = (style.words("sheet.number", number=n + 1, count=count) for n in range(count))
    pages: list[Drawing] = []
    for grid, cards in runs:
        pages += _card_sheet(grid, cards, imprint, next(captions))
    for sheet in loose:
        pages.append(loose_page(sheet, imprint, next(captions)))
        if _turned_over(style):
            pages.append(Drawing(*style.paper, []))
    return pages


def best_grid(size: Size, count: int, style: Style) -> Grid:
    """The arrangement that takes the fewest sheets; among equals, the one with upright cards."""
    folds: list[Axis | None] = ["upright", "level"] if style.settings.backs == "fold" else [None]
    choices = product((0, 90), folds, (False, True))
    grids = [grid for choice in choices if (grid := _grid(size, style, *choice)).slots]
    if not grids:
        folded = " that is folded" if folds[0] else ""
        raise MapkitError(
            f"a card of {size[0]:g} by {size[1]:g} mm does not fit on {style.paper_name} "
            f"paper{folded}; pick a smaller --card-size, --bleed or --margin, or a larger --paper"
        )
    return min(grids, key=lambda grid: ceil(count / len(grid.slots)))


def _grid(size: Size, style: Style, turn: float, fold: Axis | None, at_side: bool) -> Grid:
    edge = _Margins.of(style)
    margins = (edge.wide, edge.plain) if at_side else (edge.plain, edge.wide)
    width, height = size[::-1] if turn else size
    bleed = style.settings.bleed
    lefts = _starts(style.paper[0], margins[0], width, bleed, fold == "upright")
    tops = _starts(style.paper[1], margins[1], height, bleed, fold == "level")
    return Grid([Slot(Box(x, y, width, height), turn) for y in tops for x in lefts], fold, at_side)


def _starts(paper: float, margin: float, card: float, bleed: float, folded: bool) -> list[float]:
    """Where each card starts along one side: centred, or up against the fold."""
    pitch = card + 2 * bleed
    room = paper / 2 - margin - _FOLD_GUTTER if folded else paper - 2 * margin
    count = floor(room / pitch + 1e-9)
    first = margin + (room - count * pitch) * (1 if folded else 0.5)
    return [first + bleed + index * pitch for index in range(count)]


def _runs(decks: Sequence[Deck], style: Style) -> Iterator[tuple[Grid, list[tuple[Deck, Card]]]]:
    """The cards of each sheet. Decks of one size share sheets."""
    by_size: dict[Size, list[tuple[Deck, Card]]] = {}
    for deck in decks:
        for card in deck.cards:
            by_size.setdefault(card.front.size, []).extend([(deck, card)] * card.copies)
    for size, cards in by_size.items():
        grid = best_grid(size, len(cards), style)
        for start in range(0, len(cards), len(grid.slots)):
            yield grid, cards[start : start + len(grid.slots)]


def _turned_over(style: Style) -> Axis | None:
    axes: dict[str, Axis] = {"long-edge": "upright", "short-edge": "level"}
    return axes.get(style.settings.backs)


def _card_sheet(
    grid: Grid, cards: Sequence[tuple[Deck, Card]], imprint: Imprint, caption: str
) -> list[Drawing]:
    style, say = imprint.style, imprint.style.words
    paper, bleed = style.paper, style.settings.bleed
    slots = grid.slots[: len(cards)]
    backs = [deck.back_of(card) for deck, card in cards]
    fronts = _faces(slots, [card.front for _, card in cards], bleed, "front")
    fronts += _corner_marks(slots, bleed) if style.settings.cut_marks else []
    if grid.fold:
        behind = [slot.behind(paper, grid.fold) for slot in slots]
        items = [*fronts, *_faces(behind, backs, bleed, "back"), _fold_line(style, grid.fold)]
        items += _cut_marks([*slots, *behind], style)
        return [_page(items, imprint, grid.imprint_at_side, caption, say("sheet.fold"))]
    items = [*fronts, *_cut_marks(slots, style)]
    pages = [_page(items, imprint, grid.imprint_at_side, caption, say("sheet.true_size"))]
    if axis := _turned_over(style):
        behind = [slot.behind(paper, axis, style.settings.back_offset) for slot in slots]
        items = [*_faces(behind, backs, bleed, "back"), *_cut_marks(behind, style)]
        hint = say(f"sheet.{style.settings.backs}")
        pages.append(_page(items, imprint, grid.imprint_at_side, caption, hint))
    return pages


def _faces(
    slots: Sequence[Slot], faces: Sequence[Drawing | None], bleed: float, side: str
) -> list[Item]:
    return [
        Group([face.placed(slot.box.middle, turn=slot.turn, bleed=bleed)], css_class=side)
        for slot, face in zip(slots, faces, strict=True)
        if face is not None
    ]


def _cut_marks(slots: Sequence[Slot], style: Style) -> list[Item]:
    """Both ends of every cut, outside the cards."""
    if not style.settings.cut_marks:
        return []
    bleed = style.settings.bleed
    xs = sorted({round(x, 3) for slot in slots for x in (slot.box.x, slot.box.right)})
    ys = sorted({round(y, 3) for slot in slots for y in (slot.box.y, slot.box.bottom)})
    near, far = bleed + _MARK_GAP, bleed + _MARK_GAP + _MARK_LENGTH
    marks: list[Item] = []
    for x, (y, out) in product(xs, [(ys[0], -1), (ys[-1], 1)]):
        marks.append(hairline((x, y + out * near), (x, y + out * far), "cut"))
    for y, (x, out) in product(ys, [(xs[0], -1), (xs[-1], 1)]):
        marks.append(hairline((x + out * near, y), (x + out * far, y), "cut"))
    return marks


def _corner_marks(slots: Sequence[Slot], bleed: float) -> list[Item]:
    """Guides at each card's corners, which are still there after the margins are cut off."""
    reach = min(bleed, _CORNER_MARK) or _CORNER_MARK
    marks: list[Item] = []
    for box in (slot.box for slot in slots):
        sides, ends = [(box.x, -1), (box.right, 1)], [(box.y, -1), (box.bottom, 1)]
        for (x, across), (y, down) in product(sides, ends):
            points = [(x + across * reach, y), (x, y), (x, y + down * reach)]
            marks.append(Line(points, stroke="#999999", stroke_width=HAIRLINE))
    return marks


def _fold_line(style: Style, axis: Axis) -> Line:
    (width, height), margin = style.paper, _Margins.of(style).wide
    upright = [(width / 2, 0.0), (width / 2, height - margin)]
    level = [(margin, height / 2), (width, height / 2)]
    points = upright if axis == "upright" else level
    return Line(points, stroke=GRAY_INK, stroke_width=HAIRLINE, dash=(2, 1.5), css_class="fold")


def loose_page(sheet: Sheet, imprint: Imprint, *details: str) -> Drawing:
    style, drawing = imprint.style, sheet.drawing
    room = style.sheet_size
    turn = -90 if drawing.width > max(room[0], drawing.height) else 0
    width, height = drawing.size[::-1] if turn else drawing.size
    scale = min(1, room[0] / width, room[1] / height)
    placed = drawing.placed(
        (style.paper[0] / 2, style.sheet_margin + scale * height / 2), scale, turn
    )
    return _page([placed], imprint, False, *details, sheet.title)


def _page(items: Sequence[Item], imprint: Imprint, at_side: bool, *details: str) -> Drawing:
    style = imprint.style
    (width, height), edge = style.paper, _Margins.of(style).imprint
    if at_side:
        line = imprint.line((edge, height / 2), style.sheet_size[1], *details, turn=-90)
    else:
        line = imprint.line((width / 2, height - edge), style.sheet_size[0], *details)
    if (blank := style.settings.margin) is not None:
        items = [Group(items, clip=rect(Box(0, 0, width, height).inset(blank)))]
    return Drawing(width, height, [*items, line])
