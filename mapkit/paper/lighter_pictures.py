"""Swaps the pictures in some pages for ones that take fewer bytes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from io import BytesIO

from PIL import Image

from mapkit.paper.drawing import Drawing, Group, Item, Picture
from mapkit.paper.pictures import Bitmap

# No picture is made smaller than this on its longer side.
_LEAST_PIXELS = 300


def with_lighter_pictures(pages: Sequence[Drawing], share: float) -> list[Drawing]:
    lighter = cache(lambda bitmap: _lighter(bitmap, share))
    # A group that is drawn several times must stay one object, to be stored once.
    groups: dict[int, Group] = {}

    def changed(item: Item) -> Item:
        if isinstance(item, Picture):
            return replace(item, bitmap=lighter(item.bitmap))
        if isinstance(item, Group) and id(item) not in groups:
            groups[id(item)] = replace(item, items=[changed(inner) for inner in item.items])
        return groups.get(id(item), item)

    return [replace(page, items=[changed(item) for item in page.items]) for page in pages]


def _lighter(bitmap: Bitmap, share: float) -> Bitmap:
    most = max(round(share * max(bitmap.width, bitmap.height)), _LEAST_PIXELS)
    with Image.open(BytesIO(bitmap.data)) as image:
        image.thumbnail((most, most))
        is_opaque = (
            not image.has_transparency_data
            or image.convert("RGBA").getchannel("A").getextrema()[0] == 255
        )
        file, kind = BytesIO(), "jpeg" if is_opaque else "png"
        image.convert("RGB" if is_opaque else "RGBA").save(file, kind, quality=70)
        small = Bitmap(file.getvalue(), f"image/{kind}", *image.size)
    return small if len(small.data) < len(bitmap.data) else bitmap
