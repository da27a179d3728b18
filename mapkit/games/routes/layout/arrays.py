"""Names for the arrays that the layout works in. Points are complex numbers, x + yj."""

import sys
from contextlib import AbstractContextManager
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

Points = NDArray[np.complex128]
Reals = NDArray[np.float64]
Indexes = NDArray[np.intp]
Flags = NDArray[np.bool_]


def one_thread() -> AbstractContextManager[object]:
    """With matrices this small, threads only wait for each other, and change the last bits."""
    limit: AbstractContextManager[object] = _libraries("scipy.linalg" in sys.modules).limit(
        limits=1
    )
    return limit


@cache
def _libraries(with_scipy: bool) -> Any:
    """Finding them takes as long as fitting a route. Scipy brings one of its own."""
    return ThreadpoolController()


def as_rows(points: Points) -> Reals:
    return np.stack([points.real, points.imag], axis=-1)


def as_points(rows: Reals) -> Points:
    return rows[..., 0] + 1j * rows[..., 1]


def sum_at(indexes: Indexes, values: Reals, size: int) -> Reals:
    return np.bincount(indexes, values, size).astype(np.float64, copy=False)


def sum_points_at(indexes: Indexes, values: Points, size: int) -> Points:
    return sum_at(indexes, values.real, size) + 1j * sum_at(indexes, values.imag, size)
