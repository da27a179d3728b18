"""Runs bot games for a playtest, and counts what happens in them."""

from collections.abc import Sequence
from typing import Generic, TypeVar, cast

from mapkit.play.chance import Chance
from mapkit.play.protocols import Bot, Game, State

# Whole numbers only, in lists of a fixed length: two tallies then add up to the same result in
# any order, and their size does not grow with the number of games.
Counts = dict[str, list[int]]
# One win, in parts that any number of players can share evenly.
WIN = 840

StateT = TypeVar("StateT", bound=State)


def bot_seed(seed: int, seat: int) -> int:
    """Bots get their own streams, so that one bot's dice never change the cards."""
    return (seed * 0x9E3779B97F4A7C15 + seat + 1) % 2**64


class GameRunner(Generic[StateT]):
    """Plays games one after another. A family extends it to count what its report needs."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def play(self, bots: Sequence[Bot], seed: int) -> StateT:
        """Play one game, with a bot in each seat. The state is good until the next call."""
        state = self.game.start(Chance(seed))
        for seat, bot in enumerate(bots):
            bot.start(bot_seed(seed, seat))
        while not state.is_over:
            player = state.current_player
            state.apply(bots[player].choose(state.view(player)))
        return cast(StateT, state)

    def observe(self, state: StateT) -> None:
        """Count a finished game."""

    def counts(self) -> Counts:
        """The family's own counts, over all the games observed."""
        return {}
