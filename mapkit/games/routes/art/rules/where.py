"""A rule's `where` in words."""

from collections.abc import Iterator, Sequence
from typing import Any

from mapkit.documents import limits
from mapkit.games.routes.art.rules.terms import Terms
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.model.where import Where
from mapkit.games.routes.rules.where import Picks, conditions

MOST_NAMED = 8
# A range that reaches this high has no upper end.
_NO_LIMIT = {"length": limits.ROUTE_LENGTH, "amount": limits.ROUTE_AMOUNT, "points": 99}


def tests(terms: Terms, picks: Picks, where: Where | None, rules: RouteRules) -> str:
    """What follows "routes that", such as "are red and are ferries"; empty if all are picked."""
    wanted = conditions(where).items()
    return terms.say.join(_test(terms, picks, key, value, rules) for key, value in wanted)


def listed(terms: Terms, picks: Picks, picked: Sequence[int]) -> Iterator[str]:
    """Names the picked routes or cities, if they are few."""
    map, names = terms.map, []
    if picks == "cities":
        names = [map.cities[city].printed_name for city in picked]
    elif picks == "routes":
        pairs = {map.routes[track].pair for track in picked}
        # A name would mislead where only one track of a double is meant.
        if sum(route.pair in pairs for route in map.routes) == len(picked):
            names = terms.route_names(map.routes[track] for track in picked)
    if 0 < len(names) <= MOST_NAMED:
        yield terms.say("where.listed", count=len(names), names=terms.say.join(names))


def _test(terms: Terms, picks: Picks, key: str, value: Any, rules: RouteRules) -> str:
    say = terms.say
    if isinstance(value, bool):
        return say(f"where.{key}" if value else f"where.not_{key}")
    if key == "city_tag":
        owner = "tickets" if picks == "tickets" else "routes"
        return say(f"where.{owner}.city_tag", tag=terms.tag(value))
    if key in _NO_LIMIT:
        return _within(terms, key, *value)
    if key == "color":
        return say("where.color", color=say.color(value))
    if key == "special":
        return say("where.special", name=terms.quoted(terms.special_title(value, rules)))
    if key == "deck":
        return say("where.deck", name=terms.quoted(terms.deck_title(value)))
    return say(f"where.{key}", tag=terms.tag(value))


def _within(terms: Terms, key: str, least: int, most: int) -> str:
    say, is_open = terms.say, most >= _NO_LIMIT[key]
    if key == "amount" and least == 0:
        return say("where.low_amount", most=most) if most else say("where.no_amount")
    if key == "amount" and least == 1 and is_open:
        return say("where.any_amount")
    shape = "at_least" if is_open else "at_most" if least == 0 else "between"
    span = least if least == most else say(f"range.{shape}", least=least, most=most)
    return say(f"where.{key}", range=span)
