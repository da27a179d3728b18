"""One player's tracks as a graph, and what they join."""

from mapkit.games.routes.engine.board import Board
from mapkit.games.routes.engine.codes import NOTHING
from mapkit.games.routes.engine.tables import Tables
from mapkit.play.chance import zeros


class Network:
    """Edge e is walked as the arcs 2e and 2e + 1, so `arc ^ 1` is the way back."""

    def __init__(self, tables: Tables) -> None:
        nodes, edges = tables.places.node_count, tables.tracks.count
        self.tables = tables
        self.edges = 0
        self.length = zeros(edges)
        self.first_arc = zeros(nodes)
        self.next_arc = zeros(2 * edges)
        self.arc_end = zeros(2 * edges)
        self.degree = zeros(nodes)
        self.parent = zeros(nodes)
        self.flow = zeros(2 * edges)
        self.seen = zeros(nodes)

    def load(self, board: Board, player: int) -> None:
        tracks = self.tables.tracks
        for node in range(self.tables.places.node_count):
            self.first_arc[node] = NOTHING
            self.degree[node] = 0
            self.parent[node] = node
        self.edges = 0
        for track in range(tracks.count):
            if board.owner[track] == player:
                self.length[self.edges] = tracks.length[track]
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

    def joins(self, place: int, other: int) -> bool:
        nodes = self.tables.places.nodes
        for spot in range(nodes.start[place], nodes.start[place + 1]):
            if self.reaches(self.root(nodes.items[spot]), other):
                return True
        return False

    def touches(self, city: int) -> bool:
        nodes = self.tables.places.nodes
        for spot in range(nodes.start[city], nodes.start[city + 1]):
            if self.degree[nodes.items[spot]]:
                return True
        return False

    def goal_reached(self, ticket: int) -> int:
        """The best of a ticket's goals that is joined to its origin, or NOTHING."""
        journeys = self.tables.journeys
        for goal in range(journeys.goals.start[ticket], journeys.goals.start[ticket + 1]):
            if self.joins(journeys.origin[ticket], journeys.goals.items[goal]):
                return goal
        return NOTHING

    def joins_district(self, district: int) -> bool:
        cities, nodes = self.tables.places.districts, self.tables.places.nodes
        first = cities.items[cities.start[district]]
        for spot in range(nodes.start[first], nodes.start[first + 1]):
            if self.degree[nodes.items[spot]]:
                root = self.root(nodes.items[spot])
                member = cities.start[district]
                last = cities.start[district + 1]
                while member < last and self.reaches(root, cities.items[member]):
                    member += 1
                if member == last:
                    return True
        return False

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
