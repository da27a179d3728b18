"""The whole game as one PDF, whose pictures are made coarser until it is small enough to post."""

from pathlib import Path

from mapkit.paper.drawing import Drawing
from mapkit.paper.forms import feedback_sheet
from mapkit.paper.lighter_pictures import with_lighter_pictures
from mapkit.paper.pdf import to_pdf
from mapkit.paper.rulebook.pages import rulebook_pages
from mapkit.paper.sheets import card_pages, loose_page
from mapkit.tasks.printing.board_files import board_pages
from mapkit.tasks.printing.card_files import decks_by_file
from mapkit.tasks.printing.output_files import Rendered
from mapkit.tasks.printing.printables import Printables

MOST_BYTES = 8_000_000
# The share of its width that each picture keeps, at each try.
_SHARES = (1.0, 0.6, 0.35, 0.2)


def print_and_play_files(printables: Printables, path: Path, ending: str) -> Rendered:
    pages, title = _pages(printables), printables.imprint.text()
    content, notes = to_pdf(pages, title), []
    for share in _SHARES:
        if len(content) > MOST_BYTES:
            content = to_pdf(with_lighter_pictures(pages, share), title)
            notes = [f"the pictures in {path.name} are coarser than your own, to keep it small"]
    if len(content) > MOST_BYTES:
        notes = [f"{path.name} takes {len(content) / 1e6:.0f} MB, even with coarser pictures"]
    return Rendered({path: content}, notes)


def _pages(printables: Printables) -> list[Drawing]:
    """The cards come last, since they alone may be printed on both sides."""
    imprint, board, pad = printables.imprint, printables.board, printables.score_pad
    pages = rulebook_pages(printables.rulebook, printables.cover, imprint)
    pages += board_pages(printables, board) if board else []
    sheets = {s.key: s for s in (*printables.sheets, pad, feedback_sheet(imprint)) if s}
    pages += [loose_page(sheet, imprint) for sheet in sheets.values()]
    if imprint.style.settings.backs.endswith("-edge") and len(pages) % 2:
        pages.append(Drawing(*imprint.style.paper, []))
    for decks in decks_by_file(printables.decks).values():
        pages += card_pages(decks, [], imprint)
    return pages
