"""Small pictures that the board and the cards share."""

from mapkit.paper.drawing import Circle, Group, Item, Outline, path
from mapkit.paper.theme.model import Theme

# Seen from the side, running to the right: 20 long and 10 high around the origin.
_ENGINE = path(
    "M-10 -5 L-3.4 -5 L-3.4 -4.1 L-4 -4.1 L-4 -2.4 L-1.2 -2.4 C-1.2 -4.5 1.4 -4.5 1.4 -2.4 "
    "L4.3 -2.4 L4.3 -3.4 L3.5 -5 L6.9 -5 L6.1 -3.4 L6.1 -2.4 L7 -2.4 C8.5 -1.8 8.5 0.8 7.4 1.4 "
    "L10 4.4 L7.6 4.4 L7.2 2 L-9.4 2 L-9.4 -4.1 L-10 -4.1 Z "
    "M-8.2 -3.6 L-5.2 -3.6 L-5.2 -1.4 L-8.2 -1.4 Z"
)
_WHEELS = ((-6.4, 2.7, 2.3), (-1.3, 2.7, 2.3), (2.7, 3.55, 1.45), (5.8, 3.55, 1.45))
_TRAM = path(
    "M-10 3.6 L-10 1.2 C-9.8 -1.2 -9 -2.4 -7.2 -2.4 L-0.6 -2.4 L-2.4 -3.6 L-0.9 -4.5 L-2.4 -4.5 "
    "L-2.4 -5.1 L2.4 -5.1 L2.4 -4.5 L0.3 -4.5 L-1.2 -3.6 L0.6 -2.4 L7.2 -2.4 "
    "C9 -2.4 9.8 -1.2 10 1.2 L10 3.6 Z "
    "M-9 1 C-8.8 -0.6 -8.3 -1.3 -7.2 -1.3 L-6 -1.3 L-6 1 Z "
    "M9 1 C8.8 -0.6 8.3 -1.3 7.2 -1.3 L6 -1.3 L6 1 Z "
    "M-5.1 -1.3 L-2 -1.3 L-2 1 L-5.1 1 Z M5.1 -1.3 L2 -1.3 L2 1 L5.1 1 Z "
    "M-1.1 -1.3 L1.1 -1.3 L1.1 2.7 L-1.1 2.7 Z"
)
_TRAM_WHEELS = tuple((x, 3.9, 1.1) for x in (-7, -4.4, 4.4, 7))


def locomotive(x: float, y: float, width: float, color: str, theme: Theme) -> list[Item]:
    """A steam engine or a tram, centred, and half as high as it is wide."""
    body, wheels = (_TRAM, _TRAM_WHEELS) if theme.vehicles == "trams" else (_ENGINE, _WHEELS)
    parts: list[Item] = [Outline(body, fill=color), *(Circle(*w, fill=color) for w in wheels)]
    return [Group(parts, at=(x, y), scale=width / 20, css_class="locomotive")]
