"""The board's title: a plate, a cartouche or a station's sign."""

from collections.abc import Iterator
from dataclasses import dataclass

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.plates import Panel, engraved_plate, poster_plate
from mapkit.games.routes.art.board.symbols import locomotive
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.paper.colors import ink_on, mix
from mapkit.paper.drawing import Box, Circle, Group, Item, Line, Outline, rect
from mapkit.paper.engraving import corner_scrolls, flourish, hatching, notched, ruled_border
from mapkit.paper.pictures import picture_size
from mapkit.paper.text import LEADING, centered, fit, text_box

# A picture is at most this tall, and is cropped to between a square and this many times as wide.
_TALLEST_PICTURE, _WIDEST_SHAPE = 62.0, 4.0
_STRIPES = ("red", "orange", "yellow", "green", "blue", "purple")


@dataclass(frozen=True)
class _Words:
    """The map's name as it will be set, and the room that it and the designer's picture take."""

    name: str
    size: float
    width: float
    height: float
    players: str
    image: str | None
    picture_width: float
    picture_height: float

    def text(self, x: float, top: float, ink: str, palette: Palette) -> Group:
        box = Box(x - self.width / 2 - 1, top, self.width + 2, self.height + 0.1)
        return text_box(box, self.name, palette.style.fonts.black, self.size, ink)

    def picture(self, x: float, top: float, palette: Palette) -> list[Item]:
        box = Box(x - self.picture_width / 2, top, self.picture_width, self.picture_height)
        return [palette.style.picture(self.image, box)] if self.image else []


def title(loaded: LoadedRoutes, palette: Palette) -> Iterator[Panel]:
    """A wide one, and a narrower one for a board without room for that."""
    draw = {"poster": _plate, "engraved": _cartouche, "diagram": _sign}[palette.theme.panels]
    font, image = palette.style.fonts.black, loaded.map.print.title_image
    players = palette.style.words.player_range(loaded.player_counts)
    across, down = picture_size(palette.style.file(image)) if image else (1, 1)
    shape = min(max(across / down, 1), _WIDEST_SHAPE)
    for widest in (150, 90):
        name = fit(loaded.map.name, font, 19, widest, 44)
        width = max(70 if image else 46, *(font.width(line, name.size) for line in name.lines))
        height = name.size * (1 + (len(name.lines) - 1) * LEADING)
        tall = min(_TALLEST_PICTURE, width / shape) if image else 0
        words = _Words(
            loaded.map.name, name.size, width, height, players, image, tall * shape, tall
        )
        yield draw(words, palette)


def _plate(words: _Words, palette: Palette) -> Panel:
    ink, trim = ink_on(palette.frame), palette.trim
    ink = ink if palette.style.low_ink else mix(ink, palette.gold, 0.15)
    top = words.picture_height + 9 if words.image else 17
    width, height = words.width + 24, top + words.height + 16
    middle, font = width / 2, palette.style.fonts.italic
    rules = [[(middle + side * x, 12.4) for x in (12, middle - 12)] for side in (-1, 1)]
    emblem = words.picture(middle, 7, palette) or [
        *locomotive(middle, 11.5, 17, trim, palette.theme),
        *(Line(rule, stroke=trim, stroke_width=0.4) for rule in rules),
    ]
    items = [
        *poster_plate(width, height, palette.frame, trim, palette),
        *emblem,
        words.text(middle, top, ink, palette),
        centered(middle, height - 9.5, words.players, font, 5.4, trim, width=width - 20),
    ]
    return Panel(width, height, items)


def _cartouche(words: _Words, palette: Palette) -> Panel:
    """A tablet in a coloured surround, with scrollwork above, below and in its corners."""
    ink, fonts = palette.ink, palette.style.fonts
    width = words.width + 38
    middle, crest = width / 2, min(0.8 * width, 120)
    rise = 0.13 * crest
    top = rise + (words.picture_height + 15 if words.image else 24)
    tablet = Box(0, rise, width, top + words.height + 23 - rise)
    surround, inner = Outline(notched(tablet.inset(1.3), 7.2)), tablet.inset(4.6)
    emblem = words.picture(middle, rise + 12, palette) or locomotive(
        middle, rise + 16.5, 20, ink, palette.theme
    )
    below = top + words.height
    players = centered(middle, below + 8.6, words.players, fonts.italic, 6, ink, width=words.width)
    band = Outline([*surround.steps, *notched(inner, 6)])
    items: list[Item] = [
        flourish((middle, rise - 0.064 * crest), crest, ink),
        flourish((middle, tablet.bottom + 0.04 * crest), 0.62 * crest, ink, 180),
        *engraved_plate(tablet, 7, 0.8, palette),
        Outline(band.steps, fill=mix(palette.paper, palette.accent, 0.3)),
        hatching(tablet, 0.7, ink, 0.13, 45, band),
        *ruled_border(inner, 6, 0.45, ink, None),
        *corner_scrolls(inner.inset(6), min(0.36 * inner.height, 21), mix(ink, palette.gold, 0.25)),
        *emblem,
        Group([words.text(middle, top, palette.gold, palette)], at=(0.45, 0.45)),
        words.text(middle, top, ink, palette),
        Line([(middle - 16, below + 2.4), (middle + 16, below + 2.4)], stroke=palette.accent),
        players,
    ]
    return Panel(width, tablet.bottom + 0.62 * rise, items)


def _sign(words: _Words, palette: Palette) -> Panel:
    ink, colors = ink_on(palette.frame), palette.theme.colors
    left = 10 if words.image else 38
    top = words.picture_height + 13 if words.image else 8
    width, height = left + words.width + 10, top + words.height + 18
    middle, box = left + words.width / 2, Box(0, 0, width, height)
    step, y = width / len(_STRIPES), height / 2 - 2
    stripes = [
        rect(Box(step * n, height - 4, step + 0.1, 4), fill=getattr(colors, name))
        for n, name in enumerate(_STRIPES)
    ]
    emblem = words.picture(middle, 8, palette) or [
        Circle(19.5, y, 12, fill=palette.accent, stroke=ink, stroke_width=1.2),
        *locomotive(19.5, y - 0.8, 18, ink_on(palette.accent), palette.theme),
    ]
    font = palette.style.fonts.bold
    items = [
        Group([rect(box, fill=palette.frame), *stripes], clip=rect(box, 4)),
        *emblem,
        words.text(middle, top, ink, palette),
        centered(middle, height - 11.5, words.players, font, 5.6, ink, width=words.width),
    ]
    return Panel(width, height, items)
