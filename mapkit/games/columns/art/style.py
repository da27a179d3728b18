"""What every printed part of a column game shares: inks, names and small marks."""

from collections.abc import Sequence
from pathlib import Path

from mapkit.games.columns.art.sights import Tones
from mapkit.games.columns.art.trams_and_conductor import BRASS, IRON
from mapkit.games.columns.model.map import Color, ColumnMap, Tram
from mapkit.paper.colors import channels, ink_on, is_light, mix
from mapkit.paper.drawing import WHITE, Box, Drawing, Group, Item, Polygon, rect
from mapkit.paper.palette import Colors, star_points
from mapkit.paper.style import Style

# Cards are drawn this wide, and then scaled to their size.
WIDTH = 44.0
# A squatter card gets wider margins, and not a thinner picture.
_LOWEST = 58.0
BAND = 13.0
HEAD = BAND / 2
# How far a picture runs past the cut line, for the bleed.
PAST_EDGE = 40.0


class Look:
    def __init__(self, map: ColumnMap, folder: Path) -> None:
        self.map = map
        self.style = style = Style(map.print, folder, Path(__file__).with_name("words"))
        self.fonts, self.say, self.low_ink = style.fonts, style.words, style.low_ink
        self.palette = Colors(style, [color.name for color in map.colors])
        inks = style.theme.columns
        self.ink = style.color("ink", inks.ink)
        self.paper = WHITE if style.low_ink else style.color("paper", inks.paper)
        self.frame = style.color("frame", inks.frame)
        self.money = style.color("money", inks.money)
        self.faint = mix(self.ink, self.paper, 0.38)
        width, height = style.card_size
        self.height = max(_LOWEST, WIDTH * height / width)

    def color_ink(self, color: Color) -> str:
        """A colour's ink. A white would vanish on the paper, so it is greyed."""
        ink = self.palette.fill(color.name)
        return mix(ink, IRON, 0.22) if min(channels(ink)) > 0.8 else ink

    def symbol(self, color: Color, x: float, y: float, size: float, ink: str = "") -> list[Item]:
        return self.palette.symbol(color.name, x, y, size, ink or self.color_ink(color))

    def color_name(self, color: Color) -> str:
        return self.say.own(color.label) if color.label else self.say.color(color.name)

    def tram_name(self, tram: Tram) -> str:
        return self.say.own(tram.label or tram.name)

    def sum_of(self, cards: int) -> str:
        """So many money cards as a sum, such as "5,000"."""
        return f"{cards * self.map.banknote.value:,}".replace(",", self.say("columns.thousands"))

    def tones(self, ink: str) -> Tones:
        if self.low_ink:
            return Tones(self.strong(ink), mix(ink, WHITE, 0.6), mix(ink, WHITE, 0.9), WHITE, WHITE)
        base = mix(ink, "#6b4a1f", 0.12) if is_light(ink) else ink
        wall, far, sky = (mix(base, self.paper, share) for share in (0.16, 0.64, 0.84))
        return Tones(mix(base, IRON, 0.58), wall, far, sky, self.paper)

    def strong(self, ink: str) -> str:
        """The ink, darkened if it is too pale to read on paper."""
        return mix(ink, IRON, 0.42) if is_light(ink) else ink

    def band(self, ink: str) -> tuple[Item, str]:
        """The head of a card, which shows when cards overlap, and the ink to write on it."""
        top = BAND - 1.6 if self.low_ink else -PAST_EDGE
        shape = rect(Box(-PAST_EDGE, top, WIDTH + 2 * PAST_EDGE, BAND - top), fill=ink)
        return shape, self.strong(ink) if self.low_ink else ink_on(ink)

    def card(self, items: Sequence[Item]) -> Drawing:
        width, height = self.style.card_size
        scale = height / self.height
        face = Group(items, at=((width - scale * WIDTH) / 2, 0), scale=scale)
        return Drawing(width, height, [face], self.paper)


def star(x: float, y: float, radius: float, ground: str = IRON) -> Polygon:
    """The mark of one point: gold, or white on a band that is too near gold itself."""
    points = [(x + across, y + down) for across, down in star_points(5, 0.48 * radius, radius)]
    gold = WHITE if is_light(ground) else mix(BRASS, "#ffe566", 0.7)
    return Polygon(points, fill=gold, stroke=IRON, stroke_width=radius / 11, css_class="star")
