"""What the planner expects of the rest of the game, and so what things are worth in points.

The weights were tuned by bot games between planners.
"""

from mapkit.games.columns.engine.game import ColumnGame
from mapkit.games.columns.engine.pieces import Column
from mapkit.games.columns.engine.view import ColumnView

# A column gets this share of its missing stations for each look at them, up to the most.
REACH = 0.25
MOST_REACH = 0.75
# The stations that arrive late score in only some of the scorings left.
LATE_SHARE = 0.33
# How hard each missing card makes an extra tour.
TOUR_DIFFICULTY = 0.38
# The points that a money card buys, as a share of what a well-filled column would earn with it.
MONEY_YIELD = 0.27
# Money loses half its worth when a player has this many times the price of a tram.
GLUT = 2.5
# Money is spent a turn or two after it is earned, when this many fewer scorings are left.
MONEY_DELAY = 0.8
PASSENGERS_A_TURN = 1.4


class Scale:
    """The proportions of one game, worked out once."""

    def __init__(self, game: ColumnGame) -> None:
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


class Outlook:
    """The worth of columns and money in one position."""

    def __init__(self, scale: Scale, view: ColumnView) -> None:
        game = view.game
        rules, colors = game.rules, len(view.rows)
        self.scale = scale
        self.tour = rules.extra_tour or 0
        self.scorings_left = left = rules.ending.scorings - len(view.scorings)
        waiting = sum(map(len, view.rows)) / colors
        # The scorings that each colour can expect. The last, at NONE, is for a colourless column.
        self.scorings = [
            max(0.05, left / colors + (len(row) - waiting) / rules.passengers.row)
            for row in view.rows
        ]
        self.scorings.append(left / colors)
        self.reach = min(MOST_REACH, REACH * left * scale.looks)
        self.money = self._money_worth(view, max(0.1, left - MONEY_DELAY) / colors)

    def column(self, color: int, top: int, points: int, size: int) -> float:
        """What a column is still to score, for each step of its tram's multiplier."""
        scale, reach = self.scale, self.reach
        worth = self.scorings[color] * (points + LATE_SHARE * reach * scale.room[top])
        missing = self.tour - size
        if missing > 0:
            coming = reach * (scale.gaps[top] + scale.conductors) + 0.01
            odds: float = (coming / (coming + TOUR_DIFFICULTY * missing)) ** missing
            worth += odds * (points + min(missing * scale.mean_points, scale.room[top]))
        return worth

    def gain(self, column: Column, card: int) -> float:
        """What a card that fits adds to a column, less what the numbers that it skips would."""
        game = self.scale.game
        color, top, points, cards, _, _ = column
        size, more = len(cards), points + game.points_of[card]
        after = self.column(color, game.number_of[card] or top, more, size + 1)
        tour = more if size + 1 == self.tour else 0
        return after + tour - self.column(color, top, points, size)

    def _money_worth(self, view: ColumnView, scorings: float) -> float:
        if not view.supply:
            return 0.0
        tram = view.supply[-1]
        glut = view.money[view.player] / (GLUT * (view.game.prices[tram] + 1))
        return MONEY_YIELD * self.scale.tram_yields[tram] * scorings / (1 + glut * glut)
