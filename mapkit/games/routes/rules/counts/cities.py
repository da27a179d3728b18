"""Counts of the cities and regions that a player's tracks touch."""

from collections.abc import Iterator
from math import inf

from mapkit.games.routes.model.pairs import Pairs
from mapkit.games.routes.rules.count import Count, Lowered, Obstacle, Prospect, Scope, most_within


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


def _most_touched(prospect: Prospect, groups: Lowered) -> int:
    """A track touches two cities at most, and one more than the rest of its network does."""
    graph, cities = prospect.own_network.graph, prospect.map.cities
    touchable = [
        weight
        for weight, group in zip(groups.weights, groups.groups, strict=True)
        if any(graph[cities[city].name] for city in group)
    ]
    tracks = most_within(prospect.rules.trains, (graph.edges[e]["length"] for e in graph.edges))
    reach = 2 * tracks if prospect.award.within == "all" else tracks + 1
    return sum(sorted(touchable, reverse=True)[:reach])


def _few_cities(prospect: Prospect) -> Iterator[Obstacle]:
    most = _most_touched(prospect, _cities(prospect))
    return prospect.at_most(most, "too few of its cities are within a player's reach")


def _few_regions(prospect: Prospect) -> Iterator[Obstacle]:
    regions = _regions(prospect)
    none = 'none of its cities has a "region"; give them one each'
    reason = "too few regions are within a player's reach" if regions.groups else none
    return prospect.at_most(_most_touched(prospect, regions), reason)


def _few_monopolies(prospect: Prospect) -> Iterator[Obstacle]:
    pairs = prospect.own_pairs
    trains = [min(pairs.lengths(pair), default=inf) for pair in pairs.tracks]
    costs = (sum(trains[pair] for pair in around) for around in _monopolies(prospect).groups)
    most = sum(cost <= prospect.rules.trains for cost in costs)
    return prospect.at_most(most, "a player can own a track to every neighbour of too few cities")


CITIES = Count("cities", "touched", _cities, "cities", takes=("within",), obstacles=_few_cities)
REGIONS = Count(
    "regions",
    "touched",
    _regions,
    "cities",
    takes=("within", "double_regions"),
    obstacles=_few_regions,
)
MONOPOLIES = Count("monopolies", "owned", _monopolies, "cities", obstacles=_few_monopolies)
