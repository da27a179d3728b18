"""The train cards: a wagon, a tram or a picture, with its colour's symbol in two corners."""

from collections.abc import Sequence

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.symbols import locomotive
from mapkit.games.routes.art.cards.backs import back
from mapkit.games.routes.art.cards.card_frame import CardFrame
from mapkit.games.routes.art.cards.scenes import scene
from mapkit.games.routes.art.cards.trams import rainbow_tram, tram
from mapkit.games.routes.art.cards.wagons import engine, wagon
from mapkit.games.routes.art.rules.rule_text import RuleText
from mapkit.paper.colors import INK, channels, ink_on, is_light, mix
from mapkit.paper.components import Card, Deck
from mapkit.paper.drawing import WHITE, Box, Circle, Drawing, Group, Item, rect
from mapkit.paper.engraving import ruled_border, shaded
from mapkit.paper.text import text_box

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
        vehicle = (tram if blank.theme.vehicles == "trams" else wagon)(number, color)
        symbol = self.palette.symbol(name, 0, 0, 1.15 * _BADGE, self.palette.ink_on(name))
        items = [
            *self._picture(name, scene(blank, number, tone), vehicle),
            *self._badges(symbol, color, self.manual.say.color(name), tone),
        ]
        return blank.card(tone if blank.low_ink else color, items, mix(tone, WHITE, 0.76))

    def _locomotive(self, colors: Sequence[str]) -> Drawing:
        blank, tone = self.blank, self.blank.colors.locomotive
        fills = [self.palette.fill(name) for name in colors] or [tone]
        hues = [fill for fill in fills if max(channels(fill)) - min(channels(fill)) > 0.15] or fills
        vehicle = rainbow_tram(hues) if blank.theme.vehicles == "trams" else engine(tone)
        symbol = locomotive(0, -0.1, 1.45 * _BADGE, ink_on(tone), blank.theme)
        items = [
            *self._picture("locomotive", scene(blank, 0, tone, hues), vehicle),
            *self._badges(symbol, tone, self.manual.say("card.locomotive"), tone),
        ]
        return blank.card(
            tone if blank.low_ink or blank.theme.cards == "diagram" else blank.trim, items
        )

    def _picture(self, name: str, around: list[Item], vehicle: list[Item]) -> list[Item]:
        """The designer's own, or else the vehicle in its scene."""
        if own := self.manual.map.print.train_cards.get(name):
            return [self.blank.picture(own, self.blank.panel)]
        if self.blank.theme.cards == "engraved":
            vehicle = [part for item in vehicle for part in shaded(item, self.blank.ink)]
        return [Group([*around, Group(vehicle, scale=1.04)], at=self.rail)]

    def _badges(self, symbol: Sequence[Item], color: str, name: str, tone: str) -> list[Item]:
        blank, panel = self.blank, self.blank.panel
        edge = INK if is_light(color) else WHITE
        badge = [Circle(0, 0, _BADGE, fill=color, stroke=edge, stroke_width=0.45), *symbol]
        inset = _BADGE + 1.3
        plate = Box(panel.x + 1.6, panel.bottom - inset - 2.9, panel.width - 2 * inset - 1.8, 5.8)
        label: list[Item] = [rect(plate, 1.2, fill=blank.paper)]
        room, ink = plate.inset(1, 0.3), blank.readable(tone)
        if blank.theme.cards == "engraved":
            label, room = (
                ruled_border(plate, 1, 0.27, blank.ink, blank.paper),
                plate.inset(1.8, 0.6),
            )
            badge.append(Circle(0, 0, _BADGE + 0.3, stroke=blank.ink, stroke_width=0.18))
        return [
            Group(badge, at=(panel.x + inset, panel.y + inset)),
            Group(badge, at=(panel.right - inset, panel.bottom - inset)),
            *label,
            text_box(room, name.upper(), blank.fonts.black, 3.3, ink),
        ]
