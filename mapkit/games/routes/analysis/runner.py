"""Runs route games for a playtest."""

from collections.abc import Sequence

from mapkit.games.routes.analysis.game_counts import GameCounts
from mapkit.games.routes.bots.bot import RouteBot, play_out
from mapkit.games.routes.engine.game import RouteGame
from mapkit.games.routes.engine.state import RouteState
from mapkit.play.chance import Chance
from mapkit.play.game_runner import Counts, GameRunner, bot_seed
from mapkit.play.protocols import Bot


class RouteRunner(GameRunner[RouteState]):
    def __init__(self, game: RouteGame) -> None:
        super().__init__(game)
        # One state serves every game, as making its tables takes longer than a random game does.
        self.state = game.empty_state(Chance())
        self.game_counts = GameCounts(game.tables)

    def play(self, bots: Sequence[Bot], seed: int) -> RouteState:
        built_in = [bot for bot in bots if isinstance(bot, RouteBot)]
        if len(built_in) < len(bots):
            return super().play(bots, seed)
        for seat, bot in enumerate(built_in):
            bot.start(bot_seed(seed, seat))
        self.state.chance.reseed(seed)
        self.state.set_up()
        play_out(self.state, built_in)
        return self.state

    def observe(self, state: RouteState) -> None:
        self.game_counts.add(state)

    def counts(self) -> Counts:
        return self.game_counts.counts()
