"""Reads a designer's picture, and crops it to the place where it is printed."""

import warnings
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import numpy as np
from pi_heif import register_heif_opener
from PIL import Image, ImageCms, ImageOps

from mapkit.documents import limits
from mapkit.documents.errors import MapkitError
from mapkit.documents.paths import is_file

_FORMATS = ("PNG", "JPEG", "HEIF", "WEBP", "GIF", "BMP", "TIFF")
# Many phones save a JPEG with a second picture inside, which Pillow calls MPO.
_PHOTOS = ("JPEG", "MPO", "HEIF")
# 200 dpi on the longer side of a usual board. More would only swell the files.
_MOST_PIXELS_A_SIDE = 6200
# About 400 dpi.
_PIXELS_PER_MM = 16
_ORIENTATION = 0x0112
_ON_ITS_SIDE = (5, 6, 7, 8)

# Pillow's own limit is below ours, which is checked before any pixel is decoded.
Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS or 0, limits.PICTURE_PIXELS)
register_heif_opener(thumbnails=False)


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


def read_picture(
    path: Path, longest: int = _MOST_PIXELS_A_SIDE, *, as_it_is: bool = True
) -> Bitmap:
    """The whole picture, with at most this many pixels a side.

    A JPEG that needs no change keeps its bytes, and with them its notes of when and where, unless
    `as_it_is` is off.
    """
    with _opened(path) as image:
        is_plain = image.format == "JPEG" and image.mode == "RGB"
        upright = image.getexif().get(_ORIENTATION, 1) == 1
        if as_it_is and is_plain and upright and max(image.size) <= longest:
            image.load()
            return Bitmap(path.read_bytes(), "image/jpeg", *image.size)
        is_photo = image.format in _PHOTOS
        image.thumbnail((longest, longest))
        return _packed(_upright(image), is_photo)


def try_picture(path: Path) -> None:
    """Raises as printing it would. A file that is cut short shows only once it is decoded."""
    with _opened(path) as image:
        image.draft(None, (1, 1))
        image.load()


def picture_size(path: Path) -> tuple[int, int]:
    """In pixels, when it stands upright."""
    with _opened(path) as image:
        return _upright_size(image)


def cropped_picture(
    path: Path, width: float, height: float, per_mm: float = _PIXELS_PER_MM, rim: float = 0
) -> Bitmap:
    """The middle of a picture, in the shape of a place of this size in mm, and at most so fine.

    It is mirrored outward by `rim` mm on every side, for a bleed that costs none of the picture.
    """
    per_mm = min(per_mm, _MOST_PIXELS_A_SIDE / max(width, height))
    version = (path.stat().st_mtime_ns, path.stat().st_size) if is_file(path) else None
    return _cropped(
        path, version, max(round(width * per_mm), 1), max(round(height * per_mm), 1), rim / width
    )


@lru_cache(maxsize=256)
def _cropped(path: Path, version: object, width: int, height: int, rim: float) -> Bitmap:
    with _opened(path) as image:
        across, down = _upright_size(image)
        spare = min(across / width, down / height)
        if spare > 1:
            image.draft(None, (round(image.width / spare), round(image.height / spare)))
        elif min(width, height) * spare > 100:  # Fewer pixels could not keep the shape true.
            width, height = round(width * spare), round(height * spare)
        is_photo = image.format in _PHOTOS
        fitted = ImageOps.fit(_upright(image), (width, height), Image.Resampling.LANCZOS)
    if pad := round(rim * width):
        fitted = Image.fromarray(
            np.pad(np.asarray(fitted), ((pad, pad), (pad, pad), (0, 0)), "symmetric")
        )
    # A photo that was saved as a PNG would make every file several times as large.
    return _packed(fitted, is_photo or fitted.getcolors(4096) is None)


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    if not is_file(path):
        raise MapkitError(f"{path}: no such picture")
    too_large = f"{path}: is past the limit of {limits.PICTURE_PIXELS // 10**6} megapixels"
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise MapkitError(too_large)
            yield image
    except Image.DecompressionBombError as error:
        raise MapkitError(too_large) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        formats = ", ".join(_FORMATS).replace("HEIF", "HEIC")
        raise MapkitError(f"{path}: is damaged, or is not a picture ({formats})") from error


def _upright_size(image: Image.Image) -> tuple[int, int]:
    turned = image.getexif().get(_ORIENTATION) in _ON_ITS_SIDE
    return (image.height, image.width) if turned else image.size


def _upright(image: Image.Image) -> Image.Image:
    """Turned as the camera was held, in sRGB, and without the notes of when and where."""
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):  # Sixteen-bit gray would be clipped to white.
        image = image.point(lambda level: level / 257)
    profile = image.info.get("icc_profile")
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    if profile:  # A phone's wider colours would print dull.
        with suppress(OSError, ImageCms.PyCMSError):
            screen = ImageCms.createProfile("sRGB")
            ImageCms.profileToProfile(image, BytesIO(profile), screen, inPlace=True)
    image.info = {}
    return image


def _packed(image: Image.Image, is_photo: bool) -> Bitmap:
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    return as_jpeg(image) if is_photo and image.mode == "RGB" else as_png(image)


def as_png(image: Image.Image) -> Bitmap:
    file = BytesIO()
    image.save(file, "PNG", compress_level=3)
    return Bitmap(file.getvalue(), "image/png", *image.size)


def as_jpeg(image: Image.Image) -> Bitmap:
    file = BytesIO()
    image.save(file, "JPEG", quality=90)
    return Bitmap(file.getvalue(), "image/jpeg", *image.size)
