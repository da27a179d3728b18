"""Finds the pictures that have too few pixels for the size at which they are printed."""

import math
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.documents.findings.common_checks import COARSE_PICTURE
from mapkit.documents.findings.finding import Fault, JsonPath
from mapkit.documents.named_files import named_pictures
from mapkit.documents.wording import shown
from mapkit.paper.drawing import Size
from mapkit.paper.pictures import picture_size
from mapkit.paper.png import MM_PER_INCH
from mapkit.paper.settings import CARD_SIZES

ON_THE_BOARD = ("background", "title_image", "pictures")
# A card is held nearer to the eye than a board.
_CARD_DPI, _BOARD_DPI = 150, 100
_USUAL_BOARD, _LARGEST_TITLE = (790.0, 525.0), (150.0, 62.0)
# The most that a ticket's picture takes of the card's width and height.
_ON_A_TICKET = (0.83, 0.32)


def coarse_pictures(data: Any, settings: Any, folder: Path) -> Iterator[Fault]:
    """`data` is a map as it was typed, and `settings` its `print` with any flags applied."""
    for place, name in named_pictures(data):
        with suppress(MapkitError):  # One that cannot be read has a finding of its own.
            pixels = picture_size(folder / name.replace("\\", "/"))
            size = _printed_size(place, settings, pixels)
            least = _BOARD_DPI if place[1] in ON_THE_BOARD else _CARD_DPI
            dpi = min(p * MM_PER_INCH / mm for p, mm in zip(pixels, size, strict=True))
            if dpi < least:
                across, down = (math.ceil(mm * least / MM_PER_INCH) for mm in size)
                yield COARSE_PICTURE.at(
                    place,
                    f"{shown(name)} has {pixels[0]} by {pixels[1]} pixels, about {int(dpi)} dpi "
                    f"in print, and will look blurred; use one of at least {across} by {down}",
                )


def _printed_size(place: JsonPath, settings: Any, pixels: tuple[int, int]) -> Size:
    shape, card = pixels[0] / pixels[1], settings.card_size
    width, height = sorted(CARD_SIZES[card] if isinstance(card, str) else card)
    if place[0] != "print":
        return _ON_A_TICKET[0] * width, _ON_A_TICKET[1] * height
    if place[1] == "background":
        sizes = (getattr(settings, key, None) for key in ("background_size", "board_size"))
        short, long = sorted(next(filter(None, sizes), _USUAL_BOARD))
        return (long, short) if shape > 1 else (short, long)
    if place[1] == "title_image":
        wide = min(_LARGEST_TITLE[0], _LARGEST_TITLE[1] * max(shape, 1))
        return wide, wide / max(shape, 1)
    if place[1] == "pictures":
        placed = settings.pictures[place[2]]
        return placed.width, placed.height or placed.width / shape
    return width, height
