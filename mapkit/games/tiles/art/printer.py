"""Everything there is to print for a town."""

from mapkit.games.tiles.art import cards, tokens
from mapkit.games.tiles.art.board import board
from mapkit.games.tiles.art.dice import dice_sheet
from mapkit.games.tiles.art.rails import tile_back, tile_face
from mapkit.games.tiles.art.rulebook import RulebookWriter
from mapkit.games.tiles.art.sentences import by_players, tile_name
from mapkit.games.tiles.art.style import Look
from mapkit.games.tiles.engine.tracks import name_tracks, read_tracks
from mapkit.games.tiles.model.loaded import LoadedTiles
from mapkit.paper.components import Board, Card, Deck, Rulebook, Sheet


class TilePrinter:
    """Prints one set that serves every player count."""

    def __init__(self, loaded: LoadedTiles) -> None:
        self.town, self.rules = loaded.map, loaded.rules
        self.look = Look(loaded.map, loaded.folder)
        self.style, self.say = self.look.style, self.look.say

    def decks(self) -> list[Deck]:
        decks = (self._tiles(), self._lines(), self._routes(), self._signs(), self._trams())
        return [deck for deck in decks if deck.cards]

    def sheets(self) -> list[Sheet]:
        sheets = []
        readings = by_players(self.look, self.rules, lambda r: repr((r.dice, r.trip)))
        for number, (players, _, rules) in enumerate(readings, 1):
            drawing = dice_sheet(self.look, rules, players or self.town.name)
            content = [rules.dice.count, rules.dice.faces, rules.trip.halts_at_terminals, players]
            key = "dice" if number == 1 else f"dice-{number}"
            sheets.append(Sheet(key, self.say("tiles.dice.title"), drawing, content))
        return sheets

    def score_pad(self) -> None:
        """The game is a race, and has no points."""

    def board(self) -> Board:
        return board(self.look)

    def rulebook(self) -> Rulebook:
        return RulebookWriter(self.look, self.rules).rulebook()

    def _tiles(self) -> Deck:
        most: dict[tuple[str, int, bool, bool], int] = {}
        for rules in self.rules.values():
            for name, tile in rules.tiles.items():
                for starting, count in ((False, tile.pile), (True, tile.start)):
                    key = (
                        tile_name(self.look, rules, name),
                        read_tracks(tile.tracks),
                        tile.trees,
                        starting,
                    )
                    most[key] = max(most.get(key, 0), count)
        starting_back = tile_back(self.look, starting=True)
        tiles = [
            Card(
                self.say("tiles.starting_tile", name=name) if starting else name,
                tile_face(self.look, tracks, trees, starting),
                [name_tracks(tracks), trees, starting],
                count,
                starting_back if starting else None,
            )
            for (name, tracks, trees, starting), count in sorted(
                most.items(), key=lambda t: t[0][3]
            )
            if count
        ]
        back = tile_back(self.look, starting=False)
        return Deck("tiles", self.say("tiles.title.tiles"), tiles, back, pieces=True)

    def _lines(self) -> Deck:
        # The card's small map shows them.
        buildings = {b.letter: [b.row, b.column] for b in self.town.buildings}
        fronts = [
            Card(
                self.say("tiles.line", name=line.name),
                cards.line_card(self.look, line),
                [line.name, *map(str, line.terminals), buildings],
            )
            for line in self.town.lines
        ]
        back = cards.card_back(self.look, self.say("tiles.back.line"), "", light=False)
        return Deck("lines", self.say("tiles.title.lines"), fronts, back)

    def _routes(self) -> Deck:
        fronts = []
        for deck, members in self.town.decks().items():
            name = cards.deck_name(self.look, deck)
            back = cards.card_back(self.look, self.say("tiles.back.route"), name, light=True)
            for number, card in enumerate(members, 1):
                title = f"{self.say('tiles.route_card', number=number)} ({name})"
                front = cards.route_card(self.look, card, number)
                fronts.append(Card(title, front, [deck, number, card.stops], back=back))
        return Deck("routes", self.say("tiles.title.routes"), fronts)

    def _signs(self) -> Deck:
        signs = []
        for letter in (building.letter for building in self.town.buildings):
            face = tokens.stop_sign(self.look, letter)
            signs.append(Card(self.say("tiles.sign", letter=letter), face, letter, back=face))
        return Deck("signs", self.say("tiles.title.signs"), signs, pieces=True)

    def _trams(self) -> Deck:
        trams = []
        for line in self.town.lines:
            face = tokens.tram_token(self.look, line)
            trams.append(Card(self.say("tiles.tram", name=line.name), face, line.name, back=face))
        return Deck("trams", self.say("tiles.title.trams"), trams, pieces=True)
