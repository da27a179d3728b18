"""Pictures that were dropped on the page. Each is kept beside the map, under a free name."""

import os
from collections.abc import Callable
from io import BytesIO
from itertools import count
from pathlib import Path

from PIL import Image, ImageOps

from mapkit.documents.errors import MapkitError
from mapkit.documents.json.values import Json, Steps, put
from mapkit.documents.named_files import named_pictures
from mapkit.documents.writing import write_file
from mapkit.games.routes.face.layout import working_layout
from mapkit.paper.card_pictures import slug
from mapkit.paper.pictures import Bitmap, as_jpeg, read_picture
from mapkit.studio.folder_guard import is_inside
from mapkit.studio.parsed_map import ParsedMap
from mapkit.studio.uploads import Upload, unpacked

_PIXELS_A_SIDE = (1600, 6200)
# Enough for the largest card at 300 dpi.
_PHOTO_PIXELS = 3400
_PHOTOS = "pictures"


def with_background(parsed: ParsedMap, upload: Upload, prepare: Callable[[], None]) -> str:
    """The text that uses it. `prepare` is called once nothing is left to refuse."""
    data, part = parsed.with_editor().copy_of_data(), parsed.drawn()
    with unpacked([upload]) as (paths, _):
        picture = read_picture(paths[0])
    sizes = working_layout(part.loaded.map).sizes
    with Image.open(BytesIO(picture.data)) as image:
        fitted = as_jpeg(_fitted(image, (sizes.width, sizes.height, sizes.frame)))
    name = _free_name(parsed, "background", fitted)
    put(data, ["print", "background"], name)
    put(data, ["print", "background_size"], [sizes.width, sizes.height])
    return _written(parsed, data, name, fitted, prepare)


def with_photo(parsed: ParsedMap, place: Steps, upload: Upload, prepare: Callable[[], None]) -> str:
    """The same for a ticket, a city, the title or the cards' backs."""
    data = parsed.copy_of_data()
    with unpacked([upload]) as (paths, _):
        picture = read_picture(paths[0], _PHOTO_PIXELS, as_it_is=False)
    name = _free_name(parsed, f"{_PHOTOS}/{slug(paths[0].stem) or 'picture'}", picture)
    put(data, place, name)
    if tuple(place) not in dict(named_pictures(data)):
        raise MapkitError("no picture can go there")
    return _written(parsed, data, name, picture, prepare)


def _free_name(parsed: ParsedMap, stem: str, picture: Bitmap) -> str:
    """A file that holds the same picture serves again."""
    folder, ending = parsed.path.parent, "png" if picture.media_type == "image/png" else "jpg"
    if not is_inside((folder / stem).parent, folder):
        raise MapkitError(
            f'"{_PHOTOS}" leads out of the map\'s folder, where the studio never writes'
        )

    def serves(file: Path) -> bool:
        is_plain = file.is_file() and not file.is_symlink()
        return file.read_bytes() == picture.data if is_plain else not os.path.lexists(file)

    names = (f"{stem}.{ending}" if n == 1 else f"{stem}-{n}.{ending}" for n in count(1))
    return next(name for name in names if serves(folder / name))


def _written(
    parsed: ParsedMap, data: Json, name: str, picture: Bitmap, prepare: Callable[[], None]
) -> str:
    text = parsed.text_with(data)
    prepare()
    write_file(parsed.path.parent / name, picture.data)
    return text


def _fitted(image: Image.Image, board_mm: tuple[float, float, float]) -> Image.Image:
    """A background fills the board, so the picture gets margins that keep its shape."""
    fewest, most = _PIXELS_A_SIDE
    scale = min(max(fewest, *image.size), most) / max(board_mm)
    width, height, frame = (round(mm * scale) for mm in board_mm)
    inner = ImageOps.contain(image.convert("RGBA"), (width - 2 * frame, height - 2 * frame))
    sheet = Image.new("RGB", (width, height), "white")
    sheet.paste(inner, ((width - inner.width) // 2, (height - inner.height) // 2), inner)
    return sheet
