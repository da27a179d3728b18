"""How the geography is turned on the board, in degrees clockwise."""

import cmath
import math
from collections.abc import Iterable, Mapping

import numpy as np

from mapkit.games.routes.layout.arrays import Points
from mapkit.games.routes.layout.projection import projection_of, true_positions, world_positions
from mapkit.games.routes.layout.shapes import Layout
from mapkit.games.routes.layout.sizes import LANDSCAPE
from mapkit.games.routes.model.map import RouteMap

# People know their country with north at the top, so a turn must make it this much larger.
_CLEAR_GAIN = 1.15
# The least turn that comes this near the best one is taken.
_NEARLY_BEST = 0.985
# Laying out turns a board this far by itself.
_UNNOTICED = 15


def best_turn(points: Iterable[complex], board_size: tuple[float, float] | None) -> int:
    """The turn at which the points fill the board best; 0 unless the gain is clear."""
    # The usual board can also stand upright, which does the work of a quarter turn.
    boards, most = ([board_size], 90) if board_size else ([LANDSCAPE, LANDSCAPE[::-1]], 45)
    turns = np.array(sorted(range(-most, most + 1), key=abs))
    turned = np.exp(1j * np.radians(turns))[:, None] * np.array([*points] or [0])
    across, down = (np.ptp(axis, axis=1) + 1e-12 for axis in (turned.real, turned.imag))
    scales = np.max([np.minimum(width / across, height / down) for width, height in boards], axis=0)
    if scales.max() < _CLEAR_GAIN * scales[0]:
        return 0
    return int(turns[np.argmax(scales >= _NEARLY_BEST * scales.max())])


def turned(map: RouteMap, positions: Mapping[str, complex]) -> dict[str, complex]:
    """The positions, mirrored and then turned as the map's settings say."""
    mirrored = _mirrored(map, positions)
    turn = cmath.rect(1, math.radians(_wanted_turn(map, mirrored)))
    return {name: point * turn for name, point in mirrored.items()}


def north_on(map: RouteMap, layout: Layout) -> float | None:
    """Where the compass points; None on a sketch, and around a pole.

    Saved cities may lie otherwise than `rotation` says.
    """
    if not (true := world_positions(map)) or projection_of(map).pole:
        return None
    off = _turn_from_wanted(map, layout)
    return _wanted_turn(map, true) + (off if abs(off) > _UNNOTICED else 0)


def ignores_the_turn(map: RouteMap, layout: Layout) -> bool:
    """Whether the cities lie otherwise than `rotation` and `mirror` say."""
    if not (map.print.rotation or map.print.mirror) or len(true_positions(map)) < 3:
        return False
    true, board = _steps(map, layout)
    backwards = abs(np.sum(board * true)) > 1.05 * abs(np.sum(board * true.conj()))
    return bool(backwards) or abs(_turn_from_wanted(map, layout)) > _UNNOTICED


def _mirrored(map: RouteMap, positions: Mapping[str, complex]) -> Mapping[str, complex]:
    if not map.print.mirror or world_positions(map):
        return positions
    return {name: -point.conjugate() for name, point in positions.items()}


def _wanted_turn(map: RouteMap, positions: Mapping[str, complex]) -> float:
    rotation = map.print.rotation
    return best_turn(positions.values(), map.print.board_size) if rotation == "auto" else rotation


def _turn_from_wanted(map: RouteMap, layout: Layout) -> float:
    true, board = _steps(map, layout)
    return math.degrees(cmath.phase(np.sum(board * true.conj())))


def _steps(map: RouteMap, layout: Layout) -> tuple[Points, Points]:
    """From the middle of the map to each city: as the settings have it, and on the board."""
    wanted = turned(map, true_positions(map))
    true = np.array([*wanted.values()] or [0], complex)
    board = np.array([complex(*layout.cities[name]) for name in wanted] or [0], complex)
    return true - true.mean(), board - board.mean()
