"""Whether each track can be claimed and scored."""

from collections.abc import Iterator

from mapkit.documents import limits
from mapkit.documents.findings.finding import Check, Fault
from mapkit.documents.wording import counted, shown
from mapkit.games.routes.checks.map_facts import COSTS, MapFacts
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
    "All the cards together cannot pay for a route, or nobody can ever pay its toll.",
    reads=(
        "rules/cards",
        "rules/locomotives",
        "rules/specials",
        *COSTS,
        "routes/offers",
        "cities/tokens",
    ),
)
ROUTE_TOO_DEAR = Check(
    "route-too-dear", "error", "With its extra cards, a route is past their limit.", reads=COSTS
)
ROUTE_TOO_LONG = Check(
    "route-too-long",
    "error",
    "A route takes more trains than a player has.",
    reads=("rules/trains", *COSTS),
)
UNSCORED_LENGTH = Check(
    "unscored-length", "error", "A route's length has no points.", reads=("rules/route_points",)
)


def check(facts: MapFacts) -> Iterator[Fault]:
    routes = facts.map.routes
    # Tracks that cost the same share a verdict, and one finding.
    lengths: dict[int, list[int]] = {}
    costs: dict[object, list[int]] = {}
    distinct = list(dict.fromkeys(facts.costs.values()))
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
            cards = ((due.fewest_cards[index], due.most_cards[index]) for due in distinct)
            costs.setdefault((*cost, *cards), []).append(index)
    for tracks in lengths.values():
        yield from list(_check_length(facts, tracks)) or _check_trains(facts, tracks)
    for tracks in costs.values():
        yield from list(_check_limit(facts, tracks)) or _check_cost(facts, tracks)
    if any(rules.counters for rules in facts.rules.values()):
        yield from _check_tolls(facts)


def can_pay(route: Route, rules: RouteRules, extra_cards: int = 0) -> bool:
    """Whether a player who held every card in the game could claim the track."""
    colors = rules.cards.colors
    in_color = max(colors.values()) if route.color == GRAY else colors[route.color]
    cost, length, required = cost_of(route, rules), route.length + extra_cards, route.locomotives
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


def _check_trains(facts: MapFacts, of_one_length: list[int]) -> Iterator[Fault]:
    alike: dict[object, list[int]] = {}
    for track in of_one_length:
        trains = tuple(costs.fewest_trains[track] for costs in facts.costs.values())
        alike.setdefault(trains, []).append(track)
    for tracks in alike.values():
        due = {count: costs.fewest_trains[tracks[0]] for count, costs in facts.costs.items()}
        if counts := [count for count, rules in facts.rules.items() if due[count] > rules.trains]:
            route, needed = facts.map.routes[tracks[0]], due[counts[0]]
            size = (
                f"is {needed} long" if needed == route.length else f"takes {needed} trains in all"
            )
            message = (
                f"{_named(route, tracks)} {size}, but a player has "
                f"{counted(facts.rules[counts[0]].trains, 'train')}{facts.when(counts)}; "
                'shorten it, or raise "trains"'
            )
            yield ROUTE_TOO_LONG.at(("routes", tracks[0], "length"), message)


def _check_limit(facts: MapFacts, tracks: list[int]) -> Iterator[Fault]:
    due = {count: costs.most_cards[tracks[0]] for count, costs in facts.costs.items()}
    if counts := [count for count, cards in due.items() if cards > limits.ROUTE_CARDS]:
        message = (
            f"{_named(facts.map.routes[tracks[0]], tracks)} costs {due[counts[0]]:,} cards"
            f'{facts.when(counts)}, past the limit of {limits.ROUTE_CARDS}; lower "extra_cards"'
        )
        yield ROUTE_TOO_DEAR.at(("routes", tracks[0]), message)


def _check_cost(facts: MapFacts, tracks: list[int]) -> Iterator[Fault]:
    route = facts.map.routes[tracks[0]]

    def extra(count: int) -> int:
        return facts.costs[count].fewest_cards[tracks[0]] - route.length

    def unpayable(rules: RouteRules, count: int) -> bool:
        known_color = route.color == GRAY or route.color in rules.cards.colors
        known_special = route.special is None or route.special in rules.specials
        return known_color and known_special and not can_pay(route, rules, extra(count))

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
    more = f" and {counted(extra(counts[0]), 'extra card')}" if extra(counts[0]) else ""
    message = (
        f"{_named(route, tracks)} costs {route.length} {route.color}{ferry}{more}, "
        "but the deck has "
        f"{supply} and {counted(cards.locomotives, 'locomotive')}{tame}{facts.when(counts)}; "
        "lower the cost, or add cards"
    )
    yield UNPAYABLE_ROUTE.at(("routes", tracks[0]), message)


def _check_tolls(facts: MapFacts) -> Iterator[Fault]:
    # By counter and toll: the tracks, and the most that a player can hold at each player count.
    short: dict[tuple[str, int], tuple[dict[int, None], dict[int, int]]] = {}
    for count, rules in facts.rules.items():
        costs = facts.costs[count]
        for track in range(len(facts.map.routes)):
            for name, toll in costs.tolls(track).items():
                if name not in rules.counters or _has_way_out(rules, name):
                    continue
                if (most := costs.most_held(name, before=track)) < toll:
                    tracks, held = short.setdefault((name, toll), ({}, {}))
                    tracks[track], held[count] = None, max(most, held.get(count, 0))
    for (name, toll), (tracks, held) in short.items():
        track = min(tracks)
        message = (
            f"{_named(facts.map.routes[track], list(tracks))} takes {toll} of {shown(name)}, but "
            f"nobody can ever hold more than {held[min(held)]}{facts.when(list(held))}; "
            'lower the toll, or raise the counter\'s "start"'
        )
        yield UNPAYABLE_ROUTE.at(("routes", track), message)


def _has_way_out(rules: RouteRules, name: str) -> bool:
    """Whether a player who is short can take another counter instead."""
    instead = rules.counters[name].instead
    if instead is None:
        return False
    return instead not in rules.counters or rules.counters[instead].stock != 0


def _named(route: Route, tracks: list[int]) -> str:
    others = f" (like {counted(len(tracks) - 1, 'more track')})" if len(tracks) > 1 else ""
    return route.name + others
