"""Reads a designer's picture."""

import warnings
from base64 import b64encode
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from mapkit.documents import limits
from mapkit.documents.errors import MapkitError

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
# 200 dpi on the longer side of a usual board. More would only swell the files.
_MOST_PIXELS_A_SIDE = 6200
_ORIENTATION = 0x0112

# Pillow's own limit is below ours, which is checked before any pixel is decoded.
Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS or 0, limits.PICTURE_PIXELS)


@dataclass(frozen=True)
class Bitmap:
    """An upright PNG or JPEG file, and its size in pixels."""

    data: bytes
    media_type: str
    width: int
    height: int

    @property
    def uri(self) -> str:
        return f"data:{self.media_type};base64,{b64encode(self.data).decode()}"


def read_picture(path: Path) -> Bitmap:
    if not path.is_file():
        raise MapkitError(f"{path}: no such picture")
    too_large = f"{path}: is past the limit of {limits.PICTURE_PIXELS // 10**6} megapixels"
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise MapkitError(too_large)
            return _bitmap(image, path)
    except Image.DecompressionBombError as error:
        raise MapkitError(too_large) from error
    except (OSError, ValueError, SyntaxError) as error:
        formats = ", ".join(_FORMATS)
        raise MapkitError(f"{path}: is damaged, or is not a picture ({formats})") from error


def _bitmap(image: Image.Image, path: Path) -> Bitmap:
    is_jpeg = image.format == "JPEG"
    upright = image.getexif().get(_ORIENTATION, 1) == 1
    if is_jpeg and image.mode == "RGB" and upright and max(image.size) <= _MOST_PIXELS_A_SIDE:
        image.load()
        return Bitmap(path.read_bytes(), "image/jpeg", *image.size)
    image.thumbnail((_MOST_PIXELS_A_SIDE, _MOST_PIXELS_A_SIDE))
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):  # Sixteen-bit gray would be clipped to white.
        image = image.point(lambda level: level / 257)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    if is_jpeg:
        return as_jpeg(image)
    file = BytesIO()
    image.save(file, "PNG", compress_level=3)
    return Bitmap(file.getvalue(), "image/png", *image.size)


def as_jpeg(image: Image.Image) -> Bitmap:
    file = BytesIO()
    image.save(file, "JPEG", quality=90)
    return Bitmap(file.getvalue(), "image/jpeg", *image.size)
