"""One descent from a start to a board, with L-BFGS-B."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy.optimize import Bounds, minimize

from mapkit.games.routes.layout.arrays import Flags, Reals
from mapkit.games.routes.layout.clashes import SHARPEST_BEND
from mapkit.games.routes.layout.cost import Aims, Cost
from mapkit.games.routes.layout.crossings import open_gaps
from mapkit.games.routes.layout.outset import city_margin
from mapkit.games.routes.layout.rig import Pose
from mapkit.games.routes.layout.shapes import Oblong

_MOST_SLACK = 12
# A map with more only gets the first stage, which bounds the time.
_MOST_SOLID_ROWS = 20_000
# Each stage's weight on the needs, and its steps. In the first, things pass through each other.
_STAGES = ((0.3, 110), (0.3, 130), (2.0, 130), (12.0, 110), (100.0, 70))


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
) -> None:
    """Tune `pose` in place. `geography` weighs the wishes, and `effort` the steps taken."""
    cost = Cost(pose, aims, labels)
    cost.geography = geography
    for stage, (weight, steps) in enumerate(_STAGES):
        cost.weight, cost.solid = weight, stage > 0
        if stage < 3:
            gaps, cost.approach = open_gaps(pose, freedom.bundles)
        _minimise(cost, pose, *_bounds(pose, freedom, gaps), max(round(steps * effort), 2))
        if pose.rig.rows > _MOST_SOLID_ROWS:
            break


def _bounds(pose: Pose, freedom: Freedom, gaps: Reals) -> tuple[Pose, Pose]:
    rig, sizes = pose.rig, pose.rig.sizes
    low, high = pose.copy(), pose.copy()
    margin = city_margin(sizes) * (1 + 1j)
    low.nodes[freedom.nodes] = margin
    high.nodes[freedom.nodes] = complex(sizes.width, sizes.height) - margin
    sharpest = np.radians(SHARPEST_BEND)
    low.bend[freedom.bends], high.bend[freedom.bends] = -sharpest, sharpest
    loose, rows = freedom.bundles, freedom.bundles[rig.owner]
    low.shift[loose], high.shift[loose] = -rig.span[loose], rig.span[loose]
    low.slack[loose], high.slack[loose] = 0, _MOST_SLACK * sizes.unit
    low.gap[rows], high.gap[rows] = 0.6 * gaps[rows], 2.5 * gaps[rows]
    return low, high


def _minimise(cost: Cost, pose: Pose, low: Pose, high: Pose, steps: int) -> None:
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
    options = {"maxiter": steps, "maxfun": round(steps * 1.3), "ftol": 1e-8, "maxcor": 8}
    found = minimize(evaluate, start, jac=True, method="L-BFGS-B", bounds=bounds, options=options)
    pose.vector[free] = found.x * scale


def _scale(pose: Pose) -> Reals:
    """How much of each number moves a space by about one unit, which evens out the descent."""
    rig = pose.rig
    scale = Pose(rig, np.full(len(pose.vector), rig.sizes.unit))
    scale.bend[:] = 0.035
    scale.slack[:] /= np.maximum((rig.length - 1) / 1.5, 1)
    return scale.vector
