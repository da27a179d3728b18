# cython: boundscheck=False
"""The train cards: the deck, the discards and the face-up row."""

from mapkit.games.routes.engine.board import Board, Seat
from mapkit.games.routes.engine.codes import NO_CARD
from mapkit.games.routes.engine.tables import Tables
from mapkit.play.chance import Bag, Chance


class TrainCards:
    def __init__(self, tables: Tables, board: Board, chance: Chance) -> None:
        self.tables, self.board, self.chance = tables, board, chance
        self.deck = Bag(tables.ids.card_names, tables.card_total)
        self.discards = Bag(tables.ids.card_names, tables.card_total)
        # False only when the row is known to be full.
        self.has_gaps = True

    def gather(self) -> None:
        self.deck.clear()
        self.discards.clear()
        for card in range(self.tables.colors + 1):
            for _ in range(self.tables.card_counts[card]):
                self.deck.add(card)
        self.board.deck_size, self.has_gaps = self.deck.size, True

    def draw(self) -> int:
        """The top card, or NO_CARD when deck and discards are both empty."""
        if self.deck.size == 0:
            if self.discards.size == 0:
                return NO_CARD
            self.deck, self.discards = self.discards, self.deck
            self.board.discard_size = 0
        self.board.deck_size = self.deck.size - 1
        return self.deck.draw(self.chance)

    def discard(self, card: int, count: int) -> None:
        for _ in range(count):
            self.discards.add(card)
        self.board.discard_size = self.discards.size

    def give(self, seat: Seat, card: int, count: int) -> None:
        """Put cards in a hand, or with a negative count take them out."""
        if card != NO_CARD:
            seat.cards[card] += count
            self.board.hand_size[seat.player] += count

    def take_face_up(self, slot: int) -> int:
        card = self.board.row[slot]
        self.board.row[slot] = NO_CARD
        self._fill_gaps()
        self._redeal()
        return card

    def refill_row(self) -> None:
        if self.has_gaps and self._fill_gaps():
            self._redeal()

    def _fill_gaps(self) -> bool:
        filled = self.has_gaps = False
        for slot in range(self.tables.row_size):
            if self.board.row[slot] == NO_CARD:
                self.board.row[slot] = self.draw()
                if self.board.row[slot] == NO_CARD:
                    self.has_gaps = True
                else:
                    filled = True
        return filled

    def _redeal(self) -> None:
        for _ in range(self.tables.most_redeals):
            if not self._needs_redeal():
                break
            for slot in range(self.tables.row_size):
                if self.board.row[slot] != NO_CARD:
                    self.discard(self.board.row[slot], 1)
                    self.board.row[slot] = NO_CARD
            self._fill_gaps()

    def _needs_redeal(self) -> bool:
        tables = self.tables
        shown = locomotives = 0
        for slot in range(tables.row_size):
            shown += self.board.row[slot] != NO_CARD
            locomotives += self.board.row[slot] == tables.locomotive
        if tables.redeal_at == 0 or locomotives < tables.redeal_at:
            return False
        # A redeal that cannot give a better row is not tried.
        colored = shown - locomotives + self._colored(self.deck) + self._colored(self.discards)
        return shown - colored < tables.redeal_at

    def _colored(self, bag: Bag) -> int:
        count = 0
        for place in range(bag.size):
            count += bag.items[place] != self.tables.locomotive
        return count

    def copy_from(self, other: "TrainCards") -> None:
        self.deck, self.discards = other.deck.copy(), other.discards.copy()
