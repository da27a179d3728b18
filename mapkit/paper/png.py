"""Turns drawings into pixels, by way of PDF, so that the two cannot differ."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from math import sqrt
from threading import Lock

import pypdfium2
from PIL import Image

from mapkit.documents import limits
from mapkit.documents.errors import MapkitError
from mapkit.paper.drawing import Drawing
from mapkit.paper.pdf import to_pdf

MM_PER_INCH = 25.4
# A large picture is drawn in bands of this size, since each is held three times over.
_BAND_PIXELS = 4_000_000
# PDFium must not be entered by two threads at once.
_ONE_AT_A_TIME = Lock()


def to_png(drawing: Drawing, dpi: float = 150) -> bytes:
    (image,) = to_images([drawing], dpi)
    return png_file(image, dpi)


def png_file(image: Image.Image, dpi: float) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()


def dpi_for(drawing: Drawing, pixels: int) -> float:
    """The resolution at which the drawing's longer side has this many pixels."""
    return pixels * MM_PER_INCH / max(drawing.size)


def to_images(drawings: Sequence[Drawing], dpi: float) -> Iterator[Image.Image]:
    sizes = [_pixels(drawing, dpi) for drawing in drawings]
    if not drawings:
        return
    data = to_pdf(drawings)
    with _ONE_AT_A_TIME:
        document = pypdfium2.PdfDocument(data)
    try:
        for number, size in enumerate(sizes):
            with _ONE_AT_A_TIME:
                image = _render(document[number], *size)
            yield image
    finally:
        with _ONE_AT_A_TIME:
            document.close()


def _render(page: pypdfium2.PdfPage, width: int, height: int) -> Image.Image:
    """Fills exactly these pixels; `page.render` would round up, and leave a pale edge."""
    image, band = Image.new("RGB", (width, height)), max(_BAND_PIXELS // width, 1)
    for top in range(0, height, band):
        rows = min(band, height - top)
        bitmap = pypdfium2.PdfBitmap.new_native(width, rows, pypdfium2.raw.FPDFBitmap_BGRx)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, rows)
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, -top, width, height, 0, 0)
        image.paste(bitmap.to_pil(), (0, top))
        bitmap.close()
    page.close()
    return image


def _pixels(drawing: Drawing, dpi: float) -> tuple[int, int]:
    width, height = (max(1, round(side * dpi / MM_PER_INCH)) for side in drawing.size)
    if width * height > limits.PICTURE_PIXELS:
        most = int(dpi * sqrt(limits.PICTURE_PIXELS / (width * height)))
        raise MapkitError(
            f"a picture of {width} by {height} pixels is past the limit of "
            f"{limits.PICTURE_PIXELS // 10**6} megapixels; use --dpi {most} or less"
        )
    return width, height
