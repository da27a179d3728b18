"""Which actions are legal at a table, and why any other is not."""

from collections.abc import Iterator

from mapkit.games.tiles.engine.actions import Laying, Verb, act
from mapkit.games.tiles.engine.public_state import Phase, PublicState
from mapkit.games.tiles.engine.tracks import EAST, SOUTH, opposite
from mapkit.play.protocols import IllegalAction

_EXPECTED = {
    Phase.LAY: "it is time to lay a tile",
    Phase.REFILL: "it is time to refill the hand",
    Phase.START: "the line is complete, so the trip must start",
    Phase.ROLL: "it is time to roll the dice",
    Phase.USE: "one of the dice must be used",
    Phase.DRIVE: "the tram is at a junction",
}


def legal_actions(table: PublicState) -> list[int]:
    match table.phase:
        case Phase.LAY:
            actions = list(layings(table))
            may_pass = table.game.rules.turn.may_pass or not actions
            return [*actions, act(Verb.PASS)] if may_pass else actions
        case Phase.REFILL:
            offered = [act(Verb.TAKE, kind) for kind, count in enumerate(table.leftovers) if count]
            return [*offered, act(Verb.DRAW if table.pile_size else Verb.PASS)]
        case Phase.START:
            return [act(Verb.START, space) for space in table.errands[table.player].terminals]
        case Phase.ROLL:
            has_rolled = table.dice_left < table.game.rules.dice.count
            return [act(Verb.ROLL), act(Verb.STOP)] if has_rolled else [act(Verb.ROLL)]
        case Phase.USE:
            return [act(Verb.USE, face) for face in sorted(set(table.rolled))]
        case Phase.DRIVE:
            return [act(Verb.DRIVE, node // 4) for node in table.board.onward(table.tram.node)]
        case Phase.OVER:
            return []


def layings(table: PublicState) -> Iterator[int]:
    """Every legal placement and exchange."""
    board, hand, actions = table.board, table.hand, table.game.actions
    for square in board.grid.streets:
        for piece in board.fitting(square):
            if hand[piece.kind]:
                yield actions.lay(board, square, piece)
    if table.game.rules.exchange.pairs and table.actions_left >= 2:
        for square in board.grid.streets:
            yield from pair_exchanges(table, square, EAST)
            yield from pair_exchanges(table, square, SOUTH)


def pair_exchanges(table: PublicState, square: int, edge: int) -> Iterator[int]:
    """Exchanges that lay new track across an edge. Any other two can be made one at a time."""
    board, hand = table.board, table.hand
    other = board.grid.beyond[4 * square + edge] // 4
    if not board.tracks[square] or other < 0 or not board.barred[square] >> edge & 1:
        return
    for piece in board.fitting(square, 1 << edge):
        if hand[piece.kind]:
            for second in board.fitting(other, 1 << opposite(edge)):
                if hand[second.kind] > (second.kind == piece.kind):
                    yield table.game.actions.exchange_pair(square, piece, edge, second)


def require(table: PublicState, action: int) -> None:
    """Raise IllegalAction, with the rule that it breaks, unless an action is legal."""
    if reason := _why_not(table, action):
        raise IllegalAction(reason)


def _why_not(table: PublicState, action: int) -> str | None:
    actions = table.game.actions
    verb, _ = actions.split(action)
    if table.phase is Phase.OVER:
        return "the game is over"
    if table.phase is Phase.LAY and (laid := actions.layings(action)):
        return _why_not_hold(table, laid) or _why_not_lay(table, verb, laid)
    if table.phase is Phase.LAY and verb != Verb.PASS:
        return _EXPECTED[Phase.LAY]
    legal = legal_actions(table)
    if action in legal:
        return None
    if table.phase is Phase.LAY:
        return f"a player who can lay a tile must, for example: {actions.name(legal[0])}"
    return f"{_EXPECTED[table.phase]}: " + " or ".join(map(actions.name, legal))


def _why_not_hold(table: PublicState, laid: list[Laying]) -> str | None:
    kinds = [laying.piece.kind for laying in laid]
    for kind in kinds:
        if table.hand[kind] < kinds.count(kind):
            name = table.game.tiles.names[kind]
            if table.set_aside[kind]:
                return f"the {name} that came off the board cannot be laid in the same turn"
            return f"the hand holds {'only one' if table.hand[kind] else 'no'} {name}"
    return None


def _why_not_lay(table: PublicState, verb: Verb, laid: list[Laying]) -> str | None:
    board = table.board
    for square, _, _ in laid:
        if verb == Verb.PLACE and board.tracks[square]:
            return f"a tile lies at {board.grid.names[square]} already"
        if verb != Verb.PLACE and not board.tracks[square]:
            return f"there is no tile to exchange at {board.grid.names[square]}"
    if verb == Verb.EXCHANGE_PAIR and (reason := _why_not_pair(table, laid)):
        return reason
    for square, piece, opened in laid:
        if reason := board.why_not_fit(square, piece, opened):
            return f"{board.tiles.name(piece)} cannot go at {board.grid.names[square]}: {reason}"
    return None


def _why_not_pair(table: PublicState, laid: list[Laying]) -> str | None:
    if not table.game.rules.exchange.pairs:
        return "these rules exchange one tile at a time"
    if table.actions_left < 2:
        return "exchanging two tiles takes two actions"
    if not any(piece.ends & opened & table.board.barred[square] for square, piece, opened in laid):
        return "no new track joins these two tiles, so exchange them one at a time"
    return None
