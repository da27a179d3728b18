"""Lays a draft out on its board, and thins out the routes that find no room there."""

from collections import Counter

import networkx as nx

from mapkit.games.routes.design.draft.tracks import DraftTracks
from mapkit.games.routes.design.proposal import Json, revised
from mapkit.games.routes.layout.lay_out import lay_out
from mapkit.games.routes.layout.saved import with_layout
from mapkit.games.routes.layout.shapes import Layout
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import RouteMap

_MOST_TRIES = 3


def placed(loaded: LoadedRoutes, plan: DraftTracks) -> LoadedRoutes:
    data = loaded.source.data | {"routes": plan.routes}
    if plan.board_size:
        data["print"] = data.get("print", {}) | {"board_size": list(plan.board_size)}
    # The routes were chosen for the spread-out towns, so the layout starts from those.
    sketch = [
        {"name": city.name, "sketch": point}
        for city, point in zip(loaded.map.cities, plan.points.round(1).tolist(), strict=True)
    ]
    layout = lay_out(RouteMap.model_validate(data | {"cities": sketch}))
    for _ in range(_MOST_TRIES - 1):
        if not layout.clashes and not layout.crossings:
            break
        data["routes"] = _thinned(data["routes"], layout)
        layout = lay_out(RouteMap.model_validate(data | {"cities": sketch}))
    return revised(loaded, with_layout(data, layout))


def _thinned(routes: list[Json], layout: Layout) -> list[Json]:
    """At each clash a route loses a track, or a space where the map cannot do without it."""
    ends = [(route["from"], route["to"]) for route in routes]
    tracks = Counter(ends)
    lengths = {pair: route["length"] for pair, route in zip(ends, routes, strict=True)}
    graph = nx.Graph(ends)
    eased: set[tuple[str, str]] = set()
    for clash in [*(clash.routes for clash in layout.clashes), *layout.crossings]:
        pairs = sorted({ends[track] for track in clash}, key=lambda p: (-tracks[p], -lengths[p], p))
        if not pairs or eased.intersection(pairs):
            continue
        pair = next((pair for pair in pairs if tracks[pair] > 1 or _is_spare(graph, pair)), None)
        if pair is None:
            lengths[pairs[0]] = max(1, lengths[pairs[0]] - 1)
        else:
            tracks[pair] -= 1
            if not tracks[pair]:
                graph.remove_edge(*pair)
        eased.add(pair or pairs[0])
    by_ends = dict(zip(ends, routes, strict=True))
    return [by_ends[pair] | {"length": lengths[pair]} for pair in tracks.elements()]


def _is_spare(graph: "nx.Graph[str]", pair: tuple[str, str]) -> bool:
    """Whether there are two other ways between the route's towns."""
    return bool(nx.edge_connectivity(graph, *pair) > 2)
