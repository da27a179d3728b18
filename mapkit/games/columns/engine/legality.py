"""What a player may do. The state and the views both ask here."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from mapkit.games.columns.engine.actions import (
    BUY,
    END,
    END_TURN,
    INCOME,
    NEW_COLUMN,
    PASSENGER,
    STATION,
    STEP_NAMES,
    action_of,
    exists,
    parts_of,
)
from mapkit.games.columns.engine.pieces import EMPTY_COLUMN, NONE, Column
from mapkit.games.columns.engine.tables import Tables


class Turn(Protocol):
    """All that decides what the current player may do."""

    @property
    def game(self) -> Tables: ...
    @property
    def current_player(self) -> int: ...
    @property
    def step(self) -> int: ...
    @property
    def passengers_played(self) -> int: ...
    @property
    def hand(self) -> Sequence[int]: ...
    @property
    def columns(self) -> Sequence[Sequence[Column]]: ...
    @property
    def money(self) -> Sequence[int]: ...
    @property
    def supply(self) -> Sequence[int]: ...


def legal_actions(turn: Turn) -> list[int]:
    return [action for action in _candidates(turn) if not refusal(turn, *parts_of(action))]


def refusal(turn: Turn, step: int, piece: int, place: int) -> str:
    """The rule that an action breaks, or nothing."""
    game, hand = turn.game, turn.hand
    if not exists(game, step, piece, place):
        return "that is no action in this game"
    if step < turn.step:
        return f"it is too late for {STEP_NAMES[step]}: you have gone on to {STEP_NAMES[turn.step]}"
    if step != PASSENGER and not turn.passengers_played and hand:
        return "a turn starts with a passenger"
    if step == END:
        return ""
    if step == BUY:
        return _purchase_refusal(turn, piece, place)
    if piece not in hand:
        return f"you hold no {game.card_names[piece]}"
    if step == PASSENGER and turn.passengers_played == game.rules.passengers.most:
        return f"you have played this turn's last passenger: the most is {turn.passengers_played}"
    if step == STATION:
        columns = turn.columns[turn.current_player]
        if place > len(columns):
            return f"you have no column {place}"
        return misfit(game, EMPTY_COLUMN if place == NEW_COLUMN else columns[place - 1], piece)
    return ""


def misfit(game: Tables, column: Column, card: int) -> str:
    """Why a card cannot join a column, or nothing."""
    closed = column.top == game.highest_number
    if card == game.conductor:
        if not column.cards and not game.rules.conductors.open_column:
            return "a conductor cannot open a column"
        if closed and not game.rules.conductors.join_closed:
            return "a conductor cannot join a closed column"
    elif column.color != NONE and column.color != game.color_of[card]:
        return f"a column has one colour, and that one is {game.color_names[column.color]}"
    elif closed:
        return f"the {column.top} has closed that column"
    elif game.number_of[card] <= column.top:
        return f"a column's numbers must rise, and that one has reached {column.top}"
    return ""


def _purchase_refusal(turn: Turn, tram: int, place: int) -> str:
    game, columns = turn.game, turn.columns[turn.current_player]
    money = turn.money[turn.current_player]
    if tram not in turn.supply:
        return f'no "{game.tram_names[tram]}" tram is in the supply'
    if place > len(columns):
        return f"you have no column {place}"
    if columns[place - 1].tram != NONE:
        return f"column {place} has a tram already"
    if money < game.prices[tram]:
        return f"that tram costs {game.prices[tram]}, and your money is {money}"
    return ""


def _candidates(turn: Turn) -> Iterator[int]:
    game, cards = turn.game, sorted(set(turn.hand))
    places = range(1, len(turn.columns[turn.current_player]) + 1)
    for card in cards:
        color = game.color_of[card]
        for row in range(len(game.color_names)) if color == NONE else (color,):
            yield action_of(PASSENGER, card, row)
    yield from (action_of(STATION, card, at) for card in cards for at in (NEW_COLUMN, *places))
    yield from (action_of(INCOME, card) for card in cards)
    yield from (action_of(BUY, tram, at) for tram in sorted(set(turn.supply)) for at in places)
    yield END_TURN
