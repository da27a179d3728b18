# cython: boundscheck=False
"""What the built-in route bots share, so that a runner can call them without leaving C."""

from mapkit.games.routes.engine.codes import OVER
from mapkit.games.routes.engine.state import RouteState
from mapkit.games.routes.engine.view import RouteView
from mapkit.play.chance import Chance


class RouteBot:
    def __init__(self) -> None:
        self.chance = Chance()

    def start(self, seed: int) -> None:
        self.chance.reseed(seed)

    def choose(self, view: RouteView) -> int:
        raise NotImplementedError

    def any_legal(self, view: RouteView) -> int:
        actions = view.legal_actions()
        return actions[self.chance.below(len(actions))]


def play_out(state: RouteState, bots: list[RouteBot]) -> None:
    """Play to the end. Built-in bots only read their views, so they need no snapshots."""
    while state.board.phase != OVER:
        bot = bots[state.board.current]
        state.step(bot.choose(state.live_views[state.board.current]))
