"""Where the world's mountains are, from NOAA's ETOPO5: a height for every 9 km."""

import numpy as np

from mapkit.games.routes.layout.arrays import Reals
from mapkit.games.routes.layout.terrain.packed import array

# Ground that stands so many metres over its surroundings is a mountain, and a high one.
MOUNTAIN, HIGH_MOUNTAIN = 300.0, 1700.0
_CELLS_A_DEGREE = 12
# The surroundings, in degrees east and north: two rings, about 15 and 35 km away.
_AROUND = np.array(
    [
        (reach * np.cos(turn), reach * np.sin(turn))
        for reach in (0.14, 0.32)
        for turn in np.arange(8) * np.pi / 4 + reach
    ]
)


def rise_at(rows: Reals) -> Reals:
    """Metres by which each [lon, lat] row stands over the low ground near it.

    Height alone would make mountains of a plateau.
    """
    widening = 1 / np.maximum(np.cos(np.radians(rows[:, 1])), 0.1)
    steps = _AROUND[:, None] * np.column_stack([widening, np.ones(len(rows))])
    low = np.sort(_height_at(rows + steps), axis=0)[:3].mean(axis=0)
    return np.asarray(np.maximum(_height_at(rows) - low, 0))


def _height_at(rows: Reals) -> Reals:
    roots = array("heights")
    x, y = rows[..., 0] * _CELLS_A_DEGREE, (np.clip(rows[..., 1], -90, 89.9) + 90) * _CELLS_A_DEGREE
    column, row = np.floor(x).astype(int), np.floor(y).astype(int)
    heights = np.zeros(x.shape)
    for east, north in ((0, 0), (0, 1), (1, 0), (1, 1)):
        share = (1 - abs(x - column - east)) * (1 - abs(y - row - north))
        heights += share * roots[row + north, (column + east) % roots.shape[1]].astype(float) ** 2
    return heights
