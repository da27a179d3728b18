# cython: boundscheck=False
"""Claiming a track: laying down cards, substitutes, and the extra cost of a special."""

from mapkit.games.routes.engine.board import Board, Seat
from mapkit.games.routes.engine.cards import TrainCards
from mapkit.games.routes.engine.codes import EXTRA_COST, NO_CARD, SUBSTITUTING, TURN
from mapkit.games.routes.engine.effects import ClaimEffects
from mapkit.games.routes.engine.tables import Tables


class Claims:
    """Each step leaves the board's phase at the next decision, or at TURN once all is settled."""

    def __init__(self, tables: Tables, board: Board, cards: TrainCards) -> None:
        self.tables, self.board, self.cards = tables, board, cards
        self.effects = ClaimEffects(tables, board, cards)

    def begin(self, seat: Seat, track: int, color: int, cards: int, locomotives: int) -> None:
        payment = self.board.payment
        payment.track = track
        payment.color = color if cards else self.tables.locomotive
        payment.owed = self.board.substitutes_owed(track, cards, locomotives)
        for card in range(self.tables.colors + 1):
            payment.revealed[card] = 0
        self._lay(seat, color, cards)
        self._lay(seat, self.tables.locomotive, locomotives)
        self._go_on(seat)

    def substitute(self, seat: Seat, card: int) -> None:
        self._lay(seat, card, 1)
        self.board.payment.owed -= 1
        self._go_on(seat)

    def pay_extra(self, seat: Seat, color: int, cards: int, locomotives: int) -> None:
        self._lay(seat, color, cards)
        self._lay(seat, self.tables.locomotive, locomotives)
        self._build(seat)

    def withdraw(self, seat: Seat) -> None:
        payment = self.board.payment
        for card in range(self.tables.colors + 1):
            self.cards.give(seat, card, payment.laid[card])
            payment.laid[card] = 0
        payment.owed = 0
        self.board.phase = TURN

    def _lay(self, seat: Seat, card: int, count: int) -> None:
        self.cards.give(seat, card, -count)
        self.board.payment.laid[card] += count

    def _go_on(self, seat: Seat) -> None:
        payment = self.board.payment
        if payment.owed:
            self.board.phase = SUBSTITUTING
            return
        if self.tables.tracks.reveal[payment.track]:
            payment.owed = self._reveal()
        if payment.owed:
            self.board.phase = EXTRA_COST
        else:
            self._build(seat)

    def _reveal(self) -> int:
        tables, payment = self.tables, self.board.payment
        for _ in range(tables.tracks.reveal[payment.track]):
            turned = self.cards.draw()
            if turned != NO_CARD:
                payment.revealed[turned] += 1
        # Discarded only now, so that no card is turned twice.
        for card in range(tables.colors + 1):
            self.cards.discard(card, payment.revealed[card])
        extra = payment.revealed[payment.color]
        if payment.color != tables.locomotive and tables.tracks.locomotives_raise[payment.track]:
            extra += payment.revealed[tables.locomotive]
        return extra

    def _build(self, seat: Seat) -> None:
        payment = self.board.payment
        for card in range(self.tables.colors + 1):
            if payment.laid[card]:
                self.cards.discard(card, payment.laid[card])
                payment.laid[card] = 0
        payment.owed = 0
        self.effects.claim(seat, payment.track)
