"""A route map and its rules for one player count, ready to play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mapkit.games.routes.engine.board import Board, Seat
from mapkit.games.routes.engine.codes import OVER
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

        `finishers` gives, for a bonus line, all who completed it, in order; by default seat order.
        """
        state = self.empty_state(Chance())
        board = state.board
        for player, held in enumerate(holdings):
            for track in held.tracks:
                board.build_track(track, player)
            for city in held.stations:
                board.build_station(city, player)
            for ticket in held.tickets:
                state.seats[player].keep(ticket)
            board.tickets_held[player] = len(held.tickets)
        for line, order in finishers.items():
            for place, player in enumerate(order):
                board.finishers[line * self.players + place] = player
        board.phase, board.setting_up = OVER, False
        return state
