"""What a track costs under a ruleset: the one reading that engine, checks and print share."""

from dataclasses import dataclass

from mapkit.games.routes.model.map import Route
from mapkit.games.routes.model.rules import RouteRules, Special


@dataclass(frozen=True)
class Cost:
    # Whether locomotives can pay for more than the ones that a ferry requires.
    wild: bool
    # How many cards of any kind stand for a required locomotive, and for another card; 0: none do.
    for_locomotive: int
    for_card: int
    reveal: int
    revealed_locomotives_count: bool


def cost_of(route: Route, rules: RouteRules) -> Cost:
    special = rules.specials.get(route.special or "") or Special()
    wild = special.locomotives_wild
    if wild is None:
        locomotives = rules.locomotives
        wild = locomotives.wild_on_ferries if route.locomotives else locomotives.wild_on_routes
    offers = [count for count in (rules.locomotives.ferry_substitute, special.substitute) if count]
    return Cost(
        wild=wild,
        for_locomotive=min(offers, default=0),
        for_card=special.substitute or 0,
        reveal=special.reveal,
        revealed_locomotives_count=special.revealed_locomotives_count,
    )
