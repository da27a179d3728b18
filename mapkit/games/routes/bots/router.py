# cython: boundscheck=False
"""Cheapest paths between places, at prices that the caller sets."""

from array import array

from mapkit.games.routes.engine.codes import CLOSED, EVERYONE, NOTHING
from mapkit.games.routes.engine.tables import Tables
from mapkit.games.routes.engine.view import RouteView
from mapkit.play.chance import zeros

NODE_BITS = 16
NODE_MASK = (1 << NODE_BITS) - 1


class Router:
    """Dijkstra's search. A track priced CLOSED is never used."""

    def __init__(self, tables: Tables) -> None:
        nodes = tables.places.node_count
        self.tables = tables
        self.first_arc, self.arc_track = tables.tracks.at_node.start, tables.tracks.at_node.items
        self.arc_end = tables.tracks.far_ends
        self.price = zeros(tables.tracks.count)
        self.distance = zeros(nodes)
        self.arrived_by = zeros(nodes)
        self.is_goal = zeros(nodes)
        # Each entry is a distance and a node in one number, so that one comparison orders them.
        self.heap = array("q", bytes(8 * (nodes + 2 * tables.tracks.count + 1)))
        self.heap_size = 0

    def between(self, origin: int, goal: int) -> int:
        """The node at which the cheapest path reaches `goal`, or NOTHING."""
        self.reset()
        self.start_from(origin)
        self.aim_at(goal)
        return self.search(CLOSED)

    def start_from(self, place: int) -> None:
        nodes = self.tables.places.nodes
        for spot in range(nodes.start[place], nodes.start[place + 1]):
            self.start_at(nodes.items[spot])

    def aim_at(self, place: int) -> None:
        nodes = self.tables.places.nodes
        for spot in range(nodes.start[place], nodes.start[place + 1]):
            self.is_goal[nodes.items[spot]] = True

    def detour(self, track: int, most: int) -> int:
        """The price of joining a track's ends without it, up to `most`."""
        tracks, price = self.tables.tracks, self.price[track]
        self.price[track] = CLOSED
        self.reset()
        self.start_at(tracks.first[track])
        self.is_goal[tracks.second[track]] = True
        reached = self.search(most)
        self.price[track] = price
        return most if reached == NOTHING else self.distance[reached]

    def nearest(self, place: int) -> int:
        """The node of a place that the last search came to first, or NOTHING."""
        nodes, nearest, distance = self.tables.places.nodes, NOTHING, CLOSED
        for spot in range(nodes.start[place], nodes.start[place + 1]):
            if self.distance[nodes.items[spot]] < distance:
                nearest = nodes.items[spot]
                distance = self.distance[nearest]
        return nearest

    def way_to(self, node: int) -> list[int]:
        """The tracks of the path that the last search found to a node."""
        way = []
        while self.arrived_by[node] != NOTHING:
            way.append(self.arrived_by[node])
            node = self.before(node)
        way.reverse()
        return way

    def before(self, node: int) -> int:
        """The node that the path to `node` came from."""
        track, tracks = self.arrived_by[node], self.tables.tracks
        return tracks.first[track] + tracks.second[track] - node

    def reset(self) -> None:
        for node in range(self.tables.places.node_count):
            self.distance[node] = CLOSED
            self.is_goal[node] = False
        self.heap_size = 0

    def start_at(self, node: int) -> None:
        if self.distance[node]:
            self._reach(node, 0, NOTHING)

    def search(self, most: int) -> int:
        while self.heap_size:
            node, distance = self.heap[0] & NODE_MASK, self.heap[0] >> NODE_BITS
            if distance >= most:
                break
            self._pop()
            if distance > self.distance[node]:
                continue
            if self.is_goal[node]:
                return node
            for arc in range(self.first_arc[node], self.first_arc[node + 1]):
                track, other = self.arc_track[arc], self.arc_end[arc]
                if distance + self.price[track] < self.distance[other]:
                    self._reach(other, distance + self.price[track], track)
        return NOTHING

    def _reach(self, node: int, distance: int, track: int) -> None:
        self.distance[node], self.arrived_by[node] = distance, track
        entry, slot = distance, self.heap_size
        entry = (entry << NODE_BITS) | node
        self.heap_size += 1
        while slot and self.heap[(slot - 1) >> 1] > entry:
            self.heap[slot] = self.heap[(slot - 1) >> 1]
            slot = (slot - 1) >> 1
        self.heap[slot] = entry

    def _pop(self) -> None:
        self.heap_size -= 1
        size, slot, child = self.heap_size, 0, 1
        entry = self.heap[size]
        while child < size:
            # The entry past the end is the one being moved, so it may safely be compared.
            child += self.heap[child + 1] < self.heap[child]
            if self.heap[child] >= entry:
                break
            self.heap[slot] = self.heap[child]
            slot, child = child, 2 * child + 1
        self.heap[slot] = entry


def tracks_to_go(view: RouteView, ticket: int) -> list[int] | None:
    """The open tracks that finish a ticket with the fewest trains; None if it is cut off."""
    tables, router = view.tables, Router(view.tables)
    for track in range(tables.tracks.count):
        router.price[track] = 0 if view.board.owner[track] in (view.player, EVERYONE) else CLOSED
        if view.board.is_open(track, view.player):
            router.price[track] = tables.tracks.length[track]
    goals, best, fewest = tables.journeys.goals, None, CLOSED
    for goal in range(goals.start[ticket], goals.start[ticket + 1]):
        node = router.between(tables.journeys.origin[ticket], goals.items[goal])
        if node != NOTHING and router.distance[node] < fewest:
            best, fewest = router.way_to(node), router.distance[node]
    if best is None:
        return None
    to_go, stops = [track for track in best if router.price[track]], tables.journeys.stops
    for stop in range(stops.start[ticket], stops.start[ticket + 1]):
        for track in to_go:
            router.price[track] = 0
        node = router.between(tables.journeys.origin[ticket], stops.items[stop])
        if node == NOTHING:
            return None
        to_go += [track for track in router.way_to(node) if router.price[track]]
    return to_go
