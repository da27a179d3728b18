"""The built-in bots, by the names that commands take."""

from collections.abc import Callable
from functools import partial

from mapkit.games.routes.bots.expert import Expert
from mapkit.games.routes.bots.planner import Planner
from mapkit.games.routes.bots.random_bot import RandomBot
from mapkit.games.routes.bots.style import Style
from mapkit.play.protocols import Bot

# The moves that the expert may imagine for one decision. A count, unlike a clock, is repeatable.
EXPERT_STEPS = 50_000

STYLES: dict[str, dict[str, int]] = {
    "planner": {},
    "builder": {
        "points_weight": 100,
        "duel_points_weight": 0,
        "ticket_cost_weight": 110,
        "ticket_appetite": -1_000_000,
    },
    "collector": {
        "points_weight": 20,
        "duel_points_weight": 0,
        "ticket_cost_weight": 20,
        "ticket_appetite": 40,
    },
    "blocker": {"blocks": True},
    "casual": {
        "slips": 25,
        "whims": 40,
        "points_weight": 30,
        "duel_points_weight": 0,
        "caution": 60,
        "path_weight": 0,
    },
}

BOTS: dict[str, Callable[[], Bot]] = {
    **{name: partial(Planner, Style(**tastes)) for name, tastes in STYLES.items()},
    "expert": lambda: Expert(Style(), EXPERT_STEPS),
    "random": RandomBot,
}
