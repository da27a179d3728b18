"""A map's routes as a graph, for checks, design tools and reports; the engine has its own."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from heapq import heappop, heappush
from itertools import takewhile

import networkx as nx

from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.pairs import Pairs
from mapkit.games.routes.smallest_network import smallest_network, steps_to_join

# Roughly the steps that one map may spend on smallest networks: a few seconds.
_MOST_STEPS = 5_000_000


class Network:
    """Each city pair is one edge, with the `length` of its shortest track and its `tracks`.

    A track that leads back to its start, or to no known city, joins nothing and is left out.
    `lengths` is as for `Pairs`.
    """

    def __init__(self, map: RouteMap, lengths: Sequence[int | None] | None = None) -> None:
        self.places = map.places()
        self.dead_ends = map.dead_ends()
        self.graph: nx.Graph[str] = nx.Graph()
        self.graph.add_nodes_from(city.name for city in map.cities)
        self._lengths: dict[str, dict[str, int]] = {city: {} for city in self.graph}
        pairs = Pairs(map, lengths)
        for pair, tracks in pairs.tracks.items():
            start, end = map.routes[tracks[0]].start, map.routes[tracks[0]].end
            if start != end and start in self.graph and end in self.graph and pairs.lengths(pair):
                length = min(pairs.lengths(pair))
                self.graph.add_edge(start, end, length=length, tracks=tracks)
                self._lengths[start][end] = self._lengths[end][start] = length
        self._searches: dict[str, _Search] = {}
        self._joined: dict[frozenset[frozenset[str]], tuple[int, int] | None] = {}
        self._steps_left = _MOST_STEPS

    def distance(self, start: str, end: str) -> int | None:
        """The fewest spaces between two cities or countries, or None if no path joins them."""
        search = self._search_from(start)
        city = search.nearest(self.places[end])
        return None if city is None else search.distances[city]

    def within(self, start: str, spaces: int) -> dict[str, int]:
        """The cities that are at most so far from a place, with how far."""
        return self._search_from(start).within(spaces)

    def path(self, start: str, end: str) -> list[str] | None:
        """The cities along a shortest path."""
        search = self._search_from(start)
        path, city = [], search.nearest(self.places[end])
        while city is not None:
            path.append(city)
            city = search.came_from[city]
        return path[::-1] or None

    def distance_via(self, places: Sequence[str]) -> tuple[int, int] | None:
        """The least and the most that the smallest network to join some places can take."""
        if len(places) > 2:
            return self.distance_to_join([self.places[place] for place in places])
        distance = self.distance(places[0], places[-1])
        return None if distance is None else (distance, distance)

    def distance_to_join(self, groups: Sequence[Collection[str]]) -> tuple[int, int] | None:
        """The same for a city of each group. The two differ only where the search is too large."""
        key = frozenset(frozenset(self._lengths.keys() & group) for group in groups)
        if key not in self._joined:
            self._joined[key] = self._join(sorted(key, key=sorted))
        return self._joined[key]

    def _join(self, groups: list[frozenset[str]]) -> tuple[int, int] | None:
        if frozenset.intersection(*groups):
            return 0, 0
        if not any(all(group & reach for group in groups) for reach in self._reaches):
            return None
        steps = steps_to_join(len(groups), len(self._lengths))
        if steps <= self._steps_left // 20:
            self._steps_left -= steps
            size = smallest_network(groups, self._lengths, self.dead_ends)
            return size, size
        search = _Search(sorted(groups[0]), self._lengths, self.dead_ends)
        distances = [search.distances[str(search.nearest(sorted(group)))] for group in groups]
        return max(distances), sum(distances)

    @cached_property
    def piece_of(self) -> dict[str, int]:
        """The connected piece that each city is in, numbered from 0 with the largest first."""
        pieces = sorted(nx.connected_components(self.graph), key=len, reverse=True)
        return {city: number for number, piece in enumerate(pieces) for city in piece}

    def in_one_piece(self, groups: Sequence[Collection[str]]) -> bool:
        """Whether routes join a city of each group, if they may run through dead ends."""
        pieces = ({self.piece_of[c] for c in group if c in self.piece_of} for group in groups)
        return bool(set.intersection(*pieces))

    @cached_property
    def _reaches(self) -> list[set[str]]:
        """Each piece between dead ends, with those at its rim, and each track that joins two."""
        inland = self.graph.subgraph(self.graph.nodes - self.dead_ends)
        pieces = [p.union(*(self.graph[c] for c in p)) for p in nx.connected_components(inland)]
        return pieces + [set(ends) for ends in self.graph.subgraph(self.dead_ends).edges]

    def _search_from(self, place: str) -> "_Search":
        if place not in self._searches:
            starts = [city for city in self.places[place] if city in self._lengths]
            self._searches[place] = _Search(starts, self._lengths, self.dead_ends)
        return self._searches[place]


class _Search:
    """Dijkstra's search, taken only as far as each question needs.

    Tickets are short beside a large map, so their cost grows with their number alone.
    """

    def __init__(
        self, starts: list[str], lengths: dict[str, dict[str, int]], dead_ends: set[str]
    ) -> None:
        self.distances: dict[str, int] = {}
        self.came_from: dict[str, str | None] = dict.fromkeys(starts)
        self._reached = self._spread(lengths, dead_ends.difference(starts))

    def nearest(self, cities: list[str]) -> str | None:
        if known := [city for city in cities if city in self.distances]:
            return min(known, key=lambda city: (self.distances[city], city))
        wanted = set(cities)
        return next((city for city in self._reached if city in wanted), None)

    def within(self, spaces: int) -> dict[str, int]:
        while next(reversed(self.distances.values()), 0) <= spaces:
            if next(self._reached, None) is None:
                break
        return dict(takewhile(lambda found: found[1] <= spaces, self.distances.items()))

    def _spread(self, lengths: dict[str, dict[str, int]], closed: set[str]) -> Iterator[str]:
        best = dict.fromkeys(self.came_from, 0)
        queue = sorted((0, city) for city in best)
        while queue:
            distance, city = heappop(queue)
            if city in self.distances:
                continue
            self.distances[city] = distance
            for onward, length in () if city in closed else lengths[city].items():
                if onward not in best or distance + length < best[onward]:
                    best[onward], self.came_from[onward] = distance + length, city
                    heappush(queue, (distance + length, onward))
            yield city
