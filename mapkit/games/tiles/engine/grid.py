"""The empty board as tables.

A space is a square or, after the squares, a terminal. A node is a space and the edge by which a
tram entered it, as `4 * space + edge`: a tram cannot reverse, so its space alone says too little.
"""

from mapkit.games.tiles.engine.tracks import EDGES, opposite, read_tracks
from mapkit.games.tiles.model.map import Terminus, TileMap

NOWHERE = -1
SIDES = ("top", "right", "bottom", "left")
STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))

# A terminal works as a tile whose first two edges are its mouths. The third, which nothing leads
# to, is the platform: a tram that starts there can leave by either mouth.
PLATFORM = 2
TERMINAL_TRACKS = read_tracks(["NE", "SN", "SE"])


def mouths(town: TileMap, terminus: Terminus) -> list[tuple[int, int]]:
    """The row and column of the two squares that a terminal opens on."""
    along = (terminus.at, terminus.at + 1)
    if terminus.side in ("top", "bottom"):
        return [(1 if terminus.side == "top" else town.board.rows, column) for column in along]
    return [(row, 1 if terminus.side == "left" else town.board.columns) for row in along]


class Grid:
    def __init__(self, town: TileMap) -> None:
        self.rows, self.columns = town.board.rows, town.board.columns
        self.squares = self.rows * self.columns
        # Line n has terminals 2n and 2n + 1.
        self.terminals = [terminus for line in town.lines for terminus in line.terminals]
        self.spaces = self.squares + len(self.terminals)
        self.letters = [building.letter for building in town.buildings]
        self.building_at = {
            self.square(building.row, building.column): index
            for index, building in enumerate(town.buildings)
        }
        self.streets = [square for square in range(self.squares) if square not in self.building_at]
        self.names = ["{},{}".format(*self.place(square)) for square in range(self.squares)]
        self.names += map(str, self.terminals)
        # beyond[4 * space + edge]: the node that a tram reaches on leaving by that edge.
        self.beyond = [NOWHERE] * (4 * self.spaces)
        # For each space, a bit for each building that it lies beside.
        self.beside = [0] * self.spaces
        self._join_squares()
        self._join_terminals(town)

    def holds(self, row: int, column: int) -> bool:
        return 1 <= row <= self.rows and 1 <= column <= self.columns

    def square(self, row: int, column: int) -> int:
        return (row - 1) * self.columns + column - 1

    def place(self, square: int) -> tuple[int, int]:
        return square // self.columns + 1, square % self.columns + 1

    def neighbour(self, square: int, edge: int) -> int:
        """The square across an edge, a building's too; NOWHERE past the side of the board."""
        row, column = self.place(square)
        row, column = row + STEPS[edge][0], column + STEPS[edge][1]
        return self.square(row, column) if self.holds(row, column) else NOWHERE

    def terminals_of(self, line: int) -> tuple[int, int]:
        return self.squares + 2 * line, self.squares + 2 * line + 1

    def letters_in(self, buildings: int) -> list[str]:
        return [letter for index, letter in enumerate(self.letters) if buildings >> index & 1]

    def _join_squares(self) -> None:
        for square in self.streets:
            for edge in EDGES:
                other = self.neighbour(square, edge)
                if other in self.building_at:
                    self.beside[square] |= 1 << self.building_at[other]
                elif other != NOWHERE:
                    self.beyond[4 * square + edge] = 4 * other + opposite(edge)

    def _join_terminals(self, town: TileMap) -> None:
        for space, terminus in enumerate(self.terminals, self.squares):
            for mouth, place in enumerate(mouths(town, terminus)):
                square = self.square(*place)
                if square not in self.building_at:
                    node = 4 * square + SIDES.index(terminus.side)
                    self.beyond[node], self.beyond[4 * space + mouth] = 4 * space + mouth, node
