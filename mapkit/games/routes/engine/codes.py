"""The engine's small numbers, and how an action is packed into one integer.

Compiled modules import these into C variables of their own, so this module stays interpreted.
"""

from typing import NamedTuple

NOBODY = -1
NOTHING = -1
NO_CARD = -1
NO_ACTION = -1
ANY_COLOR = -1
# The price of a track that a search may not use. Twice this still fits a C int.
CLOSED = 1_000_000_000
# Tracks that are owned or planned cost next to nothing, so that later journeys share them.
SHARED = 1

# What the current player is deciding.
TURN, NEXT_CARD, KEEPING, SUBSTITUTING, EXTRA_COST, OVER = range(6)
PHASES = ("turn", "next card", "keep tickets", "substitute", "extra cost", "over")

# An action's target is a slot, a set of offered tickets as bits, a track, a city or a card.
BLIND, FACE_UP, TICKETS, KEEP, CLAIM, STATION, SUBSTITUTE, PAY, WITHDRAW, PASS = range(10)
KINDS = (
    "draw",
    "take",
    "tickets",
    "keep",
    "claim",
    "station",
    "substitute",
    "pay",
    "withdraw",
    "pass",
)

# Where points come from.
ROUTES, TICKETS_WON, TICKETS_LOST, PROBLEMS, UNBUILT_STATIONS, LINES = range(6)
MARKED_CITIES, DISTRICTS, LONGEST_PATH, MOST_TICKETS, GRAND_TOURS = range(6, 11)
SOURCES = (
    "routes",
    "tickets_won",
    "tickets_lost",
    "problem_tickets",
    "stations",
    "bonus_lines",
    "marked_cities",
    "districts",
    "longest_path_bonus",
    "most_tickets_bonus",
    "grand_tours",
)

# 31 bits, from the lowest: kind 4, colour 4, cards 5, locomotives 5, target 13.
COLOR_SHIFT, CARDS_SHIFT, LOCOMOTIVES_SHIFT, TARGET_SHIFT = 4, 8, 13, 18
ACTION_LIMIT = 2**31


class Action(NamedTuple):
    """An action unpacked. `color` is 0 unless `cards` of it are paid."""

    kind: int
    target: int = 0
    color: int = 0
    cards: int = 0
    locomotives: int = 0

    @classmethod
    def unpack(cls, action: int) -> "Action":
        return cls(
            action & 15,
            action >> TARGET_SHIFT,
            action >> COLOR_SHIFT & 15,
            action >> CARDS_SHIFT & 31,
            action >> LOCOMOTIVES_SHIFT & 31,
        )
