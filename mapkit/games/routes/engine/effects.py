"""What follows when a track is built: payments, gains, points, cards and the claimer's choices."""

from mapkit.games.routes.engine.board import Board, Seat
from mapkit.games.routes.engine.cards import TrainCards
from mapkit.games.routes.engine.codes import (
    CHOOSING,
    DRAW,
    GAIN,
    NOBODY,
    NOTHING,
    PAY_TWIN,
    POINTS,
    TURN,
)
from mapkit.games.routes.engine.tables import Tables
from mapkit.play.chance import Bag, Chance

# A claimer takes from the route's offer, and then from the city at each end.
OFFER, FIRST_END, SECOND_END, DONE = range(4)


class ClaimEffects:
    def __init__(self, tables: Tables, board: Board, cards: TrainCards) -> None:
        self.tables, self.board, self.cards = tables, board, cards

    def set_up(self, chance: Chance) -> None:
        """Draw each city's tokens from the bag."""
        counters, board = self.tables.counters, self.board
        if counters.in_bag == 0:
            return
        bag = Bag(self.tables.ids.counter_names, self.tables.ids.bag_size)
        for counter in range(counters.count):
            for _ in range(board.stock[counter] if (counters.in_bag >> counter) & 1 else 0):
                bag.add(counter)
        for city in range(self.tables.places.cities):
            for _ in range(min(counters.tokens[city], bag.size)):
                board.place_token(city, bag.draw(chance), 1)

    def claim(self, seat: Seat, track: int) -> None:
        """Leaves the board's phase at a choice, or at TURN once all is settled."""
        board = self.board
        board.phase = TURN
        if not self.tables.has_effects:
            board.build_track(track, seat.player)
            return
        lasting = board.lasting
        self.settle(track, seat.player, lasting)
        for _ in range(self.tables.effects.total(track, DRAW, NOTHING, lasting)):
            self.cards.give(seat, self.cards.draw(), 1)
        self._ask(seat.player, OFFER)

    def settle(self, track: int, player: int, lasting: int) -> None:
        """All that needs no chance and no choice, as it is while the stocks in `lasting` last."""
        effects, board = self.tables.effects, self.board
        twin = board.twin_owner(track)
        board.build_track_while(track, player, lasting)
        first, last = effects.of_track.start[track], effects.of_track.start[track + 1]
        for counter in range(self.tables.counters.count if last > first else 0):
            self._pay(track, player, counter, twin, lasting)
        for row in range(first, last):
            if effects.applies(row, lasting):
                if effects.kind[row] == GAIN:
                    board.gain(player, effects.counter[row], effects.quantity[row])
                elif effects.kind[row] == POINTS:
                    cell = effects.source[row] * self.tables.players + player
                    board.rule_points[cell] += effects.quantity[row]

    def _pay(self, track: int, player: int, counter: int, twin: int, lasting: int) -> None:
        effects, board = self.tables.effects, self.board
        toll, instead = effects.toll(track, counter, lasting), self.tables.counters.instead[counter]
        if toll == 0:
            return
        if board.held(player, counter) < toll and instead != NOTHING:
            board.gain(player, instead, 1)
        else:
            board.gain(player, counter, -toll)
        if twin != NOBODY:
            board.gain(twin, counter, effects.total(track, PAY_TWIN, counter, lasting))

    def choose(self, player: int, counter: int) -> None:
        self._take(player, counter)
        self._ask(player, self.board.payment.step + 1)

    def _ask(self, player: int, step: int) -> None:
        """Where there is only one thing to take, it is taken without asking."""
        board, payment = self.board, self.board.payment
        payment.step = step
        while payment.step != DONE:
            self._find_options()
            if payment.options & (payment.options - 1):
                board.phase = CHOOSING
                return
            for counter in range(self.tables.counters.count):
                if (payment.options >> counter) & 1:
                    self._take(player, counter)
            payment.step += 1
        payment.options, payment.city, board.phase = 0, NOTHING, TURN
        board.review_stocks()

    def _find_options(self) -> None:
        tables, board, payment = self.tables, self.board, self.board.payment
        payment.options, payment.city = 0, NOTHING
        if payment.step != OFFER:
            is_first = payment.step == FIRST_END
            node = (
                tables.tracks.first[payment.track]
                if is_first
                else tables.tracks.second[payment.track]
            )
            payment.city = tables.places.city_of_node[node]
        for counter in range(tables.counters.count):
            if payment.step != OFFER:
                is_there = board.tokens_at(payment.city, counter) > 0
            else:
                is_offered = (tables.counters.offers[payment.track] >> counter) & 1
                is_there = is_offered == 1 and board.stock[counter] > 0
            payment.options |= is_there << counter

    def _take(self, player: int, counter: int) -> None:
        if self.board.payment.city != NOTHING:
            self.board.place_token(self.board.payment.city, counter, -1)
        self.board.gain(player, counter, 1)

    def holds_ending_back(self) -> bool:
        """Whether a stock that the ending waits for is still high, and a claim could lower it."""
        counters, board = self.tables.counters, self.board
        for counter in range(counters.count):
            is_awaited = (counters.ending_waits >> counter) & 1
            if is_awaited and board.left(counter) > counters.ending_at[counter]:
                for track in range(self.tables.tracks.count):
                    if self._takes_from(track, counter) and self._is_within_reach(track):
                        return True
        return False

    def _takes_from(self, track: int, counter: int) -> bool:
        tables, board = self.tables, self.board
        cities = tables.places.city_of_node
        if board.tokens_at(cities[tables.tracks.first[track]], counter):
            return True
        if board.tokens_at(cities[tables.tracks.second[track]], counter):
            return True
        is_offered = (tables.counters.offers[track] >> counter) & 1
        gives = is_offered + tables.effects.gives(track, counter, board.lasting)
        return gives > 0 and board.stock[counter] > 0

    def _is_within_reach(self, track: int) -> bool:
        board = self.board
        for player in range(self.tables.players):
            has_trains = board.trains_due[track] <= board.trains[player]
            if board.is_open(track, player) and has_trains and board.can_pay_tolls(track, player):
                return True
        return False
