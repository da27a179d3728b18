"""A game in progress: the table, and the pile and chance that nobody sees."""

import copy
from typing import Any

from mapkit.games.tiles.engine import driving, legality
from mapkit.games.tiles.engine.actions import Laying, Verb
from mapkit.games.tiles.engine.public_state import Phase, PublicState
from mapkit.games.tiles.engine.tables import Tables
from mapkit.games.tiles.engine.trams import Errand, Tram, is_joined
from mapkit.games.tiles.engine.view import TileView, describe_errand
from mapkit.play.chance import Bag, Chance
from mapkit.play.protocols import require_seat


class TileState:
    def __init__(self, game: Tables, errands: list[Errand], pile: Bag, chance: Chance) -> None:
        self.game, self.pile, self.chance = game, pile, chance
        self.table = PublicState(game, errands, pile.size)
        for hand in self.table.hands.values():
            self._fill(hand)
        self.begin_turn()

    @property
    def current_player(self) -> int:
        return self.table.player

    @property
    def is_over(self) -> bool:
        return self.table.phase is Phase.OVER

    @property
    def turns(self) -> int:
        return self.table.turns

    def legal_actions(self) -> list[int]:
        return legality.legal_actions(self.table)

    def action_name(self, action: int) -> str:
        return self.game.actions.name(action)

    def parse_action(self, name: str) -> int:
        action = self.game.actions.parse(name)
        legality.require(self.table, action)
        return action

    def scores(self) -> list[int]:
        """A race has no points: the winner scores 1."""
        return [int(seat == self.table.winner) for seat in range(self.game.players)]

    def winners(self) -> list[int]:
        return [] if self.table.winner is None else [self.table.winner]

    def score_sheet(self) -> list[dict[str, Any]]:
        return [
            {"total": total, **describe_errand(self.game, self.table.errands[seat])}
            for seat, total in enumerate(self.scores())
        ]

    def view(self, player: int) -> TileView:
        require_seat(player, self.game.players)
        return TileView(self.table, player)

    def copy(self) -> "TileState":
        twin = copy.copy(self)
        twin.table, twin.pile, twin.chance = self.table.copy(), self.pile.copy(), self.chance.copy()
        return twin

    def apply(self, action: int) -> None:
        legality.require(self.table, action)
        table = self.table
        verb, subject = self.game.actions.split(action)
        match verb:
            case Verb.PLACE | Verb.EXCHANGE | Verb.EXCHANGE_PAIR:
                self._lay(self.game.actions.layings(action))
            case Verb.PASS if table.phase is Phase.LAY:
                table.passes += table.actions_left == self.game.rules.turn.actions
                self._finish_laying()
            case Verb.PASS | Verb.STOP:
                self._end_turn()
            case Verb.DRAW:
                self._draw(table.hand)
                self._refill()
            case Verb.TAKE:
                table.leftovers[subject] -= 1
                table.hand[subject] += 1
                self._refill()
            case Verb.START:
                self._start_trip(subject)
            case Verb.ROLL:
                table.rolled = tuple(
                    self.game.die.roll(self.chance) for _ in range(table.dice_left)
                )
                table.phase = Phase.USE
            case Verb.USE:
                driving.use_face(table, subject)
                self._after_move()
            case Verb.DRIVE:
                driving.take_branch(table, subject)
                self._after_move()

    def begin_turn(self) -> None:
        table, rules = self.table, self.game.rules
        if table.player in table.trams:
            table.phase, table.dice_left = Phase.ROLL, rules.dice.count
        elif is_joined(table.board, table.errands[table.player]):
            table.phase = Phase.START
        else:
            table.phase, table.actions_left = Phase.LAY, rules.turn.actions

    def _lay(self, layings: list[Laying]) -> None:
        table = self.table
        taken_up = table.hand if self.game.rules.exchange.reuse_at_once else table.set_aside
        for square, piece, _ in layings:
            table.hand[piece.kind] -= 1
            if old := table.board.pieces[square]:
                taken_up[old.kind] += 1
            table.board.lay(square, piece)
        table.passes = 0
        table.actions_left -= len(layings)
        if not table.actions_left:
            self._finish_laying()

    def _finish_laying(self) -> None:
        table = self.table
        for kind, count in enumerate(table.set_aside):
            table.hand[kind] += count
            table.set_aside[kind] = 0
        table.actions_left = 0
        self._refill()

    def _refill(self) -> None:
        table = self.table
        if not table.leftovers_on_offer:
            self._fill(table.hand)
        # Asked again, since the draws may have emptied the pile.
        if table.leftovers_on_offer and sum(table.hand) < self.game.rules.hand.size:
            table.phase = Phase.REFILL
        else:
            self._end_turn()

    def _fill(self, hand: list[int]) -> None:
        for _ in range(min(self.pile.size, self.game.rules.hand.size - sum(hand))):
            self._draw(hand)

    def _draw(self, hand: list[int]) -> None:
        hand[self.pile.draw(self.chance)] += 1
        self.table.pile_size -= 1

    def _start_trip(self, origin: int) -> None:
        table = self.table
        table.trams[table.player] = Tram.at_start(table.errands[table.player], origin)
        for kind, count in enumerate(table.hand):
            table.leftovers[kind] += count
            table.hand[kind] = 0
        if table.first_start is None:
            table.first_start = table.turns
        self.begin_turn()

    def _after_move(self) -> None:
        table = self.table
        if table.tram.has_arrived:
            table.winner = table.player
            self._end_turn()
        elif table.phase is Phase.ROLL and not table.dice_left:
            self._end_turn()

    def _end_turn(self) -> None:
        table = self.table
        table.turns += 1
        table.dice_left = 0
        if table.winner is not None or self._is_drawn():
            table.phase = Phase.OVER
        else:
            table.player = (table.player + 1) % self.game.players
            self.begin_turn()

    def _is_drawn(self) -> bool:
        table, ending, players = self.table, self.game.rules.ending, self.game.players
        if table.first_start is not None:
            return table.turns - table.first_start >= ending.trip_rounds * players
        # Whoever passed could not start, and a round of passes has changed nothing since.
        return table.passes >= ending.pass_rounds * players
