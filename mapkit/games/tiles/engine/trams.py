"""A player's errand, their tram, and the directed search for its way."""

from collections import deque
from typing import NamedTuple

from mapkit.games.tiles.engine.board import Board
from mapkit.games.tiles.engine.grid import PLATFORM


class Errand(NamedTuple):
    """What a line card and a route card ask of a player."""

    line: int
    card: int
    terminals: tuple[int, int]
    # A bit for each building to serve.
    stops: int
    # The terminals that the tram may not drive through.
    closed: tuple[int, ...]


class Tram(NamedTuple):
    errand: Errand
    origin: int
    node: int
    # The errand's stops that it has passed.
    passed: int
    # The node of the last stop sign that it passed, or of its start.
    last_sign: int

    @classmethod
    def at_start(cls, errand: Errand, origin: int) -> "Tram":
        return cls(errand, origin, 4 * origin + PLATFORM, 0, 4 * origin + PLATFORM)

    @property
    def space(self) -> int:
        return self.node // 4

    @property
    def goal(self) -> int:
        return sum(self.errand.terminals) - self.origin

    @property
    def has_arrived(self) -> bool:
        return self.space == self.goal and self.passed == self.errand.stops

    def moved_to(self, node: int, board: Board) -> "Tram":
        signs = board.signs[node // 4]
        passed = self.passed | signs & self.errand.stops
        return Tram(self.errand, self.origin, node, passed, node if signs else self.last_sign)


def shortest_way(board: Board, tram: Tram) -> list[int] | None:
    """The nodes still to drive, the finish last; None where the tracks do not lead there."""
    stops, closed, goal = tram.errand.stops, tram.errand.closed, tram.goal
    if stops & ~board.signed:
        return None
    start = (tram.node, tram.passed)
    came_from = {start: start}
    waiting = deque([start])
    while waiting:
        node, passed = here = waiting.popleft()
        if node // 4 == goal and passed == stops:
            way = []
            while here != start:
                way.append(here[0])
                here = came_from[here]
            return way[::-1]
        if node // 4 in closed and node % 4 != PLATFORM:
            continue
        for ahead in board.onward(node):
            there = (ahead, passed | board.signs[ahead // 4] & stops)
            if there not in came_from:
                came_from[there] = here
                waiting.append(there)
    return None


def is_joined(board: Board, errand: Errand) -> bool:
    """Tracks are two-way, so a way from one terminal is also a way from the other."""
    return shortest_way(board, Tram.at_start(errand, errand.terminals[0])) is not None
