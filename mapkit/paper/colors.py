"""Arithmetic on #rrggbb colours."""

from collections.abc import Sequence

from mapkit.paper.drawing import WHITE

# The dark that is written on a light ground, in any theme.
INK = "#2a2622"


def in_turn(inks: Sequence[str], index: int) -> str:
    return inks[index % len(inks)]


def channels(color: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(color[1:])
    return red / 255, green / 255, blue / 255


def mix(color: str, other: str, share: float) -> str:
    """`color`, moved by `share` (0 to 1) towards `other`."""
    pairs = zip(channels(color), channels(other), strict=True)
    return "#" + bytes(round(255 * (a + (b - a) * share)) for a, b in pairs).hex()


def is_light(color: str) -> bool:
    red, green, blue = channels(color)
    return 0.299 * red + 0.587 * green + 0.114 * blue > 0.6


def ink_on(color: str) -> str:
    """Dark or white, whichever can be read on `color`."""
    return INK if is_light(color) else WHITE
