"""Cuts a rulebook's blocks into strips one column wide, between which a column may break."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from mapkit.paper.components import Block, BookTable, Bullets, Figure, Paragraph, Section
from mapkit.paper.drawing import OTHER_END, WHITE, Circle, Item, Line, Rect, Text
from mapkit.paper.fonts import Font
from mapkit.paper.shaping import is_right_to_left
from mapkit.paper.style import Style
from mapkit.paper.text import wrap

_BODY, _HEADING, _CELL = 3.55, 5.2, 3.2
_LEADING = 1.3
_BLOCK_GAP, _SECTION_GAP, _ITEM_GAP = 2.2, 6.0, 1.0
_INDENT, _PADDING = 5.0, 1.0
_TALLEST_FIGURE = 110.0


@dataclass(frozen=True)
class Strip:
    height: float
    items: Sequence[Item]
    # Left out at the top of a column.
    gap_above: float = 0
    holds_next: bool = False


class Cutter:
    def __init__(self, style: Style, width: float) -> None:
        self.fonts = style.fonts
        self.low_ink = style.low_ink
        self.colors, self.manner = style.theme.colors, style.theme.rulebook
        self.width = width
        self.is_mirrored = style.words.is_right_to_left

    def section(self, section: Section) -> Iterator[Strip]:
        title = self._lines(section.title, self.fonts.black, _HEADING, self.colors.book_headings)
        yield from _spaced(_held([*title, self._rule()]), _SECTION_GAP)
        for block in section.blocks:
            yield from _spaced(self._block(block), _BLOCK_GAP)

    def _rule(self) -> Strip:
        """What stands under a heading."""
        colors, width = self.colors, self.width
        if self.manner == "poster":
            return Strip(
                0.3, [Line([(0, 0), (width, 0)], stroke=colors.book_lines, stroke_width=0.3)]
            )
        if self.manner == "engraved":
            rules = ((0, 0.4), (0.7, 0.13))
            return Strip(
                1,
                [
                    Line([(0, y), (width, y)], stroke=colors.book_ink, stroke_width=pen)
                    for y, pen in rules
                ],
            )
        line = Line([(1.3, 1.4), (width - 1.3, 1.4)], stroke=colors.book_headings, stroke_width=1.1)
        stops = (
            Circle(x, 1.4, 1.1, fill=WHITE, stroke=colors.book_ink, stroke_width=0.45)
            for x in (1.3, width - 1.3)
        )
        return Strip(2.4, [line, *stops])

    def _block(self, block: Block) -> list[Strip]:
        if isinstance(block, Paragraph):
            lead = self._lines(block.lead, self.fonts.bold, _BODY) if block.lead else []
            return [*_held(lead), *self._lines(block.text, self.fonts.regular, _BODY)]
        if isinstance(block, Bullets):
            return list(self._bullets(block))
        return self._table(block) if isinstance(block, BookTable) else self._figure(block)

    def _lines(
        self, text: str, font: Font, size: float, fill: str | None = None, indent: float = 0
    ) -> list[Strip]:
        lines, fill = wrap(text, font, size, self.width - indent), fill or self.colors.book_ink
        # Neither the first line nor the last is left alone in a column.
        held = {0, len(lines) - 2} - {len(lines) - 1}
        texts = [Text(indent, size, line, font, size, fill) for line in lines]
        if self.is_mirrored or is_right_to_left(text):
            texts = [self._mirrored(line) for line in texts]
        return [Strip(size * _LEADING, [line], 0, row in held) for row, line in enumerate(texts)]

    def _mirrored(self, text: Text) -> Text:
        """As far from the right edge as it was from the left."""
        return replace(text, x=self.width - text.x, anchor=OTHER_END[text.anchor])

    def _bullets(self, bullets: Bullets) -> Iterator[Strip]:
        for number, text in enumerate(bullets.items, 1):
            first, *rest = self._lines(text, self.fonts.regular, _BODY, indent=_INDENT)
            backward = self.is_mirrored or is_right_to_left(text)
            x = self.width - 1.6 if backward else 1.6
            mark: Item = Circle(x, 0.72 * _BODY, 0.6, fill=self.colors.book_headings)
            if bullets.numbered:
                label = Text(
                    _INDENT - 1.4,
                    _BODY,
                    f".{number}" if backward else f"{number}.",
                    self.fonts.bold,
                    _BODY,
                    self.colors.book_headings,
                    "end",
                )
                mark = self._mirrored(label) if backward else label
            yield replace(first, items=[mark, *first.items], gap_above=_ITEM_GAP)
            yield from rest

    def _table(self, table: BookTable) -> list[Strip]:
        rows = [table.header, *table.rows] if table.header else list(table.rows)
        if not rows:
            return []
        size, widths = self._columns(rows)
        strips = [
            self._row(row, widths, size, is_header=bool(table.header) and not number)
            for number, row in enumerate(rows)
        ]
        unbroken = len(strips) - 1 if len(strips) <= 8 else 2
        return [*_held(strips[:unbroken]), *strips[unbroken:]]

    def _columns(self, rows: Sequence[Sequence[str]]) -> tuple[float, list[float]]:
        """A text size and column widths at which no word has to be broken, if that is legible."""
        count = max(len(row) for row in rows)
        columns = [[row[index] for row in rows if index < len(row)] for index in range(count)]
        words = [" ".join(cells).split() for cells in columns]
        least = [self._widest(column) for column in words]
        most = [self._widest(cells) for cells in columns]
        if sum(least) >= self.width:
            shrink = self.width / sum(least)
            return _CELL * max(shrink, 0.55), [width * shrink for width in least]
        if sum(most) <= self.width:
            return _CELL, [width + (self.width - sum(most)) / count for width in most]
        share = (self.width - sum(least)) / (sum(most) - sum(least))
        return _CELL, [low + (high - low) * share for low, high in zip(least, most, strict=True)]

    def _widest(self, texts: Sequence[str]) -> float:
        widths = (self.fonts.bold.width(text, _CELL) for text in texts)
        return max(widths, default=0) + 2 * _PADDING + 0.05

    def _row(
        self, row: Sequence[str], widths: Sequence[float], size: float, *, is_header: bool
    ) -> Strip:
        font = self.fonts.bold if is_header else self.fonts.regular
        padding = _PADDING * size / _CELL
        texts: list[Text] = []
        for index, cell in enumerate(row):
            left, width = sum(widths[:index]), widths[index]
            for number, line in enumerate(wrap(cell, font, size, width - 2 * padding)):
                y = padding + size * (0.85 + 1.2 * number)
                texts.append(Text(left + padding, y, line, font, size, self.colors.book_ink))
        texts = [self._mirrored(text) for text in texts] if self.is_mirrored else texts
        height = max((text.y for text in texts), default=size) + 0.35 * size + padding
        rule = Line(
            [(0, height), (self.width, height)], stroke=self.colors.book_lines, stroke_width=0.2
        )
        shaded = is_header and not self.low_ink
        ground = [Rect(0, 0, self.width, height, fill=self.colors.book_shade)] if shaded else []
        return Strip(height, [*ground, rule, *texts])

    def _figure(self, figure: Figure) -> list[Strip]:
        drawing = figure.drawing
        scale = min(1, self.width / drawing.width, _TALLEST_FIGURE / drawing.height)
        height = scale * drawing.height
        picture = Strip(height + 1, [drawing.placed((self.width / 2, height / 2), scale)])
        if not figure.caption:
            return [picture]
        return [*_held([picture]), *self._lines(figure.caption, self.fonts.italic, _CELL)]


def _held(strips: Sequence[Strip]) -> list[Strip]:
    return [replace(strip, holds_next=True) for strip in strips]


def _spaced(strips: Sequence[Strip], gap: float) -> list[Strip]:
    return [replace(strips[0], gap_above=gap), *strips[1:]] if strips else []
