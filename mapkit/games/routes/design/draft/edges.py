"""Chooses which towns a route joins, and which routes are doubles."""

import math
from collections.abc import Collection, Sequence
from itertools import pairwise

import networkx as nx
import numpy as np
import shapely

from mapkit.games.routes.design.draft.landscape import Landscape
from mapkit.games.routes.design.draft.line_network import Pair
from mapkit.games.routes.design.draft.spread_towns import Points, distances, neighbours
from mapkit.games.routes.layout.arrays import as_rows

# The published maps have about two city pairs with a route for each city.
_PAIRS_A_TOWN, _FEWEST_PAIRS_A_TOWN = 2.1, 1.8
_MOST_NEIGHBOURS = 6
_NEAREST_TRIED = 8
# Degrees between two routes at a town: as wished, on a sparse map, and for a second way round.
_ANGLE, _NARROW_ANGLE, _TIGHT_ANGLE = 33.0, 26.0, 20.0
# A route must shorten the way between its towns by this factor.
_WORTHWHILE = 1.15
# A route counts as this much longer: as a ferry, for all of it astray, and on a real railway.
_FERRY, _ASTRAY, _ON_RAILS = 0.45, 1.2, -0.3
# A ferry is worth its while where the way round is this much longer.
_LONG_WAY_ROUND = 3.0
# How much faster a railway is for each step of its weight.
_MAIN_LINE_SPEED = 0.05


class Edges:
    """The `decided` routes, and more that cross neither on the board nor in the world."""

    def __init__(self, points: Points, landscape: Landscape, decided: Collection[Pair]) -> None:
        self.points, self._landscape = points, landscape
        self.apart, places = distances(points), as_rows(landscape.places)
        self.graph: nx.Graph[int] = nx.empty_graph(len(points))
        nearest = np.argsort(self.apart, axis=1, kind="stable")[:, 1 : _NEAREST_TRIED + 1].tolist()
        near = {(min(a, b), max(a, b)) for a, others in enumerate(nearest) for b in others}
        near |= {*neighbours(points), *neighbours(places), *decided, *landscape.railways.links}
        pairs = sorted(near)
        self.costs = {pair: self.apart[pair] * self._dearness(pair) for pair in pairs}
        self._crossing = crossings(pairs, points) + crossings(pairs, places)
        self._numbers = {pair: number for number, pair in enumerate(pairs)}
        self._blocked: set[Pair] = set()
        for pair in decided:
            self._add(pair)

    @property
    def pairs(self) -> list[Pair]:
        return sorted((min(pair), max(pair)) for pair in self.graph.edges)

    def join_all(self) -> None:
        """The shortest routes that make the map one piece."""
        pieces = nx.utils.UnionFind(self.graph)
        for pair in self.graph.edges:
            pieces.union(*pair)
        for pair in sorted(self.costs, key=lambda pair: (self.costs[pair], pair)) * 2:
            if pieces[pair[0]] != pieces[pair[1]] and (pair not in self._blocked or self._stuck()):
                pieces.union(*pair)
                self._add(pair)

    def cross_straits(self) -> None:
        """The shortest ferry between two islands, if it is short; and any that saves a long way."""
        landscape, crossed = self._landscape, set[frozenset[int]]()
        usual = np.median([landscape.distance(pair) for pair in self.pairs])
        for pair in sorted(self.costs, key=lambda pair: (landscape.distance(pair), pair)):
            passage, distance = landscape.passage(pair), landscape.distance(pair)
            short = distance * (1 - passage.astray) <= usual and distance <= 2 * usual
            if not (passage.ferry and short) or pair in self._blocked:
                continue
            shores = frozenset(landscape.island_of[town] for town in pair)
            first = len(shores) > 1 and shores not in crossed
            around = nx.shortest_path_length(self.graph, *pair, weight="mm") / self.apart[pair]
            wanted = first or (passage.sensible and around > _LONG_WAY_ROUND)
            if wanted and self._has_room(pair, _TIGHT_ANGLE, most=_MOST_NEIGHBOURS + 2):
                self._add(pair)
            if self.graph.has_edge(*pair):
                crossed.add(shores)

    def fill(self, longest: float, enough: float) -> None:
        """Add routes up to so many mm: first second ways round, then those that save most.

        Past the fewest that make a game, they are added only until they come to `enough` mm.
        """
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
            while self._wants_more(pairs_a_town, enough) and (
                pair := self._best(list(self.costs), angle, reach)
            ):
                self._add(pair)

    def traffic(self, sizes: Sequence[float]) -> dict[Pair, float]:
        """How many travel over each route, where they go between towns of these sizes."""
        quickest: nx.Graph[int] = nx.Graph()
        for pair in self.pairs:
            railway = self._landscape.railways.links.get(pair)
            speed = 1 + _MAIN_LINE_SPEED * (1 + railway.weight if railway else 0)
            quickest.add_edge(*pair, weight=self.apart[pair] / speed)
        travellers = dict.fromkeys(self.pairs, 0.0)
        for start, paths in nx.all_pairs_dijkstra_path(quickest):
            for end, path in paths.items():
                for step in pairwise(path):
                    travellers[min(step), max(step)] += sizes[start] * sizes[end]
        return travellers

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

    def _dearness(self, pair: Pair) -> float:
        passage, on_rails = self._landscape.passage(pair), pair in self._landscape.railways.links
        usual = 1 + _FERRY * passage.ferry + _ASTRAY * passage.astray + _ON_RAILS * on_rails
        return usual if passage.sensible else 1.5 * usual

    def _wants_more(self, pairs_a_town: float, enough: float) -> bool:
        now = self.graph.number_of_edges() / len(self.points)
        return now < _FEWEST_PAIRS_A_TOWN or (now < pairs_a_town and self.graph.size("mm") < enough)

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
            and self._landscape.passage(pair).sensible
            and (angle == _TIGHT_ANGLE or around[pair] >= _WORTHWHILE * self.costs[pair])
        }
        ranked = sorted(gains, key=lambda pair: (-gains[pair], pair))
        return next((pair for pair in ranked if self._has_room(pair, angle)), None)

    def _has_room(self, pair: Pair, angle: float, most: int = _MOST_NEIGHBOURS) -> bool:
        if self.graph.has_edge(*pair) or self.tightest_angle(pair) < angle:
            return False
        if any(self.graph.degree[town] >= most for town in pair):
            return False
        others = shapely.multipoints(np.delete(self.points, pair, axis=0))
        clearance = shapely.distance(shapely.linestrings(self.points[list(pair)]), others)
        return bool(clearance >= self.apart[pair] / 2 * math.tan(math.radians(angle / 1.5)))

    def _bearing(self, town: int, other: int) -> float:
        x, y = self.points[other] - self.points[town]
        return math.degrees(math.atan2(y, x))


def crossings(pairs: list[Pair], points: Points) -> np.typing.NDArray[np.bool_]:
    lines = np.asarray(shapely.linestrings(points[np.array(pairs)]))
    first, second = shapely.STRtree(lines).query(lines, predicate="crosses")
    crossing = np.zeros((len(pairs), len(pairs)), dtype=bool)
    crossing[first, second] = True
    return crossing
