"""The grain of the paper, which a theme lays over the board's ground and the cards."""

from functools import lru_cache
from pathlib import Path

import numpy as np
from PIL import Image

from mapkit.paper.drawing import Box, Group, Item, Picture
from mapkit.paper.pictures import Bitmap, as_png, cropped_picture
from mapkit.paper.theme.model import Theme

_STAIN = (122, 82, 28)
# The size of each kind of blotch, as a share of the longer side, and how dark it is.
_BLOTCHES = ((0.25, 0.22), (0.07, 0.16), (0.02, 0.1), (0.005, 0.09), (0, 0.1))
_MOST_PIXELS_A_SIDE = 640


def texture(theme: Theme, box: Box) -> list[Item]:
    if theme.texture == "none" or not theme.texture_strength:
        return []
    if theme.texture == "old-paper":
        per_mm = min(1.6, _MOST_PIXELS_A_SIDE / max(box.width, box.height))
        bitmap = _old_paper(round(box.width * per_mm), round(box.height * per_mm))
    else:
        bitmap = cropped_picture(Path(theme.texture), box.width, box.height, per_mm=6)
    # Never so strong that it hides the coast.
    opacity = 0.6 * theme.texture_strength
    picture = Picture(box.x, box.y, box.width, box.height, bitmap, opacity)
    return [Group([picture], css_class="texture")]


@lru_cache(maxsize=4)
def _old_paper(width: int, height: int) -> Bitmap:
    """A brown stain of uneven depth, which is deepest toward the edges."""
    chance, depth = np.random.RandomState(1900), np.zeros((height, width))
    for size, darkness in _BLOTCHES:
        cell = max(size * max(width, height), 1)
        noise = chance.uniform(-1, 1, (int(height / cell) + 2, int(width / cell) + 2))
        smooth = Image.fromarray(noise.astype("f")).resize(
            (width, height), Image.Resampling.BICUBIC
        )
        depth += darkness * np.asarray(smooth)
    down, across = np.ogrid[-1 : 1 : height * 1j, -1 : 1 : width * 1j]
    depth = 0.12 + 0.55 * depth + 0.3 * (down**6 + across**6)
    # Few levels keep the file small.
    levels = (np.clip(depth, 0, 1) * 31).round() * 8
    image = Image.new("RGBA", (width, height), _STAIN)
    image.putalpha(Image.fromarray(levels.astype("B")))
    return as_png(image)
