"""The built-in bots, by name."""

from collections.abc import Callable

from mapkit.games.tiles.bots.planner import Planner
from mapkit.games.tiles.engine.view import TileView
from mapkit.play.chance import Chance
from mapkit.play.protocols import Bot


class RandomBot:
    """Takes any legal action, each as likely as the next."""

    def __init__(self) -> None:
        self.start(0)

    def start(self, seed: int) -> None:
        self.chance = Chance(seed)

    def choose(self, view: TileView) -> int:
        actions = view.legal_actions()
        return actions[self.chance.below(len(actions))]


BOTS: dict[str, Callable[[], Bot]] = {"random": RandomBot, "planner": Planner}
