"""Actions as numbers, and the names that game records keep for them."""

import re
from enum import IntEnum
from typing import NamedTuple

from mapkit.games.tiles.engine.board import Board
from mapkit.games.tiles.engine.grid import NOWHERE, Grid
from mapkit.games.tiles.engine.tiles import Piece, TileSet
from mapkit.games.tiles.engine.tracks import EAST, SOUTH, opposite
from mapkit.play.protocols import IllegalAction


class Verb(IntEnum):
    PLACE = 0
    EXCHANGE = 1
    EXCHANGE_PAIR = 2
    PASS = 3
    DRAW = 4
    TAKE = 5
    START = 6
    ROLL = 7
    USE = 8
    DRIVE = 9
    STOP = 10


_VERBS = list(Verb)
_SPAN = len(_VERBS)
_LAYING = re.compile(r"(\S+ \S+) at (\S+)")


def act(verb: Verb, subject: int = 0) -> int:
    """The action with a verb and what it is about: a kind of tile, a face, a space or a laying."""
    return verb + _SPAN * subject


class Laying(NamedTuple):
    square: int
    piece: Piece
    # In an exchange of two tiles together, the bit of the edge that faces the other.
    opened: int = 0


class Actions:
    def __init__(self, grid: Grid, tiles: TileSet, faces: list[str]) -> None:
        self.grid, self.tiles = grid, tiles
        self._pieces = {tiles.name(piece): piece for piece in tiles.pieces}
        self._squares = {grid.names[square]: square for square in range(grid.squares)}
        self._names = {act(verb): verb.name.lower() for verb in (Verb.PASS, Verb.DRAW)}
        self._names |= {act(Verb.ROLL): "roll", act(Verb.STOP): "stop"}
        for kind, name in enumerate(tiles.names):
            self._names[act(Verb.TAKE, kind)] = f"take {name}"
        for face, name in enumerate(faces):
            self._names[act(Verb.USE, face)] = f"use {name}"
        for space, name in enumerate(grid.names):
            self._names[act(Verb.DRIVE, space)] = f"drive to {name}"
            if space >= grid.squares:
                self._names[act(Verb.START, space)] = f"start at {name}"
        self._by_name = {name: action for action, name in self._names.items()}

    def lay(self, board: Board, square: int, piece: Piece) -> int:
        """A placement on a free square, or an exchange on any other."""
        return self._lay(Verb.EXCHANGE if board.tracks[square] else Verb.PLACE, square, piece)

    def _lay(self, verb: Verb, square: int, piece: Piece) -> int:
        return act(verb, square * len(self.tiles.pieces) + piece.id)

    def exchange_pair(self, square: int, piece: Piece, edge: int, other: Piece) -> int:
        """`other` goes on the square across `edge`, which is east or south."""
        count = len(self.tiles.pieces)
        subject = ((2 * square + (edge == SOUTH)) * count + other.id) * count + piece.id
        return act(Verb.EXCHANGE_PAIR, subject)

    def split(self, action: int) -> tuple[Verb, int]:
        """An action's verb and subject, or IllegalAction for a number that is no action."""
        if not isinstance(action, int) or not (action in self._names or self.layings(action)):
            raise IllegalAction(f"{action!r} is not an action in this game")
        return _VERBS[action % _SPAN], action // _SPAN

    def layings(self, action: int) -> list[Laying]:
        """The tiles that an action lays: one, two or none."""
        pieces, verb = self.tiles.pieces, action % _SPAN
        rest, first = divmod(action // _SPAN, len(pieces))
        if verb in (Verb.PLACE, Verb.EXCHANGE) and 0 <= rest < self.grid.squares:
            return [Laying(rest, pieces[first])]
        rest, second = divmod(rest, len(pieces))
        square, edge = rest // 2, SOUTH if rest % 2 else EAST
        if verb != Verb.EXCHANGE_PAIR or not 0 <= square < self.grid.squares:
            return []
        if (other := self.grid.neighbour(square, edge)) == NOWHERE:
            return []
        return [
            Laying(square, pieces[first], 1 << edge),
            Laying(other, pieces[second], 1 << opposite(edge)),
        ]

    def name(self, action: int) -> str:
        verb, _ = self.split(action)
        if action in self._names:
            return self._names[action]
        tiles = " and ".join(
            f"{self.tiles.name(piece)} at {self.grid.names[square]}"
            for square, piece, _ in self.layings(action)
        )
        return f"place {tiles}" if verb == Verb.PLACE else f"exchange {tiles}"

    def parse(self, name: str) -> int:
        if name in self._by_name:
            return self._by_name[name]
        word, _, rest = name.partition(" ")
        parts = [_LAYING.fullmatch(part) for part in re.split(r"(?<=\d) and ", rest)]
        layings = [
            Laying(self._squares[part[2]], self._pieces[part[1]])
            for part in parts
            if part and part[1] in self._pieces and part[2] in self._squares
        ]
        if len(layings) == len(parts) == 1 and word in ("place", "exchange"):
            return self._lay(Verb[word.upper()], layings[0].square, layings[0].piece)
        if len(layings) == len(parts) == 2 and word == "exchange":
            return self.pair(*layings)
        raise IllegalAction(f'no action is named "{name}"')

    def pair(self, one: Laying, other: Laying) -> int:
        """The exchange of two tiles together, given in either order."""
        one, other = sorted((one, other))
        for edge in (EAST, SOUTH):
            if self.grid.neighbour(one.square, edge) == other.square:
                return self.exchange_pair(one.square, one.piece, edge, other.piece)
        raise IllegalAction("only neighbouring tiles can be exchanged together")
