"""Stop signs and trams."""

from mapkit.games.tiles.art.style import SIGN_GREEN, Look
from mapkit.games.tiles.model.map import Line
from mapkit.paper import drawing
from mapkit.paper.colors import ink_on
from mapkit.paper.drawing import WHITE, Circle, Drawing, Group, Item, Outline, Polygon, Rect, path
from mapkit.paper.text import centered

# Small enough to leave a tile's tracks in sight.
_SIGN = 42
_TRAM = (84, 42)


def stop_sign(look: Look, letter: str) -> Drawing:
    side = _SIGN * look.scale
    ground = WHITE if look.low_ink else SIGN_GREEN
    return Drawing(side, side, [look.sign(letter, side / 2, side / 2, side / 2)], ground)


def tram_token(look: Look, line: Line) -> Drawing:
    """It has a front, since a tram never reverses."""
    ink = ink_on(line.color)
    items: list[Item] = [
        Rect(2, 2, _TRAM[0] - 4, _TRAM[1] - 4, 5, stroke=ink, stroke_width=0.8),
        centered(12.5, 21, line.name, look.fonts.black, 26, ink, width=17),
        Group([tram_from_the_side(ink)], at=(46, 21.3), scale=0.41),
        Polygon([(71, 13), (78, 21), (71, 29)], fill=ink),
    ]
    width, height = (side * look.scale for side in _TRAM)
    return Drawing(width, height, [Group(items, scale=look.scale)], line.color)


def tram_from_the_side(ink: str) -> Group:
    """In one ink, about 100 units long, with its middle at (0, 0)."""
    body = "M-44 -16 L44 -16 L50 4 L50 22 L-50 22 L-50 4 Z"
    windows = "".join(f"M{x} -11 L{x + 12} -11 L{x + 12} 4 L{x} 4 Z" for x in range(-38, 27, 16))
    stripe = "M-46 12 L46 12 L46 14 L-46 14 Z"
    pantograph = [(0, -22), (-11, -29), (0, -36), (11, -29), (0, -22)]
    return Group(
        [
            Outline(path(body + windows + stripe), fill=ink),
            Rect(-36, -23, 72, 5, 2.5, fill=ink),
            drawing.Line(pantograph, stroke=ink, stroke_width=2),
            drawing.Line([(-10, -36), (10, -36)], stroke=ink, stroke_width=2, round_ends=True),
            *(Circle(x, 26, 6.5, fill=ink) for x in (-30, -14, 14, 30)),
            Rect(-52, 33, 104, 2, 1, fill=ink),
        ]
    )
