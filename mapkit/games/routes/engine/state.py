# cython: boundscheck=False
"""A game in progress: whose decision it is, what each action does, and when the game ends."""

from operator import index
from typing import Any

from mapkit.games.routes.engine.board import Board, Seat
from mapkit.games.routes.engine.cards import TrainCards
from mapkit.games.routes.engine.claims import Claims
from mapkit.games.routes.engine.codes import (
    ACTION_LIMIT,
    BLIND,
    CARDS_SHIFT,
    CHOOSE,
    CLAIM,
    COLOR_SHIFT,
    FACE_UP,
    KEEP,
    KEEPING,
    LOCOMOTIVES_SHIFT,
    NEXT_CARD,
    NOBODY,
    OVER,
    PASS,
    PAY,
    STATION,
    SUBSTITUTE,
    TARGET_SHIFT,
    TICKETS,
    TURN,
)
from mapkit.games.routes.engine.json import score_sheet
from mapkit.games.routes.engine.scoring import Scorer
from mapkit.games.routes.engine.tables import Tables
from mapkit.games.routes.engine.tickets import TicketPiles
from mapkit.games.routes.engine.view import RouteView
from mapkit.play.chance import Chance
from mapkit.play.protocols import IllegalAction, require_seat


class RouteState:
    def __init__(self, tables: Tables, chance: Chance, board: Board, seats: list[Seat]) -> None:
        self.tables, self.chance, self.board, self.seats = tables, chance, board, seats
        # These follow the game as it goes; `view` hands out snapshots.
        self.live_views = [RouteView(tables, board, seat) for seat in seats]
        self.cards = TrainCards(tables, board, chance)
        self.tickets = TicketPiles(tables, board, chance)
        self.claims = Claims(tables, board, self.cards)
        self.passes = self.idle_turns = 0
        self.scorer: Scorer | None = None
        self.is_scored = False

    @property
    def current_player(self) -> int:
        return self.board.current

    @property
    def is_over(self) -> bool:
        return self.board.phase == OVER

    @property
    def turns(self) -> int:
        return self.board.turns

    def legal_actions(self) -> list[int]:
        return self.live_views[self.board.current].legal_actions()

    def action_name(self, action: int) -> str:
        return self.live_views[self.board.current].action_name(action)

    def parse_action(self, name: str) -> int:
        for action in self.legal_actions():
            if self.action_name(action) == name:
                return action
        raise IllegalAction(f'"{name}" is not among the legal actions')

    def view(self, player: int) -> RouteView:
        require_seat(player, self.tables.players)
        board = self.board.copy()
        if board.phase != OVER:
            board.hide_from(player)
        return RouteView(self.tables, board, self.seats[player].copy())

    def scores(self) -> list[int]:
        return [score.total for score in self.scored().scores]

    def winners(self) -> list[int]:
        return list(self.scored().winners)

    def score_sheet(self) -> list[dict[str, Any]]:
        return score_sheet(self.board, self.seats, self.scored().scores)

    def scored(self) -> Scorer:
        if not self.is_scored:
            self._scorer().score()
            self.is_scored = True
        return self._scorer()

    def _scorer(self) -> Scorer:
        if self.scorer is None:
            self.scorer = Scorer(self.tables, self.board, self.seats)
        return self.scorer

    def note_finishers(self, of_everyone: bool) -> None:
        """Races are run in turn order, from the current player on."""
        if self.tables.ordered_awards:
            self._scorer().note_finishers(
                self.board.current, self.tables.players if of_everyone else 1
            )

    def copy(self) -> "RouteState":
        seats = [seat.copy() for seat in self.seats]
        twin = RouteState(self.tables, self.chance.copy(), self.board.copy(), seats)
        twin.cards.copy_from(self.cards)
        twin.tickets.copy_from(self.tickets)
        twin.passes, twin.idle_turns = self.passes, self.idle_turns
        return twin

    def set_up(self) -> None:
        """Put everything back in the box, and deal a new game."""
        self.board.clear()
        self.cards.gather()
        self.tickets.gather()
        self.passes = self.idle_turns = 0
        self.is_scored = False
        for seat in self.seats:
            seat.clear()
            for _ in range(self.tables.starting_hand + self.tables.seat_cards[seat.player]):
                self.cards.give(seat, self.cards.draw(), 1)
        self.cards.refill_row()
        for seat in self.seats:
            self.tickets.offer(seat, self.tables.setup_deal)
        self.claims.effects.set_up(self.chance)
        self.note_finishers(True)
        self._ask_for_first_tickets(0)

    def apply(self, action: int) -> None:
        try:
            number = index(action)
        except TypeError:
            number = -1
        if not 0 <= number < ACTION_LIMIT:
            raise IllegalAction(f"{action!r} is not an action; take one from legal_actions()")
        self.step(number)

    def step(self, action: int) -> None:
        """`apply`, for an action that is known to fit a C int."""
        view = self.live_views[self.board.current]
        reason = view.refusal(action)
        if reason is not None:
            raise IllegalAction(reason)
        self.is_scored = False
        kind, target = action & 15, action >> TARGET_SHIFT
        self.passes = self.passes + 1 if kind == PASS else 0
        if kind in (BLIND, FACE_UP):
            self._take_card(view, kind, target)
        elif kind == TICKETS:
            self.tickets.offer(view.seat, self.tables.later_deal)
            self.board.phase = KEEPING
        elif kind == KEEP:
            self._keep(view.seat, target)
        elif kind == PASS:
            self._end_turn(False)
        else:
            self._build(view.seat, action)

    def _take_card(self, view: RouteView, kind: int, slot: int) -> None:
        tables, board = self.tables, self.board
        card = self.cards.draw() if kind == BLIND else self.cards.take_face_up(slot)
        self.cards.give(view.seat, card, 1)
        board.cards_taken += 1
        took_turn = kind == FACE_UP and card == tables.locomotive and tables.locomotive_takes_turn
        if took_turn or board.cards_taken == tables.cards_a_turn or not view.can_draw():
            self._end_turn(True)
        else:
            board.phase = NEXT_CARD

    def _keep(self, seat: Seat, kept: int) -> None:
        tables, board = self.tables, self.board
        self.tickets.settle(
            seat, kept, tables.setup_deal if board.setting_up else tables.later_deal
        )
        self.note_finishers(False)
        if board.setting_up:
            self._ask_for_first_tickets(seat.player + 1)
        else:
            self._end_turn(kept != 0)

    def _ask_for_first_tickets(self, first: int) -> None:
        board = self.board
        for player in range(first, self.tables.players):
            seat = self.seats[player]
            if seat.offer_size:
                board.current, board.phase = player, KEEPING
                return
        board.current, board.phase, board.setting_up = 0, TURN, False

    def _build(self, seat: Seat, action: int) -> None:
        kind, target, color = action & 15, action >> TARGET_SHIFT, (action >> COLOR_SHIFT) & 15
        cards, locomotives = (action >> CARDS_SHIFT) & 31, (action >> LOCOMOTIVES_SHIFT) & 31
        claims_before = self.board.claims
        if kind == STATION:
            self._spend(seat, color, cards)
            self._spend(seat, self.tables.locomotive, locomotives)
            self.board.build_station(target, seat.player)
        elif kind == CLAIM:
            self.claims.begin(seat, target, color, cards, locomotives)
        elif kind == SUBSTITUTE:
            self.claims.substitute(seat, target)
        elif kind == PAY:
            self.claims.pay_extra(seat, color, cards, locomotives)
        elif kind == CHOOSE:
            self.claims.effects.choose(seat.player, target)
        else:
            self.claims.withdraw(seat)
        if self.board.phase == TURN:
            # A track can also complete a ticket of somebody else's, by way of a station.
            self.note_finishers(self.tables.effects.helps_others or self.tables.stations > 0)
            self._end_turn(kind in (STATION, CHOOSE) or self.board.claims != claims_before)

    def _spend(self, seat: Seat, card: int, count: int) -> None:
        self.cards.give(seat, card, -count)
        self.cards.discard(card, count)

    def _end_turn(self, made_progress: bool) -> None:
        tables, board = self.tables, self.board
        self.cards.refill_row()
        self.idle_turns = 0 if made_progress else self.idle_turns + 1
        board.turns += 1
        board.cards_taken = 0
        if board.last_turns != NOBODY:
            board.last_turns -= 1
        elif self._starts_last_round():
            board.last_turns = tables.players
        stalled = self.passes == tables.players or self.idle_turns == tables.idle_turns
        board.phase = OVER if board.last_turns == 0 or stalled else TURN
        board.current = (board.current + 1) % tables.players

    def _starts_last_round(self) -> bool:
        tables, board = self.tables, self.board
        if tables.counters.ending_waits == 0:
            return board.trains[board.current] <= tables.last_trains
        for player in range(tables.players):
            if board.trains[player] <= tables.last_trains:
                return not self.claims.effects.holds_ending_back()
        return False
