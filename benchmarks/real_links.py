"""The real links between towns, found more plainly than a draft finds them, to measure it by."""

import networkx as nx
import numpy as np
import shapely
from scipy.spatial import KDTree

from mapkit.games.routes.layout.projection import on_globe
from mapkit.games.routes.layout.terrain.packed import parts_in

# In km: the gap between two lines that meet, and from a town to its line.
GAP, REACH = 2.5, 12
MOST_DETOUR = 1.6


def real_links(towns):
    """Pairs of names whose shortest way by rail is fairly straight, and passes no third town."""
    degrees = np.array([(town["lon"], town["lat"]) for town in towns])
    window = (*(degrees.min(axis=0) - 2), *(degrees.max(axis=0) + 2))
    lines = [
        on_globe(shapely.get_coordinates(shapely.LineString(rows).segmentize(0.03)))
        for _, rows in parts_in("railways", window)
        if np.ptp(rows, axis=0).any()
    ]
    if not lines:
        return set()
    points, places = np.concatenate(lines), on_globe(degrees)
    tree, graph, first = KDTree(points), nx.Graph(), 0
    for line in lines:
        last = first + len(line) - 1
        nx.add_path(graph, range(first, last + 1))
        for end in (first, last):
            graph.add_edges_from((end, near) for near in tree.query_ball_point(points[end], GAP))
        first = last + 1
    for a, b, edge in graph.edges(data=True):
        edge["weight"] = float(np.linalg.norm(points[a] - points[b]))
    away, stations = tree.query(places)
    passes = KDTree(places).query_ball_point(points, REACH)
    served, links = np.flatnonzero(away <= REACH).tolist(), set()
    for a in served:
        before, km = nx.dijkstra_predecessor_and_distance(graph, stations[a])
        for b in served:
            if b > a and km.get(stations[b], np.inf) < MOST_DETOUR * np.linalg.norm(
                places[a] - places[b]
            ):
                path = [stations[b]]
                while path[-1] != stations[a]:
                    path.append(before[path[-1]][0])
                if {town for point in path for town in passes[point]} <= {a, b}:
                    links.add(frozenset((towns[a]["name"], towns[b]["name"])))
    return links


def uncrossed(links, towns):
    """Those whose straight lines cross no other's."""
    at = {town["name"]: (town["lon"], town["lat"]) for town in towns}
    lines = {link: shapely.LineString([at[name] for name in link]) for link in links}
    return {
        link for link, line in lines.items() if not shapely.crosses(line, [*lines.values()]).any()
    }
