"""Everything that a column game prints."""

from collections.abc import Iterator

from mapkit.games.columns.art import rulebook
from mapkit.games.columns.art.deck_cards import banknote, conductor_card, station_card
from mapkit.games.columns.art.mat import play_mat
from mapkit.games.columns.art.score_pad import score_pad
from mapkit.games.columns.art.style import Look
from mapkit.games.columns.art.table_cards import overview_card, plain_back, terminal_card, tram_card
from mapkit.games.columns.model.loaded import LoadedColumns
from mapkit.paper.components import Board, Card, Deck, Rulebook, Sheet


class ColumnPrinter:
    """Prints under the rules for the most players."""

    def __init__(self, loaded: LoadedColumns) -> None:
        self.map = loaded.map
        self.rules_by_players = loaded.rules
        self.players = max(loaded.player_counts)
        self.rules = loaded.rules[self.players]
        self.look = Look(loaded.map, loaded.folder)
        self.style = self.look.style

    def decks(self) -> list[Deck]:
        look, say = self.look, self.look.say
        decks = [
            Deck("stations", say("columns.deck.stations"), [*self._stations()], banknote(look))
        ]
        face_up = {
            "trams": self._trams(),
            "terminals": self._terminals(),
            "overviews": self._overviews(),
        }
        for key, cards in face_up.items():
            title = say(f"columns.deck.{key}")
            decks.append(Deck(key, title, cards, plain_back(look, title)))
        return decks

    def sheets(self) -> list[Sheet]:
        return [self.score_pad()]

    def score_pad(self) -> Sheet:
        rules, colors = self.rules, [color.name for color in self.map.colors]
        content = [rules.ending.scorings, bool(rules.extra_tour), self.players, colors]
        pad = score_pad(self.look, rules, self.players)
        return Sheet("score-pad", self.look.say("columns.pad"), pad, content)

    def board(self) -> Board:
        return play_mat(self.look, self.rules)

    def rulebook(self) -> Rulebook:
        say = self.look.say
        subtitle = say("columns.rules.subtitle", players=say.player_range(self.rules_by_players))
        return Rulebook(subtitle, rulebook.sections(self.look, self.rules_by_players))

    def _stations(self) -> Iterator[Card]:
        map, rules = self.map, self.rules
        for color in map.colors:
            for station in sorted(map.stations, key=lambda station: station.number):
                points = rules.points_of(station.number)
                front = station_card(self.look, color, station, points)
                content = [color.name, station.number, points, station.number == map.numbers[-1]]
                yield Card(f"{color.name} {station.number}", front, content, station.copies)
        if map.conductors:
            content = ["conductor", rules.conductors.open_column]
            yield Card("conductor", conductor_card(self.look, rules), content, map.conductors)

    def _trams(self) -> list[Card]:
        return [
            Card(
                tram.name,
                tram_card(self.look, tram),
                [tram.name, tram.multiplier, tram.price],
                tram.copies,
            )
            for tram in self.map.trams
        ]

    def _terminals(self) -> list[Card]:
        row = self.rules.passengers.row
        return [
            Card(
                f"{color.name} terminal",
                terminal_card(self.look, color, self.rules),
                [color.name, row],
            )
            for color in self.map.colors
        ]

    def _overviews(self) -> list[Card]:
        rules = self.rules
        content = [
            rules.passengers.most,
            rules.passengers.row,
            rules.extra_tour,
            rules.hand,
            rules.ending.scorings,
        ]
        return [Card("overview", overview_card(self.look, rules), content, self.players)]
