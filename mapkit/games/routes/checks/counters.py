"""Counters: whether those that are named exist, and whether there are enough of them."""

from collections.abc import Iterator

from mapkit.documents.findings.finding import Check, Fault, JsonPath
from mapkit.documents.names import suggestion
from mapkit.documents.wording import counted, shown
from mapkit.games.routes.checks.awards import RULE_SHAPE
from mapkit.games.routes.checks.map_facts import MapFacts
from mapkit.games.routes.checks.names import and_more
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.rules.counters import counters_in_bag

UNKNOWN_COUNTER = Check(
    "unknown-counter", "error", "A name is not among the counters.", True, ("rules/counters",)
)
NO_STOCK = Check(
    "no-stock", "error", "A rule needs the stock of a counter that has none.", reads=()
)
SMALL_STOCK = Check(
    "small-stock",
    "error",
    "A counter's stock cannot give each player their start.",
    reads=("rules/players",),
)
TOO_FEW_TOKENS = Check(
    "too-few-tokens",
    "error",
    "The bag cannot fill the cities' `tokens`, or there is no bag.",
    reads=("rules/counters", "rules/on_claim", "routes/offers", "rules/players"),
)


def check_rules(rules: RouteRules, players: int) -> Iterator[Fault]:
    for path, name in _named(rules):
        if name not in rules.counters:
            message = f"no counter is named {shown(name)}{_hint(name, rules)}"
            yield UNKNOWN_COUNTER.in_rules(path, message)
    for path, name in _stocks_named(rules):
        if name in rules.counters and rules.counters[name].stock is None:
            message = f'{shown(name)} never runs out, as it has no "stock"; give it one'
            yield NO_STOCK.in_rules(path, message, also=[("counters", name, "stock")])
    for name, counter in rules.counters.items():
        path = ("counters", name)
        if counter.instead == name:
            message = f"{shown(name)} cannot be taken instead of itself; name another counter"
            yield RULE_SHAPE.in_rules((*path, "instead"), message)
        if counter.in_bag and counter.stock is None:
            message = f'only a "stock" can fill the bag, and {shown(name)} has none; give it one'
            yield NO_STOCK.in_rules((*path, "in_bag"), message, also=[(*path, "stock")])
        if counter.stock is not None and counter.start * players > counter.stock:
            message = (
                f"the players start with {counter.start * players:,} of {shown(name)} in all, but "
                f'the stock is {counter.stock:,}; raise "stock", or lower "start"'
            )
            yield SMALL_STOCK.in_rules((*path, "start"), message, also=[(*path, "stock")])


def check_against_map(facts: MapFacts, players: int) -> Iterator[Fault]:
    rules = facts.rules[players]
    unknown: dict[str, list[JsonPath]] = {}
    for track, route in enumerate(facts.map.routes):
        for place, name in enumerate(route.offers):
            if name not in rules.counters:
                unknown.setdefault(name, []).append(("routes", track, "offers", place))
    for name, paths in unknown.items():
        more = and_more(len(paths), "route")
        message = f"no counter is named {shown(name)}{more}{_hint(name, rules)}"
        yield UNKNOWN_COUNTER.at(paths[0], message)
    yield from _check_bag(facts, players)


def _named(rules: RouteRules) -> Iterator[tuple[JsonPath, str]]:
    for name, award in rules.scoring.items():
        for place, counter in enumerate(award.counters):
            yield ("scoring", name, "of", *[place] * isinstance(award.of, list)), counter
        if award.unless:
            yield ("scoring", name, "unless"), award.unless
    for name, entry in rules.on_claim.items():
        for key in ("gain", "pay"):
            yield from ((("on_claim", name, key, each), each) for each in getattr(entry, key))
    for name, each in rules.counters.items():
        if each.instead:
            yield ("counters", name, "instead"), each.instead
    yield from _stocks_named(rules)


def _stocks_named(rules: RouteRules) -> Iterator[tuple[JsonPath, str]]:
    for name, entry in rules.on_claim.items():
        if entry.during:
            yield ("on_claim", name, "while"), entry.during
    yield from ((("ending", "stocks", name), name) for name in rules.ending.stocks)


def _hint(name: str, rules: RouteRules) -> str:
    return suggestion(name, rules.counters) or '; define it under "counters" in the rules'


def _check_bag(facts: MapFacts, players: int) -> Iterator[Fault]:
    rules, tokens = facts.rules[players], [city.tokens for city in facts.map.cities]
    bag = [rules.counters[name] for name in counters_in_bag(facts.map, rules)]
    size = sum(max(0, (counter.stock or 0) - counter.start * players) for counter in bag)
    if sum(tokens) > size:
        holds = f'the bag holds {size:,}; place fewer, or raise a "stock"'
        no_bag = 'nothing fills the bag; add a counter with a "stock" to the rules'
        message = f"the cities take {counted(sum(tokens), 'token')}, but {holds if bag else no_bag}"
        first = next(city for city, count in enumerate(tokens) if count)
        yield TOO_FEW_TOKENS.at(("cities", first, "tokens"), message)
