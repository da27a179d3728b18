"""Chooses the journeys of a deck: each new one goes where the deck is thinnest."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise
from random import Random

from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import City, Ticket
from mapkit.games.routes.model.names import way_name
from mapkit.games.routes.network import Network
from mapkit.games.routes.rules.track_costs import TrackCosts

# How many of the least used cities are tried as a ticket's start.
_STARTS_TRIED = 12
_CITIES_SAMPLED = 40
# The largest city is wanted on this many times the tickets of a small one.
_LARGEST = 4
# The shortest ticket on the published maps is about a fifth of the longest.
_SHORTEST_SHARE = 0.22


@dataclass(frozen=True)
class Journey:
    start: str
    end: str
    length: int
    cities: tuple[str, ...]
    # What the routes along its shortest path score.
    route_points: int
    # What a ticket for it is worth: its spaces, with the extra cards, trains and tolls on the way.
    points: int

    @cached_property
    def pair(self) -> frozenset[str]:
        return frozenset((self.start, self.end))

    @cached_property
    def stretches(self) -> frozenset[frozenset[str]]:
        return frozenset(frozenset(ends) for ends in pairwise(self.cities))

    def __str__(self) -> str:
        return way_name(self.start, self.end)


def _weights(cities: list[City]) -> dict[str, float]:
    """By rank and not by size, so that one metropolis does not take the whole deck."""
    sizes = [city.population or 0 for city in cities]
    return {
        city.name: 1 + (_LARGEST - 1) * (sum(other < size for other in sizes) / len(sizes)) ** 4
        for city, size in zip(cities, sizes, strict=True)
    }


class Journeys:
    """Every journey that a map allows, and those that its deck has so far."""

    def __init__(self, loaded: LoadedRoutes, seed: int, longest: int | None = None) -> None:
        self.network = Network(loaded.map)
        players = max(loaded.rules)
        costs = TrackCosts(loaded.map, loaded.rules[players], players)
        self._priced = self._in_trains = self.network
        if loaded.rules[players].on_claim:
            self._priced = Network(loaded.map, costs.prices)
            self._in_trains = Network(loaded.map, costs.trains_to_use)
        self.chance = Random(seed)
        borders = {end for country in loaded.map.countries for end in country.ends}
        served = {city for route in loaded.map.routes for city in route.pair}
        self.cities = [c.name for c in loaded.map.cities if c.name in served - borders]
        self._order = {city: number for number, city in enumerate(self.cities)}
        self.reach = min(rules.trains for rules in loaded.rules.values())
        self.longest = longest or (self.reach + 1) // 2
        self.shortest = max(2, round(_SHORTEST_SHARE * self.longest))
        self._route_points = loaded.rules[max(loaded.rules)].route_points
        self.chosen: list[Journey] = []
        self.uses: Counter[str] = Counter()
        self._weights = _weights(loaded.map.cities)
        self.traffic: Counter[frozenset[str]] = Counter()
        self._known: dict[tuple[str, str], Journey | None] = {}

    def between(self, start: str, end: str) -> Journey | None:
        if (start, end) not in self._known:
            path = self.network.path(start, end) or []
            lengths = [self.network.graph.edges[ends]["length"] for ends in pairwise(path)]
            points = self._priced.distance(start, end) or 0
            journey = Journey(start, end, sum(lengths), tuple(path), self._score(lengths), points)
            self._known[start, end] = journey if lengths else None
        return self._known[start, end]

    def of(self, ticket: Ticket) -> Journey | None:
        """None for a problem ticket, a choice of journeys, or a journey with stops or no path."""
        start, end = ticket.start, ticket.end
        return self.between(start, end) if start and end and not ticket.via else None

    def farthest(self) -> int:
        """The length of the map's longest journey, if that is under `longest`."""
        most = 0
        for start in self.cities:
            most = max(most, *(self.network.distance(start, end) or 0 for end in self.cities))
            if most >= self.longest:
                return self.longest
        return most

    def add(self, journey: Journey) -> None:
        self.chosen.append(journey)
        self.uses.update(journey.pair)
        self.traffic.update(journey.stretches)

    def remove(self, journey: Journey) -> None:
        self.chosen.remove(journey)
        self.uses.subtract(journey.pair)
        self.traffic.subtract(journey.stretches)

    def uncovered(self) -> list[str]:
        return [city for city in self.cities if not self.uses[city]]

    def least_used(self) -> list[str]:
        """The cities, those on the fewest tickets for their size first."""
        return sorted(self.cities, key=lambda city: (self._load(city), self.chance.random()))

    def candidates(self, starts: list[str], length: int, slack: int) -> Iterator[Journey]:
        """The journeys from these cities that are about so long, and not in the deck yet."""
        taken = {journey.pair for journey in self.chosen}
        for start in starts:
            near = self.network.within(start, length + slack)
            ends = (end for end, distance in near.items() if distance >= max(length - slack, 1))
            for end in sorted(self._order.keys() & ends, key=self._order.__getitem__):
                if (self._in_trains.distance(start, end) or 0) > self.reach:
                    continue
                journey = self.between(start, end)
                if journey and journey.pair not in taken:
                    taken.add(journey.pair)
                    yield journey

    def best(self, length: int) -> Journey | None:
        """The journey of about this length that the deck lacks most; None if all are in it."""
        cities = self.least_used()
        for starts, slack in ((cities[:_STARTS_TRIED], 2), (cities, 4), (cities, self.reach)):
            found = list(self.candidates(starts, length, slack))
            if found:
                return min(found, key=lambda j: self.misfit(j, length) + self.chance.random())
        return None

    def misfit(self, journey: Journey, length: int) -> float:
        """How badly a journey suits the deck, in the place of one of the given length."""
        crowding = sum(4 * min(load, 1) + load**2 for load in map(self._load, journey.pair))
        traffic = sum(self.traffic[stretch] for stretch in journey.stretches)
        one_route = 8 if len(journey.stretches) == 1 else 0
        too_long = 3 * max(0, journey.length - self.longest)
        off = 1.5 * abs(journey.length - length) + too_long
        # A journey over long routes only is a gift, and one over short routes only is a trap.
        unusual = 0.8 * abs(journey.route_points - self._usual_points * journey.length)
        return off + crowding + one_route + unusual + 0.7 * traffic / len(journey.stretches)

    def _load(self, city: str) -> float:
        return self.uses[city] / self._weights.get(city, 1)

    @cached_property
    def _usual_points(self) -> float:
        """What a space scores, on the journeys across this map."""
        some = self.cities[:: 1 + len(self.cities) // _CITIES_SAMPLED]
        journeys = [j for start, end in combinations(some, 2) if (j := self.between(start, end))]
        return sum(j.route_points for j in journeys) / max(1, sum(j.length for j in journeys))

    def _score(self, lengths: list[int]) -> int:
        return sum(self._route_points.get(str(length), length) for length in lengths)
