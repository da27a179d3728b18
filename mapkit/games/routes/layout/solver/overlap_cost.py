"""The cost of things that come too close: rows of spaces, cities, and names that are pinned."""

from collections.abc import Mapping

import numpy as np
from scipy.spatial import KDTree

from mapkit.games.routes.layout.arrays import Points, as_rows, sum_at, sum_points_at
from mapkit.games.routes.layout.shapes import Oblong
from mapkit.games.routes.layout.solver.parameters import Parameters, Pull, Shape

# Clearances, in units.
BETWEEN_ROUTES = 1.6
FROM_OWN_CITY = 0.8
FROM_OTHER_CITY = 4.5
BETWEEN_CITIES = 12.0

# Neighbours are looked up again once something has moved this far, in units.
_LEEWAY = 6.0
# Only a hopelessly crowded board has more, and there this bounds the work.
_MOST_NEIGHBOURS = 24


class OverlapCost:
    """Every body is a rectangle, kept apart from the others along a separating axis.

    The bodies are the rows, then the cities (points, with their radius as clearance), then the
    names, which `labels` gives for each node as a box around the origin.
    """

    def __init__(self, parameters: Parameters, labels: Mapping[int, Oblong]) -> None:
        self._parameters = parameters
        cities, boxes = len(parameters.cities), list(labels.values())
        self._node = np.array([*range(cities), *labels], dtype=np.intp)
        self._offset = np.array([0j] * cities + [box.middle for box in boxes])
        extents = [0j] * cities + [complex(box.length, box.width) / 2 for box in boxes]
        rows = parameters.sizes.space_length / 2 + 1j * parameters.half_width[parameters.owner]
        self._extent = np.concatenate([rows, extents])
        self._upright = np.ones(len(self._node), complex)
        self._found_at: Points | None = None

    def cost(self, shape: Shape, pull: Pull, weight: float) -> float:
        middle = np.concatenate([shape.middle, shape.pose.nodes[self._node] + self._offset])
        leeway = _LEEWAY * self._parameters.sizes.unit
        if self._found_at is None or np.abs(middle - self._found_at).max() > leeway:
            self._find_pairs(middle, leeway)
        direction = np.concatenate([shape.direction, self._upright])
        near = np.abs(middle[self._b] - middle[self._a]) < self._reach
        a, b = self._a[near], self._b[near]
        apart, turn = middle[b] - middle[a], direction[b] * direction[a].conj()
        cos, sin = np.hypot(turn.real, 0.02), np.hypot(turn.imag, 0.02)
        long_a, wide_a = self._extent[a].real, self._extent[a].imag
        long_b, wide_b = self._extent[b].real, self._extent[b].imag
        axes = np.array([direction[a], direction[a] * 1j, direction[b], direction[b] * 1j])
        with_cos = np.array([long_b, wide_b, long_a, wide_a])
        with_sin = np.array([wide_b, long_b, wide_a, long_a])
        seen = apart * axes.conj()
        rooms = np.abs(seen.real) - with_cos[[2, 3, 0, 1]] - with_cos * cos - with_sin * sin
        depth = self._clearance[near] - rooms.max(axis=0)

        hit = np.flatnonzero(depth > 0)
        axis = rooms[:, hit].argmax(axis=0)
        a, b, turn, seen = a[hit], b[hit], turn[hit], seen[axis, hit]
        force = -2 * weight * depth[hit]
        side = np.where(seen.real < 0, -force, force)
        slopes = with_cos[axis, hit] / cos[hit] - with_sin[axis, hit] / sin[hit]
        twist, lever = force * turn.real * turn.imag * slopes, side * seen.imag
        both, push = np.concatenate([a, b]), side * axes[axis, hit]
        pushes = sum_points_at(both, np.concatenate([-push, push]), len(middle))
        twists = np.concatenate([lever * (axis < 2) - twist, lever * (axis >= 2) + twist])
        rows = self._parameters.rows
        pull.middle += pushes[:rows]
        pull.angle += sum_at(both, twists, len(middle))[:rows]
        pull.pose.nodes += sum_points_at(self._node, pushes[rows:], self._parameters.nodes)
        return weight * float(np.sum(depth[hit] ** 2))

    def _find_pairs(self, middle: Points, leeway: float) -> None:
        parameters, sizes, count = self._parameters, self._parameters.sizes, len(middle)
        radius = np.abs(self._extent)
        furthest = 2 * (max(radius.max(), sizes.city_radius) + leeway) + BETWEEN_CITIES * sizes.unit
        rows = as_rows(middle)
        _, found = KDTree(rows).query(rows, _MOST_NEIGHBOURS, distance_upper_bound=furthest)
        each, other = np.repeat(np.arange(count), _MOST_NEIGHBOURS), found.ravel()
        codes = (np.minimum(each, other) * count + np.maximum(each, other))[other < count]
        a, b = np.divmod(np.unique(codes), count)

        # The parts of one bundle, or of one city, never push each other.
        family = np.concatenate([parameters.owner, len(parameters.bundles) + self._node])
        node = np.concatenate([np.full(parameters.rows, -1), self._node])
        start, end = (
            np.concatenate([ends[parameters.owner], self._node])
            for ends in (parameters.start, parameters.end)
        )
        is_city = (radius == 0).astype(int)
        own = (start[a] == node[b]) | (end[a] == node[b])
        from_city = np.where(own, FROM_OWN_CITY, FROM_OTHER_CITY)
        cities = is_city[a] + is_city[b]
        clearance = np.choose(cities, [BETWEEN_ROUTES, from_city, BETWEEN_CITIES]) * sizes.unit
        clearance += cities * sizes.city_radius
        reach = radius[a] + radius[b] + 1.5 * clearance
        keep = (family[a] != family[b]) & (np.abs(middle[a] - middle[b]) < reach + 2 * leeway)
        self._a, self._b, self._found_at = a[keep], b[keep], middle
        self._clearance, self._reach = clearance[keep], reach[keep]
