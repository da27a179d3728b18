"""A rulebook as one HTML page that needs no other file."""

from mapkit.paper.components import Figure, Rulebook
from mapkit.paper.margins import Imprint
from mapkit.paper.pictures import Bitmap
from mapkit.paper.svg import font_css
from mapkit.paper.web import web_page


def rulebook_html(book: Rulebook, cover: Bitmap | None, imprint: Imprint) -> str:
    blocks = [block for section in book.sections for block in section.blocks]
    figures = [block.drawing for block in blocks if isinstance(block, Figure)]
    return web_page("rulebook.html", imprint, book=book, cover=cover, fonts=font_css(figures))
