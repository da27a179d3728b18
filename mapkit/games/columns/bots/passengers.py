"""The planner's first step: which cards ride, and so which colours score."""

from math import inf

from mapkit.games.columns.bots.point_values import PointValues
from mapkit.games.columns.engine.actions import PASSENGER, action_of
from mapkit.games.columns.engine.pieces import NONE
from mapkit.games.columns.engine.view import ColumnView

# A passenger brings a scoring nearer, but that scoring might have come anyway.
HASTENING = 0.5
# A card that could open a column is worth this share of the column's future.
OPENING = 0.2
DECISIVE = 1e9


def best_passenger(view: ColumnView, point_values: PointValues) -> int | None:
    """The passenger that costs least; after the required one, only one that gains."""
    game, gains = view.game, _row_gains(view, point_values)
    best, choice = 0.0 if view.passengers_played else -inf, None
    for card in view.hand:
        color = game.color_of[card]
        row = gains.index(max(gains)) if color == NONE else color
        # No card is worth less than money, so most need no closer look.
        if gains[row] - point_values.money > best:
            gain = gains[row] - _card_worth(view, point_values, card)
            if gain > best:
                best, choice = gain, action_of(PASSENGER, card, row)
    return choice


def _row_gains(view: ColumnView, point_values: PointValues) -> list[float]:
    """What one more passenger in each row gains on the closest rival."""
    if point_values.scorings_left == 1:
        finals = [point_values.margin + lead for lead in point_values.leads]
        return [_last_scoring(view, color, margin) for color, margin in enumerate(finals)]
    share = HASTENING / view.game.rules.passengers.row
    return [share * lead for lead in point_values.leads]


def _last_scoring(view: ColumnView, color: int, margin: int) -> float:
    """Fill a row that wins the game, and stay away from one that loses it."""
    missing = view.game.rules.passengers.row - len(view.rows[color])
    return ((margin > 0) - (margin < 0)) * (DECISIVE if missing == 1 else 100 / missing**2)


def _card_worth(view: ColumnView, point_values: PointValues, card: int) -> float:
    """What a card is worth in the best of its other uses."""
    game, color = view.game, view.game.color_of[card]
    worth, _ = point_values.best_use(view.columns[view.player], card)
    if color != NONE and view.supply:
        future = point_values.column(color, game.number_of[card], game.points_of[card], 1)
        worth = max(worth, OPENING * future)
    return worth
