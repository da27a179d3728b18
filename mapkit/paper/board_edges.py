"""A board's bleed and folds, and its place on a sheet of another size."""

from dataclasses import replace
from itertools import product

from PIL import ImageStat

from mapkit.paper.drawing import WHITE, Box, Drawing, Group, Item, Line, Outline, Size, rings
from mapkit.paper.margins import GRAY_INK, HAIRLINE
from mapkit.paper.png import to_images
from mapkit.paper.settings import Print
from mapkit.paper.text_places import text_places

# The bleed laps over the board by this much, so that no pale seam shows between them.
_LAP = 0.1


def finished(board: Drawing, settings: Print, *, trimmed_by_hand: bool = False) -> Drawing:
    """With its fold lines and its bleed, where it has any."""
    bleed, (xs, ys) = settings.board_bleed, settings.fold_places(board.size)
    folds = [[(x, 0.0), (x, board.height)] for x in xs]
    folds += [[(0.0, y), (board.width, y)] for y in ys]
    lines = [
        Line(ends, stroke=GRAY_INK, stroke_width=HAIRLINE, dash=(2, 2), css_class="fold")
        for ends in folds
    ]
    if lines:
        board = replace(board, items=[*board.items, Group(lines, layer="Folds")])
    if not bleed:
        return board
    whole = extended(board, (board.width + 2 * bleed, board.height + 2 * bleed))
    marks = _corner_marks(whole.size, bleed) if trimmed_by_hand and settings.cut_marks else []
    return replace(whole, items=[*whole.items, *marks])


def extended(board: Drawing, size: Size, scale: float = 1) -> Drawing:
    """The board in the middle of a larger sheet, which its border fills. Layers stay layers."""
    width, height = board.width * scale, board.height * scale
    inner = Box((size[0] - width) / 2, (size[1] - height) / 2, width, height)
    layers: list[Item] = [
        Group([replace(item, layer=None)], (inner.x, inner.y), scale=scale, layer=item.layer)
        if isinstance(item, Group)
        else Group([item], (inner.x, inner.y), scale=scale)
        for item in board.items
    ]
    edges = [
        [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
        for box in (Box(0, 0, *size).inset(-_LAP), inner.inset(_LAP))
    ]
    layers.append(Group([Outline(rings(*edges), fill=_edge_color(board))], layer="Bleed"))
    return Drawing(*size, layers, board.background, board.title)


def turned(drawing: Drawing) -> Drawing:
    """A quarter of a turn clockwise."""
    width, height = drawing.size[::-1]
    whole = Group(drawing.items, at=(width, 0), turn=90)
    return Drawing(width, height, [whole], drawing.background, drawing.title)


def names_on_folds(board: Drawing, settings: Print) -> list[str]:
    """Warnings of the names that are pinned there, or that have no other place."""
    xs, ys = settings.fold_places(board.size)
    labels = [item for item in board.items if isinstance(item, Group) and item.layer == "Labels"]
    return [
        f'the name "{name}" lies on a fold; move its city, or change its label_offset'
        for name, box in text_places(labels if xs or ys else ())
        if any(box.x < x < box.right for x in xs) or any(box.y < y < box.bottom for y in ys)
    ]


def _edge_color(board: Drawing) -> str:
    """Read off the drawing, so that it holds for every family and theme."""
    (strip,) = to_images([replace(board, height=0.5)], 50)
    return "#" + bytes(ImageStat.Stat(strip).median).hex()


def _corner_marks(size: Size, bleed: float) -> list[Item]:
    """Dark on white, to show on a border of any colour."""
    marks: list[Item] = []
    sides, ends = ([(0, bleed), (side, side - bleed)] for side in size)
    for (edge_x, x), (edge_y, y) in product(sides, ends):
        for points in ([(edge_x, y), ((x + edge_x) / 2, y)], [(x, edge_y), (x, (y + edge_y) / 2)]):
            marks.append(Line(points, stroke=WHITE, stroke_width=4 * HAIRLINE))
            marks.append(Line(points, stroke=GRAY_INK, stroke_width=HAIRLINE, css_class="cut"))
    return marks
