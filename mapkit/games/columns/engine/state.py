"""A column game in progress."""

from copy import copy
from typing import Any

from mapkit.games.columns.engine import actions, legality
from mapkit.games.columns.engine.actions import BUY, INCOME, NEW_COLUMN, PASSENGER, STATION
from mapkit.games.columns.engine.pieces import EMPTY_COLUMN, NONE, Column, Scoring
from mapkit.games.columns.engine.piles import Piles
from mapkit.games.columns.engine.tables import Tables
from mapkit.games.columns.engine.view import ColumnView
from mapkit.play.chance import Chance
from mapkit.play.protocols import IllegalAction, require_seat


class ColumnState:
    def __init__(self, game: Tables, chance: Chance) -> None:
        self.game = game
        self.current_player = 0
        self.is_over = False
        self.out_of_cards = False
        self.turns = 0
        self.step = PASSENGER
        self.passengers_played = 0
        self.piles = Piles(game, chance)
        self.hands: list[list[int]] = [[] for _ in range(game.players)]
        self.columns: list[tuple[Column, ...]] = [()] * game.players
        self.rows: list[tuple[int, ...]] = [()] * len(game.color_names)
        self.supply: tuple[int, ...] = ()
        self.tram_stack = game.tram_stack
        self.scorings: tuple[Scoring, ...] = ()
        # Each tram sold, with the number of scorings that were still to come.
        self.purchases: tuple[tuple[int, int], ...] = ()
        self.totals = [0] * game.players
        self.from_extra_tours = [0] * game.players
        self._deal()

    @property
    def hand(self) -> list[int]:
        return self.hands[self.current_player]

    @property
    def money(self) -> list[int]:
        return self.piles.money

    def legal_actions(self) -> list[int]:
        return [] if self.is_over else legality.legal_actions(self)

    def apply(self, action: int) -> None:
        if self.is_over:
            raise IllegalAction("the game is over")
        step, piece, place = actions.parts_of(action)
        if reason := legality.refusal(self, step, piece, place):
            raise IllegalAction(reason)
        self.step = step
        if step == INCOME:
            self.hand.remove(piece)
            self.piles.bank(self.current_player, piece)
        elif step == PASSENGER:
            self._play_passenger(piece, place)
        elif step == STATION:
            self._play_station(piece, place)
        elif step == BUY:
            self._buy(piece, place)
        else:
            self._clean_up()

    def action_name(self, action: int) -> str:
        return actions.action_name(self.game, action)

    def parse_action(self, name: str) -> int:
        return actions.parse_action(self.game, name)

    def scores(self) -> list[int]:
        return list(self.totals)

    def winners(self) -> list[int]:
        measures = {
            "most_money": self.money,
            "most_trams": [sum(column.tram != NONE for column in own) for own in self.columns],
        }
        tie_breaks = [measures[name] for name in self.game.rules.tie_breaks]
        ranks = list(zip(self.totals, *tie_breaks, strict=True))
        return [player for player, rank in enumerate(ranks) if rank == max(ranks)]

    def score_sheet(self) -> list[dict[str, Any]]:
        return [
            {"total": total, "points": {"scorings": total - extra, "extra_tours": extra}}
            for total, extra in zip(self.totals, self.from_extra_tours, strict=True)
        ]

    def view(self, player: int) -> ColumnView:
        require_seat(player, self.game.players)
        piles = self.piles
        return ColumnView(
            self.game,
            player,
            self.current_player,
            self.is_over,
            self.turns,
            self.step,
            self.passengers_played,
            tuple(self.hands[player]),
            tuple(map(len, self.hands)),
            tuple(piles.money),
            tuple(self.columns),
            tuple(self.rows),
            self.supply,
            self.tram_stack,
            piles.draw_pile.size,
            piles.discards.size,
            self.scorings,
            tuple(self.totals),
        )

    def copy(self) -> "ColumnState":
        twin = copy(self)
        twin.piles = self.piles.copy()
        twin.hands = [list(hand) for hand in self.hands]
        twin.columns, twin.rows = list(self.columns), list(self.rows)
        twin.totals, twin.from_extra_tours = list(self.totals), list(self.from_extra_tours)
        return twin

    def _deal(self) -> None:
        for player, money in enumerate(self.game.rules.money_by_seat(self.game.players)):
            for _ in range(money):
                self.piles.bank(player, self.piles.draw())
        for hand in self.hands:
            self._draw_up(hand)
        self._refill_supply()

    def _play_passenger(self, card: int, color: int) -> None:
        rules = self.game.rules
        self.hand.remove(card)
        self.passengers_played += 1
        self.rows[color] += (card,)
        if len(self.rows[color]) < rules.passengers.row:
            return
        for passenger in self.rows[color]:
            self.piles.discards.add(passenger)
        self.rows[color] = ()
        self._score_color(color)
        if len(self.scorings) == rules.ending.scorings:
            self.turns += 1
            self.is_over = True

    def _play_station(self, card: int, place: int) -> None:
        player = self.current_player
        self.hand.remove(card)
        if place == NEW_COLUMN:
            self.columns[player] += (EMPTY_COLUMN,)
            place = len(self.columns[player])
        column = self.game.extended(self.columns[player][place - 1], card)
        self._put(player, place, column)
        if len(column.cards) == self.game.rules.extra_tour:
            self.from_extra_tours[player] += self._score_column(player, place)

    def _buy(self, tram: int, place: int) -> None:
        player, at = self.current_player, self.supply.index(tram)
        self.piles.pay(player, self.game.prices[tram])
        self.supply = self.supply[:at] + self.supply[at + 1 :]
        self.purchases += ((tram, self.game.rules.ending.scorings - len(self.scorings)),)
        self._put(player, place, self.columns[player][place - 1]._replace(tram=tram))

    def _clean_up(self) -> None:
        rules = self.game.rules
        self._bank_columns_without_a_tram()
        self._draw_up(self.hand)
        drew_too_few = len(self.hand) < rules.hand
        self._refill_supply()
        self.turns += 1
        self.current_player = self.turns % self.game.players
        self.step, self.passengers_played = PASSENGER, 0
        if (
            not any(self.hands)
            or (drew_too_few and rules.reshuffle.nothing_left == "end_game")
            or (not self.hand and rules.passengers.empty_hand == "end_game")
        ):
            self._end_for_lack_of_cards()

    def _bank_columns_without_a_tram(self) -> None:
        player, kept = self.current_player, []
        for column in self.columns[player]:
            if column.tram != NONE:
                kept.append(column)
                continue
            for card in column.cards:
                self.piles.bank(player, card)
        self.columns[player] = tuple(kept)

    def _draw_up(self, hand: list[int]) -> None:
        for _ in range(self.game.rules.hand - len(hand)):
            card = self.piles.draw()
            if card == NONE:
                break
            hand.append(card)
        hand.sort()

    def _refill_supply(self) -> None:
        if missing := self.game.rules.supply - len(self.supply):
            self.supply += self.tram_stack[:missing]
            self.tram_stack = self.tram_stack[missing:]

    def _end_for_lack_of_cards(self) -> None:
        self.is_over = self.out_of_cards = True
        if self.game.rules.ending.out_of_cards == "final_scoring":
            self._score_color(NONE)

    def _score_color(self, color: int) -> None:
        """Score every player's columns of one colour; with NONE, of all colours."""
        by_player = [0] * self.game.players
        for player, columns in enumerate(self.columns):
            for place, column in enumerate(columns, 1):
                if color in (column.color, NONE):
                    by_player[player] += self._score_column(player, place)
        self.scorings += (Scoring(color, tuple(by_player)),)

    def _score_column(self, player: int, place: int) -> int:
        column = self.columns[player][place - 1]
        points = self.game.worth(column)
        self.totals[player] += points
        self._put(player, place, column._replace(earned=column.earned + points))
        return points

    def _put(self, player: int, place: int, column: Column) -> None:
        columns = self.columns[player]
        self.columns[player] = (*columns[: place - 1], column, *columns[place:])
