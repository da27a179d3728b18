"""The trip: using a die, and moving the tram until it halts or needs its driver."""

from mapkit.games.tiles.engine.public_state import Phase, PublicState
from mapkit.games.tiles.engine.trams import Tram, shortest_way


def use_face(table: PublicState, face: int) -> None:
    """Apply one die. A turn that the die ends is left in the roll phase, with no dice."""
    table.face, table.driven, table.rolled = face, (), ()
    table.dice_left -= 1
    table.phase = Phase.ROLL
    match table.game.faces[face]:
        case "signal":
            pass
        case "tool":
            table.trams[table.player] = table.tram._replace(node=table.tram.last_sign)
            table.dice_left = 0
        case _:
            _drive_on(table)


def take_branch(table: PublicState, space: int) -> None:
    table.phase = Phase.ROLL
    _enter(table, next(node for node in table.board.onward(table.tram.node) if node // 4 == space))
    # Tracks are never taken away, so only a driver's own choice can cut the tram off.
    if shortest_way(table.board, table.tram) is None:
        table.trams[table.player] = Tram.at_start(table.tram.errand, table.tram.origin)
        table.dice_left = 0
    else:
        _drive_on(table)


def halts_at(table: PublicState, space: int) -> bool:
    """Whether a move by H ends on this space."""
    is_terminal = space >= table.game.grid.squares
    return bool(table.board.signs[space]) or (
        is_terminal and table.game.rules.trip.halts_at_terminals
    )


def _drive_on(table: PublicState) -> None:
    while not _move_is_over(table):
        onward = table.board.onward(table.tram.node)
        if len(onward) > 1:
            table.phase = Phase.DRIVE
            return
        _enter(table, onward[0])


def _enter(table: PublicState, node: int) -> None:
    table.trams[table.player] = table.tram.moved_to(node, table.board)
    table.driven += (node,)


def _move_is_over(table: PublicState) -> bool:
    tram, face = table.tram, table.game.faces[table.face]
    if tram.has_arrived:
        return True
    if face != "H":
        return len(table.driven) == face
    # A lap with no stop sign on it halts the tram too, or one move could last for ever.
    return bool(table.driven) and (halts_at(table, tram.space) or tram.node in table.driven[:-1])
