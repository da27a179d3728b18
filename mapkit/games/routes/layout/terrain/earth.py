"""The world's land, lakes, borders and rivers, from Natural Earth at 1:10 million."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

EARTH_FILE = Path(__file__).with_name("earth.npz")
STEPS_PER_DEGREE = 1000

# West, south, east and north, in degrees. Longitudes may run past 180.
Window = tuple[float, float, float, float]


NO_LINES: BaseGeometry = shapely.MultiLineString()


class Terrain(NamedTuple):
    land: BaseGeometry
    borders: BaseGeometry
    rivers: BaseGeometry


def terrain_in(window: Window) -> Terrain:
    return Terrain(_land(window), _lines("borders", window), _lines("rivers", window))


def _land(window: Window) -> BaseGeometry:
    land = _areas("land", window).difference(_areas("lakes", window))
    return land.union(_areas("lake_islands", window))


def _areas(layer: str, window: Window) -> BaseGeometry:
    # Detail far below what the window can show only costs time.
    grain = (window[2] - window[0]) / 6000
    rings = [shapely.Polygon(ring) for ring in _parts(layer, window, 5 * grain) if len(ring) > 3]
    pieces = shapely.simplify(shapely.clip_by_rect(rings, *window), grain, preserve_topology=False)
    return shapely.union_all(shapely.make_valid(pieces, method="structure", keep_collapsed=False))


def _lines(layer: str, window: Window) -> BaseGeometry:
    lines = shapely.MultiLineString([line for line in _parts(layer, window) if len(line) > 1])
    return shapely.clip_by_rect(lines, *window)


def _parts(layer: str, window: Window, smallest: float = 0) -> Iterator[NDArray[np.float64]]:
    """The rings or lines of a layer that reach into the window, as [lon, lat] rows."""
    points, starts = _layer(layer)
    low, high = (extreme.reduceat(points, starts[:-1]) for extreme in (np.minimum, np.maximum))
    for turn in (-360, 0, 360):
        shift = np.array([turn, 0])
        reaching = (high + shift >= window[:2]) & (low + shift <= window[2:])
        for part in np.flatnonzero(reaching.all(axis=1) & ((high - low).max(axis=1) >= smallest)):
            yield points[starts[part] : starts[part + 1]] + shift


@cache
def _layer(layer: str) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
    with np.load(EARTH_FILE) as packed:
        points = np.cumsum(packed[layer], axis=1).T / STEPS_PER_DEGREE
        return points, np.concatenate([[0], np.cumsum(packed[f"{layer}_counts"])])
