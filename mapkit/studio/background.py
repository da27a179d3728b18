"""A picture to trace over, fitted to the board and kept beside the map."""

import os
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps

from mapkit.documents.errors import MapkitError
from mapkit.documents.json.values import put
from mapkit.documents.writing import write_file
from mapkit.games.routes.face.layout import working_layout
from mapkit.paper.pictures import as_jpeg, read_picture
from mapkit.studio.parsed_map import ParsedMap
from mapkit.studio.uploads import Upload

_PIXELS_A_SIDE = (1600, 6200)


def with_background(parsed: ParsedMap, upload: Upload) -> str:
    """Write the picture under a name that is free, and give the text that uses it."""
    data, part = parsed.with_editor().copy_of_data(), parsed.drawable_part
    if part is None:
        raise MapkitError("mend the errors first, so that the board can be drawn")
    with TemporaryDirectory() as scratch:
        try:
            picture = read_picture(upload.write_in(Path(scratch)))
        except MapkitError as error:
            raise MapkitError(str(error).replace(scratch + os.sep, "")) from error
    names = ("background.jpg" if n == 1 else f"background-{n}.jpg" for n in count(1))
    name = next(name for name in names if not os.path.lexists(part.loaded.folder / name))
    put(data, ["print", "background"], name)
    text = parsed.text_with(data)
    sizes = working_layout(part.loaded.map).sizes
    with Image.open(BytesIO(picture.data)) as image:
        fitted = _fitted(image, (sizes.width, sizes.height, sizes.frame))
    write_file(part.loaded.folder / name, as_jpeg(fitted).data)
    return text


def _fitted(image: Image.Image, board_mm: tuple[float, float, float]) -> Image.Image:
    """A background is stretched to the board, so the picture gets margins that keep its shape."""
    fewest, most = _PIXELS_A_SIDE
    scale = min(max(fewest, *image.size), most) / max(board_mm)
    width, height, frame = (round(mm * scale) for mm in board_mm)
    inner = ImageOps.contain(image.convert("RGBA"), (width - 2 * frame, height - 2 * frame))
    sheet = Image.new("RGB", (width, height), "white")
    sheet.paste(inner, ((width - inner.width) // 2, (height - inner.height) // 2), inner)
    return sheet
