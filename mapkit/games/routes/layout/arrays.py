"""Names for the arrays that the layout works in. Points are complex numbers, x + yj."""

from contextlib import AbstractContextManager

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

Points = NDArray[np.complex128]
Reals = NDArray[np.float64]
Indexes = NDArray[np.intp]
Flags = NDArray[np.bool_]


def one_thread() -> AbstractContextManager[object]:
    """With matrices this small, threads only wait for each other, and change the last bits."""
    limit: AbstractContextManager[object] = threadpool_limits(1)
    return limit


def as_rows(points: Points) -> Reals:
    return np.stack([points.real, points.imag], axis=-1)


def as_points(rows: Reals) -> Points:
    return rows[..., 0] + 1j * rows[..., 1]


def sum_at(indexes: Indexes, values: Reals, size: int) -> Reals:
    return np.bincount(indexes, values, size).astype(np.float64, copy=False)


def sum_points_at(indexes: Indexes, values: Points, size: int) -> Points:
    return sum_at(indexes, values.real, size) + 1j * sum_at(indexes, values.imag, size)
