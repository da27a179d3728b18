"""The random bot: the yardstick that other engines can be compared with.

It picks evenly among each open track with each colour that can pay for it (with as few
locomotives as it can), each that locomotives alone can pay for, each station likewise, each
face-up card, the blind draw and the ticket draw.
"""

from bisect import bisect

from mapkit.documents.limits import ROUTE_LENGTH
from mapkit.games.routes.bots.bot import RouteBot
from mapkit.games.routes.engine.codes import (
    ANY_COLOR,
    BLIND,
    CLAIM,
    FACE_UP,
    KEEP,
    KEEPING,
    NEXT_CARD,
    NO_ACTION,
    PASS,
    STATION,
    TICKETS,
    TURN,
)
from mapkit.games.routes.engine.tables import Tables, table_of
from mapkit.games.routes.engine.view import RouteView


class Builds:
    """All that could be built with one colour, ordered by the cards that it takes at least."""

    def __init__(self, tables: Tables, color: int) -> None:
        tracks, builds = tables.tracks, []
        for track in range(tracks.count):
            if tracks.color[track] in (ANY_COLOR, color) or color == tables.locomotive:
                least = 0 if tracks.for_locomotive[track] else tracks.length[track]
                builds.append((least, CLAIM, track))
        for city in range(tables.places.cities if tables.stations else 0):
            builds.append((1, STATION, city))
        builds.sort()
        self.color = color
        self.kind = table_of([build[1] for build in builds])
        self.target = table_of([build[2] for build in builds])
        self.within = table_of([bisect(builds, (cards + 1,)) for cards in range(ROUTE_LENGTH + 1)])
        self.count = 0

    def narrow_to_hand(self, view: RouteView) -> int:
        held, locomotive = view.seat.cards[self.color], view.tables.locomotive
        if self.color == locomotive:
            self.count = self.within[min(held, ROUTE_LENGTH)]
        elif held:
            self.count = self.within[min(held + view.seat.cards[locomotive], ROUTE_LENGTH)]
        else:
            self.count = 0
        return self.count

    def action(self, view: RouteView, build: int) -> int:
        if self.kind[build] == STATION:
            return view.cheapest_station(self.target[build], self.color)
        if not (view.board.open_to[self.target[build]] >> view.player) & 1:
            return NO_ACTION
        return view.cheapest_claim(self.target[build], self.color)


class RandomBot(RouteBot):
    """Its options are numbered: the face-up cards, the deck, the tickets, and then the builds."""

    def __init__(self) -> None:
        super().__init__()
        self.tables: Tables | None = None
        self.builds: list[Builds] = []

    def choose(self, view: RouteView) -> int:
        tables, phase = view.tables, view.board.phase
        if phase == NEXT_CARD:
            return self._pick(view, tables.row_size + 1)
        if phase != TURN:
            return self._keep(view) if phase == KEEPING else self.any_legal(view)
        if self.tables is not tables:
            self.tables = tables
            self.builds = [Builds(tables, color) for color in range(tables.colors + 1)]
        count = tables.row_size + 2
        for builds in self.builds:
            count += builds.narrow_to_hand(view)
        return self._pick(view, count)

    def _pick(self, view: RouteView, count: int) -> int:
        # Trying options until one is legal is as even as listing the legal ones, and far quicker.
        for _ in range(count):
            action = self._action(view, self.chance.below(count))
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
        option -= slots + 2
        for builds in self.builds:
            if option < builds.count:
                return builds.action(view, option)
            option -= builds.count
        return NO_ACTION

    def _keep(self, view: RouteView) -> int:
        for _ in range(1 << view.seat.offer_size):
            action = view.action(KEEP, self.chance.below(1 << view.seat.offer_size))
            if view.refusal(action) is None:
                return action
        return self.any_legal(view)
