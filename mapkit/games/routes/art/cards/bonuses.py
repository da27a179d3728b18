"""A card for each award. One that counts only at some player counts says so."""

from collections.abc import Callable, Iterator, Sequence

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.cards import emblems
from mapkit.games.routes.art.cards.backs import back
from mapkit.games.routes.art.cards.blank import Blank
from mapkit.games.routes.art.cards.window import GOAL, Window
from mapkit.games.routes.art.rules.manual import Manual
from mapkit.games.routes.art.rules.scoring import most_finishers, plain, steps
from mapkit.paper.drawing import Box, Group, Item, Point
from mapkit.paper.kit import Card, Deck
from mapkit.paper.text import text_box

_GREEN = "#2f5d3a"
_STUB = 12.6


class Bonuses:
    def __init__(self, manual: Manual, blank: Blank, window: Window, palette: Palette) -> None:
        self.manual, self.blank, self.window, self.palette = manual, blank, window, palette
        self.say, self.counts, self.map = manual.say, manual.counts, manual.map
        self.picture = blank.strip(11.4, -_STUB - 14.4, 1.6)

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
        return Deck("bonus", title, cards, back(self.blank, self.map.name, title, _GREEN))

    def _lines(self) -> Iterator[Card]:
        for index, line in enumerate(self.map.bonus_lines):
            picture = self.window.line(line.via, self.palette.bonus_line(index), self.picture)
            stops = " – ".join(map(self.manual.scoring.name, line.via))
            for place, points in enumerate(line.awards, 1):
                winnable = [
                    players
                    for players, rules in self.manual.rules.items()
                    if most_finishers(self.map, line, rules, players) >= place
                ]
                text = self.say("card.line", nth=self.say(f"nth.{place}"))
                yield self._card(line.name, picture, text, points, winnable, stops)

    def _prize(self, award: str, emblem: Callable[[Point, float], Group]) -> Iterator[Card]:
        title, text = self.say(f"rules.{award}.title"), self.say(f"card.{award}")
        offers = self.counts.values(lambda rules: getattr(rules.awards, award) or None)
        for points, players in offers.items():
            yield self._card(title, [emblem(self.picture.middle, 33)], text, points, players)

    def _marked_cities(self) -> Iterator[Card]:
        marked = [city.name for city in self.map.cities if city.marked]
        offers = self.counts.values(lambda rules: rules.awards.marked_cities or None)
        for points, players in offers.items() if marked else ():
            title, text = self.say("rules.marked_cities.title"), self.say("card.marked_cities")
            picture = self.window.places(marked, GOAL, self.picture)
            names = ", ".join(self.manual.scoring.marked)
            yield self._card(title, picture, text, points, players, names)

    def _districts(self) -> Iterator[Card]:
        players = [count for count, rules in self.manual.rules.items() if rules.awards.districts]
        for index, district in enumerate(self.map.districts if players else ()):
            picture = self.window.places(
                district.cities, self.palette.district(index), self.picture
            )
            names = ", ".join(map(self.manual.scoring.name, district.cities))
            text = self.say("card.district")
            yield self._card(district.name, picture, text, district.points, players, names)

    def _grand_tours(self) -> Iterator[Card]:
        blank, title = self.blank, self.say("rules.grand_tours.title")
        offers = self.counts.values(lambda rules: tuple(rules.awards.grand_tours or ()) or None)
        for points, players in offers.items():
            text = f"{self.say('rules.grand_tours')} {self.counts.only(players)}"
            items = [
                *self._upper(title, [emblems.ring_track(self.picture.middle, 33)], text, ""),
                *blank.scale_of_points(blank.strip(-_STUB + 1.5, -1.3), steps(points), _GREEN),
            ]
            yield Card(title, blank.card(_GREEN, items), [title, points, players])

    def _card(
        self,
        title: str,
        picture: Sequence[Item],
        text: str,
        points: int,
        players: Sequence[int],
        places: str = "",
    ) -> Card:
        blank = self.blank
        stub = blank.strip(-_STUB, -0.01)
        label = Box(stub.x + 0.4, stub.y + 1.6, stub.width - 12.5, stub.height - 2.4)
        note = self.counts.only(players) if players else self.say("card.never")
        caption = blank.caption(label, self.say("card.bonus"), self.map.name, _GREEN)
        if note:
            caption = [text_box(label, note, blank.fonts.black, 3.1, GOAL, anchor="start")]
        items = [
            *self._upper(title, picture, text, places),
            *caption,
            blank.roundel((stub.right - 5, stub.middle[1] + 0.1), 5.3, plain(points), _GREEN),
        ]
        name = f"{title} ({plain(points)})"
        return Card(name, blank.card(_GREEN, items), [title, text, places, points, note])

    def _upper(self, title: str, picture: Sequence[Item], text: str, places: str) -> list[Item]:
        blank, fonts = self.blank, self.blank.fonts
        top, bottom = -_STUB - 13.8, -_STUB - 1
        split = top + 6.2 if places else top
        words = [
            text_box(
                blank.strip(split, bottom), text, fonts.regular, 2.6 if places else 3.1, blank.ink
            )
        ]
        if places:
            words.append(text_box(blank.strip(top, split, 1.6), places, fonts.bold, 2.4, blank.ink))
        tear = blank.perforation(blank.panel.bottom - _STUB, _GREEN)
        return [*blank.band(title, _GREEN), *picture, *words, *tear]
