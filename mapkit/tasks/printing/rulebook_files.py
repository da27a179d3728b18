"""The rulebook, as a PDF or a web page."""

from pathlib import Path

from mapkit.paper.pdf import to_pdf
from mapkit.paper.rulebook.pages import rulebook_pages
from mapkit.paper.rulebook.web import rulebook_html
from mapkit.tasks.printing.output_files import Rendered
from mapkit.tasks.printing.printables import Printables


def rulebook_files(printables: Printables, path: Path, ending: str) -> Rendered:
    book, imprint = printables.rulebook, printables.imprint
    if ending == ".html":
        return Rendered({path: rulebook_html(book, printables.cover, imprint).encode()})
    pages = rulebook_pages(book, printables.cover, imprint)
    return Rendered({path: to_pdf(pages, imprint.text(printables.style.words("book.title")))})
