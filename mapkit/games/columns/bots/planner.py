"""A bot that prices every use of a card in points, and takes the best."""

from mapkit.games.columns.bots.building import plan_building
from mapkit.games.columns.bots.outlook import Outlook
from mapkit.games.columns.bots.passengers import best_passenger
from mapkit.games.columns.engine.actions import PASSENGER, parts_of
from mapkit.games.columns.engine.legality import refusal
from mapkit.games.columns.engine.view import ColumnView


class Planner:
    def __init__(self) -> None:
        self.outlook: Outlook | None = None
        # The turn and the number of scorings that the outlook was made at.
        self.moment = (0, 0)
        # What is left of the plan, last action first.
        self.pending: list[int] = []

    def start(self, seed: int) -> None:
        self.outlook, self.pending = None, []

    def choose(self, view: ColumnView) -> int:
        # A plan goes stale only where a caller has played something else in the bot's place.
        stale = not self.pending or self.moment[0] != view.turns
        if stale or refusal(view, *parts_of(self.pending[-1])):
            self.pending = self.plan(view)[::-1]
        return self.pending.pop()

    def plan(self, view: ColumnView) -> list[int]:
        """The next actions: one passenger, or all the rest of the turn."""
        outlook = self._outlook(view)
        if view.step == PASSENGER and view.passengers_played < view.game.rules.passengers.most:
            passenger = best_passenger(view, outlook)
            if passenger is not None:
                return [passenger]
        return plan_building(view, outlook)

    def _outlook(self, view: ColumnView) -> Outlook:
        moment = (view.turns, len(view.scorings))
        if self.outlook is None or self.moment != moment:
            self.outlook, self.moment = Outlook(view), moment
        return self.outlook
