# cython: boundscheck=False
"""The longest walk that uses no track twice.

Trying every walk is quickest on the thin networks of real games. Where that runs long, Euler's
rule takes over: a connected set of tracks is one walk if at most two of its cities have an odd
number of them, so the search looks for the least that must be left out.
"""

from mapkit.games.routes.engine.codes import NOTHING
from mapkit.games.routes.engine.network import Network
from mapkit.games.routes.engine.tables import Tables
from mapkit.play.chance import zeros

WALK_STEPS = 4_000
TRIM_STEPS = 50_000
FREE, LEFT_OUT, KEPT = range(3)
UNAVOIDABLE = 1_000_000


class LongestPath:
    def __init__(self, tables: Tables, network: Network) -> None:
        self.network = network
        self.nodes = tables.places.node_count
        self.status = zeros(tables.tracks.count)
        self.kept_at_depth = zeros(tables.tracks.count)
        self.visited = zeros(self.nodes)
        self.queue = zeros(self.nodes)
        self.best = self.steps = self.visit = self.kept = 0
        self.exact = True
        self.piece_length = self.piece_kept = self.piece_loss = self.piece_odd = 0
        self.branch_node = NOTHING

    def measure(self) -> int:
        """The length for the loaded network. `exact` then says whether the search finished."""
        network = self.network
        self.best = self.kept = 0
        self.steps = WALK_STEPS
        for edge in range(network.edges):
            self.status[edge] = FREE
        # A longest walk starts at an odd city, or else covers its whole piece from anywhere.
        for node in range(self.nodes):
            if network.degree[node] & 1 or (network.degree[node] and network.parent[node] == node):
                self._walk(node, 0)
        if self.steps <= 0:
            self.steps, self.visit = TRIM_STEPS, 0
            for node in range(self.nodes):
                self.visited[node] = 0
            for node in range(self.nodes):
                if network.degree[node] and network.parent[node] == node:
                    self._trim(node, NOTHING, 1)
        self.exact = self.steps > 0
        return self.best

    def _walk(self, node: int, length: int) -> None:
        network = self.network
        self.best = max(self.best, length)
        self.steps -= 1
        arc = network.first_arc[node]
        while arc != NOTHING and self.steps > 0:
            edge = arc >> 1
            if self.status[edge] == FREE:
                self.status[edge] = LEFT_OUT
                self._walk(network.arc_end[arc], length + network.length[edge])
                self.status[edge] = FREE
            arc = network.next_arc[arc]

    def _trim(self, start: int, cut_from: int, depth: int) -> None:
        """Search the piece around `start`, and that around `cut_from` if it has come apart."""
        self.steps -= 1
        if self.steps <= 0:
            return
        self._survey(start)
        came_apart = cut_from != NOTHING and self.visited[cut_from] != self.visit
        if self.piece_odd <= 2:
            self.best = max(self.best, self.piece_length)
        elif self.piece_kept == self.kept and self.piece_length - self.piece_loss > self.best:
            self._branch(self.branch_node, depth)
        if came_apart:
            self._trim(cut_from, NOTHING, depth)

    def _branch(self, node: int, depth: int) -> None:
        """An odd city loses one of its tracks, or else keeps them all and is an end of the walk."""
        network = self.network
        arc = self._likeliest_loss(node)
        while arc != NOTHING:
            self.status[arc >> 1] = LEFT_OUT
            self._trim(node, network.arc_end[arc], depth + 1)
            self.status[arc >> 1] = KEPT
            self.kept_at_depth[arc >> 1] = depth
            self.kept += 1
            arc = self._likeliest_loss(node)
        self._trim(node, NOTHING, depth + 1)
        arc = network.first_arc[node]
        while arc != NOTHING:
            if self.status[arc >> 1] == KEPT and self.kept_at_depth[arc >> 1] == depth:
                self.status[arc >> 1] = FREE
                self.kept -= 1
            arc = network.next_arc[arc]

    def _likeliest_loss(self, node: int) -> int:
        """The free arc to try leaving out first: a short one, to a city that is odd too."""
        network = self.network
        choice, lowest = NOTHING, UNAVOIDABLE
        arc = network.first_arc[node]
        while arc != NOTHING:
            if self.status[arc >> 1] == FREE:
                cost = network.length[arc >> 1] * (1 if self._is_odd(network.arc_end[arc]) else 3)
                if cost < lowest:
                    choice, lowest = arc, cost
            arc = network.next_arc[arc]
        return choice

    def _is_odd(self, node: int) -> bool:
        odd = False
        arc = self.network.first_arc[node]
        while arc != NOTHING:
            if self.status[arc >> 1] != LEFT_OUT:
                odd = not odd
            arc = self.network.next_arc[arc]
        return odd

    def _survey(self, start: int) -> None:
        """Measure a piece, bound what a walk must leave out of it, and pick where to branch."""
        network = self.network
        self.visit += 1
        self.visited[start], self.queue[0] = self.visit, start
        done, found = 0, 1
        length = kept = odd = loss = worst = second_worst = 0
        fewest = UNAVOIDABLE
        while done < found:
            node = self.queue[done]
            done += 1
            degree, free, shortest = 0, 0, UNAVOIDABLE
            arc = network.first_arc[node]
            while arc != NOTHING:
                edge, end = arc >> 1, network.arc_end[arc]
                arc = network.next_arc[arc]
                if self.status[edge] == LEFT_OUT:
                    continue
                degree += 1
                length += network.length[edge]
                if self.status[edge] == KEPT:
                    kept += 1
                else:
                    free += 1
                    shortest = min(shortest, network.length[edge])
                if self.visited[end] != self.visit:
                    self.visited[end], self.queue[found] = self.visit, end
                    found += 1
            if degree & 1:
                odd += 1
                loss += shortest
                second_worst = max(second_worst, min(worst, shortest))
                worst = max(worst, shortest)
                if 0 < free < fewest:
                    self.branch_node, fewest = node, free
        # Each track was met from both ends. The walk's two ends may stay odd, and lose nothing.
        self.piece_length, self.piece_kept, self.piece_odd = length >> 1, kept >> 1, odd
        loss -= worst + second_worst
        self.piece_loss = self.piece_length if loss >= UNAVOIDABLE else (loss + 1) >> 1
