"""Where a tram could go, if every square got whichever tile suited it.

Each crossing of a square is judged alone, so what is out of reach here is out of reach in any game.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import permutations

from mapkit.games.tiles.engine.board import Board
from mapkit.games.tiles.engine.grid import PLATFORM, Grid
from mapkit.games.tiles.engine.tiles import TileSet
from mapkit.games.tiles.model.map import TileMap
from mapkit.games.tiles.model.rules import TileRules

Nodes = frozenset[int]


class Reach:
    def __init__(self, town: TileMap, rules: TileRules, kinds: Collection[int]) -> None:
        self.grid = Grid(town)
        self.through_own = rules.trip.through_own_terminals
        self.board = Board(self.grid, TileSet(rules))
        for square in self.grid.streets:
            for piece in self.board.fitting(square):
                if piece.kind in kinds:
                    self.board.tracks[square] |= piece.tracks
        self._onward = [self.board.onward(node) for node in range(4 * self.grid.spaces)]
        self._beside = [
            [square for square in self.grid.streets if self.grid.beside[square] >> building & 1]
            for building in range(len(town.buildings))
        ]
        self._spread: dict[tuple[int, Nodes], Nodes] = {}

    def can_touch(self, building: int) -> bool:
        return any(self.board.tracks[square] for square in self._beside[building])

    def open_mouths(self, terminal: int) -> list[int]:
        """The squares before a terminal that a tile could lie on."""
        return [node // 4 for node in self._onward[4 * terminal + PLATFORM]]

    def can_serve(self, line: int, buildings: Sequence[int]) -> bool:
        return any(self._in_order(line, order) for order in permutations(buildings))

    def fewest_tiles(self, line: int, buildings: Sequence[int]) -> int:
        """A floor: a line is one piece, so it spans the rows and columns between its calls."""
        calls = [self.open_mouths(terminal) for terminal in self.grid.terminals_of(line)]
        calls += [self._beside[building] for building in buildings]
        tiles = 1
        for axis in (0, 1):
            spans = [[self.grid.place(square)[axis] for square in call] for call in calls]
            tiles += max(0, max(map(min, spans)) - min(map(max, spans)))
        return tiles

    def _in_order(self, line: int, buildings: Iterable[int]) -> bool:
        origin, goal = self.grid.terminals_of(line)
        reached = self._from(line, frozenset({4 * origin + PLATFORM}))
        for building in buildings:
            at_stop = [4 * square + edge for square in self._beside[building] for edge in range(4)]
            reached = self._from(line, reached.intersection(at_stop))
        return 4 * goal in reached or 4 * goal + 1 in reached

    def _from(self, line: int, nodes: Nodes) -> Nodes:
        if (line, nodes) not in self._spread:
            closed = () if self.through_own else self.grid.terminals_of(line)
            reached, waiting = set(nodes), list(nodes)
            while waiting:
                node = waiting.pop()
                if node // 4 not in closed or node % 4 == PLATFORM:
                    waiting += [ahead for ahead in self._onward[node] if ahead not in reached]
                    reached.update(self._onward[node])
            self._spread[line, nodes] = frozenset(reached)
        return self._spread[line, nodes]
