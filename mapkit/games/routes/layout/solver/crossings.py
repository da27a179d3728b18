"""Routes that cross: found, bent away where that is possible, and otherwise given a gap."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

from mapkit.games.routes.layout.arrays import Flags, Points, Reals, as_rows
from mapkit.games.routes.layout.solver.parameters import Pose, Shape

_SAMPLES = np.linspace(0.02, 0.98, 9)
_DETOURS = np.radians([20, -20, 45, -45, 75, -75, 105, -105])
# Crossings that are mended, and bundles that are searched for them; these bound the work.
_MOST_MENDED = 150
_MOST_SEARCHED = 2500


@dataclass(frozen=True)
class Crossing:
    bundles: tuple[int, int]
    # How far along each bundle it is, from 0 to 1.
    shares: tuple[float, float]


def crossing_pairs(start: Points, end: Points, bend: Reals) -> list[tuple[int, int]]:
    return _pairs(_lines(start, end, bend))


def find_crossings(pose: Pose) -> list[Crossing]:
    lines = _lines(pose.nodes[pose.parameters.start], pose.nodes[pose.parameters.end], pose.bend)
    crossings = []
    for a, b in _pairs(lines)[:_MOST_MENDED]:
        point = lines[a].intersection(lines[b]).representative_point()
        share_a, share_b = (0.02 + 0.96 * lines[i].project(point, normalized=True) for i in (a, b))
        crossings.append(Crossing((a, b), (share_a, share_b)))
    return crossings


def bend_around(pose: Pose, bendable: Flags) -> None:
    """Bend each route that can then pass outside the routes it would cross."""
    start, end = pose.nodes[pose.parameters.start], pose.nodes[pose.parameters.end]
    lines = _lines(start, end, pose.bend)
    crossed = {
        bundle for pair in _pairs(lines)[:_MOST_MENDED] for bundle in pair if bendable[bundle]
    }
    for detours in np.split(_DETOURS, 4):
        for bundle in sorted(crossed):
            bends = np.append(pose.bend[bundle], detours)
            choices = _lines(start[[bundle] * 3], end[[bundle] * 3], bends)
            counts = shapely.intersects(choices[:, None], np.delete(lines, bundle)).sum(axis=1)
            pose.bend[bundle], lines[bundle] = bends[counts.argmin()], choices[counts.argmin()]


def open_gaps(pose: Pose, loose: Flags) -> tuple[Reals, Reals]:
    """Part the spaces of the longer route at each crossing.

    Returns the opening that each row needs before it, and each bundle at its two ends.
    """
    parameters, shape = pose.parameters, Shape(pose)
    gaps, approach = np.zeros(parameters.rows), np.zeros((2, len(parameters.bundles)))
    spare = shape.arc - parameters.span
    for crossing in find_crossings(pose):
        sides = [side for side in (0, 1) if loose[crossing.bundles[side]]]
        if not sides:
            continue
        side = max(sides, key=lambda side: (parameters.length[crossing.bundles[side]], -side))
        bundle, other = crossing.bundles[side], crossing.bundles[1 - side]
        angle = _direction(shape, crossing, 0) - _direction(shape, crossing, 1)
        across = parameters.half_width[other] + parameters.half_width[bundle] * abs(np.cos(angle))
        opening = 2 * (across + 1.5 * parameters.sizes.unit) / max(abs(np.sin(angle)), 0.6)
        before = crossing.shares[side] * (parameters.span[bundle] + max(opening, spare[bundle]))
        before -= opening / 2 + parameters.sizes.city_radius + 3 * parameters.sizes.unit
        joint = int(np.clip(round(before / shape.pitch[bundle]), 0, parameters.length[bundle]))
        if 0 < joint < parameters.length[bundle]:
            gaps[parameters.first[bundle] + joint] += opening
        else:
            approach[int(joint > 0), bundle] += opening
    moved = loose[parameters.owner] & ((gaps > 0) != (pose.gap > 0))
    pose.gap[moved] = gaps[moved]
    return gaps, approach


def _direction(shape: Shape, crossing: Crossing, side: int) -> float:
    bundle = crossing.bundles[side]
    return float(shape.heading[bundle] + shape.pose.bend[bundle] * (crossing.shares[side] - 0.5))


def _lines(start: Points, end: Points, bend: Reals) -> NDArray[Any]:
    half = np.where(np.abs(bend) < 1e-4, 1e-4, bend)[:, None] / 2
    shares = np.sin(_SAMPLES * half) / np.sin(half) * np.exp(1j * half * (_SAMPLES - 1))
    return np.asarray(
        shapely.linestrings(as_rows(start[:, None] + (end - start)[:, None] * shares))
    )


def _pairs(lines: NDArray[Any]) -> list[tuple[int, int]]:
    if len(lines) > _MOST_SEARCHED:
        return []
    a, b = shapely.STRtree(lines).query(lines)
    a, b = a[a < b], b[a < b]
    cross = shapely.crosses(lines[a], lines[b])
    return sorted(zip(a[cross].tolist(), b[cross].tolist(), strict=True))
