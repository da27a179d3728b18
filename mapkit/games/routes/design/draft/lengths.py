"""How many spaces each route of a draft gets."""

from collections import Counter
from collections.abc import Iterable, Mapping

from mapkit.games.routes.design.draft.line_network import Pair

# On the published boards, the commonest length holds 35% to 44% of the tracks.
_COMMONEST = 0.36, 0.425
# In spaces, how far a route may be made to differ from the distance between its towns: to even out
# the mix, to sharpen it, and to give a map a length that it lacks.
_EVENING, _SHARPENING, _LACKING = 1.6, 0.7, 3.2


def mixed_lengths(
    suited: Mapping[Pair, float],
    tracks: Mapping[Pair, int],
    given: Mapping[Pair, int],
    longest: int,
) -> dict[Pair, int]:
    """Near the lengths that suit the board, but in a mix like that of the published boards.

    The `given` lengths stay as they are.
    """
    lengths = {pair: min(longest, max(1, round(each))) for pair, each in suited.items()} | {**given}
    free = [pair for pair in lengths if pair not in given]

    def strain(move: tuple[Pair, int]) -> float:
        # A route can bow out to hold more spaces, but cannot hold fewer without bare rail.
        extra = move[1] - suited[move[0]]
        return max(0.8 * extra, -extra)

    def best(moves: Iterable[tuple[Pair, int]], most: float) -> tuple[Pair, int] | None:
        return min((move for move in moves if strain(move) <= most), key=strain, default=None)

    for _ in range(2 * len(free)):
        held = Counter(lengths[pair] for pair in lengths for _ in range(tracks[pair]))
        commonest, count = held.most_common(1)[0]
        spare = [pair for pair in free if held[lengths[pair]] > tracks[pair]]
        lacking = [length for length in range(1, longest + 1) if not held[length]]
        move = best(((pair, length) for pair in spare for length in lacking), _LACKING)
        if not move and count > _COMMONEST[1] * held.total():
            beside = [n for n in (commonest - 1, commonest + 1) if 1 <= n <= longest]
            moves = [(pair, n) for pair in spare for n in beside if lengths[pair] == commonest]
            move = best(
                ((pair, n) for pair, n in moves if held[n] + tracks[pair] < count), _EVENING
            )
        elif not move and count < _COMMONEST[0] * held.total():
            others = (pair for pair in spare if lengths[pair] != commonest)
            move = best(((pair, commonest) for pair in others), _SHARPENING)
        if not move:
            break
        lengths[move[0]] = move[1]
    return lengths
