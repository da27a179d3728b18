"""The baseline: any legal action, each as likely as the next."""

from mapkit.games.columns.engine.view import ColumnView
from mapkit.play.chance import Chance


class RandomBot:
    def __init__(self) -> None:
        self.chance = Chance()

    def start(self, seed: int) -> None:
        self.chance = Chance(seed)

    def choose(self, view: ColumnView) -> int:
        actions = view.legal_actions()
        return actions[self.chance.below(len(actions))]
