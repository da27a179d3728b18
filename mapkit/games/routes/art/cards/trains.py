"""The train cards: a wagon on a viaduct, with its colour's symbol in two corners."""

from collections.abc import Sequence

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.symbols import locomotive
from mapkit.games.routes.art.cards.backs import back, rays
from mapkit.games.routes.art.cards.card_frame import CardFrame
from mapkit.games.routes.art.cards.wagons import engine, wagon
from mapkit.games.routes.art.rules.rule_text import RuleText
from mapkit.paper.colors import INK, channels, ink_on, is_light, mix
from mapkit.paper.components import Card, Deck
from mapkit.paper.drawing import WHITE, Box, Circle, Drawing, Group, Item, Outline, Rect, path, rect
from mapkit.paper.text import text_box

_SPAN, _PIER = 13.0, 2.8
_BADGE = 4.3


class Trains:
    def __init__(self, manual: RuleText, blank: CardFrame, palette: Palette) -> None:
        self.manual, self.blank, self.palette = manual, blank, palette
        self.rail = (blank.panel.middle[0], blank.panel.middle[1] + 5.5)

    def deck(self) -> Deck:
        say = self.manual.say
        colors, locomotives = self.manual.card_counts()
        cards = [
            Card(say.color(color), self._wagon(number, color), ["color", color], count)
            for number, (color, count) in enumerate(colors.items())
        ]
        engines = self._locomotive(list(colors))
        cards.append(Card(say("card.locomotive"), engines, ["locomotive"], locomotives))
        title = say("card.train_deck")
        reverse = back(self.blank, title, self.blank.colors.trains)
        return Deck("trains", title, cards, reverse, apart=True)

    def _wagon(self, number: int, name: str) -> Drawing:
        blank, color = self.blank, self.palette.fill(name)
        # A white card needs some shade to draw its landscape with.
        tone = mix(color, INK, 0.22) if min(channels(color)) > 0.85 else color
        sun = (self.rail[0], self.rail[1] - 9)
        sky: list[Item] = [
            rays(sun, [mix(tone, WHITE, 0.66)]),
            Circle(*sun, 14.5, fill=mix(tone, WHITE, 0.9)),
        ]
        symbol = self.palette.symbol(name, 0, 0, 1.15 * _BADGE, self.palette.ink_on(name))
        items = [
            *self._landscape(sky, tone),
            Group(wagon(number, color), at=self.rail, scale=1.04),
            *self._badges(symbol, color, self.manual.say.color(name), tone),
        ]
        return blank.card(tone if blank.low_ink else color, items, mix(tone, WHITE, 0.76))

    def _locomotive(self, colors: Sequence[str]) -> Drawing:
        (x, y), tone = self.rail, self.blank.colors.locomotive
        fills = [self.palette.fill(name) for name in colors]
        hues = [fill for fill in fills if max(channels(fill)) - min(channels(fill)) > 0.15] or fills
        tints = [mix(hue, WHITE, 0.25) for hue in hues]
        sky: list[Item] = [
            *(
                Group([rays((0, 0), tints[half::2] or tints, 16)], at=(x, y - 9), turn=half * 11.25)
                for half in (0, 1)
            ),
            Circle(x, y - 9, 15.5, fill=self.blank.paper, stroke=self.blank.trim, stroke_width=0.6),
        ]
        puffs = [
            (9.6, -20, 1.6),
            (7, -22.2, 2.1),
            (3.2, -23.4, 2.5),
            (-1, -23.4, 2.1),
            (-4.4, -22.8, 1.4),
        ]
        smoke = [Circle(*puff, stroke=INK, stroke_width=0.4) for puff in puffs]
        smoke += [Circle(*puff, fill=WHITE) for puff in puffs]
        symbol = locomotive(0, -0.1, 1.45 * _BADGE, ink_on(tone), self.blank.theme)
        items = [
            *self._landscape(sky, tone),
            Group([*smoke, *engine(tone)], at=self.rail, scale=1.04),
            *self._badges(symbol, tone, self.manual.say("card.locomotive"), tone),
        ]
        return self.blank.card(tone if self.blank.low_ink else self.blank.trim, items)

    def _landscape(self, sky: Sequence[Item], tone: str) -> list[Item]:
        rail = Rect(-200, 0, 400, 0.6, fill=INK)
        if self.blank.low_ink:
            return [Group([rail], at=self.rail)]
        far = "M-200 -5 L-24 -5 C-15 -9 -8 0 2 0 C12 0 16 -8 24 -6 L200 -6 L200 400 L-200 400 Z"
        near = (
            "M-200 12 L-24 12 C-12 17 -4 15 4 12.5 C12 10 18 13 24 15 L200 15 L200 400 L-200 400 Z"
        )
        reach = int(self.blank.panel.width / _SPAN / 2) + 1
        arches = "".join(_arch(n * _SPAN) for n in range(-reach, reach + 1))
        stone = mix(tone, INK, 0.45 if is_light(tone) else 0.35)
        items: list[Item] = [
            Outline(path(far), fill=mix(tone, WHITE, 0.56)),
            Outline(path(near), fill=mix(tone, WHITE, 0.28)),
            Outline(path(f"M-200 0 L200 0 L200 400 L-200 400 Z {arches}"), fill=stone),
            Rect(-200, 1.5, 400, 0.3, fill=mix(stone, WHITE, 0.3)),
            rail,
        ]
        return [*sky, Group(items, at=self.rail)]

    def _badges(self, symbol: Sequence[Item], color: str, name: str, tone: str) -> list[Item]:
        blank, panel = self.blank, self.blank.panel
        edge = INK if is_light(color) else WHITE
        badge = [Circle(0, 0, _BADGE, fill=color, stroke=edge, stroke_width=0.45), *symbol]
        inset = _BADGE + 1.3
        plate = Box(panel.x + 1.6, panel.bottom - inset - 2.9, panel.width - 2 * inset - 1.8, 5.8)
        return [
            Group(badge, at=(panel.x + inset, panel.y + inset)),
            Group(badge, at=(panel.right - inset, panel.bottom - inset)),
            rect(plate, 1.2, fill=blank.paper),
            text_box(
                plate.inset(1, 0.3), name.upper(), blank.fonts.black, 3.3, blank.readable(tone)
            ),
        ]


def _arch(x: float) -> str:
    """An opening in the viaduct, as a ring that is cut out of it."""
    half = (_SPAN - _PIER) / 2
    left, right = x - half, x + half
    return f"M{left} 399 L{left} 8.6 C{left} 1.8 {right} 1.8 {right} 8.6 L{right} 399 Z"
