"""Where a new route fits: between near cities, across no other route and through no city."""

from collections.abc import Collection, Iterator, Mapping
from statistics import median

import networkx as nx
import shapely

from mapkit.games.routes.design.improve.route_edits import Ends
from mapkit.games.routes.layout.bundles import bundles_of
from mapkit.games.routes.layout.projection import true_positions
from mapkit.games.routes.layout.saved import saved_cities, saved_curves
from mapkit.games.routes.layout.shapes import Arc, xy
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.network import Network

# A route keeps this share of its own length away from other cities.
_CLEARANCE = 0.08
_STEPS_OF_A_CURVE = 8
_MOST_PAIRS_TRIED = 200


class _Plane:
    """The cities and routes as they lie on the board, or in the world."""

    def __init__(self, at: Mapping[str, complex], arcs: Mapping[Ends, Arc]) -> None:
        self.at = at
        steps = [step / _STEPS_OF_A_CURVE for step in range(_STEPS_OF_A_CURVE + 1)]
        self._lines = {
            ends: shapely.LineString([xy(arc.at(step * arc.length)[0]) for step in steps])
            for ends, arc in arcs.items()
        }

    def distance(self, start: str, end: str) -> float:
        return abs(self.at[start] - self.at[end])

    def is_clear(self, start: str, end: str) -> bool:
        a, b = self.at[start], self.at[end]
        # Short of its ends, where it meets other routes by right.
        line = shapely.LineString([xy(a + 0.01 * (b - a)), xy(b + 0.01 * (a - b))])
        others = shapely.MultiPoint([xy(p) for c, p in self.at.items() if c not in (start, end)])
        crosses = any(line.intersects(other) for other in self._lines.values())
        return a != b and not crosses and not line.distance(others) < _CLEARANCE * abs(b - a)


class NewRoutes:
    def __init__(self, map: RouteMap) -> None:
        self.network = Network(map)
        self.longest = max(route.length for route in map.routes)
        bundles, board, world = bundles_of(map), saved_cities(map), true_positions(map)
        curves = {bundle: curve.arc for bundle, curve in saved_curves(map, bundles, board).items()}
        self.planes = [
            _Plane(
                at,
                {
                    b.ends: arcs.get(b) or Arc(at[b.start], at[b.end], bend)
                    for b in bundles
                    if b.start in at and b.end in at
                    for bend in [(b.bend or 0) if is_bent else 0]
                },
            )
            for at, arcs, is_bent in ((board, curves, True), (world, {}, False), (board, {}, False))
            if len(at) > len(map.cities) / 2
        ]

    def between(self, ones: Collection[str], others: Collection[str]) -> Iterator[tuple[Ends, int]]:
        """Each route that fits between a city of each group, and its length, shortest first."""
        graph, closed = self.network.graph, self.network.dead_ends
        placed = [c for c in graph if c not in closed and all(c in p.at for p in self.planes)]
        pairs = {
            frozenset((one, other)): (one, other)
            for one in placed
            for other in (placed if one in ones else ())
            if other in others and other != one and not graph.has_edge(one, other)
        }
        for ends in sorted(pairs.values(), key=self.apart)[:_MOST_PAIRS_TRIED]:
            length = self._length(ends)
            if length <= self.longest + 1 and self._fits(ends):
                # A longer one leaves more tickets' shortest paths, and so their prices, alone.
                for spaces in (length, length + 1) if length < self.longest else (self.longest,):
                    yield ends, spaces

    def apart(self, ends: Ends) -> float:
        """On the board, in the world, or failing both, along the routes."""
        if self.planes and all(end in self.planes[0].at for end in ends):
            return self.planes[0].distance(*ends)
        return self.network.distance(*ends) or 0

    def _length(self, ends: Ends) -> int:
        """At the scale of the routes that meet its cities, and never longer than the way round."""
        round_about = self.network.distance(*ends) or self.longest
        scales = [
            edge["length"] / self.apart((end, other))
            for end in ends
            for other, edge in self.network.graph[end].items()
            if self.apart((end, other))
        ]
        if not self.planes or not scales:
            return max(1, round(0.75 * round_about))
        return max(1, min(round(median(scales) * self.apart(ends)), round_about))

    def _fits(self, ends: Ends) -> bool:
        if self.planes:
            return all(plane.is_clear(*ends) for plane in self.planes)
        return bool(nx.is_planar(nx.Graph([*self.network.graph.edges, ends])))
