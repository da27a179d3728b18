"""What the planner expects of the rest of the game, and so what things are worth in points.

The weights were tuned by bot games between planners.
"""

from collections.abc import Sequence
from functools import lru_cache
from operator import sub

from mapkit.games.columns.engine.legality import misfit
from mapkit.games.columns.engine.pieces import NONE, Column
from mapkit.games.columns.engine.tables import Tables
from mapkit.games.columns.engine.view import ColumnView

# A column gets this share of its missing stations for each look at them, up to the most.
REACH = 0.25
MOST_REACH = 0.75
# The stations that arrive late score in only some of the scorings left.
LATE_SHARE = 0.48
# How hard each missing card makes an extra tour.
TOUR_DIFFICULTY = 0.38
# The points that a money card buys, as a share of what a well-filled column would earn with it.
MONEY_YIELD = 0.33
# Money loses half its worth when a player has this many times the price of a tram.
GLUT = 2.5
# Money is spent a turn or two after it is earned, when this many fewer scorings are left.
MONEY_DELAY = 0.8
PASSENGERS_A_TURN = 1.4

# The points still to come to a column, its odds of an extra tour, and its growth until then.
Prospect = tuple[float, float, float]


class Scale:
    """The proportions of one game, worked out once."""

    def __init__(self, game: Tables) -> None:
        self.game = game
        rules, numbers = game.rules, game.map.numbers
        tops = range(game.highest_number + 1)
        # By a column's top number: the points and the places that are still open above it.
        self.room = [sum(rules.points_of(n) for n in numbers if n > top) for top in tops]
        self.gaps = [sum(n > top for n in numbers) for top in tops]
        self.mean_points = self.room[0] / len(numbers)
        copies = game.map.cards_per_color / len(numbers)
        self.conductors = min(2.0, game.map.conductors / copies)
        turns = rules.passengers.row / min(PASSENGERS_A_TURN, rules.passengers.most) / game.players
        # How often a player sees any one card between two scorings.
        self.looks = turns * rules.hand * copies / len(game.deck)
        self.tram_yields = [
            multiplier * self.room[0] / 2 / (price + len(numbers) / 4)
            for multiplier, price in zip(game.multipliers, game.prices, strict=True)
        ]
        self._prospects: dict[int, list[list[Prospect]]] = {}

    def prospects(self, scorings_left: int) -> list[list[Prospect]]:
        """By a column's top number, and then by the cards that it lacks for an extra tour."""
        if scorings_left not in self._prospects:
            reach = min(MOST_REACH, REACH * scorings_left * self.looks)
            lacks = range((self.game.rules.extra_tour or 0) + 1)
            self._prospects[scorings_left] = [
                [self._prospect(reach, top, missing) for missing in lacks]
                for top in range(len(self.room))
            ]
        return self._prospects[scorings_left]

    def _prospect(self, reach: float, top: int, missing: int) -> Prospect:
        coming = reach * (self.gaps[top] + self.conductors) + 0.01
        odds = (coming / (coming + TOUR_DIFFICULTY * missing)) ** missing if missing else 0.0
        added_by_then = min(missing * self.mean_points, self.room[top])
        return LATE_SHARE * reach * self.room[top], odds, added_by_then


_scale_of = lru_cache(maxsize=4)(Scale)


class PointValues:
    """The worth of columns and money from now until the next scoring or the end of the turn."""

    def __init__(self, view: ColumnView) -> None:
        self.game, scale = view.game, _scale_of(view.game)
        rules, colors = view.game.rules, len(view.rows)
        self.tour = rules.extra_tour or 0
        self.scorings_left = left = rules.ending.scorings - len(view.scorings)
        self.prospects = scale.prospects(left)
        length, waiting = rules.passengers.row, sum(map(len, view.rows))
        empty_row = (left - waiting / length) / colors
        # The scorings that each colour can expect. The last, at NONE, is for a colourless column.
        self.scorings = [max(0.05, empty_row + len(row) / length) for row in view.rows]
        self.scorings.append(left / colors)
        self.money = _money_worth(scale, view, max(0.1, left - MONEY_DELAY) / colors)
        self.margin, self.leads = _leads(view)

    def column(self, color: int, top: int, points: int, size: int) -> float:
        """What a column is still to score, for each step of its tram's multiplier."""
        missing = self.tour - size
        late, odds, added = self.prospects[top][missing if missing > 0 else 0]
        return self.scorings[color] * (points + late) + odds * (points + added)

    def best_use(self, columns: Sequence[Column], card: int) -> tuple[float, int]:
        """A card's worth and the index of the column that gives it, or NONE where money does."""
        game, best, choice = self.game, self.money, NONE
        color, number = game.color_of[card], game.number_of[card]
        for index, column in enumerate(columns):
            likely = color == NONE or (column.color == color and column.top < number)
            if likely and not misfit(game, column, card):
                _, top, points, cards, tram, _ = column
                size, more = len(cards), points + game.points_of[card]
                # The numbers that the card skips are lost to the column.
                gain = self.column(column.color, number or top, more, size + 1)
                gain -= self.column(column.color, top, points, size)
                gain = game.multipliers[tram] * (gain + more if size + 1 == self.tour else gain)
                if gain > best:
                    best, choice = gain, index
        return best, choice


def _money_worth(scale: Scale, view: ColumnView, scorings: float) -> float:
    if not view.supply:
        return 0.0
    tram = view.supply[-1]
    glut = view.money[view.player] / (GLUT * (view.game.prices[tram] + 1))
    return MONEY_YIELD * scale.tram_yields[tram] * scorings / (1 + glut * glut)


def _leads(view: ColumnView) -> tuple[int, list[int]]:
    """The lead over the best rival: in points so far, and in what each colour's scoring pays."""
    player, scores = view.player, view.scores
    own = view.income_by_color(player)
    rivals = [seat for seat in range(len(scores)) if seat != player]
    if not rivals:
        return scores[player], own
    rival = max(rivals, key=scores.__getitem__)
    return scores[player] - scores[rival], list(map(sub, own, view.income_by_color(rival)))
