"""Splits a board over sheets of ordinary paper, to be trimmed and glued together."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from string import ascii_uppercase

from mapkit.documents.errors import MapkitError
from mapkit.paper.drawing import (
    BLACK,
    WHITE,
    Box,
    Circle,
    Drawing,
    Group,
    Item,
    Point,
    Rect,
    Size,
    rect,
)
from mapkit.paper.margins import GRAY_INK, HAIRLINE, RULER_LENGTH, Imprint, hairline, ruler
from mapkit.paper.style import Style
from mapkit.paper.text import centered, text_box

MARGIN = 7.0
_FOOT = 17.0
# How far the ticks reach out into the margin.
_TICK = 3.5
# The least width of a sheet's foot: for the ruler and the sheet's name, and with the imprint too.
_NARROW_FOOT, _WHOLE_FOOT = 134.0, 176.0
_MOST_SHEETS = 2000
_MARK_RADIUS = 1.6
_MARK_FROM_END = 14.0


@dataclass(frozen=True)
class Tile:
    row: int
    column: int
    # The part of the board on this sheet, overlaps included.
    window: Box

    @property
    def name(self) -> str:
        return f"{_row_letters(self.row)}{self.column + 1}"


@dataclass(frozen=True)
class Tiling:
    paper: Size
    overlap: float
    tiles: list[Tile]
    # What the designer's margin takes from each edge, beyond the usual one.
    inset: float = 0

    def trimmed(self, tile: Tile) -> Box:
        """The part of a tile that shows once the board is glued together."""
        box, last, half = tile.window, self.tiles[-1], self.overlap / 2
        start = (box.x + half * (tile.column > 0), box.y + half * (tile.row > 0))
        right = box.right - half * (tile.column < last.column)
        return Box.around([start, (right, box.bottom - half * (tile.row < last.row))])


def tiling_for(board: Size, style: Style) -> Tiling:
    """Equal tiles on the fewest sheets, with the paper either way round."""
    overlap, blank = style.settings.overlap, style.settings.margin
    inset = 0 if blank is None else blank + _TICK - MARGIN
    papers = (style.paper, style.paper[::-1])
    choices = [tiling for paper in papers if (tiling := _tiling(board, paper, overlap, inset))]
    if not choices:
        raise MapkitError(
            f"the sheets of the board do not fit on {style.paper_name} paper; "
            "pick a larger --paper, or less --margin or --overlap"
        )
    return min(choices, key=lambda tiling: len(tiling.tiles))


def tile_pages(
    board: Drawing, tiling: Tiling, chosen: Sequence[Tile], imprint: Imprint
) -> list[Drawing]:
    """An index of all the tiles, and then the chosen ones."""
    art = Group([board.placed((board.width / 2, board.height / 2))])
    index = _index_page(art, board.size, tiling, chosen, imprint)
    return [index, *(_tile_page(art, tile, tiling, imprint) for tile in chosen)]


def _tiling(board: Size, paper: Size, overlap: float, inset: float) -> Tiling | None:
    across, down = paper[0] - 2 * (MARGIN + inset), paper[1] - MARGIN - _FOOT - 2 * inset
    if across < _NARROW_FOOT or down < overlap + 1:
        return None
    columns, rows = _spans(board[0], across, overlap), _spans(board[1], down, overlap)
    if len(columns) * len(rows) > _MOST_SHEETS:
        return None
    tiles = [
        Tile(row, column, Box(x, y, width, height))
        for row, (y, height) in enumerate(rows)
        for column, (x, width) in enumerate(columns)
    ]
    return Tiling(paper, overlap, tiles, inset)


def _spans(length: float, room: float, overlap: float) -> list[tuple[float, float]]:
    count = max(1, ceil((length - overlap) / (room - overlap) - 1e-9))
    step = (length - overlap) / count
    return [(index * step, step + overlap) for index in range(count)]


def _row_letters(row: int) -> str:
    before, last = divmod(row, len(ascii_uppercase))
    return (_row_letters(before - 1) if before else "") + ascii_uppercase[last]


def _tile_page(art: Group, tile: Tile, tiling: Tiling, imprint: Imprint) -> Drawing:
    width, height = (side - 2 * tiling.inset for side in tiling.paper)
    window, style = tile.window, imprint.style
    seams = _seams(tile, tiling, style.settings.cut_marks)
    on_board = [Group([art], clip=rect(window), css_class="tile"), *seams]
    foot = height - 8.5
    note = Box(MARGIN + 116, foot - 2.6, width - 2 * MARGIN - 146, 6)
    if width - 2 * MARGIN < _WHOLE_FOOT:
        note = Box(MARGIN, foot - 4.6, RULER_LENGTH, 3)
    words = imprint.text(style.words("sheet.true_size"))
    items: list[Item] = [
        Group(on_board, at=(MARGIN - window.x, MARGIN - window.y)),
        ruler(MARGIN, foot - 1, style),
        text_box(note, words, style.fonts.regular, 2.6),
        centered(width - MARGIN - 15, foot, tile.name, style.fonts.bold, 6.5, anchor="end"),
        _locator(tile, tiling, Box(width - MARGIN - 12, foot - 3.5, 12, 7)),
    ]
    return Drawing(*tiling.paper, [Group(items, at=(tiling.inset, tiling.inset))])


def _seams(tile: Tile, tiling: Tiling, with_ticks: bool) -> list[Item]:
    """Each seam runs down the middle of an overlap, with the same marks on both its sheets."""
    box, last, half = tile.window, tiling.tiles[-1], tiling.overlap / 2
    upright = [(box.x + half, tile.column > 0), (box.right - half, tile.column < last.column)]
    level = [(box.y + half, tile.row > 0), (box.bottom - half, tile.row < last.row)]
    along = box.inset(min(half + _MARK_FROM_END, box.width / 3, box.height / 3))
    items: list[Item] = []
    for x in (x for x, joins in upright if joins):
        items += [_joining_mark((x, y)) for y in (along.y, along.bottom)]
        ends = (box.y - _TICK, box.bottom) if with_ticks else ()
        items += [hairline((x, y), (x, y + _TICK), "cut") for y in ends]
    for y in (y for y, joins in level if joins):
        items += [_joining_mark((x, y)) for x in (along.x, along.right)]
        ends = (box.x - _TICK, box.right) if with_ticks else ()
        items += [hairline((x, y), (x + _TICK, y), "cut") for x in ends]
    return items


def _joining_mark(at: Point) -> Group:
    reach = _MARK_RADIUS * 1.5
    items: list[Item] = [
        Circle(0, 0, _MARK_RADIUS, fill=WHITE, opacity=0.6),
        Circle(0, 0, _MARK_RADIUS, stroke=BLACK, stroke_width=HAIRLINE),
        hairline((-reach, 0), (reach, 0)),
        hairline((0, -reach), (0, reach)),
    ]
    return Group(items, at=at, css_class="join")


def _locator(tile: Tile, tiling: Tiling, box: Box) -> Group:
    """A small grid with this tile filled in."""
    last = tiling.tiles[-1]
    width, height = box.width / (last.column + 1), box.height / (last.row + 1)
    cells = [
        rect(
            Box(other.column * width, other.row * height, width, height),
            fill=BLACK if other is tile else None,
            stroke=GRAY_INK,
            stroke_width=HAIRLINE,
        )
        for other in tiling.tiles
    ]
    return Group(cells, at=(box.x, box.y))


def _index_page(
    art: Group, board: Size, tiling: Tiling, chosen: Sequence[Tile], imprint: Imprint
) -> Drawing:
    say, fonts = imprint.style.words, imprint.style.fonts
    width, height = tiling.paper
    page = Box(0, 0, width, height).inset(imprint.style.sheet_margin)
    across, down = (f"{side - 2 * imprint.style.settings.board_bleed:g}" for side in board)
    size = say("tiles.size", width=across, height=down, count=len(tiling.tiles))
    steps = [say("tiles.check"), say("tiles.cut"), say("tiles.glue")]
    if len(chosen) < len(tiling.tiles):
        steps.append(say("tiles.changed", sheets=say.join(tile.name for tile in chosen)))
    numbered = "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))
    room = Box(page.x, page.y + 20, page.width, max(page.height - 58, 5))
    scale = min(room.width / board[0], room.height / board[1], 1)
    corner = (room.middle[0] - scale * board[0] / 2, room.y)
    below = Box(page.x, room.y + scale * board[1] + 6, page.width, 24)
    items: list[Item] = [
        centered(
            page.x, page.y + 3, imprint.name, fonts.black, 9, width=page.width, anchor="start"
        ),
        centered(page.x, page.y + 12, size, fonts.regular, 4, width=page.width, anchor="start"),
        Group([art, *_index_cells(tiling, chosen, imprint.style, scale)], at=corner, scale=scale),
        text_box(below, numbered, fonts.regular, 3.8, anchor="start", align="top"),
        ruler(page.x, page.bottom - 3, imprint.style),
        imprint.line((width / 2, page.bottom + 8), page.width, say("tiles.index")),
    ]
    return Drawing(width, height, items)


def _index_cells(tiling: Tiling, chosen: Sequence[Tile], style: Style, scale: float) -> list[Item]:
    items: list[Item] = []
    for tile in tiling.tiles:
        box = tiling.trimmed(tile)
        radius = min(6 / scale, box.height / 3, box.width / 3)
        if tile not in chosen:
            items.append(Rect(box.x, box.y, box.width, box.height, fill=WHITE, opacity=0.75))
        items += [
            rect(box, stroke=BLACK, stroke_width=0.35 / scale),
            Circle(*box.middle, radius, fill=WHITE, stroke=BLACK, stroke_width=0.25 / scale),
            centered(*box.middle, tile.name, style.fonts.bold, radius, width=1.6 * radius),
        ]
    return items
