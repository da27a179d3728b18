"""The cheapest way to finish a line, over tracks that are laid and tracks that could be."""

from array import array
from collections.abc import Sequence

from mapkit.games.tiles.engine.tracks import EDGES, track_between
from mapkit.play.chance import zeros

# Every cost is below this, so the queue needs only this many buckets, used round and round.
BUCKETS = 256
UNREACHED = 1 << 30


class Search:
    """Dijkstra's search with a bucket queue. A state is a node and the stops passed so far."""

    def __init__(self, beyond: Sequence[int], most_stops: int) -> None:
        self.nodes = len(beyond)
        self.beyond = array("i", beyond)
        # For each entry and exit, which of a space's six costs applies.
        self.track = array(
            "i",
            [-1 if a == b else track_between(a, b).bit_length() - 1 for a in EDGES for b in EDGES],
        )
        states = self.nodes << most_stops
        self.best = zeros(states)
        self.came_from = zeros(states)
        self.first = zeros(BUCKETS)
        # The queue's entries, linked by bucket. A state adds at most three.
        self.queued = zeros(3 * states + 1)
        self.following = zeros(3 * states + 1)
        self.entries = 0

    def find(
        self, costs: "array[int]", stops: "array[int]", start: int, goal: int, wanted: int
    ) -> list[int]:
        """The nodes from `start` to the space `goal`, past the `wanted` stops; empty if none.

        `costs` has six entries a space, one for each track, with 0 where none can be laid.
        `stops` has, for each space, the bits of `wanted` that passing it earns.
        """
        self._clear(self.nodes * (wanted + 1))
        self._queue(start, 0, -1)
        spent, done = 0, 0
        while done < self.entries:
            entry = self.first[spent % BUCKETS]
            if entry < 0:
                spent += 1
                continue
            self.first[spent % BUCKETS] = self.following[entry]
            done += 1
            state = self.queued[entry]
            if self.best[state] < spent:
                continue
            passed, node = state // self.nodes, state % self.nodes
            space = node >> 2
            if space == goal and passed == wanted:
                return self._way_to(state)
            for edge in range(4):
                track, ahead = self.track[4 * (node & 3) + edge], self.beyond[4 * space + edge]
                if track < 0 or ahead < 0 or not costs[6 * space + track]:
                    continue
                reached = (passed | stops[ahead >> 2]) * self.nodes + ahead
                total = spent + costs[6 * space + track]
                if total < self.best[reached]:
                    self._queue(reached, total, state)
        return []

    def _clear(self, states: int) -> None:
        for state in range(states):
            self.best[state] = UNREACHED
        for bucket in range(BUCKETS):
            self.first[bucket] = -1
        self.entries = 0

    def _queue(self, state: int, total: int, source: int) -> None:
        self.best[state], self.came_from[state] = total, source
        self.queued[self.entries] = state
        self.following[self.entries] = self.first[total % BUCKETS]
        self.first[total % BUCKETS] = self.entries
        self.entries += 1

    def _way_to(self, state: int) -> list[int]:
        way = []
        while state >= 0:
            way.append(state % self.nodes)
            state = self.came_from[state]
        way.reverse()
        return way
