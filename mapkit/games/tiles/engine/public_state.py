"""Everything on the table that is no secret from the player whose turn it is."""

import copy
from enum import Enum

from mapkit.games.tiles.engine.tables import Tables
from mapkit.games.tiles.engine.trams import Errand, Tram


class Phase(Enum):
    LAY = "lay"
    REFILL = "refill"
    START = "start"
    ROLL = "roll"
    USE = "use"
    DRIVE = "drive"
    OVER = "over"


class PublicState:
    """Tiles off the board are counted by kind. Legal actions follow from a table alone."""

    def __init__(self, game: Tables, errands: list[Errand], pile_size: int) -> None:
        start = [game.rules.hand.start.get(name, 0) for name in game.tiles.names]
        self.game = game
        self.board = game.empty_board.copy()
        # By seat. A player's view has only the entries that the player may see.
        self.errands = dict(enumerate(errands))
        self.hands = {seat: start.copy() for seat in range(game.players)}
        self.trams: dict[int, Tram] = {}
        self.pile_size = pile_size
        self.leftovers = [0] * len(start)
        # Tiles taken off the board in this turn, where the rules keep them for the next.
        self.set_aside = [0] * len(start)
        self.player = 0
        self.phase = Phase.LAY
        self.actions_left = 0
        self.dice_left = 0
        self.rolled: tuple[int, ...] = ()
        # In a move: the face in use, and the nodes driven so far.
        self.face = 0
        self.driven: tuple[int, ...] = ()
        self.turns = 0
        self.passes = 0
        self.first_start: int | None = None
        self.winner: int | None = None

    @property
    def hand(self) -> list[int]:
        return self.hands[self.player]

    @property
    def tram(self) -> Tram:
        return self.trams[self.player]

    @property
    def leftovers_on_offer(self) -> bool:
        when = self.game.rules.hand.leftovers
        is_time = when == "at_once" or (when == "after_pile" and not self.pile_size)
        return is_time and any(self.leftovers)

    def copy(self) -> "PublicState":
        twin = copy.copy(self)
        twin.board = self.board.copy()
        twin.errands, twin.trams = self.errands.copy(), self.trams.copy()
        twin.hands = {seat: hand[:] for seat, hand in self.hands.items()}
        twin.leftovers, twin.set_aside = self.leftovers[:], self.set_aside[:]
        return twin
