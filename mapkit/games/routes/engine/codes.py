"""The engine's small numbers, and how an action is packed into one integer.

Compiled modules import these into C variables of their own, so this module stays interpreted.
"""

from typing import NamedTuple

NOBODY = -1
# The owner of a shared track.
EVERYONE = -2
NOTHING = -1
NO_CARD = -1
NO_ACTION = -1
ANY_COLOR = -1
# The price of a track that a search may not use. Twice this still fits a C int.
CLOSED = 1_000_000_000
# Tracks that are owned or planned cost next to nothing, so that later journeys share them.
SHARED = 1

# What the current player is deciding.
TURN, NEXT_CARD, KEEPING, SUBSTITUTING, EXTRA_COST, OVER, CHOOSING = range(7)
PHASES = ("turn", "next card", "keep tickets", "substitute", "extra cost", "over", "choose")

# An action's target is a slot, a set of offered tickets as bits, a track, a city, a card or a
# counter.
BLIND, FACE_UP, TICKETS, KEEP, CLAIM, STATION, SUBSTITUTE, PAY, WITHDRAW, PASS, CHOOSE = range(11)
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
    "choose",
)

# The sources of points that every game has. The rest are numbered by its rules.
ROUTES, TICKETS_WON, TICKETS_LOST = range(3)

# What becomes of a rejected ticket.
REJECTS = ("under", "out", "discard", "shuffle")
UNDER, OUT, DISCARD, SHUFFLE = range(len(REJECTS))

# The ways of counting, each of which is an arm of `Counting.count`.
ARMS = (
    *("tracks", "path", "touched", "owned", "joined"),
    *("completed", "failed", "joined_twice", "held"),
    *("trains", "stations", "counters", "kinds"),
)
TRACKS, PATH, TOUCHED, OWNED, JOINED = range(5)
COMPLETED, FAILED, JOINED_TWICE, HELD = range(5, 9)
TRAINS_LEFT, STATIONS_LEFT, COUNTERS, KINDS_HELD = range(9, len(ARMS))
WITHIN = ("all", "best_network", "each_network")
ALL, BEST_NETWORK, EACH_NETWORK = range(len(WITHIN))
PAYOUTS = ("each", "table", "by_rank", "first", "")
EACH, TABLE, BY_RANK, FIRST, UNPAID = range(len(PAYOUTS))

# What a track does on being claimed, in the order of `rules.on_claim.EFFECTS`.
EXTRA_CARDS, EXTRA_TRAINS, SHARES, PAY_BANK, PAY_TWIN, GAIN, POINTS, DRAW = range(8)
# Every stock lasts.
ALL_STOCKS = -1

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
