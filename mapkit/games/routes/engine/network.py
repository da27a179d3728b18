# cython: boundscheck=False
"""One player's tracks as a graph, and what they join."""

from mapkit.games.routes.engine.award_table import AwardTable
from mapkit.games.routes.engine.board import Board
from mapkit.games.routes.engine.codes import EVERYONE, NOTHING
from mapkit.games.routes.engine.tables import Tables
from mapkit.play.chance import zeros


class Network:
    """Edge e is walked as the arcs 2e and 2e + 1, so `arc ^ 1` is the way back."""

    def __init__(self, tables: Tables) -> None:
        nodes, edges = tables.places.node_count, tables.tracks.count
        self.tables = tables
        self.edges = 0
        self.track = zeros(edges)
        self.length = zeros(edges)
        self.first_arc = zeros(nodes)
        self.next_arc = zeros(2 * edges)
        self.arc_end = zeros(2 * edges)
        self.degree = zeros(nodes)
        self.parent = zeros(nodes)
        self.flow = zeros(2 * edges)
        self.seen = zeros(nodes)

    def load(self, board: Board, player: int) -> None:
        self._clear()
        for track in range(self.tables.tracks.count):
            if board.owner[track] == player:
                self._add_edge(track)

    def load_some(self, board: Board, player: int, award: AwardTable) -> None:
        """Only those of a player's tracks that an award gives a weight."""
        self._clear()
        for track in range(self.tables.tracks.count):
            if board.owner[track] == player and award.weight[track]:
                self._add_edge(track)

    def join_shared(self, board: Board) -> None:
        """Shared tracks join places, but are no edges: they count for tickets alone."""
        for track in range(self.tables.tracks.count if self.tables.effects.has_shared else 0):
            if board.owner[track] == EVERYONE:
                self.join(track)

    def _clear(self) -> None:
        for node in range(self.tables.places.node_count):
            self.first_arc[node] = NOTHING
            self.degree[node] = 0
            self.parent[node] = node
        self.edges = 0

    def _add_edge(self, track: int) -> None:
        tracks = self.tables.tracks
        self.track[self.edges], self.length[self.edges] = track, tracks.length[track]
        self._add_arc(2 * self.edges, tracks.first[track], tracks.second[track])
        self._add_arc(2 * self.edges + 1, tracks.second[track], tracks.first[track])
        self.edges += 1
        self.join(track)

    def _add_arc(self, arc: int, start: int, end: int) -> None:
        self.arc_end[arc] = end
        self.next_arc[arc] = self.first_arc[start]
        self.first_arc[start] = arc
        self.degree[start] += 1

    def root(self, node: int) -> int:
        while self.parent[node] != node:
            node = self.parent[node]
        return node

    def join(self, track: int) -> int:
        """Join a track's ends, and return what `part` needs to undo it, or else NOTHING."""
        one = self.root(self.tables.tracks.first[track])
        other = self.root(self.tables.tracks.second[track])
        if one == other:
            return NOTHING
        self.parent[max(one, other)] = min(one, other)
        return max(one, other)

    def part(self, joined: int) -> None:
        self.parent[joined] = joined

    def reaches(self, root: int, place: int) -> bool:
        nodes = self.tables.places.nodes
        for spot in range(nodes.start[place], nodes.start[place + 1]):
            if self.root(nodes.items[spot]) == root:
                return True
        return False

    def touches(self, city: int, root: int) -> bool:
        """Whether a track ends at a city: one of the network at `root`, or with NOTHING any."""
        nodes = self.tables.places.nodes
        for spot in range(nodes.start[city], nodes.start[city + 1]):
            node = nodes.items[spot]
            if self.degree[node] and (root == NOTHING or self.root(node) == root):
                return True
        return False

    def goal_reached(self, ticket: int) -> int:
        """The best of a ticket's goals that is joined to its origin and its stops, or NOTHING."""
        journeys, nodes = self.tables.journeys, self.tables.places.nodes
        origin = journeys.origin[ticket]
        for goal in range(journeys.goals.start[ticket], journeys.goals.start[ticket + 1]):
            for spot in range(nodes.start[origin], nodes.start[origin + 1]):
                root = self.root(nodes.items[spot])
                if self.reaches(root, journeys.goals.items[goal]) and self._has_stops(root, ticket):
                    return goal
        return NOTHING

    def _has_stops(self, root: int, ticket: int) -> bool:
        stops = self.tables.journeys.stops
        for stop in range(stops.start[ticket], stops.start[ticket + 1]):
            if not self.reaches(root, stops.items[stop]):
                return False
        return True

    def joins_twice(self, place: int, other: int) -> bool:
        """Whether two paths that share no track join the places: a flow of two units."""
        for arc in range(2 * self.edges):
            self.flow[arc] = 0
        return self._send_unit(place, other) and self._send_unit(place, other)

    def _send_unit(self, place: int, other: int) -> bool:
        nodes = self.tables.places.nodes
        for node in range(self.tables.places.node_count):
            self.seen[node] = False
        for spot in range(nodes.start[place], nodes.start[place + 1]):
            if self._push(nodes.items[spot], other):
                return True
        return False

    def _push(self, node: int, goal: int) -> bool:
        nodes = self.tables.places.nodes
        for spot in range(nodes.start[goal], nodes.start[goal + 1]):
            if nodes.items[spot] == node:
                return True
        self.seen[node] = True
        arc = self.first_arc[node]
        while arc != NOTHING:
            end = self.arc_end[arc]
            if self.flow[arc] < 1 and not self.seen[end] and self._push(end, goal):
                self.flow[arc] += 1
                self.flow[arc ^ 1] -= 1
                return True
            arc = self.next_arc[arc]
        return False
