"""The board, whole or on sheets. With `since`, only the sheets that changed."""

from pathlib import Path

from mapkit.documents.errors import MapkitError
from mapkit.paper import reprints
from mapkit.paper.components import Board
from mapkit.paper.pdf import to_pdf
from mapkit.paper.png import dpi_for, to_png
from mapkit.paper.svg import to_svg
from mapkit.paper.tiling import tile_pages, tiling_for
from mapkit.tasks.printing.export_list import BOARD_DPI
from mapkit.tasks.printing.output_files import Rendered, nothing_new
from mapkit.tasks.printing.printables import Printables

_MOST_BOARD_PIXELS = 10_000


def board_files(
    printables: Printables,
    path: Path,
    ending: str,
    *,
    tiled: bool = False,
    since: Printables | None = None,
    dpi: float | None = None,
) -> Rendered:
    board = printables.board
    if board is None:
        raise MapkitError(f"{printables.loaded.source.path}: this game has no board")
    if tiled or since:
        return _tiled_board(printables, board, path, since)
    whole = printables.whole_board(board)
    if ending == ".svg":
        content = to_svg(whole).encode()
    elif ending == ".png":
        content = to_png(whole, dpi or min(BOARD_DPI, dpi_for(whole, _MOST_BOARD_PIXELS)))
    else:
        content = to_pdf([whole])
    return Rendered({path: content}, list(board.warnings))


def _tiled_board(
    printables: Printables, board: Board, path: Path, since: Printables | None
) -> Rendered:
    notes = list(board.warnings)
    tiling = tiling_for(board.drawing.size, printables.style)
    chosen = tiling.tiles
    if since is not None:
        chosen = reprints.changed_tiles(tiling.tiles, board, since.board)
        if not chosen:
            return Rendered({}, [*notes, nothing_new("sheet of the board", path)])
        names = ", ".join(tile.name for tile in chosen)
        notes.append(f"{len(chosen)} of {len(tiling.tiles)} sheets changed: {names}")
    pages = tile_pages(board.drawing, tiling, chosen, printables.imprint)
    title = printables.imprint.text(printables.style.words("kit.board"))
    return Rendered({path: to_pdf(pages, title)}, notes)
