"""Chooses which towns a route joins, and which routes are doubles."""

import math
from collections.abc import Callable

import networkx as nx
import numpy as np
import shapely

from mapkit.games.routes.design.draft.spread_towns import Points, distances, neighbours

Pair = tuple[int, int]

# The published maps have about two city pairs with a route for each city.
_PAIRS_A_TOWN, _FEWEST_PAIRS_A_TOWN = 2.0, 1.8
_MOST_NEIGHBOURS = 6
_NEAREST_TRIED = 8
# Degrees between two routes at a town: as wished, on a sparse map, and for a second way round.
_ANGLE, _NARROW_ANGLE, _TIGHT_ANGLE = 33.0, 26.0, 20.0
# A route must shorten the way between its towns by this factor.
_WORTHWHILE = 1.15
# A route all over water counts as this much longer, so that land is preferred.
_OVER_WATER = 0.6


class Edges:
    """Routes that cross neither on the board nor in the world, as a graph of town numbers."""

    def __init__(self, points: Points, places: Points, water: Callable[[int, int], float]):
        self.points, self.places = points, places
        self.apart = distances(points)
        self.graph: nx.Graph[int] = nx.empty_graph(len(points))
        nearest = np.argsort(self.apart, axis=1, kind="stable")[:, 1 : _NEAREST_TRIED + 1].tolist()
        near = {(min(a, b), max(a, b)) for a, others in enumerate(nearest) for b in others}
        pairs = sorted(near | set(neighbours(points)) | set(neighbours(places)))
        self.costs = {pair: self.apart[pair] * (1 + _OVER_WATER * water(*pair)) for pair in pairs}
        self._crossing = _crossings(pairs, points) + _crossings(pairs, places)
        self._numbers = {pair: number for number, pair in enumerate(pairs)}
        self._blocked: set[Pair] = set()

    @property
    def pairs(self) -> list[Pair]:
        return sorted((min(pair), max(pair)) for pair in self.graph.edges)

    def join_all(self) -> None:
        """The shortest routes that make the map one piece."""
        pieces = nx.utils.UnionFind(self.graph)
        for pair in sorted(self.costs, key=lambda pair: (self.costs[pair], pair)) * 2:
            if pieces[pair[0]] != pieces[pair[1]] and (pair not in self._blocked or self._stuck()):
                pieces.union(*pair)
                self._add(pair)

    def fill(self, longest: float) -> None:
        """Add routes up to so many mm: first second ways round, then those that save most."""
        for angle, reach in (
            (_ANGLE, longest),
            (_TIGHT_ANGLE, 1.2 * longest),
            (_TIGHT_ANGLE, 1.5 * longest),
        ):
            while pair := self._best(self._second_ways(), angle, reach):
                self._add(pair)
        for pairs_a_town, angle, reach in (
            (_PAIRS_A_TOWN, _ANGLE, longest),
            (_FEWEST_PAIRS_A_TOWN, _NARROW_ANGLE, 1.2 * longest),
        ):
            while self.graph.number_of_edges() < pairs_a_town * len(self.points) and (
                pair := self._best(list(self.costs), angle, reach)
            ):
                self._add(pair)

    def by_traffic(self) -> list[Pair]:
        """The routes, the busiest first; before all, those that have no way round."""
        traffic = nx.edge_betweenness_centrality(self.graph, weight="mm")
        ranked = sorted(traffic, key=lambda pair: (not self.is_only_way(pair), -traffic[pair]))
        return [(min(pair), max(pair)) for pair in ranked]

    def is_only_way(self, pair: Pair) -> bool:
        return not nx.has_path(nx.restricted_view(self.graph, [], [pair]), *pair)

    def tightest_angle(self, pair: Pair) -> float:
        """The smallest angle, in degrees, between this route and another at either end."""
        turns = [
            abs((self._bearing(town, other) - self._bearing(town, end) + 180) % 360 - 180)
            for town, end in (pair, pair[::-1])
            for other in self.graph[town]
            if other != end
        ]
        return min(turns, default=180.0)

    def _add(self, pair: Pair) -> None:
        self.graph.add_edge(*pair, mm=self.apart[pair])
        crossed = self._crossing[self._numbers[pair]]
        self._blocked.update(other for other, number in self._numbers.items() if crossed[number])

    def _stuck(self) -> bool:
        """Whether every route that could still join two pieces crosses one already chosen."""
        piece = {t: n for n, part in enumerate(nx.connected_components(self.graph)) for t in part}
        return all((a, b) in self._blocked for a, b in self.costs if piece[a] != piece[b])

    def _second_ways(self) -> list[Pair]:
        """The routes that would give a way round a route that has none."""
        sturdy = nx.restricted_view(self.graph, [], list(nx.bridges(self.graph)))
        piece = {town: n for n, part in enumerate(nx.connected_components(sturdy)) for town in part}
        return [(a, b) for a, b in self.costs if piece[a] != piece[b]]

    def _best(self, pairs: list[Pair], angle: float, longest: float) -> Pair | None:
        around = nx.floyd_warshall_numpy(self.graph, weight="mm")
        gains = {
            pair: around[pair] / self.costs[pair] ** 1.5
            for pair in pairs
            if pair not in self._blocked
            and self.apart[pair] <= longest
            and (angle == _TIGHT_ANGLE or around[pair] >= _WORTHWHILE * self.costs[pair])
        }
        ranked = sorted(gains, key=lambda pair: (-gains[pair], pair))
        return next((pair for pair in ranked if self._has_room(pair, angle)), None)

    def _has_room(self, pair: Pair, angle: float) -> bool:
        if self.graph.has_edge(*pair) or self.tightest_angle(pair) < angle:
            return False
        if any(self.graph.degree[town] >= _MOST_NEIGHBOURS for town in pair):
            return False
        others = shapely.multipoints(np.delete(self.points, pair, axis=0))
        clearance = shapely.distance(shapely.linestrings(self.points[list(pair)]), others)
        return bool(clearance >= self.apart[pair] / 2 * math.tan(math.radians(angle / 1.5)))

    def _bearing(self, town: int, other: int) -> float:
        x, y = self.points[other] - self.points[town]
        return math.degrees(math.atan2(y, x))


def _crossings(pairs: list[Pair], points: Points) -> np.typing.NDArray[np.bool_]:
    lines = np.asarray(shapely.linestrings(points[np.array(pairs)]))
    first, second = shapely.STRtree(lines).query(lines, predicate="crosses")
    crossing = np.zeros((len(pairs), len(pairs)), dtype=bool)
    crossing[first, second] = True
    return crossing
