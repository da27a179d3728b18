# cython: boundscheck=False
"""The ticket piles: dealing from them, and what becomes of rejects."""

from array import array

from mapkit.games.routes.engine.board import Board, Seat
from mapkit.games.routes.engine.codes import DISCARD, SHUFFLE, UNDER
from mapkit.games.routes.engine.tables import Deal, Tables
from mapkit.play.chance import Bag, Chance, zeros


class Pile:
    """Shuffled tickets, and beneath them the rejects in the order that they were put there.

    Discards become the shuffled tickets when there are no others.
    """

    def __init__(self, tables: Tables) -> None:
        self.shuffled = Bag(tables.ids.ticket_names, tables.journeys.count)
        self.discards = Bag(tables.ids.ticket_names, tables.journeys.count)
        self.under = zeros(tables.journeys.count)
        self.first_under = self.under_count = 0

    def size(self) -> int:
        return self.shuffled.size + self.under_count + self.discards.size

    def draw(self, chance: Chance) -> int:
        if self.shuffled.size + self.under_count == 0:
            self.shuffled, self.discards = self.discards, self.shuffled
        if self.shuffled.size:
            return self.shuffled.draw(chance)
        ticket = self.under[self.first_under]
        self.first_under = (self.first_under + 1) % len(self.under)
        self.under_count -= 1
        return ticket

    def put_under(self, ticket: int) -> None:
        self.under[(self.first_under + self.under_count) % len(self.under)] = ticket
        self.under_count += 1

    def rejects(self) -> list[int]:
        places = range(self.first_under, self.first_under + self.under_count)
        return [self.under[place % len(self.under)] for place in places]


class TicketPiles:
    def __init__(self, tables: Tables, board: Board, chance: Chance) -> None:
        self.tables, self.board, self.chance = tables, board, chance
        self.piles = [Pile(tables) for _ in range(tables.decks)]
        self.none = zeros(tables.journeys.count)
        self.times_offered = zeros(tables.journeys.count)
        self.out_of_game = 0

    def gather(self) -> None:
        self.gather_but(self.none)

    def gather_but(self, is_held: "array[int]") -> None:
        for pile in self.piles:
            pile.shuffled.clear()
            pile.discards.clear()
            pile.under_count = 0
        for ticket in range(self.tables.journeys.count):
            pile = self.piles[self.tables.journeys.deck[ticket]]
            if not is_held[ticket]:
                pile.shuffled.add(ticket)
            self.times_offered[ticket] = 0
        self.out_of_game = 0

    def offer(self, seat: Seat, deal: Deal) -> None:
        for deck in range(self.tables.decks):
            pile = self.piles[deck]
            for _ in range(min(deal.from_deck[deck], pile.size())):
                ticket = pile.draw(self.chance)
                self.times_offered[ticket] += 1
                seat.offer[seat.offer_size] = ticket
                seat.offer_size += 1
        seat.must_keep = min(deal.keep, seat.offer_size)
        self.count_left()

    def settle(self, seat: Seat, kept: int, deal: Deal) -> None:
        """Keep the offered tickets whose bits are set in `kept`, and reject the others."""
        for place in range(seat.offer_size):
            ticket = seat.offer[place]
            if (kept >> place) & 1:
                seat.keep(ticket)
            else:
                self._reject(self.piles[self.tables.journeys.deck[ticket]], ticket, deal.rejects)
            seat.offer[place] = 0
        seat.offer_size = seat.must_keep = 0
        self.board.tickets_held[seat.player] = seat.ticket_count
        self.count_left()

    def _reject(self, pile: Pile, ticket: int, rejects: int) -> None:
        if rejects == UNDER:
            pile.put_under(ticket)
        elif rejects == DISCARD:
            pile.discards.add(ticket)
        elif rejects == SHUFFLE:
            pile.shuffled.add(ticket)
        else:
            self.out_of_game += 1

    def count_left(self) -> None:
        self.board.tickets_left = 0
        for deck in range(self.tables.decks):
            if self.tables.later_deal.from_deck[deck]:
                pile = self.piles[deck]
                self.board.tickets_left += pile.size()

    def copy_from(self, other: "TicketPiles") -> None:
        for deck in range(self.tables.decks):
            pile, original = self.piles[deck], other.piles[deck]
            pile.shuffled, pile.discards = original.shuffled.copy(), original.discards.copy()
            for reject in original.rejects():
                pile.put_under(reject)
        for ticket in range(self.tables.journeys.count):
            self.times_offered[ticket] = other.times_offered[ticket]
        self.out_of_game = other.out_of_game
