"""A town and its rules for one player count, as the tables that states and bots share."""

from mapkit.games.tiles.engine.actions import Actions
from mapkit.games.tiles.engine.board import Board
from mapkit.games.tiles.engine.grid import Grid
from mapkit.games.tiles.engine.tiles import TileSet
from mapkit.games.tiles.engine.trams import Errand
from mapkit.games.tiles.model.map import TileMap
from mapkit.games.tiles.model.rules import TileRules
from mapkit.play.chance import Bag


class Tables:
    def __init__(self, town: TileMap, rules: TileRules, players: int) -> None:
        self.town, self.rules, self.players = town, rules, players
        self.grid = Grid(town)
        self.tiles = TileSet(rules)
        self.empty_board = Board(self.grid, self.tiles)
        self.cards = town.decks()[rules.route_deck]
        self.in_play = [rules.in_play(name, players) for name in rules.tiles]
        # The different faces of a die; `die` holds each as often as a die shows it.
        self.faces = list(dict.fromkeys(rules.dice.faces))
        face_names = [str(face) for face in self.faces]
        self.die = bag_of(face_names, [rules.dice.faces.count(face) for face in self.faces])
        self.actions = Actions(self.grid, self.tiles, face_names)

    def errand(self, line: int, card: int) -> Errand:
        letters = self.cards[card].stops[self.town.lines[line].name]
        stops = sum({1 << self.grid.letters.index(letter) for letter in letters})
        terminals = self.grid.terminals_of(line)
        closed = () if self.rules.trip.through_own_terminals else terminals
        return Errand(line, card, terminals, stops, closed)


def bag_of(names: list[str], counts: list[int]) -> Bag:
    bag = Bag(names, sum(counts))
    for item, count in enumerate(counts):
        for _ in range(count):
            bag.add(item)
    return bag
