"""Counts of the cities and regions that a player's tracks touch."""

from mapkit.games.routes.model.pairs import Pairs
from mapkit.games.routes.rules.count import Count, Lowered, Scope


def _cities(scope: Scope) -> Lowered:
    return Lowered([1] * len(scope.picked), [[city] for city in scope.picked])


def _regions(scope: Scope) -> Lowered:
    regions: dict[str, list[int]] = {}
    for city in scope.picked:
        if region := scope.map.cities[city].region:
            regions.setdefault(region, []).append(city)
    doubled = scope.award.double_regions or ()
    return Lowered([2 if region in doubled else 1 for region in regions], list(regions.values()))


def _monopolies(scope: Scope) -> Lowered:
    around: dict[str, list[int]] = {}
    for number, pair in enumerate(Pairs(scope.map).tracks):
        for city in pair if len(pair) == 2 else ():
            around.setdefault(city, []).append(number)
    names = (scope.map.cities[city].name for city in scope.picked)
    return Lowered(groups=[around[name] for name in names if name in around])


CITIES = Count("cities", "touched", _cities, "cities", takes=("within",))
REGIONS = Count("regions", "touched", _regions, "cities", takes=("within", "double_regions"))
MONOPOLIES = Count("monopolies", "owned", _monopolies, "cities")
