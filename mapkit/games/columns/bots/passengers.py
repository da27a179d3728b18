"""The planner's first step: which cards ride, and so which colours score."""

from math import inf

from mapkit.games.columns.bots.outlook import Outlook
from mapkit.games.columns.engine.actions import PASSENGER, action_of
from mapkit.games.columns.engine.legality import misfit
from mapkit.games.columns.engine.pieces import NONE
from mapkit.games.columns.engine.view import ColumnView

# A passenger brings a scoring nearer, but that scoring might have come anyway.
HASTENING = 0.5
# A card that could open a column is worth this share of the column's future.
OPENING = 0.2
DECISIVE = 1e9


def best_passenger(view: ColumnView, outlook: Outlook) -> int | None:
    """The passenger that costs least; after the required one, only one that gains."""
    game, gains = view.game, _row_gains(view, outlook)
    best, choice = 0.0 if view.passengers_played else -inf, None
    for card in view.hand:
        color = game.color_of[card]
        row = gains.index(max(gains)) if color == NONE else color
        # No card is worth less than money, so most need no closer look.
        if gains[row] - outlook.money > best:
            gain = gains[row] - _card_worth(view, outlook, card)
            if gain > best:
                best, choice = gain, action_of(PASSENGER, card, row)
    return choice


def _row_gains(view: ColumnView, outlook: Outlook) -> list[float]:
    """What one more passenger in each row gains on the closest rival."""
    player, length = view.player, view.game.rules.passengers.row
    rivals = [seat for seat in range(len(view.scores)) if seat != player]
    leads, margin = view.income_by_color(player), view.scores[player]
    if rivals:
        rival = max(rivals, key=view.scores.__getitem__)
        leads = [
            own - theirs for own, theirs in zip(leads, view.income_by_color(rival), strict=True)
        ]
        margin -= view.scores[rival]
    if outlook.scorings_left == 1:
        return [_last_scoring(view, color, margin + lead) for color, lead in enumerate(leads)]
    return [HASTENING * lead / length for lead in leads]


def _last_scoring(view: ColumnView, color: int, margin: int) -> float:
    """Fill a row that wins the game, and stay away from one that loses it."""
    missing = view.game.rules.passengers.row - len(view.rows[color])
    return ((margin > 0) - (margin < 0)) * (DECISIVE if missing == 1 else 100 / missing**2)


def _card_worth(view: ColumnView, outlook: Outlook, card: int) -> float:
    """What a card is worth in the best of its other uses."""
    game, worth = view.game, outlook.money
    color = game.color_of[card]
    for column in view.columns[view.player]:
        if color in (column.color, NONE) and not misfit(game, column, card):
            worth = max(worth, game.multipliers[column.tram] * outlook.gain(column, card))
    if color != NONE and view.supply:
        future = outlook.column(color, game.number_of[card], game.points_of[card], 1)
        worth = max(worth, OPENING * future)
    return worth
