"""A bot that prices every use of a card in points, and takes the best."""

from mapkit.games.columns.bots.building import plan_building
from mapkit.games.columns.bots.outlook import Outlook, Scale
from mapkit.games.columns.bots.passengers import best_passenger
from mapkit.games.columns.engine.actions import PASSENGER, parts_of
from mapkit.games.columns.engine.legality import refusal
from mapkit.games.columns.engine.view import ColumnView


class Planner:
    def __init__(self) -> None:
        self.scale: Scale | None = None
        # The rest of the turn, last action first.
        self.plan: list[int] = []
        self.planned_turn = 0

    def start(self, seed: int) -> None:
        self.plan = []

    def choose(self, view: ColumnView) -> int:
        # A plan goes stale only where a caller has played something else in the bot's place.
        stale = not self.plan or self.planned_turn != view.turns
        if stale or refusal(view, *parts_of(self.plan[-1])):
            self.plan, self.planned_turn = self._plan(view)[::-1], view.turns
        return self.plan.pop()

    def _plan(self, view: ColumnView) -> list[int]:
        if self.scale is None or self.scale.game is not view.game:
            self.scale = Scale(view.game)
        outlook = Outlook(self.scale, view)
        if view.step == PASSENGER and view.passengers_played < view.game.rules.passengers.most:
            passenger = best_passenger(view, outlook)
            if passenger is not None:
                return [passenger]
        return plan_building(view, outlook)
