"""From what a person typed to the action that they meant."""

import re

from mapkit.games.tiles.engine import legality
from mapkit.games.tiles.engine.actions import Laying
from mapkit.games.tiles.engine.public_state import Phase, PublicState
from mapkit.games.tiles.engine.tiles import Piece
from mapkit.games.tiles.terminal.screen import piece_codes
from mapkit.play.protocols import IllegalAction

_SQUARE = r"(\d{1,4})[ ,]+(\d{1,4})"
_LAYING = re.compile(rf"(?:place |exchange )?([a-z]\d) (?:at )?{_SQUARE}")


def read_action(table: PublicState, typed: str) -> int:
    """Raises IllegalAction with the rule that the action would break."""
    text = " ".join(typed.split()).lower()
    action = _laying(table, text) if table.phase is Phase.LAY else _choice(table, text)
    legality.require(table, action)
    return action


def how_to_lay(table: PublicState) -> str:
    held = (code for code, piece in piece_codes(table.game.tiles).items() if table.hand[piece.kind])
    example = f"{next(held, 'a1')} 1,2"
    return f'type a tile, its row and its column, such as "{example}"; "1,2" alone shows what fits'


def _choice(table: PublicState, text: str) -> int:
    """A choice by its name, or by any words that only its name has."""
    names = {table.game.actions.name(a).lower(): a for a in legality.legal_actions(table)}
    if text in names:
        return names[text]
    words = set(re.sub(_SQUARE, r"\1,\2", text).split())
    meant = [action for name, action in names.items() if words <= set(name.split())]
    if len(meant) != 1:
        raise IllegalAction("type " + " or ".join(f'"{name}"' for name in names))
    return meant[0]


def _laying(table: PublicState, text: str) -> int:
    actions = table.game.actions
    if place := re.fullmatch(_SQUARE, text):
        raise IllegalAction(_what_fits(table, _square(table, *place.groups())))
    parts = [_LAYING.fullmatch(part) for part in text.split(" and ")]
    layings = [Laying(_square(table, p[2], p[3]), _piece(table, p[1])) for p in parts if p]
    if len(layings) == len(parts) == 2:
        return actions.pair(*layings)
    if len(layings) == len(parts) == 1:
        square, piece, _ = layings[0]
        return actions.lay(table.board, square, piece)
    try:
        return actions.parse(re.sub(r"(?<=[ +])[nesw]{2}(?=\+| at)", lambda m: m[0].upper(), text))
    except IllegalAction:
        raise IllegalAction(how_to_lay(table)) from None


def _piece(table: PublicState, code: str) -> Piece:
    pieces = piece_codes(table.game.tiles)
    if code not in pieces:
        raise IllegalAction(f'no tile is marked "{code}"; the marks stand under the tiles')
    return pieces[code]


def _square(table: PublicState, row: str, column: str) -> int:
    grid = table.game.grid
    if not grid.holds(int(row), int(column)):
        size = f"{grid.rows} rows and {grid.columns} columns"
        raise IllegalAction(f"{row},{column} is off the board, which has {size}")
    return grid.square(int(row), int(column))


def _what_fits(table: PublicState, square: int) -> str:
    codes = [
        code
        for code, piece in piece_codes(table.game.tiles).items()
        if table.hand[piece.kind] and not table.board.why_not_fit(square, piece)
    ]
    place = table.game.grid.names[square]
    return (
        f"name a tile too; at {place} you can lay {', '.join(codes)}"
        if codes
        else f"none of yours fits at {place}"
    )
