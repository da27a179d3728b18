"""A town and its rules for one player count, ready to play."""

from mapkit.games.tiles.engine.state import TileState
from mapkit.games.tiles.engine.tables import Tables, bag_of
from mapkit.play.chance import Chance


class TileGame(Tables):
    def start(self, chance: Chance) -> TileState:
        line_names = [f"line {line.name}" for line in self.town.lines]
        card_names = [f"route card {number + 1}" for number in range(len(self.cards))]
        lines, cards = (bag_of(names, [1] * len(names)) for names in (line_names, card_names))
        errands = [self.errand(lines.draw(chance), cards.draw(chance)) for _ in range(self.players)]
        pile = bag_of(self.tiles.names, [tile.pile for tile in self.rules.tiles.values()])
        return TileState(self, errands, pile, chance)
