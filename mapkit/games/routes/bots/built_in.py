"""The built-in bots, by the names that commands take."""

from collections.abc import Callable
from functools import partial

from mapkit.games.routes.bots.planner import Planner
from mapkit.games.routes.bots.random_bot import RandomBot
from mapkit.games.routes.bots.style import Style
from mapkit.play.protocols import Bot

BOTS: dict[str, Callable[[], Bot]] = {
    "planner": partial(Planner, Style()),
    "builder": partial(
        Planner, Style(points_weight=100, ticket_cost_weight=110, ticket_appetite=-1_000_000)
    ),
    "collector": partial(
        Planner, Style(points_weight=20, ticket_cost_weight=20, ticket_appetite=40)
    ),
    "blocker": partial(Planner, Style(blocks=True)),
    "random": RandomBot,
}
