"""The kinds of tile in a game, and the ways in which each can lie."""

from typing import NamedTuple

from mapkit.games.tiles.engine.tracks import ENDS, distinct_turns, name_tracks, read_tracks
from mapkit.games.tiles.model.rules import TileRules


class Piece(NamedTuple):
    """A kind of tile, turned one way."""

    id: int
    kind: int
    tracks: int
    ends: int


class TileSet:
    def __init__(self, rules: TileRules) -> None:
        self.names = list(rules.tiles)
        self.trees = [tile.trees for tile in rules.tiles.values()]
        self.needs_trees = rules.exchange.needs_trees
        self.pieces: list[Piece] = []
        for kind, tile in enumerate(rules.tiles.values()):
            for tracks in distinct_turns(read_tracks(tile.tracks)):
                self.pieces.append(Piece(len(self.pieces), kind, tracks, ENDS[tracks]))
        self._fitting: dict[tuple[Piece | None, int, int], list[Piece]] = {}

    def name(self, piece: Piece) -> str:
        return f"{self.names[piece.kind]} {name_tracks(piece.tracks)}"

    def turns(self, kind: int) -> list[Piece]:
        return [piece for piece in self.pieces if piece.kind == kind]

    def successors(self, kind: int) -> list[int]:
        """The kinds that can replace this one, where the neighbours allow it."""
        return sorted({new.kind for new in self.fitting(self.turns(kind)[0], 0, 0)})

    def fitting(self, old: Piece | None, needed: int, barred: int) -> list[Piece]:
        """What can go where `old` lies, with an end at each needed edge and at no barred one."""
        key = (old, needed, barred)
        if key not in self._fitting:
            self._fitting[key] = [
                new
                for new in self.pieces
                if new.ends & (needed | barred) == needed
                and (old is None or not self.why_not_replace(old, new))
            ]
        return self._fitting[key]

    def why_not_replace(self, old: Piece, new: Piece) -> str | None:
        if self.trees[old.kind]:
            return "a tile with trees is never replaced"
        if self.needs_trees and not self.trees[new.kind]:
            return "only a tile with trees can replace another"
        if lost := old.tracks & ~new.tracks:
            return f"the new tile must keep every old track, and it lacks {name_tracks(lost)}"
        if old.tracks == new.tracks:
            return "the new tile must add a track"
        return None
