"""A card for each award. One that counts only at some player counts says so."""

from collections.abc import Callable, Iterator, Sequence

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.cards import emblems
from mapkit.games.routes.art.cards.backs import back
from mapkit.games.routes.art.cards.card_frame import STUB, CardFrame
from mapkit.games.routes.art.cards.card_map import CardMap
from mapkit.games.routes.art.rules.rule_text import RuleText
from mapkit.games.routes.art.rules.scoring import plain, steps
from mapkit.games.routes.model.names import WIDE_DASH
from mapkit.paper.components import Card, Deck
from mapkit.paper.drawing import Box, Group, Item, Point
from mapkit.paper.text import text_box

_MOST_IN_A_COLUMN = 10

Emblem = Callable[[Point, float, CardFrame], Group]


class Bonuses:
    def __init__(
        self, manual: RuleText, blank: CardFrame, window: CardMap, palette: Palette
    ) -> None:
        self.manual, self.blank, self.window, self.palette = manual, blank, window, palette
        self.say, self.counts, self.map = manual.say, manual.counts, manual.map
        self.color = blank.colors.bonus
        room = blank.strip(11.2, -STUB - 7.8, 1.4)
        if window.is_upright:
            self.picture = Box(room.x, room.y, room.width - 15, room.height)
            self.places = Box(self.picture.right + 0.6, room.y, 14.4, room.height)
        else:
            self.picture = Box(room.x, room.y, room.width, room.height - 7)
            self.places = Box(room.x, self.picture.bottom + 0.6, room.width, 6.4)

    def deck(self) -> Deck:
        cards = [
            *self._lines(),
            *self._prize("longest_path", emblems.winding_track),
            *self._prize("most_tickets", emblems.fan_of_tickets),
            *self._grand_tours(),
            *self._marked_cities(),
            *self._districts(),
        ]
        title = self.say("card.bonus_deck")
        return Deck("bonus", title, cards, back(self.blank, title, self.color))

    def _lines(self) -> Iterator[Card]:
        for index, line in enumerate(self.map.bonus_lines):
            picture = self.window.line(line.via, self.palette.bonus_line(index), self.picture)
            stops = [self.manual.scoring.name(city) for city in line.via]
            for place, points in enumerate(line.awards, 1):
                winnable = [
                    players
                    for players, rules in self.manual.rules.items()
                    if self.manual.scoring.pairs.most_finishers(line, rules, players) >= place
                ]
                text = self.say("card.line", nth=self.say(f"nth.{place}"))
                body = self._with_map(picture, self._listed(stops, WIDE_DASH), text)
                yield self._card(line.name, body, points, winnable, [text, *stops])

    def _prize(self, award: str, emblem: Emblem) -> Iterator[Card]:
        title, text = self.say(f"rules.{award}.title"), self.say(f"card.{award}")
        offers = self.counts.values(lambda rules: getattr(rules.awards, award) or None)
        for points, players in offers.items():
            yield self._card(title, self._with_emblem(emblem, text), points, players)

    def _marked_cities(self) -> Iterator[Card]:
        marked = [city.name for city in self.map.cities if city.marked]
        offers = self.counts.values(lambda rules: rules.awards.marked_cities or None)
        title, text = self.say("rules.marked_cities.title"), self.say("card.marked_cities")
        for points, players in offers.items() if marked else ():
            yield self._cities_card(title, text, marked, self.blank.colors.goal, points, players)

    def _districts(self) -> Iterator[Card]:
        players = [count for count, rules in self.manual.rules.items() if rules.awards.districts]
        text = self.say("card.district")
        for index, area in enumerate(self.map.districts if players else ()):
            ink = self.palette.district(index)
            yield self._cities_card(area.name, text, area.cities, ink, area.points, players)

    def _cities_card(
        self, title: str, text: str, cities: list[str], ink: str, points: int, players: list[int]
    ) -> Card:
        names = [self.manual.scoring.name(city) for city in cities]
        picture = self.window.places(cities, ink, self.picture)
        body = self._with_map(picture, self._listed(names, ", "), text)
        return self._card(title, body, points, players, sorted(names))

    def _listed(self, names: Sequence[str], separator: str) -> str:
        in_a_column = self.window.is_upright and len(names) <= _MOST_IN_A_COLUMN
        return ("\n" if in_a_column else separator).join(names)

    def _grand_tours(self) -> Iterator[Card]:
        blank, title = self.blank, self.say("rules.grand_tours.title")
        offers = self.counts.values(lambda rules: tuple(rules.awards.grand_tours or ()) or None)
        for points, players in offers.items():
            text = f"{self.say('rules.grand_tours')} {self.counts.only(players)}"
            items = [
                *blank.band(title, self.color),
                *self._with_emblem(emblems.ring_track, text),
                *blank.perforation(blank.panel.bottom - STUB, self.color),
                *blank.scale_of_points(blank.strip(-STUB + 1.5, -1.3), steps(points), self.color),
            ]
            yield Card(title, blank.card(self.color, items), [title, points, players])

    def _with_emblem(self, emblem: Emblem, text: str) -> list[Item]:
        blank = self.blank
        words = text_box(
            blank.strip(-STUB - 14, -STUB - 1), text, blank.fonts.regular, 3.1, blank.ink
        )
        return [emblem(blank.strip(11, -STUB - 14).middle, 33, blank), words]

    def _with_map(self, picture: Sequence[Item], places: str, text: str) -> list[Item]:
        blank, fonts = self.blank, self.blank.fonts
        rule = text_box(blank.strip(-STUB - 7.4, -STUB - 1), text, fonts.regular, 2.6, blank.ink)
        return [*picture, text_box(self.places, places, fonts.bold, 2.6, blank.ink), rule]

    def _card(
        self,
        title: str,
        body: Sequence[Item],
        points: int,
        players: Sequence[int],
        places: Sequence[str] = (),
    ) -> Card:
        blank = self.blank
        stub, room = blank.stub(plain(points), self.color)
        note = self.counts.only(players) if players else self.say("card.never")
        caption = blank.caption(room, self.say("card.bonus"), self.color)
        if note:
            caption = [
                text_box(room, note, blank.fonts.black, 3.1, self.blank.colors.goal, anchor="start")
            ]
        front = blank.card(self.color, [*blank.band(title, self.color), *body, *stub, *caption])
        return Card(f"{title} ({plain(points)})", front, [title, places, points, note])
