"""The rest of the planner's turn: stations, income and trams."""

from typing import NamedTuple

from mapkit.games.columns.bots.point_values import PointValues
from mapkit.games.columns.engine.actions import (
    BUY,
    END_TURN,
    INCOME,
    NEW_COLUMN,
    STATION,
    action_of,
)
from mapkit.games.columns.engine.pieces import EMPTY_COLUMN, NONE, Column
from mapkit.games.columns.engine.view import ColumnView


class Purchase(NamedTuple):
    gain: float
    tram: int
    column: Column
    place: int


def plan_building(view: ColumnView, point_values: PointValues) -> list[int]:
    """The actions that finish the turn, in order, from whichever step it has reached.

    No card is held back: in bot games, a fresh draw was always worth more.
    """
    game, columns, supply = view.game, list(view.columns[view.player]), list(view.supply)
    spare = list(view.hand) if view.step <= INCOME else []
    money, building = view.money[view.player], view.step <= STATION
    stations = _extend_columns(view, point_values, columns, spare) if building else []
    purchases = []
    while purchase := _best_purchase(view, point_values, columns, spare, supply, money):
        _, tram, column, place = purchase
        if place == NEW_COLUMN:
            columns.append(column)
            place = len(columns)
            for index, card in enumerate(column.cards):
                stations.append(action_of(STATION, card, place if index else NEW_COLUMN))
                spare.remove(card)
        columns[place - 1] = column._replace(tram=tram)
        purchases.append(action_of(BUY, tram, place))
        supply.remove(tram)
        money -= game.prices[tram]
    return [*stations, *(action_of(INCOME, card) for card in spare), *purchases, END_TURN]


def _extend_columns(
    view: ColumnView, point_values: PointValues, columns: list[Column], spare: list[int]
) -> list[int]:
    """Move each card that is worth more in a column than as money, the lowest numbers first."""
    game, actions = view.game, []
    for card in view.hand:
        _, choice = point_values.best_use(columns, card)
        if choice != NONE:
            columns[choice] = game.extended(columns[choice], card)
            spare.remove(card)
            actions.append(action_of(STATION, card, choice + 1))
    return actions


def _best_purchase(
    view: ColumnView,
    point_values: PointValues,
    columns: list[Column],
    spare: list[int],
    supply: list[int],
    money: int,
) -> Purchase | None:
    """The column and tram that gain most, with the other spare cards banked to pay."""
    game, best, means = view.game, None, money + len(spare)
    trams = [tram for tram in set(supply) if game.prices[tram] <= means]
    if not trams:
        return None
    choices = [(column, at) for at, column in enumerate(columns, 1) if column.tram == NONE]
    if view.step <= STATION:
        choices += [(column, NEW_COLUMN) for column in _new_columns(view, spare)]
    for column, place in choices:
        size = len(column.cards)
        future = point_values.column(column.color, column.top, column.points, size)
        for tram in trams:
            cost = game.prices[tram] + (size if place == NEW_COLUMN else 0)
            gain = game.multipliers[tram] * future - cost * point_values.money
            if cost <= means and gain > (best.gain if best else 0):
                best = Purchase(gain, tram, column, place)
    return best


def _new_columns(view: ColumnView, spare: list[int]) -> list[Column]:
    """Each colour's rising run of spare cards, at every length."""
    game, runs, run = view.game, [], EMPTY_COLUMN
    for card in spare:
        if card == game.conductor:
            break
        if game.color_of[card] != run.color:
            run = EMPTY_COLUMN
        if game.number_of[card] > run.top:
            run = game.extended(run, card)
            runs.append(run)
    return runs
