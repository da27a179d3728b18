"""The face-down cards: the draw pile, the discards and each player's money."""

from copy import copy

from mapkit.games.columns.engine.pieces import NONE
from mapkit.games.columns.engine.tables import Tables
from mapkit.play.chance import Bag, Chance


class Piles:
    """Money is a bag like the draw pile, so its owner never learns which cards leave it."""

    def __init__(self, game: Tables, chance: Chance) -> None:
        def bag() -> Bag:
            return Bag(game.card_names, len(game.deck))

        self.chance = chance
        self.draw_pile = bag()
        self.discards = bag()
        self.purses = [bag() for _ in range(game.players)]
        # The size of each purse, which is all that anyone may know of it.
        self.money = [0] * game.players
        self.reshuffles = 0
        self.reshuffle_at_once = game.rules.reshuffle.when == "last_card_taken"
        for card in game.deck:
            self.draw_pile.add(card)

    def draw(self) -> int:
        """The next card, or NONE if there is none even after a reshuffle."""
        if not self.draw_pile.size:
            self._reshuffle()
            if not self.draw_pile.size:
                return NONE
        card = self.draw_pile.draw(self.chance)
        if self.reshuffle_at_once and not self.draw_pile.size:
            self._reshuffle()
        return card

    def bank(self, player: int, card: int) -> None:
        self.purses[player].add(card)
        self.money[player] += 1

    def pay(self, player: int, cards: int) -> None:
        purse, discards, chance = self.purses[player], self.discards, self.chance
        for _ in range(cards):
            discards.add(purse.draw(chance))
        self.money[player] -= cards

    def copy(self) -> "Piles":
        twin = copy(self)
        twin.chance = self.chance.copy()
        twin.draw_pile, twin.discards = self.draw_pile.copy(), self.discards.copy()
        twin.purses = [purse.copy() for purse in self.purses]
        twin.money = list(self.money)
        return twin

    def _reshuffle(self) -> None:
        for player, money in enumerate(self.money):
            self.pay(player, money // 2)
        if self.discards.size:
            self.draw_pile, self.discards = self.discards, self.draw_pile
            self.reshuffles += 1
