"""A map's routes as a graph, for checks, design tools and reports; the engine has its own."""

from collections.abc import Iterator
from functools import cached_property
from heapq import heappop, heappush

import networkx as nx

from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.pairs import Pairs


class Network:
    """Each city pair is one edge, with the `length` of its shortest track and its `tracks`.

    A track that leads back to its start, or to no known city, joins nothing and is left out.
    """

    def __init__(self, map: RouteMap) -> None:
        self.places = map.places()
        self.dead_ends = map.dead_ends()
        self.graph: nx.Graph[str] = nx.Graph()
        self.graph.add_nodes_from(city.name for city in map.cities)
        self._lengths: dict[str, dict[str, int]] = {city: {} for city in self.graph}
        pairs = Pairs(map)
        for pair, tracks in pairs.tracks.items():
            start, end = map.routes[tracks[0]].start, map.routes[tracks[0]].end
            if start != end and start in self.graph and end in self.graph:
                length = min(pairs.lengths(pair))
                self.graph.add_edge(start, end, length=length, tracks=tracks)
                self._lengths[start][end] = self._lengths[end][start] = length
        self._searches: dict[str, _Search] = {}

    def distance(self, start: str, end: str) -> int | None:
        """The fewest spaces between two cities or countries, or None if no path joins them."""
        search = self._search_from(start)
        city = search.nearest(self.places[end])
        return None if city is None else search.distances[city]

    def path(self, start: str, end: str) -> list[str] | None:
        """The cities along a shortest path."""
        search = self._search_from(start)
        path, city = [], search.nearest(self.places[end])
        while city is not None:
            path.append(city)
            city = search.came_from[city]
        return path[::-1] or None

    def can_join(self, cities: list[str]) -> bool:
        """Whether one network, which runs through no dead end, can touch all the cities."""
        wanted = set(cities)
        return len(wanted) == 1 or any(wanted <= reach for reach in self._reaches)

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
