"""The card colour that a code such as #cf3f3f looks like."""

import colorsys
import re

from mapkit.games.routes.model.map import GRAY

# Up to which angle on the colour wheel each reaches. Between two, it could be either.
_HUES = (
    (12, "red"), (18, None), (41, "orange"), (48, None), (68, "yellow"), (78, None),
    (165, "green"), (185, None), (255, "blue"), (265, None), (338, "purple"), (345, None),
    (360, "red"),
)  # fmt: skip


def color_of_code(code: str) -> str | None:
    """None for any other text, and for a colour that is between two, such as brown or pale red."""
    if not (found := re.fullmatch(r"#(?:([0-9a-f]{6})(?:ff)?|([0-9a-f]{3}))", code.lower())):
        return None
    digits = found[1] or "".join(2 * digit for digit in found[2])
    hue, strength, light = colorsys.rgb_to_hsv(*(part / 255 for part in bytes.fromhex(digits)))
    if strength < 0.13 or light < 0.15:
        return "black" if light < 0.3 else "white" if light > 0.93 else GRAY
    name = next(name for end, name in _HUES if 360 * hue <= end)
    brown = name in ("orange", "yellow") and light < 0.68
    return None if brown or (name == "red" and strength < 0.45) else name
