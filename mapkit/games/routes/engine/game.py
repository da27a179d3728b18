"""A route map and its rules for one player count, ready to play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from mapkit.games.routes.engine.board import Board, Seat
from mapkit.games.routes.engine.codes import ALL_STOCKS, OVER
from mapkit.games.routes.engine.ids import Ids
from mapkit.games.routes.engine.state import RouteState
from mapkit.games.routes.engine.tables import Tables
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.rules import RouteRules
from mapkit.play.chance import Chance


@dataclass(frozen=True)
class Holdings:
    """What one player has at the end, as places in the map's routes, tickets and cities."""

    tracks: Sequence[int] = ()
    tickets: Sequence[int] = ()
    stations: Sequence[int] = ()
    # Those of the tracks that were claimed after the stocks that rules last for had run out.
    late: Sequence[int] = ()
    # By number, the counters that do not follow from the tracks.
    counters: Mapping[int, int] = field(default_factory=dict)


class RouteGame:
    def __init__(self, map: RouteMap, rules: RouteRules, players: int) -> None:
        self.map, self.rules, self.players = map, rules, players
        self.tables = Tables(Ids(map, rules, players))

    def start(self, chance: Chance) -> RouteState:
        state = self.empty_state(chance)
        state.set_up()
        return state

    def empty_state(self, chance: Chance) -> RouteState:
        seats = [Seat(self.tables, player) for player in range(self.players)]
        return RouteState(self.tables, chance, Board(self.tables), seats)

    def end_position(
        self, holdings: Sequence[Holdings], finishers: Mapping[int, Sequence[int]]
    ) -> RouteState:
        """A finished game, to be scored. The caller checks that the position is possible.

        `finishers` gives, for an award with an order, who came first; any others follow by seat.
        """
        state = self.empty_state(Chance())
        board = state.board
        for player, held in enumerate(holdings):
            for track in held.tracks:
                state.claims.effects.settle(track, player, 0 if track in held.late else ALL_STOCKS)
            for city in held.stations:
                board.build_station(city, player)
            for ticket in held.tickets:
                state.seats[player].keep(ticket)
            board.tickets_held[player] = len(held.tickets)
        for player, held in enumerate(holdings):
            for counter, count in held.counters.items():
                board.counters[counter * self.players + player] = count
        for award, order in finishers.items():
            for player in order:
                board.finish(award, player)
        state.note_finishers(True)
        board.phase, board.setting_up = OVER, False
        return state
