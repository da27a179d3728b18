"""Spreads towns over a board: crowds open up and empty stretches close, but bearings stay."""

import math
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse.csgraph import shortest_path
from scipy.spatial import Delaunay
from scipy.spatial.distance import pdist, squareform

from mapkit.games.routes.design.draft.line_network import Pair
from mapkit.games.routes.layout.arrays import Indexes
from mapkit.games.routes.layout.arrays import Points as Complex

Points = NDArray[np.float64]
# For each route that is already decided, the least and the most mm between its towns.
Spans = Mapping[Pair, tuple[float, float]]

# A region thinner than the first is widened, as a single line of towns makes no game: by a
# factor of 3 at most, or as far as it takes to reach the second.
_THIN, _THINNEST, _WIDENING = 2.8, 6.0, 3.0
# It is widened no further once the usual town is so many mm from its nearest neighbour.
_ELBOW_ROOM = 52.0
_MOST_STRETCH, _SWELLING = 1.2, 1.4
# Neighbours stand between these shares of the usual distance, and never nearer than so many mm.
_NEAREST, _FARTHEST, _LEAST_GAP = 0.5, 2.2, 50.0
_MOST_USUAL, _MOST_GAP = 140.0, 185.0
# The weights of a change of bearing and of towns that crowd, against a change of distance.
_BEARING, _CROWDING = 3.0, 12.0
# A route passes a third town by so many mm, and the weight of that.
_CLEARANCE, _IN_THE_WAY = 27.0, 2.0


def spread(places: Points, room: tuple[float, float], spans: Spans) -> Points:
    """The `widened` places as points within the room: (long side, short side) in mm."""
    box = max(np.array([room, room[::-1]]), key=lambda box: np.min(box / np.ptp(places, axis=0)))
    points = _relaxed(places, box, spans)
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


def widened(places: Points, room: tuple[float, float]) -> Points:
    # A hair of noise parts towns that share a spot or lie on one straight line.
    noise = np.random.default_rng(0).normal(0, 1e-5, places.shape)
    points = (places - places.mean(axis=0)) / (np.ptp(places, axis=0).max() or 1) + noise
    _, spans, axes = np.linalg.svd(points, full_matrices=False)
    thinness, lying = spans[0] / spans[1], points @ axes.T
    least = max(1.0, thinness / _THINNEST)
    for factor in np.linspace(least, max(least, min(_WIDENING, thinness / _THIN)), 8):
        wider: Points = lying * (1, factor)
        nearest = np.median(np.sort(distances(wider), axis=1)[:, 1])
        if nearest * np.min(room / np.ptp(wider, axis=0)) >= _ELBOW_ROOM:
            break
    return np.asarray(wider @ axes)


def _relaxed(true: Points, box: Points, spans: Spans) -> Points:
    """The least strained places within the box."""
    scales = box / np.ptp(true, axis=0)
    true = (true - true.min(axis=0)) * np.minimum(scales, scales.min() * _MOST_STRETCH)
    points = true + (box - np.ptp(true, axis=0)) / 2
    strain = _Strain(true, min(_MOST_USUAL, 1.08 * math.sqrt(box.prod() / len(true))), spans)
    bounds = [(0, side) for _ in points for side in box]
    best = minimize(strain, points.ravel(), jac=True, bounds=bounds, options={"maxiter": 600})
    return np.asarray(best.x).reshape(-1, 2)


class _Strain:
    """How far every two towns are from their true bearing and their wanted distance."""

    def __init__(self, true: Points, usual: float, spans: Spans) -> None:
        apart = distances(true)
        # Two towns are next to each other if no third lies in the circle between them.
        squares = apart**2
        between = (squares[:, None] + squares[None] < 0.999 * squares[..., None]).any(axis=2)
        next_to = ~between & (apart > 0)
        # Pressed harder than this, a region would be bent to the shape of the board.
        usual = min(usual, _SWELLING * np.median(apart[next_to]))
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
        self.bearing_weights = _BEARING / hops[self.start, self.end] ** 1.4
        self.length_weights = 1 / hops[self.start, self.end] ** 3

        self.least, self.most = np.full(apart.shape, self.gap), np.full(apart.shape, np.inf)
        for pair, (least, most) in spans.items():
            self.least[pair], self.most[pair] = max(least, min(self.gap, most)), most
        self.least, self.most = self.least[self.start, self.end], self.most[self.start, self.end]
        self.beside = _towns_beside(true @ np.array([1, 1j]), list(spans))

    def __call__(self, flat: Points) -> tuple[float, Points]:
        points = flat.view(np.complex128)
        steps = points[self.end] - points[self.start] + 1e-9
        off = np.log(steps / self.wanted)
        crowding = np.log(abs(steps) / np.clip(abs(steps), self.least, self.most))
        pull = self.length_weights * off.real + _CROWDING * crowding
        turn = self.bearing_weights * off.imag
        cost = self.length_weights @ off.real**2 + _CROWDING * crowding @ crowding + turn @ off.imag
        slopes = 2 * (pull + 1j * turn) / steps.conj()
        gradient = np.zeros_like(points)
        np.add.at(gradient, self.end, slopes)
        np.subtract.at(gradient, self.start, slopes)
        cost += self._in_the_way(points, gradient)
        return float(cost), gradient.view(np.float64)

    def _in_the_way(self, points: Complex, gradient: Complex) -> float:
        start, end, town = self.beside
        along = points[end] - points[start] + 1e-9
        place, across = (points[town] - points[start]) / along, 1j * along / abs(along)
        lack = np.maximum(1 - place.imag * abs(along) / _CLEARANCE, 0)
        push = 2 * _IN_THE_WAY * lack / _CLEARANCE * across
        np.subtract.at(gradient, town, push)
        np.add.at(gradient, start, push * (1 - place.real))
        np.add.at(gradient, end, push * place.real)
        return float(_IN_THE_WAY * lack @ lack)


def _towns_beside(true: Complex, routes: list[Pair]) -> Indexes:
    """Rows of starts, ends and towns: each town lies to the right of that route, and stays so."""
    found = []
    for start, end in routes:
        places = (true - true[start]) / (true[end] - true[start])
        beside = (abs(places.real - 0.5) < 0.48) & (abs(places.imag) < 0.5)
        for town in np.flatnonzero(beside):
            found.append((start, end, town) if places[town].imag > 0 else (end, start, town))
    return np.array(found, np.intp).reshape(-1, 3).T
