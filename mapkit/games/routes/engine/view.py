"""One player's view: the public board and their own seat. What is legal follows from it alone."""

from typing import Any

from mapkit.games.routes.engine import action_names
from mapkit.games.routes.engine.board import Board, Seat
from mapkit.games.routes.engine.codes import (
    ANY_COLOR,
    BLIND,
    CARDS_SHIFT,
    CHOOSE,
    CHOOSING,
    CLAIM,
    COLOR_SHIFT,
    EXTRA_COST,
    FACE_UP,
    KEEP,
    KEEPING,
    LOCOMOTIVES_SHIFT,
    NEXT_CARD,
    NO_ACTION,
    NO_CARD,
    NOBODY,
    OVER,
    PASS,
    PAY,
    STATION,
    SUBSTITUTE,
    SUBSTITUTING,
    TARGET_SHIFT,
    TICKETS,
    TURN,
    WITHDRAW,
)
from mapkit.games.routes.engine.json import view_json
from mapkit.games.routes.engine.tables import Tables


class RouteView:
    def __init__(self, tables: Tables, board: Board, seat: Seat) -> None:
        self.tables, self.board, self.seat = tables, board, seat
        self.player = seat.player

    def action_name(self, action: int) -> str:
        return action_names.action_name(self.board, self.seat, action)

    def describe(self, action: int) -> dict[str, Any]:
        """An action as JSON: its `kind`, and what it takes, claims or pays."""
        return action_names.describe(self.board, self.seat, action)

    def to_json(self) -> dict[str, Any]:
        return view_json(self.board, self.seat)

    def action(self, kind: int, target: int) -> int:
        return kind | (target << TARGET_SHIFT)

    def paying(self, kind: int, target: int, color: int, cards: int, locomotives: int) -> int:
        paid = (color << COLOR_SHIFT) | (cards << CARDS_SHIFT) if cards else 0
        return self.action(kind, target) | paid | (locomotives << LOCOMOTIVES_SHIFT)

    def legal_actions(self) -> list[int]:
        return [action for action in self._candidates() if self.refusal(action) is None]

    def refusal(self, action: int) -> str | None:
        """Why an action is not allowed now, or None if it is."""
        phase = self.board.phase
        if phase == OVER:
            return "the game is over"
        if self.board.current != self.player:
            return "it is another player's turn"
        kind, target = action & 15, action >> TARGET_SHIFT
        if kind in (CLAIM, STATION, PAY):
            return self._payment_refusal(action)
        if action < 0 or action != self.action(kind, target):
            return "there is no such action"
        if kind in (BLIND, FACE_UP) and phase in (TURN, NEXT_CARD):
            return self._draw_refusal(kind, target)
        if kind == KEEP and phase == KEEPING:
            return self._keep_refusal(target)
        if kind == SUBSTITUTE and phase == SUBSTITUTING:
            held = target <= self.tables.locomotive and self.seat.cards[target] > 0
            return None if held else "the hand does not hold that card"
        if kind == CHOOSE and phase == CHOOSING:
            is_there = (
                target < self.tables.counters.count and (self.board.payment.options >> target) & 1
            )
            return None if is_there else "that is not among the things to choose from"
        if action == WITHDRAW and phase == EXTRA_COST:
            return None
        if action == TICKETS and phase == TURN:
            return None if self.board.tickets_left else "no tickets are left"
        if action == PASS and phase == TURN:
            return "passing is allowed only when nothing else is" if self._can_act() else None
        return self._out_of_step()

    def can_draw(self) -> bool:
        if self._draw_refusal(BLIND, 0) is None:
            return True
        for slot in range(self.tables.row_size):
            if self._draw_refusal(FACE_UP, slot) is None:
                return True
        return False

    def cheapest_claim(self, track: int, color: int) -> int:
        """The claim that uses the most cards of a colour, or NO_ACTION if that is not legal.

        With the locomotive as `color`, no coloured card is laid down.
        """
        tables, tracks = self.tables, self.tables.tracks
        length, required = self.board.cards_due[track], tracks.locomotives[track]
        cards = 0
        if color != tables.locomotive:
            cards = min(self.seat.cards[color], length - required)
            if cards == 0:
                return NO_ACTION
        usable = length - cards if tracks.wild[track] else required
        locomotives = min(self.seat.cards[tables.locomotive], usable)
        if self._claim_refusal(track, color, cards, locomotives) is not None:
            return NO_ACTION
        if self._track_refusal(track) is not None:
            return NO_ACTION
        return self.paying(CLAIM, track, color, cards, locomotives)

    def cheapest_station(self, city: int, color: int) -> int:
        """As `cheapest_claim`, for a station."""
        built = self.board.stations_built[self.player]
        if built == self.tables.stations:
            return NO_ACTION
        cost = self.tables.station_costs[built]
        cards = 0 if color == self.tables.locomotive else min(self.seat.cards[color], cost)
        if cards == 0 and color != self.tables.locomotive:
            return NO_ACTION
        action = self.paying(STATION, city, color, cards, cost - cards)
        return action if self.refusal(action) is None else NO_ACTION

    def _out_of_step(self) -> str:
        phase = self.board.phase
        if phase == NEXT_CARD:
            return "this turn is for drawing cards: take the next one"
        if phase == KEEPING:
            return "choose which tickets to keep first"
        if phase == SUBSTITUTING:
            return "lay down the substitute cards first"
        if phase == EXTRA_COST:
            return "pay the extra cost or withdraw first"
        if phase == CHOOSING:
            return "choose what to take first"
        return "a turn starts by drawing cards or tickets, or by building"

    def _draw_refusal(self, kind: int, slot: int) -> str | None:
        board = self.board
        if kind == BLIND:
            if slot:
                return "there is no such action"
            return None if board.deck_size + board.discard_size else "the deck is empty"
        if slot >= self.tables.row_size or board.row[slot] == NO_CARD:
            return "no card lies there"
        is_locomotive = board.row[slot] == self.tables.locomotive
        if is_locomotive and board.cards_taken and self.tables.locomotive_takes_turn:
            return "a face-up locomotive can only be the first pick"
        return None

    def _keep_refusal(self, kept: int) -> str | None:
        if kept >> self.seat.offer_size:
            return "that ticket is not on offer"
        count = 0
        for place in range(self.seat.offer_size):
            count += (kept >> place) & 1
        return "more tickets must be kept" if count < self.seat.must_keep else None

    def _payment_refusal(self, action: int) -> str | None:
        kind, target, color = action & 15, action >> TARGET_SHIFT, (action >> COLOR_SHIFT) & 15
        cards, locomotives = (action >> CARDS_SHIFT) & 31, (action >> LOCOMOTIVES_SHIFT) & 31
        if target < 0 or color >= self.tables.colors or (color and not cards):
            return "there is no such action"
        reason = self.refusal_to_start(action)
        if reason is not None:
            return reason
        if kind == CLAIM:
            return self._claim_refusal(target, color, cards, locomotives)
        if kind == STATION:
            return self._station_refusal(color, cards, locomotives)
        return self._extra_refusal(color, cards, locomotives)

    def refusal_to_start(self, action: int) -> str | None:
        """Why a claim, a station or a payment is not allowed, whatever cards it offers."""
        kind, target = action & 15, action >> TARGET_SHIFT
        if self.board.phase != (EXTRA_COST if kind == PAY else TURN):
            return self._out_of_step()
        if kind == CLAIM:
            return self._track_refusal(target)
        if kind == STATION:
            return self._city_refusal(target)
        return "there is no such action" if target else None

    def _track_refusal(self, track: int) -> str | None:
        tracks, board = self.tables.tracks, self.board
        if track >= tracks.count:
            return "there is no such track"
        if not board.is_open(track, self.player):
            if board.owner[track] != NOBODY:
                return "that track is taken"
            if self._has_claimed_twin(track):
                return "no player may hold two tracks between the same cities"
            return "with this few players, claiming one track of a double closes the other"
        if board.trains_due[track] > board.trains[self.player]:
            return "too few trains are left"
        if self.tables.effects.has_tolls and not board.can_pay_tolls(track, self.player):
            return "the route costs more than the player can pay, beside its cards"
        return None

    def _has_claimed_twin(self, track: int) -> bool:
        board, twins, pair = self.board, self.tables.tracks.of_pair, self.tables.tracks.pair[track]
        for place in range(twins.start[pair], twins.start[pair + 1]):
            twin = twins.items[place]
            if board.owner[twin] != NOBODY and board.claimer[twin] == self.player:
                return True
        return False

    def _claim_refusal(self, track: int, color: int, cards: int, locomotives: int) -> str | None:
        tracks, board = self.tables.tracks, self.board
        if cards and tracks.color[track] != ANY_COLOR and tracks.color[track] != color:
            return "the track is of another colour"
        if locomotives > tracks.locomotives[track] and not tracks.wild[track]:
            return "locomotives are not wild on this route"
        owed = board.substitutes_owed(track, cards, locomotives)
        if owed < 0:
            if locomotives < tracks.locomotives[track]:
                return "the ferry takes more locomotives"
            if board.cards_due[track] != tracks.length[track]:
                return "the route takes one card for each space, and its extra cards"
            return "the route takes one card for each space"
        if cards + locomotives + owed > board.hand_size[self.player]:
            return "the hand holds too few cards"
        return self._hand_refusal(color, cards, locomotives)

    def _city_refusal(self, city: int) -> str | None:
        tables = self.tables
        if self.board.stations_built[self.player] == tables.stations:
            return "no station is left to build"
        if city >= tables.places.cities:
            return "there is no such city"
        if self.board.station_owner[city] != NOBODY:
            return "that city has a station already"
        return None

    def _station_refusal(self, color: int, cards: int, locomotives: int) -> str | None:
        tables, built = self.tables, self.board.stations_built[self.player]
        if cards + locomotives != tables.station_costs[built]:
            return "the station costs another number of cards"
        if locomotives and not tables.wild_on_stations:
            return "locomotives are not wild on stations"
        return self._hand_refusal(color, cards, locomotives)

    def _extra_refusal(self, color: int, cards: int, locomotives: int) -> str | None:
        payment = self.board.payment
        if cards + locomotives != payment.owed:
            return "the extra cost is another number of cards"
        if cards and color != payment.color:
            return "the extra cards must match those laid down"
        paid_color = payment.color != self.tables.locomotive
        if locomotives and paid_color and not self.tables.tracks.wild[payment.track]:
            return "locomotives are not wild on this route"
        return self._hand_refusal(color, cards, locomotives)

    def _hand_refusal(self, color: int, cards: int, locomotives: int) -> str | None:
        seat = self.seat
        if seat.cards[color] < cards or seat.cards[self.tables.locomotive] < locomotives:
            return "the hand does not hold those cards"
        return None

    def _can_act(self) -> bool:
        if self.board.tickets_left or self.can_draw():
            return True
        for color in range(self.tables.colors + 1):
            for track in range(self.tables.tracks.count):
                if self.cheapest_claim(track, color) != NO_ACTION:
                    return True
            for city in range(self.tables.places.cities):
                if self.cheapest_station(city, color) != NO_ACTION:
                    return True
        return False

    def _candidates(self) -> list[int]:
        """Every legal action, among some that `refusal` weeds out."""
        tables, phase = self.tables, self.board.phase
        if phase == KEEPING:
            return [self.action(KEEP, kept) for kept in range(1 << self.seat.offer_size)]
        if phase == SUBSTITUTING:
            return [self.action(SUBSTITUTE, card) for card in range(tables.colors + 1)]
        if phase == CHOOSING:
            return [self.action(CHOOSE, counter) for counter in range(tables.counters.count)]
        if phase == EXTRA_COST:
            return [*self._payments(PAY, 0, ANY_COLOR, self.board.payment.owed, False), WITHDRAW]
        actions = [BLIND] + [self.action(FACE_UP, slot) for slot in range(tables.row_size)]
        if phase != TURN:
            return actions
        tracks = tables.tracks
        for track in range(tracks.count):
            if self.board.is_open(track, self.player):
                partly = tracks.for_locomotive[track] > 0
                actions += self._payments(
                    CLAIM, track, tracks.color[track], self.board.cards_due[track], partly
                )
        built = self.board.stations_built[self.player]
        if built < tables.stations:
            cost = tables.station_costs[built]
            for city in range(tables.places.cities):
                actions += self._payments(STATION, city, ANY_COLOR, cost, False)
        return [*actions, TICKETS, PASS]

    def _payments(self, kind: int, target: int, only: int, cost: int, partly: bool) -> list[int]:
        """The ways to lay down `cost` cards from the hand, or with `partly` any fewer."""
        hand, actions = self.seat.cards, []
        for locomotives in range(min(hand[self.tables.locomotive], cost) + 1):
            rest = cost - locomotives
            if partly or rest == 0:
                actions.append(self.paying(kind, target, 0, 0, locomotives))
            for color in range(self.tables.colors):
                if only in (ANY_COLOR, color):
                    for cards in range(1 if partly else max(rest, 1), min(hand[color], rest) + 1):
                        actions.append(self.paying(kind, target, color, cards, locomotives))
        return actions
