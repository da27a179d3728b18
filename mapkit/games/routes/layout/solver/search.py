"""Descends from one start after another until a board is clean, or the allowance is spent."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from mapkit.games.routes.layout.arrays import Flags
from mapkit.games.routes.layout.bundles import Bundle
from mapkit.games.routes.layout.saved import as_saved
from mapkit.games.routes.layout.shapes import Bends, Curve, Layout, Oblong
from mapkit.games.routes.layout.sizes import HOPELESS
from mapkit.games.routes.layout.solver.assembly import assemble
from mapkit.games.routes.layout.solver.cost import Aims
from mapkit.games.routes.layout.solver.crossings import bend_around, find_crossings
from mapkit.games.routes.layout.solver.descent import Freedom, descend
from mapkit.games.routes.layout.solver.keep_saved import restored
from mapkit.games.routes.layout.solver.pace import Pace
from mapkit.games.routes.layout.solver.parameters import Parameters, Pose, Shape
from mapkit.games.routes.layout.solver.start import Geography, start_poses

# The allowance is counted in work, never in seconds, so that every machine finds the same board.
# A descent costs its rows and _OVERHEAD.
_ALLOWANCE = 9000
_OVERHEAD = 450
_QUICK_EFFORT = 0.3
_TRIES_AT_CROSSINGS = 5
_BULGES = np.radians([-60, 0, 60])
# Past a good mean turn, in degrees, the bearings are weighted more and more heavily.
_GOOD_TURN = 8.0
_MOST_TURN = 9.5
# In units, from a city to the nearest space of each of its routes.
_FARTHEST_END = 29.5
_TIGHTENINGS = (1.7, 3.0, 5.0, 9.0)


@dataclass(frozen=True)
class Task:
    parameters: Parameters
    geography: Geography
    # What stays as it is, and the bend that each other bundle had when it was last saved.
    cities: Mapping[str, complex]
    curves: Mapping[Bundle, Curve]
    former_bends: Bends
    labels: Mapping[int, Oblong]
    quick: bool
    pace: Pace


@dataclass(frozen=True)
class _Start:
    pose: Pose
    aims: Aims
    freedom: Freedom


@dataclass(frozen=True)
class _Trial:
    end: _Start
    geography: float
    layout: Layout
    # Degrees by which the routes are turned from their true bearings, on average.
    turn: float

    @property
    def faults(self) -> tuple[int, int, bool, bool, int, float]:
        """What is wrong with it, the worst kind first."""
        clashes, crossings = len(self.layout.clashes), len(self.layout.crossings)
        overlaps = sum(not clash.mild for clash in self.layout.clashes)
        far = self.layout.farthest_end > _FARTHEST_END * self.layout.sizes.unit
        return overlaps, clashes, far, self.turn > _MOST_TURN, crossings, max(self.turn, _GOOD_TURN)


def search(task: Task) -> Layout:
    work = task.parameters.rows + task.parameters.nodes + _OVERHEAD
    quick = task.quick or task.parameters.sizes.coverage(task.parameters.rows) > HOPELESS
    effort = min(1, _ALLOWANCE / work) * (_QUICK_EFFORT if quick else 1)
    fresh, chance = _fresh_starts(task), np.random.RandomState(0)
    start = next(fresh)
    is_known = not quick and task.geography.known.all()
    true_crossings = len(find_crossings(start.pose)) if is_known else 0
    best = _tried(task, start, 1, effort)
    tightenings = iter(_TIGHTENINGS if start.freedom.nodes.any() else ())
    for attempt in range(1, 1 if quick else _ALLOWANCE // work):
        _, clashes, far, _, crossings, turn = best.faults
        untidy = crossings > true_crossings or (far and start.freedom.nodes.all())
        if not clashes and turn > _GOOD_TURN and (tighter := next(tightenings, None)):
            start, geography = replace(best.end, pose=best.end.pose.copy()), tighter
        elif clashes or (untidy and attempt <= _TRIES_AT_CROSSINGS):
            start = (next(fresh, None) if attempt % 2 == 0 else None) or _shaken(best, chance)
            geography = 0.7**attempt if clashes else best.geography
        else:
            break
        best = min(best, _tried(task, start, geography, effort), key=lambda trial: trial.faults)
    return restored(best.layout, task.parameters.bundles, task.curves)


def _tried(task: Task, start: _Start, geography: float, effort: float) -> _Trial:
    descend(start.pose, start.freedom, start.aims, task.labels, geography, effort, task.pace)
    turn = start.aims.mean_turn(Shape(start.pose))
    return _Trial(start, geography, _layout(task, start.pose, start.freedom), turn)


def _layout(task: Task, pose: Pose, freedom: Freedom) -> Layout:
    parameters, stops = task.parameters, Shape(pose).stops().tolist()
    nodes = [complex(round(node.real, 1), round(node.imag, 1)) for node in pose.nodes.tolist()]
    cities = {
        name: task.cities.get(name, nodes[node]) for node, name in enumerate(parameters.cities)
    }
    curves = {}
    for index, bundle in enumerate(parameters.bundles):
        end = nodes[parameters.end[index]] if bundle.is_stub else cities[bundle.end]
        bend, own = (
            float(np.degrees(pose.bend[index])),
            stops[parameters.first[index] : parameters.last[index] + 1],
        )
        laid = freedom.bundles[index]
        curves[bundle] = (
            as_saved(bundle, cities[bundle.start], end, bend, own) if laid else task.curves[bundle]
        )
    return assemble(cities, curves, parameters.sizes)


def _fresh_starts(task: Task) -> Iterator[_Start]:
    parameters = task.parameters
    nodes = np.ones(parameters.nodes, bool)
    nodes[: len(parameters.cities)] = [name not in task.cities for name in parameters.cities]
    loose = np.array([bundle not in task.curves for bundle in parameters.bundles], bool)
    nodes[parameters.end[~loose]] = False
    starts = start_poses(parameters, task.geography, task.cities)
    for may_detour in (True, False):
        for aims in starts:
            pose = _posed(task, aims)
            freedom = Freedom(nodes, loose, _bendable(parameters, loose))
            if may_detour:
                bend_around(pose, freedom.bends)
            yield _Start(pose, aims, freedom)


def _posed(task: Task, aims: Aims) -> Pose:
    parameters, pose = task.parameters, Pose(task.parameters)
    pose.nodes[:] = aims.positions
    for index, bundle in enumerate(parameters.bundles):
        if curve := task.curves.get(bundle):
            pose.nodes[parameters.end[index]], bend = curve.arc.end, curve.arc.bend
        else:
            # A route that is dead straight could never tell which way to bulge.
            wished = task.former_bends.get(bundle.ends) or np.degrees(aims.bends[index]) or 1
            bend = wished if bundle.bend is None else bundle.bend
        pose.bend[index] = np.radians(bend)
    pitch = Shape(pose).pitch
    for index, bundle in enumerate(parameters.bundles):
        if curve := task.curves.get(bundle):
            pose.shift[index] = (curve.stops[0] + curve.stops[-1] - curve.arc.length) / 2
            pose.gap[parameters.first[index] + 1 : parameters.last[index] + 1] = (
                np.diff(curve.stops) - pitch[index]
            )
    return pose


def _shaken(trial: _Trial, chance: np.random.RandomState) -> _Start:
    """The best board so far, disturbed where it is at fault."""
    pose, parameters, layout = trial.end.pose.copy(), trial.end.pose.parameters, trial.layout
    routes = {route for clash in layout.clashes for route in clash.routes}
    routes = routes or {route for pair in layout.crossings for route in pair}
    at_fault = np.array([bundle.routes[0] in routes for bundle in parameters.bundles], bool)
    near = np.zeros(parameters.nodes, bool)
    near[parameters.start[at_fault]] = near[parameters.end[at_fault]] = True
    # Saved routes beside the trouble may have to make way.
    loose = trial.end.freedom.bundles | near[parameters.start] | near[parameters.end]
    freedom = replace(trial.end.freedom, bundles=loose, bends=_bendable(parameters, loose))
    jolts = chance.normal(size=(2, parameters.nodes)) * 8 * parameters.sizes.unit
    pose.nodes += (jolts[0] + 1j * jolts[1]) * (near & freedom.nodes)
    flipped = at_fault & freedom.bends
    pose.bend[flipped] *= chance.choice([-1, 0.1, 1], size=int(flipped.sum()))
    # Between cities that cannot move, only a real bend wins length, and no descent finds one.
    held = flipped & ~freedom.nodes[parameters.start] & ~freedom.nodes[parameters.end]
    pose.bend[held] += chance.choice(_BULGES, size=int(held.sum()))
    pose.gap[(loose & (~trial.end.freedom.bundles | at_fault))[parameters.owner]] = 0
    pose.shift[at_fault] = 0
    bend_around(pose, freedom.bends)
    return _Start(pose, trial.end.aims, freedom)


def _bendable(parameters: Parameters, loose: Flags) -> Flags:
    return np.logical_and(loose, [bundle.bend is None for bundle in parameters.bundles])
