"""Spreads towns over a board: crowds open up and empty stretches close, but bearings stay."""

import math
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse.csgraph import shortest_path
from scipy.spatial import Delaunay
from scipy.spatial.distance import pdist, squareform

Points = NDArray[np.float64]

# A region thinner than the first is widened, as a single line of towns makes no game: by a
# factor of 3 at most, or as far as it takes to reach the second.
_THIN, _THINNEST, _WIDENING = 2.8, 6.0, 3.0
_MOST_STRETCH = 1.3
# Neighbours stand between these shares of the usual distance, and never nearer than so many mm.
_NEAREST, _FARTHEST, _LEAST_GAP = 0.6, 2.0, 54.0
_MOST_USUAL, _MOST_GAP = 140.0, 170.0
# The weights of a change of bearing and of towns that crowd, against a change of distance.
_BEARING, _CROWDING = 3.0, 12.0


def spread(places: Points, room: tuple[float, float]) -> Points:
    """The places as points within the room, which is given as (long side, short side) in mm."""
    # A hair of noise parts towns that share a spot or lie on one straight line.
    noise = np.random.default_rng(0).normal(0, 1e-5, places.shape)
    true = _widened((places - places.mean(axis=0)) / (np.ptp(places, axis=0).max() or 1) + noise)
    _, points = min(
        (_relaxed(true, np.array(box)) for box in (room, room[::-1])), key=itemgetter(0)
    )
    # Rounded, so that the last digits of one machine's arithmetic decide nothing.
    rounded: Points = (points - points.min(axis=0)).round(0)
    return rounded


def distances(points: Points) -> Points:
    matrix: Points = squareform(pdist(points))
    return matrix


def neighbours(points: Points) -> list[tuple[int, int]]:
    """The sides of the points' Delaunay triangles."""
    triangles = np.sort(Delaunay(points, qhull_options="QJ").simplices).tolist()
    return sorted({side for a, b, c in triangles for side in ((a, b), (a, c), (b, c))})


def _widened(points: Points) -> Points:
    _, spans, axes = np.linalg.svd(points, full_matrices=False)
    thinness = spans[0] / spans[1]
    factor = max(1.0, min(_WIDENING, thinness / _THIN), thinness / _THINNEST)
    widened: Points = points @ axes.T * (1, factor) @ axes
    return widened


def _relaxed(true: Points, box: Points) -> tuple[float, Points]:
    """The least strained places within the box, and their strain."""
    scales = box / np.ptp(true, axis=0)
    true = (true - true.min(axis=0)) * np.minimum(scales, scales.min() * _MOST_STRETCH)
    points = true + (box - np.ptp(true, axis=0)) / 2
    strain = _Strain(true, min(_MOST_USUAL, 1.08 * math.sqrt(box.prod() / len(true))))
    bounds = [(0, side) for _ in points for side in box]
    best = minimize(strain, points.ravel(), jac=True, bounds=bounds, options={"maxiter": 600})
    return best.fun, best.x.reshape(-1, 2)


class _Strain:
    """How far every two towns are from their true bearing and their wanted distance."""

    def __init__(self, true: Points, usual: float) -> None:
        apart = distances(true)
        # Two towns are next to each other if no third lies in the circle between them.
        squares = apart**2
        between = (squares[:, None] + squares[None] < 0.999 * squares[..., None]).any(axis=2)
        next_to = ~between & (apart > 0)
        self.gap = max(_LEAST_GAP, _NEAREST * usual)
        wanted = usual * (apart / np.median(apart[next_to])) ** 0.8
        wanted = np.clip(wanted, self.gap, max(self.gap, min(_MOST_GAP, _FARTHEST * usual)))
        hops = shortest_path(next_to, unweighted=True)

        self.start, self.end = np.triu_indices(len(true), 1)
        steps = (true[self.end] - true[self.start]) @ (1, 1j)
        along = shortest_path(wanted * next_to)[self.start, self.end]
        straightness = (apart / (shortest_path(apart * next_to) + np.eye(len(true))))[
            self.start, self.end
        ]
        self.wanted = steps / abs(steps) * along * straightness
        self.bearing_weights = _BEARING / hops[self.start, self.end] ** 2
        self.length_weights = 1 / hops[self.start, self.end] ** 3

    def __call__(self, flat: Points) -> tuple[float, Points]:
        points = flat.view(np.complex128)
        steps = points[self.end] - points[self.start] + 1e-9
        off = np.log(steps / self.wanted)
        crowding = np.minimum(0, np.log(abs(steps) / self.gap))
        pull = self.length_weights * off.real + _CROWDING * crowding
        turn = self.bearing_weights * off.imag
        cost = self.length_weights @ off.real**2 + _CROWDING * crowding @ crowding + turn @ off.imag
        slopes = 2 * (pull + 1j * turn) / steps.conj()
        gradient = np.zeros_like(points)
        np.add.at(gradient, self.end, slopes)
        np.subtract.at(gradient, self.start, slopes)
        return float(cost), gradient.view(np.float64)
