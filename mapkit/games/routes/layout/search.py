"""Descends from one start after another until a board is clean, or the allowance is spent."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from mapkit.games.routes.layout.arrays import Flags
from mapkit.games.routes.layout.assembly import assemble
from mapkit.games.routes.layout.bundles import Bundle
from mapkit.games.routes.layout.cost import Aims
from mapkit.games.routes.layout.crossings import bend_around, find_crossings
from mapkit.games.routes.layout.fitting import Freedom, descend
from mapkit.games.routes.layout.outset import Geography, outsets
from mapkit.games.routes.layout.rig import Pose, Rig, Shape
from mapkit.games.routes.layout.saving import as_saved
from mapkit.games.routes.layout.shapes import Curve, Layout, Oblong

# The allowance is counted in work, never in seconds, so that every machine finds the same board.
# A descent costs its rows and _OVERHEAD.
_ALLOWANCE = 4600
_OVERHEAD = 450
_QUICK_EFFORT = 0.2


@dataclass(frozen=True)
class Task:
    rig: Rig
    geography: Geography
    # What stays as it is, and the bend that each other bundle had when it was last saved.
    cities: Mapping[str, complex]
    curves: Mapping[Bundle, Curve]
    former_bends: Mapping[tuple[str, str], float]
    labels: Mapping[int, Oblong]
    quick: bool


@dataclass(frozen=True)
class _Trial:
    pose: Pose
    aims: Aims
    freedom: Freedom
    layout: Layout

    @property
    def faults(self) -> tuple[int, int]:
        return len(self.layout.clashes), len(self.layout.crossings)


def search(task: Task) -> Layout:
    work = task.rig.rows + task.rig.nodes + _OVERHEAD
    effort = min(_QUICK_EFFORT if task.quick else 1, _ALLOWANCE / work)
    fresh = _fresh_starts(task)
    pose, aims, freedom = next(fresh)
    expected = len(find_crossings(pose))
    best = _tried(task, pose, aims, freedom, 1, effort)
    chance = np.random.RandomState(0)
    for attempt in range(1, 1 if task.quick else _ALLOWANCE // work):
        if best.faults <= (0, expected):
            break
        start = next(fresh, None) if attempt % 2 == 0 else None
        pose, aims, freedom = start or _shaken(best, chance)
        trial = _tried(task, pose, aims, freedom, 0.7**attempt, effort)
        best = min(best, trial, key=lambda each: each.faults)
    return best.layout


def _tried(
    task: Task, pose: Pose, aims: Aims, freedom: Freedom, geography: float, effort: float
) -> _Trial:
    descend(pose, freedom, aims, task.labels, geography, effort)
    rig, stops = task.rig, Shape(pose).stops().tolist()
    nodes = [complex(round(node.real, 1), round(node.imag, 1)) for node in pose.nodes.tolist()]
    cities = {name: task.cities.get(name, nodes[node]) for node, name in enumerate(rig.cities)}
    curves = {}
    for index, bundle in enumerate(rig.bundles):
        end = nodes[rig.end[index]] if bundle.is_stub else cities[bundle.end]
        bend, own = (
            float(np.degrees(pose.bend[index])),
            stops[rig.first[index] : rig.last[index] + 1],
        )
        laid = freedom.bundles[index]
        curves[bundle] = (
            as_saved(bundle, cities[bundle.start], end, bend, own) if laid else task.curves[bundle]
        )
    return _Trial(pose, aims, freedom, assemble(cities, curves, rig.sizes))


def _fresh_starts(task: Task) -> Iterator[tuple[Pose, Aims, Freedom]]:
    rig = task.rig
    nodes = np.ones(rig.nodes, bool)
    nodes[: len(rig.cities)] = [name not in task.cities for name in rig.cities]
    loose = np.array([bundle not in task.curves for bundle in rig.bundles], bool)
    nodes[rig.end[~loose]] = False
    starts = outsets(rig, task.geography, task.cities)
    for may_detour in (True, False):
        for aims in starts:
            pose = _posed(task, aims)
            freedom = Freedom(nodes, loose, _bendable(rig, loose))
            if may_detour:
                bend_around(pose, freedom.bends)
            yield pose, aims, freedom


def _posed(task: Task, aims: Aims) -> Pose:
    rig, pose = task.rig, Pose(task.rig)
    pose.nodes[:] = aims.positions
    for index, bundle in enumerate(rig.bundles):
        if curve := task.curves.get(bundle):
            pose.nodes[rig.end[index]], bend = curve.arc.end, curve.arc.bend
        else:
            # A route that is dead straight could never tell which way to bulge.
            bend = (task.former_bends.get(bundle.ends) or 1) if bundle.bend is None else bundle.bend
        pose.bend[index] = np.radians(bend)
    pitch = Shape(pose).pitch
    for index, bundle in enumerate(rig.bundles):
        if curve := task.curves.get(bundle):
            pose.shift[index] = (curve.stops[0] + curve.stops[-1] - curve.arc.length) / 2
            pose.gap[rig.first[index] + 1 : rig.last[index] + 1] = (
                np.diff(curve.stops) - pitch[index]
            )
    return pose


def _shaken(trial: _Trial, chance: np.random.RandomState) -> tuple[Pose, Aims, Freedom]:
    """The best board so far, disturbed where it is at fault."""
    pose, rig, layout = trial.pose.copy(), trial.pose.rig, trial.layout
    routes = {route for clash in layout.clashes for route in clash.routes}
    routes = routes or {route for pair in layout.crossings for route in pair}
    at_fault = np.array([bundle.routes[0] in routes for bundle in rig.bundles], bool)
    near = np.zeros(rig.nodes, bool)
    near[rig.start[at_fault]] = near[rig.end[at_fault]] = True
    # Saved routes beside the trouble may have to make way.
    loose = trial.freedom.bundles | near[rig.start] | near[rig.end]
    freedom = replace(trial.freedom, bundles=loose, bends=_bendable(rig, loose))
    jolts = chance.normal(size=(2, rig.nodes)) * 8 * rig.sizes.unit
    pose.nodes += (jolts[0] + 1j * jolts[1]) * (near & freedom.nodes)
    flipped = at_fault & freedom.bends
    pose.bend[flipped] *= chance.choice([-1, 0.1, 1], size=int(flipped.sum()))
    pose.gap[(loose & (~trial.freedom.bundles | at_fault))[rig.owner]] = 0
    pose.shift[at_fault] = 0
    bend_around(pose, freedom.bends)
    return pose, trial.aims, freedom


def _bendable(rig: Rig, loose: Flags) -> Flags:
    return loose & np.array([bundle.bend is None for bundle in rig.bundles], bool)
