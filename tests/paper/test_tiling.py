from dataclasses import replace

import pytest
import shapely

from mapkit.paper.components import Board, Feature
from mapkit.paper.drawing import Box, Drawing, Group, Rect, walk
from mapkit.paper.pdf import to_pdf
from mapkit.paper.reprints import changed_tiles
from mapkit.paper.tiling import tile_pages, tiling_for
from tests.paper.measuring import box_of, imprint, lines_of, pages_of, pixels_of, text_of


def pages_for(board, **settings):
    stamp = imprint(**settings)
    tiling = tiling_for(board.size, stamp.style)
    return tiling, tile_pages(board, tiling, tiling.tiles, stamp)


@pytest.mark.parametrize("paper", ["a4", "a3", "letter"])
@pytest.mark.parametrize("size", [(790, 525), (525, 790), (150, 150), (1234.5, 400)])
@pytest.mark.parametrize("overlap", [0, 10, 50])
def test_tiles_cover_the_board_overlap_and_fit_the_paper(paper, size, overlap):
    tiling = tiling_for(size, imprint(paper=paper, overlap=overlap).style)
    boxes = {(tile.row, tile.column): tile.window for tile in tiling.tiles}
    covered = shapely.union_all([shapely.box(b.x, b.y, b.right, b.bottom) for b in boxes.values()])
    assert covered.symmetric_difference(shapely.box(0, 0, *size)).area < 1e-6
    for (row, column), box in boxes.items():
        assert box.width <= tiling.paper[0] - 14 and box.height <= tiling.paper[1] - 14
        if column:
            assert boxes[row, column - 1].right - box.x == pytest.approx(overlap)
        if row:
            assert boxes[row - 1, column].bottom - box.y == pytest.approx(overlap)


def test_the_usual_board_takes_nine_sheets_of_a4():
    assert len(tiling_for((790, 525), imprint().style).tiles) == 9


def test_what_lies_on_a_seam_is_on_both_sheets_at_true_size():
    board = Drawing(360, 250, [Rect(177, 100, 6, 40, fill="#ff0000")], "#eeeecc")
    _, pages = pages_for(board)
    _, left, right = (pixels_of(page) for page in pages_of(to_pdf(pages)))
    for pixels, from_edge in ((left, 177), (right, 2)):
        sheet, mark = box_of(pixels, "#eeeecc"), box_of(pixels, "#ff0000")
        assert (sheet.width, sheet.height) == pytest.approx((185, 250), abs=0.5)
        assert (mark.width, mark.height) == pytest.approx((6, 40), abs=0.5)
        assert mark.x - sheet.x == pytest.approx(from_edge, abs=0.5)


def test_every_joining_mark_has_its_twin_on_a_neighbouring_sheet():
    _, pages = pages_for(Drawing(790, 525, []))
    groups = [item for page in pages for item in walk(page.items) if isinstance(item, Group)]
    marks = [(round(g.at[0], 3), round(g.at[1], 3)) for g in groups if g.css_class == "join"]
    assert len(set(marks)) == 24
    assert all(marks.count(mark) == 2 for mark in marks)


def test_the_index_names_every_sheet_and_each_page_has_a_100_mm_ruler():
    tiling, pages = pages_for(Drawing(360, 400, []))
    index, *sheets = pages_of(to_pdf(pages))
    for tile, sheet in zip(tiling.tiles, sheets, strict=True):
        assert tile.name in text_of([index]) and tile.name in text_of([sheet])
    for page in (index, *sheets):
        level = [box.width - box.height for box in lines_of(page) if box.height < 0.5]
        assert max(level) == pytest.approx(100, abs=0.2)
        assert "abc123" in text_of([page])


def test_only_the_tiles_under_a_change_are_reprinted():
    kept, moved = Feature(Box(700, 500, 5, 5), "kept"), Feature(Box(20, 20, 5, 5), "moved")
    old = Board(Drawing(790, 525, []), [kept, moved])
    tiles = tiling_for((790, 525), imprint().style).tiles

    def changed(*features, size=(790, 525)):
        return [t.name for t in changed_tiles(tiles, Board(Drawing(*size, []), features), old)]

    assert changed(moved, kept) == []
    assert changed(kept) == ["A1"]
    assert changed(kept, replace(moved, content="recoloured")) == ["A1"]
    assert changed(kept, replace(moved, box=Box(400, 20, 5, 5))) == ["A1", "A2"]
    assert len(changed(kept, moved, size=(791, 525))) == 9
