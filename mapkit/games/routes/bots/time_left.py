# cython: boundscheck=False
"""How long the game has left, and whether a plan fits into that."""

from mapkit.games.routes.bots.style import Style
from mapkit.games.routes.engine.codes import NOBODY
from mapkit.games.routes.engine.tables import Tables
from mapkit.games.routes.engine.view import RouteView


class TimeLeft:
    """Times are in hundredths of one player's turn, and chances in percent."""

    def __init__(self, tables: Tables, style: Style) -> None:
        self.tables, self.style = tables, style
        spaces = squares = 1
        for track in range(self.tables.tracks.count):
            spaces += self.tables.tracks.length[track]
            squares += self.tables.tracks.length[track] * self.tables.tracks.length[track]
        # Long tracks take more than their share of trains, so each counts by its length.
        self.claim_time_a_train = 100 * spaces // squares
        self.time_left = self.trains = self.hand = 0

    def update(self, view: RouteView) -> None:
        tables, board = self.tables, view.board
        self.trains, self.hand = board.trains[view.player], board.hand_size[view.player]
        self.time_left = 100 if board.last_turns != NOBODY else 100_000
        for player in range(tables.players):
            if player != view.player:
                to_lay = max(0, board.trains[player] - tables.last_trains)
                to_draw = max(0, 100 * to_lay - 85 * board.hand_size[player])
                time = to_draw * 11 // (10 * tables.cards_a_turn) + to_lay * self.claim_time_a_train
                self.time_left = min(self.time_left, 100 + time * self.style.rival_pace // 100)

    def time_for(self, trains: int, claims: int) -> int:
        # Cards in hand seldom all fit a new plan.
        to_draw = trains - min(self.hand * 6 // 10, trains * 3 // 4)
        return 100 * claims + to_draw * self.style.pace * 2 // self.tables.cards_a_turn

    def chance(self, trains: int, claims: int, delay: int) -> int:
        """The chance of laying these trains in time, starting after `delay`."""
        if claims == 0:
            return 100
        if trains > self.trains:
            return 0
        needed = self.time_for(trains, claims)
        in_time = 50 + 100 * (self.time_left - delay - needed) // (300 + needed // 4)
        reserve = claims * self.style.train_reserve * (self.tables.players + 2) // 4
        short = max(0, reserve - 100 * (self.trains - trains))
        return max(0, min(98, in_time) - claims - 30 * short // (reserve + 1))

    def worth(self, points: int, penalty: int, chance: int) -> int:
        """What a ticket is worth to this style, in tenths of a point."""
        risk = (100 - chance) * (points + min(points, penalty)) * self.style.caution // 1000
        # The chance leaves a margin for the cost of detours, which a larger penalty does not raise.
        risk += max(1, 88 - chance) * max(0, penalty - points) // 10
        return max(10 * points - risk, -10 * penalty)
