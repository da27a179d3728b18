"""Whether each track can be claimed and scored."""

from collections.abc import Iterator

from mapkit.documents.findings.finding import Check, Fault
from mapkit.documents.wording import counted
from mapkit.games.routes.checks.map_facts import MapFacts
from mapkit.games.routes.engine.tables import substitutes_for
from mapkit.games.routes.model.costs import cost_of
from mapkit.games.routes.model.map import GRAY, Route
from mapkit.games.routes.model.rules import RouteRules

TOO_MANY_LOCOMOTIVES = Check(
    "too-many-locomotives", "error", "A ferry needs more locomotives than it is long.", reads=()
)
UNPAYABLE_ROUTE = Check(
    "unpayable-route",
    "error",
    "All the cards together cannot pay for a route.",
    reads=("rules/cards", "rules/locomotives", "rules/specials"),
)
ROUTE_TOO_LONG = Check(
    "route-too-long", "error", "A route is longer than a player's trains.", reads=("rules/trains",)
)
UNSCORED_LENGTH = Check(
    "unscored-length", "error", "A route's length has no points.", reads=("rules/route_points",)
)


def check(facts: MapFacts) -> Iterator[Fault]:
    routes = facts.map.routes
    # Tracks that cost the same share a verdict, and one finding.
    lengths: dict[int, list[int]] = {}
    costs: dict[object, list[int]] = {}
    for index, route in enumerate(routes):
        lengths.setdefault(route.length, []).append(index)
        if route.locomotives > route.length:
            message = (
                f"{route.name} is {route.length} long, so it cannot take "
                f"{route.locomotives} locomotives; lower the number, or lengthen the route"
            )
            yield TOO_MANY_LOCOMOTIVES.at(("routes", index), message)
        else:
            cost = route.length, route.color, route.locomotives, route.special
            costs.setdefault(cost, []).append(index)
    for tracks in lengths.values():
        yield from _check_length(facts, tracks)
    for tracks in costs.values():
        yield from _check_cost(facts, tracks)


def can_pay(route: Route, rules: RouteRules) -> bool:
    """Whether a player who held every card in the game could claim the track."""
    colors = rules.cards.colors
    in_color = max(colors.values()) if route.color == GRAY else colors[route.color]
    cost, length, required = cost_of(route, rules), route.length, route.locomotives
    for locomotives in range(min(rules.cards.locomotives, length if cost.wild else required) + 1):
        cards = min(in_color, length - max(locomotives, required))
        owed = substitutes_for(
            length, required, cost.for_locomotive, cost.for_card, cards, locomotives
        )
        if 0 <= owed <= rules.card_count - cards - locomotives:
            return True
    return False


def _check_length(facts: MapFacts, tracks: list[int]) -> Iterator[Fault]:
    route = facts.map.routes[tracks[0]]
    path, name = ("routes", tracks[0], "length"), _named(route, tracks)
    if counts := facts.counts_where(lambda rules, _: str(route.length) not in rules.route_points):
        message = (
            f"{name} is {route.length} long, and that length has no points{facts.when(counts)}; "
            f'shorten it, or add "{route.length}" to "route_points" in the rules'
        )
        yield UNSCORED_LENGTH.at(path, message)
    elif counts := facts.counts_where(lambda rules, _: route.length > rules.trains):
        trains = counted(facts.rules[counts[0]].trains, "train")
        message = f"{name} is {route.length} long, but a player has {trains}{facts.when(counts)}"
        yield ROUTE_TOO_LONG.at(path, f'{message}; shorten it, or raise "trains"')


def _check_cost(facts: MapFacts, tracks: list[int]) -> Iterator[Fault]:
    route = facts.map.routes[tracks[0]]

    def unpayable(rules: RouteRules, _: int) -> bool:
        known_color = route.color == GRAY or route.color in rules.cards.colors
        known_special = route.special is None or route.special in rules.specials
        return known_color and known_special and not can_pay(route, rules)

    if not (counts := facts.counts_where(unpayable)):
        return
    rules = facts.rules[counts[0]]
    cards = rules.cards
    if route.color == GRAY:
        supply = f"at most {counted(max(cards.colors.values()), 'card')} of a colour"
    else:
        supply = counted(cards.colors[route.color], f"{route.color} card")
    ferry = f" with {counted(route.locomotives, 'locomotive')}" if route.locomotives else ""
    tame = "" if cost_of(route, rules).wild else ", which are not wild here"
    message = (
        f"{_named(route, tracks)} costs {route.length} {route.color}{ferry}, but the deck has "
        f"{supply} and {counted(cards.locomotives, 'locomotive')}{tame}{facts.when(counts)}; "
        "lower the cost, or add cards"
    )
    yield UNPAYABLE_ROUTE.at(("routes", tracks[0]), message)


def _named(route: Route, tracks: list[int]) -> str:
    others = f" (like {counted(len(tracks) - 1, 'more track')})" if len(tracks) > 1 else ""
    return route.name + others
