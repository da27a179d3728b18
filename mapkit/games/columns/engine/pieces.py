"""What lies on the table. These never change, so states and views can share them."""

from typing import NamedTuple

# In place of a colour or a tram.
NONE = -1


class Column(NamedTuple):
    color: int = NONE
    # The number of its last station.
    top: int = 0
    points: int = 0
    cards: tuple[int, ...] = ()
    tram: int = NONE
    # All that it has scored so far.
    earned: int = 0


class Scoring(NamedTuple):
    # NONE for the final scoring of all colours, in a game that ran out of cards.
    color: int
    by_player: tuple[int, ...]


EMPTY_COLUMN = Column()
