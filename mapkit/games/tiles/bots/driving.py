"""How a planner drives: by the shortest way, with the dice that take it furthest."""

from mapkit.games.tiles.engine.actions import Verb, act
from mapkit.games.tiles.engine.driving import halts_at
from mapkit.games.tiles.engine.public_state import Phase, PublicState
from mapkit.games.tiles.engine.trams import Tram, shortest_way

# Arriving is worth more than any number of spaces.
_ARRIVAL = 1000


def choose_start(table: PublicState) -> int:
    """The terminal from which H carries the tram furthest on its first move."""
    errand = table.errands[table.player]

    def first_halt(origin: int) -> int:
        return _next_halt(table, _way(table, Tram.at_start(errand, origin)))

    return act(Verb.START, max(errand.terminals, key=first_halt))


def choose_on_trip(table: PublicState) -> int:
    """The best of two or more actions."""
    way = _way(table, table.tram)
    if table.phase is Phase.DRIVE:
        return act(Verb.DRIVE, way[0] // 4)
    faces = table.game.faces
    if table.phase is Phase.USE:
        return act(Verb.USE, max(table.rolled, key=lambda face: _gain(table, way, faces[face])))
    gains = {face: _gain(table, way, face) for face in faces}
    die = sorted(gains[face] for face in table.game.rules.dice.faces)
    return act(Verb.ROLL if _best_of(die, table.dice_left) > 0 else Verb.STOP)


def _way(table: PublicState, tram: Tram) -> list[int]:
    return shortest_way(table.board, tram) or []


def _next_halt(table: PublicState, way: list[int]) -> int:
    halts = (steps for steps, node in enumerate(way, 1) if halts_at(table, node // 4))
    return next(halts, len(way))


def _gain(table: PublicState, way: list[int], face: int | str) -> int:
    """How many spaces nearer to the finish a face brings the tram."""
    if face == "signal" or (face == "tool" and table.tram.node == table.tram.last_sign):
        return 0
    if face == "tool":
        return len(way) - len(_way(table, table.tram._replace(node=table.tram.last_sign)))
    steps = face if isinstance(face, int) else _next_halt(table, way)
    return steps if steps < len(way) else _ARRIVAL


def _best_of(die: list[int], dice: int) -> int:
    """The best of several dice, summed over all the ways they can fall. `die` is sorted."""
    return sum(gain * int((rank + 1) ** dice - rank**dice) for rank, gain in enumerate(die))
