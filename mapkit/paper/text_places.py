"""Where the text of a drawing ends up, once its groups are scaled, turned and moved."""

import cmath
import math
from collections.abc import Iterable, Iterator

from mapkit.paper.drawing import Box, Group, Item, Rect, Text

# How far accents and descenders reach from the baseline, in ems.
_ABOVE, _BELOW = 0.95, 0.25


def text_places(items: Iterable[Item]) -> Iterator[tuple[str, Box]]:
    """Each line of text that shows, and the box around it."""
    for item in items:
        if isinstance(item, Text) and item.text.strip():
            top, height = item.y - _ABOVE * item.size, (_ABOVE + _BELOW) * item.size
            yield item.text, Box(item.left, top, item.width, height)
        elif isinstance(item, Group):
            clip = item.clip
            window = (
                Box(clip.x, clip.y, clip.width, clip.height) if isinstance(clip, Rect) else None
            )
            for text, box in text_places(item.items):
                if window is None or window.meets(box):
                    yield text, _moved(_within(box, window or box), item)


def _within(box: Box, window: Box) -> Box:
    start = max(box.x, window.x), max(box.y, window.y)
    return Box.around([start, (min(box.right, window.right), min(box.bottom, window.bottom))])


def _moved(box: Box, group: Group) -> Box:
    factor, shift = cmath.rect(group.scale, math.radians(group.turn)), complex(*group.at)
    corners = (
        complex(x, y) * factor + shift for x in (box.x, box.right) for y in (box.y, box.bottom)
    )
    return Box.around((corner.real, corner.imag) for corner in corners)
