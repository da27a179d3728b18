"""The files for Tabletop Simulator, which finds the pictures at `url`, or else where they are."""

from pathlib import Path

from mapkit.documents.paths import real
from mapkit.paper.tabletop import SAVED_OBJECT, tabletop_files
from mapkit.tasks.printing.output_files import Rendered
from mapkit.tasks.printing.printables import Printables


def tts_files(
    printables: Printables, path: Path, ending: str, *, url: str | None = None
) -> Rendered:
    folder = path.parent if ending else path
    # The game reads a local path as it is typed, without percent escapes.
    local = "file:///" + real(folder).as_posix().lstrip("/")
    address = local if url is None else url
    prefix = f"{path.stem}-" if ending else ""
    board = printables.whole_board(printables.board) if printables.board else None
    start = (address.removesuffix("/") + "/" if address else "") + prefix
    saved, pictures = tabletop_files(printables.decks, board, printables.imprint, start)
    files = {folder / f"{prefix}{name}": picture for name, picture in pictures.items()}
    return Rendered({path if ending else folder / SAVED_OBJECT: saved, **files})
