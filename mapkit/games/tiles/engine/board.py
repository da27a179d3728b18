"""The tiles and stop signs on the board, and the rules on where a tile fits."""

import copy

from mapkit.games.tiles.engine.grid import NOWHERE, TERMINAL_TRACKS, Grid
from mapkit.games.tiles.engine.tiles import Piece, TileSet
from mapkit.games.tiles.engine.tracks import EDGE_NAMES, EDGES, EXITS


class Board:
    def __init__(self, grid: Grid, tiles: TileSet) -> None:
        self.grid, self.tiles = grid, tiles
        self.pieces: list[Piece | None] = [None] * grid.squares
        self.tracks = [0] * grid.squares + [TERMINAL_TRACKS] * len(grid.terminals)
        # For each square, the edges at which a tile there must have a track end, and must not.
        self.needed = [0] * grid.squares
        self.barred = [0] * grid.squares
        # For each space, a bit for each building whose stop sign stands there; then all of them.
        self.signs = [0] * grid.spaces
        self.signed = 0
        for square in grid.streets:
            for edge in EDGES:
                node = grid.beyond[4 * square + edge]
                if node == NOWHERE:
                    self.barred[square] |= 1 << edge
                elif node // 4 >= grid.squares:
                    self.needed[square] |= 1 << edge

    def copy(self) -> "Board":
        twin = copy.copy(self)
        twin.pieces, twin.tracks, twin.signs = self.pieces[:], self.tracks[:], self.signs[:]
        twin.needed, twin.barred = self.needed[:], self.barred[:]
        return twin

    def lay(self, square: int, piece: Piece) -> None:
        self.signs[square] |= self.grid.beside[square] & ~self.signed
        self.signed |= self.signs[square]
        self.pieces[square], self.tracks[square] = piece, piece.tracks
        for edge in EDGES:
            other, facing = divmod(self.grid.beyond[4 * square + edge], 4)
            if not 0 <= other < self.grid.squares:
                continue
            if piece.ends >> edge & 1:
                self.needed[other] |= 1 << facing
                self.barred[other] &= ~(1 << facing)
            else:
                self.barred[other] |= 1 << facing

    def fitting(self, square: int, opened: int = 0) -> list[Piece]:
        """What can be laid on a square. At `opened` edges, the neighbour is gaining a track end."""
        needed, barred = self.needed[square] | opened, self.barred[square] & ~opened
        return self.tiles.fitting(self.pieces[square], needed, barred)

    def why_not_fit(self, square: int, piece: Piece, opened: int = 0) -> str | None:
        """The rule that laying this piece would break."""
        if square in self.grid.building_at:
            letter = self.grid.letters[self.grid.building_at[square]]
            return f"it would cover building {letter} (rule C)"
        old = self.pieces[square]
        if old is not None and (reason := self.tiles.why_not_replace(old, piece)):
            return reason
        for edge in EDGES:
            bit = 1 << edge
            if piece.ends & bit & self.barred[square] & ~opened:
                return self._stray_track(square, edge)
            if ~piece.ends & bit & (self.needed[square] | opened):
                other = self.grid.beyond[4 * square + edge] // 4
                owner = "tile at" if other < self.grid.squares else "terminal at"
                return (
                    f"its blank {EDGE_NAMES[edge]} edge would meet a track end of the {owner} "
                    f"{self.grid.names[other]} (rule D)"
                )
        return None

    def _stray_track(self, square: int, edge: int) -> str:
        other = self.grid.neighbour(square, edge)
        track = f"its track to the {EDGE_NAMES[edge]} would"
        if other == NOWHERE:
            return f"{track} run off the board (rule A)"
        if other in self.grid.building_at:
            letter = self.grid.letters[self.grid.building_at[other]]
            return f"{track} run into building {letter} (rule B)"
        return f"{track} meet a blank edge of the tile at {self.grid.names[other]} (rule E)"

    def onward(self, node: int) -> list[int]:
        """The nodes that a tram can drive to next."""
        space, entry = divmod(node, 4)
        ahead = [self.grid.beyond[4 * space + edge] for edge in EXITS[self.tracks[space]][entry]]
        return [other for other in ahead if other != NOWHERE and self.tracks[other // 4]]
