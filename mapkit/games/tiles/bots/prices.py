"""What it costs a player to get a track onto a square, judged by the tiles still to be had.

Costs are in tenths of an action. A set of kinds has a bit for each.
"""

from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from mapkit.games.tiles.engine.view import TileView

# Stands in place of a set of kinds where the track is there already.
LAID = -1

DRIVING = 1
LAYING = 10
# For each draw that a fitting tile is expected to take, and the share left if one is in the hand.
A_DRAW = 3
IN_HAND = 0.3
LONGEST_WAIT = 80
OUT_OF_REACH = 150

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value]):
    """A function's results, worked out when first looked up."""

    def __init__(self, work_out: Callable[[Key], Value]) -> None:
        self.work_out = work_out

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self.work_out(key)
        return value


class Prices:
    """The prices for one decision."""

    def __init__(self, view: TileView) -> None:
        table = view.table
        # Once the pile is gone, only a driver's leftovers can be drawn.
        to_come = _unseen(view) if table.pile_size else table.leftovers
        self._to_come = [(1 << kind, count) for kind, count in enumerate(to_come) if count]
        self._total = sum(to_come)
        self._held = sum(1 << kind for kind, count in enumerate(table.hand) if count)
        self.waits = Memo(self._wait)
        self.costs = Memo(self._cost)

    def _wait(self, kinds: int) -> float:
        """What it costs to draw until one of these kinds comes."""
        count = sum([count for kind, count in self._to_come if kinds & kind])
        if not count:
            return OUT_OF_REACH if kinds else 2 * OUT_OF_REACH
        return min(A_DRAW * (self._total / count - 1), LONGEST_WAIT)

    def _cost(self, kinds: int) -> int:
        """The cost of a track that any of these kinds would bring; 0 if there is no such kind."""
        if kinds <= 0:
            return DRIVING if kinds == LAID else 0
        wait = self.waits[kinds]
        return LAYING + round(IN_HAND * min(wait, LONGEST_WAIT) if kinds & self._held else wait)


def _unseen(view: TileView) -> list[int]:
    table = view.table
    laid = Counter([piece.kind for piece in table.board.pieces if piece])
    seen = zip(*table.hands.values(), table.set_aside, table.leftovers, strict=True)
    return [view.game.in_play[kind] - laid[kind] - sum(held) for kind, held in enumerate(seen)]
