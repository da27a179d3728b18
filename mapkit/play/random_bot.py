"""The baseline for any game: any legal action, each as likely as the next."""

from mapkit.play.chance import Chance
from mapkit.play.protocols import View


class RandomBot:
    def __init__(self) -> None:
        self.chance = Chance()

    def start(self, seed: int) -> None:
        self.chance = Chance(seed)

    def choose(self, view: View) -> int:
        actions = view.legal_actions()
        return actions[self.chance.below(len(actions))]
