"""Reads PDFs back with PDFium, in millimetres from the top left, and makes things to print."""

import re
from pathlib import Path

import numpy as np
import pypdfium2

from mapkit.paper.components import Card, Deck
from mapkit.paper.drawing import Box, Drawing, Rect
from mapkit.paper.margins import Imprint
from mapkit.paper.settings import Print
from mapkit.paper.style import Style

MM = 25.4 / 72
PIXELS_PER_MM = 4


def pages_of(pdf):
    return list(pypdfium2.PdfDocument(pdf.read_bytes() if isinstance(pdf, Path) else pdf))


def size_of(page):
    return tuple(round(side * MM, 1) for side in page.get_size())


def text_of(pdf):
    """All the text, with each run of white space as one space."""
    pages = pdf if isinstance(pdf, list) else pages_of(pdf)
    text = " ".join(page.get_textpage().get_text_range() for page in pages)
    return re.sub(r"\s+", " ", text.replace("\ufffe", "-"))


def pixels_of(page):
    return np.asarray(page.render(scale=PIXELS_PER_MM * MM).to_pil().convert("RGBA"))


def box_of(pixels, color):
    """Where a colour is on a page, to a pixel; None if it is nowhere."""
    found = pixels.view(">u4")[..., 0] == int(f"{color[1:]}ff", 16)
    rows, columns = np.flatnonzero(found.any(axis=1)), np.flatnonzero(found.any(axis=0))
    if not len(rows):
        return None
    corners = [(columns.min(), rows.min()), (columns.max() + 1, rows.max() + 1)]
    return Box.around((x / PIXELS_PER_MM, y / PIXELS_PER_MM) for x, y in corners)


def lines_of(page):
    """The box of each path that is drawn straight on the page."""
    height = page.get_height()
    paths = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=1)
    bounds = (path.get_bounds() for path in paths)
    return [
        Box.around([(a * MM, (height - d) * MM), (c * MM, (height - b) * MM)])
        for a, b, c, d in bounds
    ]


def imprint(**settings):
    return Imprint(Style(Print(**settings), Path()), "Test Map", "abc123")


def ink(number, side):
    """A colour of its own for each card's "front" and "back", and for the "top" of each."""
    return (
        f"#{10 + 3 * number:02x}"
        + {"front": "c800", "back": "00c8", "front top": "ff64", "back top": "64ff"}[side]
    )


def face(number, side, size):
    top = Rect(size[0] / 2 - 3, 3, 6, 6, fill=ink(number, f"{side} top"))
    return Drawing(*size, [top], ink(number, side))


def deck(count, size=(44, 68), key="test", back=None):
    cards = [
        Card(f"Card {n}", face(n, "front", size), n, back=None if back else face(n, "back", size))
        for n in range(count)
    ]
    return Deck(key, "Test", cards, back)
