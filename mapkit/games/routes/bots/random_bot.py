# cython: boundscheck=False
"""The random bot: the yardstick that other engines can be compared with.

It picks evenly among each open track with each colour that can pay for it (with as few
locomotives as it can), each that locomotives alone can pay for, each station likewise, each
face-up card, the blind draw and the ticket draw.
"""

from bisect import bisect

from mapkit.documents.limits import ROUTE_LENGTH
from mapkit.games.routes.bots.bot import RouteBot
from mapkit.games.routes.engine.board import Seat
from mapkit.games.routes.engine.codes import (
    ANY_COLOR,
    BLIND,
    CLAIM,
    CLOSED,
    FACE_UP,
    KEEP,
    KEEPING,
    NEXT_CARD,
    NO_ACTION,
    NOTHING,
    PASS,
    STATION,
    TICKETS,
    TURN,
)
from mapkit.games.routes.engine.groups import table_of
from mapkit.games.routes.engine.tables import Tables
from mapkit.games.routes.engine.view import RouteView

ROW = ROUTE_LENGTH + 1


class Builds:
    """All that could be built, colour by colour, in order of the cards that it takes at least."""

    def __init__(self, tables: Tables) -> None:
        builds = sorted([b for color in range(tables.colors + 1) for b in _builds(tables, color)])
        self.colors = tables.colors + 1
        self.color = table_of([build[0] for build in builds])
        self.kind = table_of([build[2] for build in builds])
        self.target = table_of([build[3] for build in builds])
        self.first = table_of([bisect(builds, (color,)) for color in range(self.colors)])
        # A row for each colour: where its builds end, for each number of cards in hand.
        self.end = table_of(
            [bisect(builds, (c, held + 1)) for c in range(self.colors) for held in range(ROW)]
        )
        # The option that each colour's builds start at, for the hand at play.
        self.first_step = 1 << (self.colors - 1).bit_length() >> 1
        self.first_option = table_of([CLOSED] * 2 * self.first_step)

    def narrow_to_hand(self, seat: Seat) -> int:
        """Count the builds that the hand may be large enough for."""
        locomotive, total = self.colors - 1, 0
        wild = seat.cards[locomotive]
        for color in range(locomotive):
            self.first_option[color] = total
            held = seat.cards[color]
            total += (held > 0) * self._within(color, held + wild)
        self.first_option[locomotive] = total
        return total + self._within(locomotive, wild)

    def _within(self, color: int, cards: int) -> int:
        return self.end[color * ROW + min(cards, ROW - 1)] - self.first[color]

    def open_build(self, view: RouteView, option: int) -> int:
        """The build that an option stands for, or NOTHING if its track is closed."""
        # A search with no branch, as a processor cannot guess where one would stop.
        color, step = 0, self.first_step
        while step:
            color += step * (option >= self.first_option[color + step])
            step >>= 1
        build = self.first[color] + option - self.first_option[color]
        if (
            self.kind[build] == CLAIM
            and not (view.board.open_to[self.target[build]] >> view.player) & 1
        ):
            return NOTHING
        return build

    def action(self, view: RouteView, build: int) -> int:
        if self.kind[build] == STATION:
            return view.cheapest_station(self.target[build], self.color[build])
        return view.cheapest_claim(self.target[build], self.color[build])


def _builds(tables: Tables, color: int) -> list[tuple[int, int, int, int]]:
    tracks = tables.tracks
    cities = range(tables.places.cities if tables.stations else 0)
    return [(color, 1, STATION, city) for city in cities] + [
        (color, 0 if tracks.for_locomotive[track] else tracks.length[track], CLAIM, track)
        for track in range(tracks.count)
        if tracks.color[track] in (ANY_COLOR, color) or color == tables.locomotive
    ]


class RandomBot(RouteBot):
    """Its options are numbered: the face-up cards, the deck, the tickets, and then the builds."""

    def __init__(self) -> None:
        super().__init__()
        self.tables: Tables | None = None

    def choose(self, view: RouteView) -> int:
        tables, phase = view.tables, view.board.phase
        if phase == NEXT_CARD:
            return self._pick(view, tables.row_size + 1)
        if phase != TURN:
            return self._keep(view) if phase == KEEPING else self.any_legal(view)
        if self.tables is not tables:
            self.tables, self.builds = tables, Builds(tables)
        return self._pick(view, tables.row_size + 2 + self.builds.narrow_to_hand(view.seat))

    def _pick(self, view: RouteView, count: int) -> int:
        # Trying options until one is legal is as even as listing the legal ones, and far quicker.
        draws = view.tables.row_size + 2
        for _ in range(count):
            option = self.chance.scaled(count)
            if option >= draws and self.builds.open_build(view, option - draws) == NOTHING:
                continue  # By far the commonest miss.
            action = self._action(view, option)
            if action != NO_ACTION:
                return action
        choice, seen = PASS, 0
        for option in range(count):
            action = self._action(view, option)
            if action != NO_ACTION:
                seen += 1
                if self.chance.below(seen) == 0:
                    choice = action
        return choice

    def _action(self, view: RouteView, option: int) -> int:
        slots = view.tables.row_size
        if option < slots + 2:
            action = view.action(FACE_UP, option)
            if option >= slots:
                action = BLIND if option == slots else TICKETS
            return action if view.refusal(action) is None else NO_ACTION
        build = self.builds.open_build(view, option - slots - 2)
        return NO_ACTION if build == NOTHING else self.builds.action(view, build)

    def _keep(self, view: RouteView) -> int:
        for _ in range(1 << view.seat.offer_size):
            action = view.action(KEEP, self.chance.below(1 << view.seat.offer_size))
            if view.refusal(action) is None:
                return action
        return self.any_legal(view)
