"""Reads the geography that `scripts/pack_earth.py` packs."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mapkit.games.routes.layout.arrays import Reals
from mapkit.games.routes.layout.projection import Window

EARTH_FILE = Path(__file__).with_name("earth.npz")
ATLAS_FILE = Path(__file__).with_name("atlas.npz")
STEPS_PER_DEGREE = 1000


@cache
def array(name: str) -> NDArray[Any]:
    with np.load(EARTH_FILE) as earth, np.load(ATLAS_FILE) as atlas:
        return np.asarray((earth if name in earth else atlas)[name])


def parts_in(layer: str, window: Window, smallest: float = 0) -> Iterator[tuple[int, Reals]]:
    """The rings or lines of a layer that reach into the window: number, and [lon, lat] rows."""
    points, starts = _layer(layer)
    low, high = (extreme.reduceat(points, starts[:-1]) for extreme in (np.minimum, np.maximum))
    for turn in (-360, 0, 360):
        shift = np.array([turn, 0])
        reaching = (high + shift >= window[:2]) & (low + shift <= window[2:])
        for part in np.flatnonzero(reaching.all(axis=1) & ((high - low).max(axis=1) >= smallest)):
            yield int(part), points[starts[part] : starts[part + 1]] + shift


@cache
def _layer(layer: str) -> tuple[Reals, NDArray[np.int64]]:
    points = np.cumsum(array(layer), axis=1).T / STEPS_PER_DEGREE
    return points, np.concatenate([[0], np.cumsum(array(f"{layer}_counts"))])
