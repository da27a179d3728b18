"""The board, whole or on sheets. With `since`, only the sheets that changed."""

from collections.abc import Sequence
from pathlib import Path

from mapkit.documents.errors import MapkitError
from mapkit.paper import reprints
from mapkit.paper.board_edges import finished
from mapkit.paper.components import Board
from mapkit.paper.drawing import Drawing
from mapkit.paper.pdf import to_pdf
from mapkit.paper.png import dpi_for, to_png
from mapkit.paper.svg import to_svg
from mapkit.paper.tiling import Tile, Tiling, tile_pages, tiling_for
from mapkit.tasks.printing.export_list import BOARD_DPI
from mapkit.tasks.printing.output_files import Rendered, nothing_new
from mapkit.tasks.printing.printables import Printables
from mapkit.tasks.printing.shop_files import shop_board

_MOST_BOARD_PIXELS = 10_000


def board_files(
    printables: Printables,
    path: Path,
    ending: str,
    *,
    tiled: bool = False,
    since: Printables | None = None,
    dpi: float | None = None,
    shop: str | None = None,
) -> Rendered:
    board = printables.board
    if board is None:
        raise MapkitError(f"{printables.loaded.source.path}: this game has no board")
    if shop:
        return shop_board(printables, board, shop, path)
    if tiled or since:
        return _tiled_board(printables, board, path, since)
    whole = finished(printables.stamped(board), printables.style.settings)
    if ending == ".svg":
        content = to_svg(whole).encode()
    elif ending == ".png":
        content = to_png(whole, dpi or min(BOARD_DPI, dpi_for(whole, _MOST_BOARD_PIXELS)))
    else:
        content = to_pdf([whole])
    return Rendered({path: content}, list(board.warnings))


def board_tiling(printables: Printables, board: Board) -> Tiling:
    bleed = printables.style.settings.board_bleed
    width, height = (side + 2 * bleed for side in board.drawing.size)
    return tiling_for((width, height), printables.style)


def board_pages(
    printables: Printables, board: Board, chosen: Sequence[Tile] | None = None
) -> list[Drawing]:
    tiling, settings = board_tiling(printables, board), printables.style.settings
    art = finished(board.drawing, settings, trimmed_by_hand=True)
    return tile_pages(art, tiling, chosen or tiling.tiles, printables.imprint)


def _tiled_board(
    printables: Printables, board: Board, path: Path, since: Printables | None
) -> Rendered:
    notes, chosen = list(board.warnings), None
    if since is not None:
        tiles, bleed = board_tiling(printables, board).tiles, printables.style.settings.board_bleed
        chosen = reprints.changed_tiles(tiles, board, since.board, bleed)
        if not chosen:
            return Rendered({}, [*notes, nothing_new("sheet of the board", path)])
        names = ", ".join(tile.name for tile in chosen)
        notes.append(f"{len(chosen)} of {len(tiles)} sheets changed: {names}")
    title = printables.imprint.text(printables.style.words("kit.board"))
    return Rendered({path: to_pdf(board_pages(printables, board, chosen), title)}, notes)
