"""Chooses which of the real railways become routes. Most do, but no two may cross."""

from collections.abc import Collection

import networkx as nx
import numpy as np

from mapkit.games.routes.design.draft.edges import crossings
from mapkit.games.routes.design.draft.landscape import Landscape
from mapkit.games.routes.design.draft.line_network import Pair
from mapkit.games.routes.layout.arrays import as_rows

# A link only bypasses a third town if that sees its ends this many degrees apart. A roundabout
# line is the railway between two neighbours if no town sees them further apart than the second.
_BYPASS, _NEIGHBOURS = 125, 85
# A bypass this many times the usual length may be left out, where the way round is at most so much
# longer. The shares that may be: of all links, and of those that cross no other.
_ODD, _ROUND = 1.5, 1.8
_MOST_LEFT_OUT, _MOST_CLEAR = 0.08, 0.07


def real_routes(landscape: Landscape, own: Collection[Pair]) -> list[Pair]:
    """The designer's own routes, and the railways that cross neither those nor each other."""
    links = landscape.railways.links
    angles = {pair: _widest_angle(pair, landscape) for pair in links}

    def rank(pair: Pair) -> tuple[int, float]:
        # Of two that cross, the shorter stays, unless the other is more of a main line.
        kind = 2 if angles[pair] > _BYPASS else 0 if links[pair].direct else 1
        return kind, landscape.distance(pair) / (6 + links[pair].weight)

    def is_wanted(pair: Pair) -> bool:
        passage = landscape.passage(pair)
        if not passage.sensible:
            return links[pair].direct and not passage.ferry
        return links[pair].direct or angles[pair] < _NEIGHBOURS

    pairs = list(dict.fromkeys([*own, *sorted(filter(is_wanted, links), key=rank)]))
    if not pairs:
        return []
    crossing = crossings(pairs, as_rows(landscape.places))
    numbers: list[int] = []
    for number, pair in enumerate(pairs):
        if pair in own or not crossing[number, numbers].any():
            numbers.append(number)
    kept = [pairs[number] for number in numbers]
    graph: nx.Graph[int] = nx.Graph()
    graph.add_weighted_edges_from((*pair, landscape.distance(pair)) for pair in kept)
    usual = np.median([*map(landscape.distance, kept)])

    def oddness(pair: Pair) -> float:
        length, sensible = landscape.distance(pair) / usual, landscape.passage(pair).sensible
        return float(length * (angles[pair] > _BYPASS) if sensible else length + _ODD + 1)

    # Those that cross no other link are what a local would look for, and have their own allowance.
    clear = {pair for number, pair in enumerate(pairs) if not crossing[number].any()}
    spare, spare_clear = int(_MOST_LEFT_OUT * len(kept)), int(_MOST_CLEAR * len(clear))
    for pair in sorted((pair for pair in kept if pair not in own), key=oddness, reverse=True):
        if (
            not spare
            or oddness(pair) < _ODD + (pair in clear)
            or (pair in clear and not spare_clear)
        ):
            continue
        others, reach = nx.restricted_view(graph, [], [pair]), _ROUND * landscape.distance(pair)
        if pair[1] in nx.single_source_dijkstra_path_length(others, pair[0], reach):
            graph.remove_edge(*pair)
            spare, spare_clear = spare - 1, spare_clear - (pair in clear)
    return [pair for pair in kept if graph.has_edge(*pair)]


def _widest_angle(pair: Pair, landscape: Landscape) -> float:
    """How many degrees apart any other town sees these two."""
    start, end = (np.delete(landscape.places[town] - landscape.places, pair) for town in pair)
    return float(np.abs(np.angle(end * start.conj(), deg=True)).max())
