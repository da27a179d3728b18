"""How many of each counter there are, and which of them fill the bag for cities' tokens."""

from mapkit.documents import limits
from mapkit.games.routes.model.effects import Counter
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.rules import RouteRules


def supply_of(counter: Counter) -> int:
    return limits.COUNTER_SUPPLY if counter.stock is None else counter.stock


def counters_in_bag(map: RouteMap, rules: RouteRules) -> list[str]:
    """Unless they say otherwise, the stocks that nothing else gives out; failing those, all."""
    if not any(city.tokens for city in map.cities):
        return []
    stocks = {n: c for n, c in rules.counters.items() if c.stock and c.in_bag is not False}
    given: set[str | None] = {counter.instead for counter in rules.counters.values()}
    given.update(name for route in map.routes for name in route.offers)
    given.update(name for entry in rules.on_claim.values() for name in entry.gain)
    return [n for n, counter in stocks.items() if counter.in_bag or n not in given] or list(stocks)
