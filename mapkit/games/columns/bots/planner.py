"""A bot that prices every use of a card in points, and takes the best."""

from mapkit.games.columns.bots.building import plan_building
from mapkit.games.columns.bots.passengers import best_passenger
from mapkit.games.columns.bots.point_values import PointValues
from mapkit.games.columns.engine.actions import PASSENGER, parts_of
from mapkit.games.columns.engine.legality import refusal
from mapkit.games.columns.engine.view import ColumnView


class Planner:
    def __init__(self) -> None:
        self.point_values: PointValues | None = None
        # The turn and the number of scorings that the point values were worked out at.
        self.moment = (0, 0)
        # What is left of the plan, last action first.
        self.pending: list[int] = []

    def start(self, seed: int) -> None:
        self.point_values, self.pending = None, []

    def choose(self, view: ColumnView) -> int:
        # A plan goes stale only where a caller has played something else in the bot's place.
        stale = not self.pending or self.moment[0] != view.turns
        if stale or refusal(view, *parts_of(self.pending[-1])):
            self.pending = self.plan(view)[::-1]
        return self.pending.pop()

    def plan(self, view: ColumnView) -> list[int]:
        """The next actions: one passenger, or all the rest of the turn."""
        point_values = self._outlook(view)
        if view.step == PASSENGER and view.passengers_played < view.game.rules.passengers.most:
            passenger = best_passenger(view, point_values)
            if passenger is not None:
                return [passenger]
        return plan_building(view, point_values)

    def _outlook(self, view: ColumnView) -> PointValues:
        moment = (view.turns, len(view.scorings))
        if self.point_values is None or self.moment != moment:
            self.point_values, self.moment = PointValues(view), moment
        return self.point_values
