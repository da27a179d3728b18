"""A drafted board, for the steps that put the rules' marks on its routes and cities."""

from collections.abc import Iterable
from functools import cached_property
from random import Random

import networkx as nx

from mapkit.games.routes.design.draft.landscape import Landscape
from mapkit.games.routes.design.draft.line_network import Pair
from mapkit.games.routes.design.proposal import Json
from mapkit.games.routes.layout.terrain.relief import MOUNTAIN

# Where fewer routes than this cross mountains, the highest ground has to do.
_FEWEST_IN_MOUNTAINS = 4


class DraftBoard:
    """Changes `data` in place. Towns are known by their numbers, and routes by pairs of those."""

    def __init__(self, data: Json, landscape: Landscape, seed: int) -> None:
        self.data, self.landscape, self.chance = data, landscape, Random(seed)
        self.cities: list[Json] = data["cities"]
        numbers = {city["name"]: number for number, city in enumerate(self.cities)}
        self.tracks: dict[Pair, list[Json]] = {}
        for route in data["routes"]:
            self.tracks.setdefault((numbers[route["from"]], numbers[route["to"]]), []).append(route)
        self.graph: nx.Graph[int] = nx.empty_graph(len(numbers))
        self.graph.add_weighted_edges_from((*pair, self.length(pair)) for pair in self.tracks)

    def length(self, pair: Pair) -> int:
        return int(self.tracks[pair][0]["length"])

    def mark(self, pairs: Iterable[Pair], **keys: object) -> None:
        for pair in pairs:
            for track in self.tracks[pair]:
                track.update(keys)

    @property
    def plain(self) -> list[Pair]:
        """The routes that are neither ferries nor special."""
        return [
            p for p, (one, *_) in self.tracks.items() if not {"locomotives", "special"} & {*one}
        ]

    @cached_property
    def traffic(self) -> dict[Pair, float]:
        shares = nx.edge_betweenness_centrality(self.graph, weight="weight")
        return {(min(pair), max(pair)): share for pair, share in shares.items()}

    @cached_property
    def by_size(self) -> list[int]:
        """The towns, the largest first; where populations are not known, the junctions."""
        return sorted(
            self.graph,
            key=lambda town: (
                -(self.cities[town].get("population") or 0),
                -self.graph.degree[town],
            ),
        )

    def in_the_mountains(self, share: float) -> tuple[list[Pair], str]:
        """About that share of the plain routes, the steepest first, and why they were chosen."""
        climbs = {pair: self.landscape.climb(pair) for pair in self.plain}
        count = max(1, round(share * len(climbs)))
        steepest = sorted(climbs, key=lambda pair: -climbs[pair])[:count]
        steep = [pair for pair in steepest if climbs[pair] >= 0.7 * MOUNTAIN]
        if steep and (len(steep) >= min(count, _FEWEST_IN_MOUNTAINS) or self.landscape.own):
            return steep, "they cross the mountains"
        if any(climbs.values()):
            why = "the rules have them; few mountains are here, so they take the highest ground"
            return steepest[: max(_FEWEST_IN_MOUNTAINS, count // 2)], why
        hops = nx.single_source_shortest_path_length(self.graph, self.chance.choice([*self.graph]))
        together = sorted(climbs, key=lambda p: hops[p[0]] + hops[p[1]] + 4 * self.chance.random())
        why = "no mountains are known, so they are placed by chance; move them to where they belong"
        return together[:count], why
