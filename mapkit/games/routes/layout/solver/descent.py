"""One descent from a start to a board, with L-BFGS-B."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy.optimize import Bounds, minimize

from mapkit.games.routes.layout.arrays import Flags, Reals, as_points, as_rows
from mapkit.games.routes.layout.exact_check import SHARPEST_BEND
from mapkit.games.routes.layout.shapes import Oblong
from mapkit.games.routes.layout.solver.cost import Aims, Cost
from mapkit.games.routes.layout.solver.crossings import open_gaps
from mapkit.games.routes.layout.solver.pace import Pace
from mapkit.games.routes.layout.solver.parameters import Pose, Shape
from mapkit.games.routes.layout.solver.start import city_margin

_MOST_SLACK = 12
_BOWS = np.radians(np.arange(25, SHARPEST_BEND, 6))
_MOST_BOWED = 500
# A map with more only gets the first stage, which bounds the time.
_MOST_SOLID_ROWS = 20_000


@dataclass(frozen=True)
class Freedom:
    """Which nodes may move, which bundles may be laid anew, and which of those may bend."""

    nodes: Flags
    bundles: Flags
    bends: Flags


def descend(
    pose: Pose,
    freedom: Freedom,
    aims: Aims,
    labels: Mapping[int, Oblong],
    geography: float,
    effort: float,
    pace: Pace,
) -> None:
    """Tune `pose` in place. `geography` weighs the wishes, and `effort` the steps taken."""
    low, high = _bounds(pose, freedom, labels)
    _bow_out(pose, freedom, low, high)
    rows = freedom.bundles[pose.parameters.owner]
    cost = Cost(pose, aims, labels)
    cost.geography = geography
    for stage, (weight, steps) in enumerate(pace.stages):
        cost.weight, cost.solid = weight, stage > 0
        if stage < 3:
            gaps, cost.approach = open_gaps(pose, freedom.bundles)
            low.gap[rows], high.gap[rows] = 0.6 * gaps[rows], 2.5 * gaps[rows]
        _minimise(cost, pose, low, high, max(round(steps * effort), 2), pace.least_gain)
        if pose.parameters.rows > _MOST_SOLID_ROWS:
            break


def _bow_out(pose: Pose, freedom: Freedom, low: Pose, high: Pose) -> None:
    """Bend each route that is too long for its pinned cities, toward the side with more room.

    It is then held there by its bounds: a slight bend costs more length than it gains, so a
    descent would pull it straight.
    """
    parameters = pose.parameters
    pinned = freedom.bends & ~freedom.nodes[parameters.start] & ~freedom.nodes[parameters.end]
    short, middles = pinned & (_end_room(pose, 0) < 0.3), Shape(pose).middle
    to_left = pose.bend > 0
    for bundle in np.flatnonzero(short & (np.abs(pose.bend) < _BOWS[0] / 2))[:_MOST_BOWED]:
        start, end = pose.nodes[parameters.start[bundle]], pose.nodes[parameters.end[bundle]]
        bulges = (start + end) / 2 - np.array([[1j], [-1j]]) * (end - start) / 6
        left, right = np.abs(middles[parameters.owner != bundle] - bulges).min(
            axis=1, initial=np.inf
        )
        to_left[bundle] = left >= right
    for bow in _BOWS:
        if not short.any():
            break
        fits = short & (_end_room(pose, bow) > 0.6)
        low.bend[fits & to_left], high.bend[fits & ~to_left] = bow, -bow
        short &= ~fits
    pose.bend[:] = np.clip(pose.bend, low.bend, high.bend)


def _end_room(pose: Pose, bend: float) -> Reals:
    """The units left between each bundle's two cities and its spaces, packed tight at this bend.

    It is measured straight, not along the arc: on a tight curve a space's corner comes nearer.
    """
    parameters, sizes, trial = pose.parameters, pose.parameters.sizes, Pose(pose.parameters)
    trial.nodes[:], trial.bend[:] = pose.nodes, bend
    shape = Shape(trial)
    city = (shape.middle[parameters.first] - pose.nodes[parameters.start]) / shape.direction[
        parameters.first
    ]
    ahead, aside = city.real - sizes.space_length / 2, np.abs(city.imag) - parameters.half_width
    distance = np.where(ahead > 0, np.hypot(ahead, np.maximum(aside, 0)), ahead)
    return np.asarray(2 * (distance - sizes.city_radius) / sizes.unit)


def _bounds(pose: Pose, freedom: Freedom, labels: Mapping[int, Oblong]) -> tuple[Pose, Pose]:
    parameters, sizes = pose.parameters, pose.parameters.sizes
    low, high = pose.copy(), pose.copy()
    board, margin = complex(sizes.width, sizes.height), city_margin(sizes) * (1 + 1j)
    low.nodes[freedom.nodes], high.nodes[freedom.nodes] = margin, board - margin
    for node, label in labels.items():
        if freedom.nodes[node]:
            reach = complex(label.length, label.width) / 2 + sizes.frame * (1 + 1j)
            least, most = as_rows(low.nodes[node]), as_rows(high.nodes[node])
            inside = as_rows(np.array([reach, board - reach]) - label.middle)
            low.nodes[node], high.nodes[node] = as_points(np.clip(inside, least, most))
    sharpest = np.radians(SHARPEST_BEND)
    low.bend[freedom.bends], high.bend[freedom.bends] = -sharpest, sharpest
    loose = freedom.bundles
    low.shift[loose], high.shift[loose] = -parameters.span[loose], parameters.span[loose]
    low.slack[loose], high.slack[loose] = 0, _MOST_SLACK * sizes.unit
    return low, high


def _minimise(cost: Cost, pose: Pose, low: Pose, high: Pose, steps: int, least_gain: float) -> None:
    free = low.vector < high.vector
    if not free.any():
        return
    scale = _scale(pose)[free]

    def evaluate(scaled: Reals) -> tuple[float, Reals]:
        pose.vector[free] = scaled * scale
        total, gradient = cost(pose)
        return total, gradient.vector[free] * scale

    bounds = Bounds(low.vector[free] / scale, high.vector[free] / scale)
    start = np.clip(pose.vector[free] / scale, bounds.lb, bounds.ub)
    options = {"maxiter": steps, "maxfun": round(steps * 1.3), "ftol": least_gain, "maxcor": 8}
    found = minimize(evaluate, start, jac=True, method="L-BFGS-B", bounds=bounds, options=options)
    pose.vector[free] = found.x * scale


def _scale(pose: Pose) -> Reals:
    """How much of each number moves a space by about one unit, which evens out the descent."""
    parameters = pose.parameters
    scale = Pose(parameters, np.full(len(pose.vector), parameters.sizes.unit))
    scale.bend[:] = 0.035
    scale.slack[:] /= np.maximum((parameters.length - 1) / 1.5, 1)
    return scale.vector
