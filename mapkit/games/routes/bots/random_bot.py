"""The random bot: the yardstick that other engines can be compared with.

It picks evenly among each open track with each colour that can pay for it (with as few
locomotives as it can), each that locomotives alone can pay for, each station likewise, each
face-up card, the blind draw and the ticket draw.
"""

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


class Options:
    """All that the bot could ever pick in a turn; the card draws come first."""

    def __init__(self, tables: Tables) -> None:
        options = [(BLIND, 0, 0)] + [(FACE_UP, slot, 0) for slot in range(tables.row_size)]
        self.draws = len(options)
        options.append((TICKETS, 0, 0))
        for card in range(tables.colors + 1):
            for track in range(tables.tracks.count):
                if tables.tracks.color[track] in (ANY_COLOR, card) or card == tables.locomotive:
                    options.append((CLAIM, track, card))
            for city in range(tables.places.cities if tables.stations else 0):
                options.append((STATION, city, card))
        self.tables, self.count = tables, len(options)
        self.kind = table_of([option[0] for option in options])
        self.target = table_of([option[1] for option in options])
        self.color = table_of([option[2] for option in options])

    def action(self, view: RouteView, option: int) -> int:
        kind, target = self.kind[option], self.target[option]
        if kind == CLAIM:
            if not (view.board.open_to[target] >> view.player) & 1:
                return NO_ACTION
            return view.cheapest_claim(target, self.color[option])
        if kind == STATION:
            return view.cheapest_station(target, self.color[option])
        action = view.action(kind, target)
        return action if view.refusal(action) is None else NO_ACTION


class RandomBot(RouteBot):
    def __init__(self) -> None:
        super().__init__()
        self.options: Options | None = None

    def choose(self, view: RouteView) -> int:
        if self.options is None or self.options.tables is not view.tables:
            self.options = Options(view.tables)
        phase = view.board.phase
        if phase == TURN:
            return self._pick(view, self.options, self.options.count)
        if phase == NEXT_CARD:
            return self._pick(view, self.options, self.options.draws)
        if phase == KEEPING:
            return self._keep(view)
        return self.any_legal(view)

    def _pick(self, view: RouteView, options: Options, count: int) -> int:
        # Trying options until one is legal is as even as listing the legal ones, and far quicker.
        for _ in range(count):
            action = options.action(view, self.chance.below(count))
            if action != NO_ACTION:
                return action
        choice, seen = PASS, 0
        for option in range(count):
            action = options.action(view, option)
            if action != NO_ACTION:
                seen += 1
                if self.chance.below(seen) == 0:
                    choice = action
        return choice

    def _keep(self, view: RouteView) -> int:
        for _ in range(1 << view.seat.offer_size):
            action = view.action(KEEP, self.chance.below(1 << view.seat.offer_size))
            if view.refusal(action) is None:
                return action
        return self.any_legal(view)
