"""The score pad and the feedback sheet, each as a PDF of one page."""

from pathlib import Path

from mapkit.documents.errors import MapkitError
from mapkit.paper.components import Sheet
from mapkit.paper.forms import feedback_sheet
from mapkit.paper.margins import Imprint
from mapkit.paper.pdf import to_pdf
from mapkit.paper.sheets import loose_page
from mapkit.tasks.printing.output_files import Rendered
from mapkit.tasks.printing.printables import Printables


def score_pad_files(printables: Printables, path: Path, ending: str) -> Rendered:
    if printables.score_pad is None:
        raise MapkitError(f"{printables.loaded.source.path}: this game has no points to note")
    return Rendered({path: _pdf(printables.score_pad, printables.imprint)})


def feedback_files(printables: Printables, path: Path, ending: str) -> Rendered:
    return Rendered({path: _pdf(feedback_sheet(printables.imprint), printables.imprint)})


def _pdf(sheet: Sheet, imprint: Imprint) -> bytes:
    return to_pdf([loose_page(sheet, imprint)], imprint.text(sheet.title))
