"""The smallest network that touches a city of each of some groups: Dreyfus and Wagner's method."""

import math
from collections.abc import Mapping, Sequence, Set
from heapq import heappop, heappush

Lengths = Mapping[str, Mapping[str, int]]


def steps_to_join(groups: int, cities: int) -> int:
    """About how much work `smallest_network` is."""
    return int((3 ** (groups - 1) // 2 + 5 * 2 ** (groups - 1)) * cities)


def smallest_network(groups: Sequence[Set[str]], lengths: Lengths, dead_ends: Set[str]) -> int:
    """Its length. There must be one that runs through no dead end."""
    *others, last = groups
    own = {city: sum((city in g) << bit for bit, g in enumerate(others)) for city in lengths}
    # By a set of groups, as bits: the least that joins them all to each city.
    least = [dict.fromkeys(lengths, 0)]
    for wanted in range(1, 2 ** len(others)):
        forks = {city: 0 for city, bits in own.items() if bits & wanted == wanted}
        part = wanted
        while (part := (part - 1) & wanted) > wanted - part:
            one, other = least[part], least[wanted - part]
            for city in one.keys() & other.keys() - dead_ends:
                forks[city] = min(one[city] + other[city], forks.get(city, one[city] + other[city]))
        least.append(_spread(forks, lengths, dead_ends - forks.keys()))
    everything = len(least) - 1
    return int(min(least[everything & ~own[city]].get(city, math.inf) for city in last))


def _spread(starts: dict[str, int], lengths: Lengths, closed: Set[str]) -> dict[str, int]:
    reached: dict[str, int] = {}
    queue = sorted((distance, city) for city, distance in starts.items())
    while queue:
        distance, city = heappop(queue)
        if city not in reached:
            reached[city] = distance
            for onward, length in () if city in closed else lengths[city].items():
                if onward not in reached:
                    heappush(queue, (distance + length, onward))
    return reached
