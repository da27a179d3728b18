"""A map's routes as a graph, for checks, design tools and reports; the engine has its own."""

from collections.abc import Iterable
from functools import cache

import networkx as nx

from mapkit.games.routes.model.map import RouteMap


class Network:
    """Each city pair is one edge, with the `length` of its shortest track and its `tracks`."""

    def __init__(self, map: RouteMap) -> None:
        self.places = map.places()
        self.dead_ends = map.dead_ends()
        self.graph: nx.Graph[str] = nx.Graph()
        self.graph.add_nodes_from(city.name for city in map.cities)
        for track, route in enumerate(map.routes):
            if not self.graph.has_edge(route.start, route.end):
                self.graph.add_edge(route.start, route.end, length=route.length, tracks=[])
            edge = self.graph.edges[route.start, route.end]
            edge["length"] = min(edge["length"], route.length)
            edge["tracks"].append(track)
        self._from_place = cache(self._search)

    def distance(self, start: str, end: str) -> int | None:
        """The fewest spaces between two cities or countries, or None if no path joins them."""
        lengths, _ = self._from_place(start)
        return min((lengths[city] for city in self.places[end] if city in lengths), default=None)

    def path(self, start: str, end: str) -> list[str] | None:
        """The cities along a shortest path."""
        lengths, paths = self._from_place(start)
        reached = [city for city in self.places[end] if city in lengths]
        return paths[min(reached, key=lengths.__getitem__)] if reached else None

    def _search(self, place: str) -> tuple[dict[str, int], dict[str, list[str]]]:
        starts: Iterable[str] = self.places[place]

        def length(city: str, _: str, edge: dict[str, int]) -> int | None:
            return None if city in self.dead_ends and city not in starts else edge["length"]

        return nx.multi_source_dijkstra(self.graph, starts, weight=length)  # type: ignore
