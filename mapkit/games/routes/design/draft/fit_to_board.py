"""Lays a draft out on its board, and thins out the routes that find no room there."""

from collections import Counter
from collections.abc import Mapping

import networkx as nx

from mapkit.games.routes.design.draft.tracks import DraftTracks, Origin
from mapkit.games.routes.design.proposal import Json, revised
from mapkit.games.routes.layout.lay_out import lay_out
from mapkit.games.routes.layout.saved import with_layout
from mapkit.games.routes.layout.shapes import Layout
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import RouteMap

_MOST_TRIES = 4

Ends = tuple[str, str]


def placed(loaded: LoadedRoutes, plan: DraftTracks) -> LoadedRoutes:
    size = {"board_size": list(plan.board_size)} if plan.board_size else {}
    # The routes were chosen for the towns spread out and turned, so the layout starts from those.
    sketch = [
        {"name": city.name, "sketch": point}
        for city, point in zip(loaded.map.cities, plan.points.round(1).tolist(), strict=True)
    ]
    routes = plan.routes
    for left in reversed(range(_MOST_TRIES)):
        map = RouteMap.model_validate(
            {"name": "-", "cities": sketch, "routes": routes, "print": size}
        )
        layout = lay_out(map, bends=plan.bends)
        if not left or (fewer := _thinned(routes, layout, plan)) == routes:
            break
        routes = fewer
    data = loaded.source.data | {"routes": routes}
    if (
        settings := data.get("print", {})
        | size
        | ({"rotation": plan.rotation} if plan.rotation else {})
    ):
        data["print"] = settings
    return revised(loaded, with_layout(data, layout))


def _thinned(routes: list[Json], layout: Layout, plan: DraftTracks) -> list[Json]:
    """At each clash a double or an invented route loses a track, or else a route loses a space."""
    ends = [(route["from"], route["to"]) for route in routes]
    tracks, graph = Counter(ends), nx.Graph(ends)
    lengths = {pair: route["length"] for pair, route in zip(ends, routes, strict=True)}
    eased: set[Ends] = set()
    shorter: set[Ends] = set()

    def can_lose_a_track(pair: Ends, crossing: bool) -> bool:
        if tracks[pair] > 1 and not crossing:
            return tracks[pair] > len(plan.typed.get(pair, ()))
        return _is_spare(graph, pair, plan.origins)

    troubles = [(clash.routes, False) for clash in layout.clashes]
    for clash, crossing in [*troubles, *((each, True) for each in layout.crossings)]:
        pairs = sorted({ends[track] for track in clash}, key=lambda p: (-tracks[p], -lengths[p], p))
        if not pairs or eased.intersection(pairs):
            continue
        drafted = [p for p in pairs if lengths[p] > 1 and not any(plan.typed.get(p, ()))]
        if pair := next((pair for pair in pairs if can_lose_a_track(pair, crossing)), None):
            tracks[pair] = 0 if crossing else tracks[pair] - 1
            if not tracks[pair]:
                graph.remove_edge(*pair)
            eased.add(pair)
        elif drafted and not crossing:
            shorter.add(drafted[0])
            eased.add(drafted[0])
    return [
        route | {"length": route["length"] - (pair in shorter)}
        for number, (pair, route) in enumerate(zip(ends, routes, strict=True))
        if ends[:number].count(pair) < tracks[pair]
    ]


def _is_spare(graph: "nx.Graph[str]", pair: Ends, origins: Mapping[Ends, Origin]) -> bool:
    """Whether it was added for play, and there are two other ways between its towns."""
    return origins[pair] in ("invented", "roundabout") and nx.edge_connectivity(graph, *pair) > 2
