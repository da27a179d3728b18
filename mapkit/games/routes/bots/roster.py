"""The built-in bots, by the names that commands take."""

from collections.abc import Callable

from mapkit.games.routes.bots.random_bot import RandomBot
from mapkit.play.protocols import Bot

BOTS: dict[str, Callable[[], Bot]] = {"random": RandomBot, "planner": RandomBot}
