"""Small pictures that the board and the cards share."""

from mapkit.paper.drawing import Circle, Group, Item, Outline, path

# Seen from the side, running to the right: 20 long and 10 high around the origin.
_ENGINE = path(
    "M-10 -5 L-3.4 -5 L-3.4 -4.1 L-4 -4.1 L-4 -2.4 L-1.2 -2.4 C-1.2 -4.5 1.4 -4.5 1.4 -2.4 "
    "L4.3 -2.4 L4.3 -3.4 L3.5 -5 L6.9 -5 L6.1 -3.4 L6.1 -2.4 L7 -2.4 C8.5 -1.8 8.5 0.8 7.4 1.4 "
    "L10 4.4 L7.6 4.4 L7.2 2 L-9.4 2 L-9.4 -4.1 L-10 -4.1 Z "
    "M-8.2 -3.6 L-5.2 -3.6 L-5.2 -1.4 L-8.2 -1.4 Z"
)
_WHEELS = ((-6.4, 2.7, 2.3), (-1.3, 2.7, 2.3), (2.7, 3.55, 1.45), (5.8, 3.55, 1.45))


def locomotive(x: float, y: float, width: float, color: str) -> list[Item]:
    """A steam engine, centred, and half as high as it is wide."""
    parts: list[Item] = [Outline(_ENGINE, fill=color), *(Circle(*w, fill=color) for w in _WHEELS)]
    return [Group(parts, at=(x, y), scale=width / 20, css_class="locomotive")]
