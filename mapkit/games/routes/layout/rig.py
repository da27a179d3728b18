"""The board as a mechanism: a few numbers for each city and route give the place of every space."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mapkit.games.routes.layout.arrays import Points, Reals, sum_at, sum_points_at
from mapkit.games.routes.layout.bundles import Bundle
from mapkit.games.routes.layout.sizes import Sizes


class Rig:
    """What never changes. A row is the spaces that lie side by side in one bundle.

    The nodes are the cities, and after them the loose end of each siding.
    """

    def __init__(self, cities: Sequence[str], bundles: Sequence[Bundle], sizes: Sizes) -> None:
        self.cities, self.bundles, self.sizes = cities, bundles, sizes
        node_of = {name: node for node, name in enumerate(cities)}
        stubs = np.array([bundle.is_stub for bundle in bundles], dtype=bool)
        self.nodes = len(cities) + int(stubs.sum())
        self.start = np.array([node_of[bundle.start] for bundle in bundles], dtype=np.intp)
        self.end = np.array([node_of[bundle.end] for bundle in bundles], dtype=np.intp)
        self.end[stubs] = np.arange(len(cities), self.nodes)
        self.length = np.array([bundle.length for bundle in bundles], dtype=np.intp)
        self.span = np.array([sizes.span(bundle.length) for bundle in bundles])
        self.half_width = np.array([bundle.width(sizes) / 2 for bundle in bundles])
        self.owner = np.repeat(np.arange(len(bundles)), self.length)
        self.last = np.cumsum(self.length) - 1
        self.first = self.last - self.length + 1
        self.rows = len(self.owner)
        self.from_middle = np.arange(self.rows) - (self.first + self.last)[self.owner] / 2

    def by_bundle(self, row_values: Reals) -> Reals:
        return sum_at(self.owner, row_values, len(self.bundles))


class Pose:
    """The numbers that are tuned, as named views of one vector."""

    def __init__(self, rig: Rig, vector: Reals | None = None) -> None:
        self.rig = rig
        nodes, bundles = 2 * rig.nodes, len(rig.bundles)
        self.vector = np.zeros(nodes + 3 * bundles + rig.rows) if vector is None else vector
        self.nodes: Points = self.vector[:nodes].view(np.complex128)
        # For each bundle: radians turned, how far its spaces are pushed toward its end, and how
        # much further apart they are than they need to be.
        self.bend, self.shift, self.slack = self.vector[nodes : nodes + 3 * bundles].reshape(3, -1)
        # For each row, the opening before it that lets another route through.
        self.gap = self.vector[nodes + 3 * bundles :]

    def copy(self) -> "Pose":
        return Pose(self.rig, self.vector.copy())


@dataclass
class Pull:
    """The gradient of the cost in the terms of a Shape."""

    pose: Pose
    heading: Reals
    arc: Reals
    along: Reals
    middle: Points
    angle: Reals

    @classmethod
    def none(cls, rig: Rig) -> "Pull":
        bundles, rows = np.zeros((2, len(rig.bundles))), np.zeros((2, rig.rows))
        return cls(Pose(rig), bundles[0], bundles[1], rows[0], np.zeros(rig.rows, complex), rows[1])


class Shape:
    """Where a pose puts everything. `gradient` runs the same steps backward."""

    def __init__(self, pose: Pose) -> None:
        rig, owner = pose.rig, pose.rig.owner
        self.pose = pose
        start, end = pose.nodes[rig.start], pose.nodes[rig.end]
        self.chord = np.maximum(np.abs(end - start), 1e-3)
        self.heading = np.angle(end - start)
        self._forward = np.exp(1j * self.heading)
        # A bend of exactly nothing would divide by zero.
        self._half = np.where(np.abs(pose.bend) < 1e-4, 1e-4, pose.bend) / 2
        self.arc = self.chord * self._half / np.sin(self._half)
        self._curvature = 2 * np.sin(self._half) / self.chord
        # On a curve the inner edge is the shorter one, so the spaces must be further apart.
        self._tightness = np.hypot(self._curvature, 2e-4)
        self._inner_edge = np.maximum(1 - self._tightness * rig.half_width, 0.5)
        self.pitch = rig.sizes.pitch / self._inner_edge + pose.slack
        opened = np.cumsum(pose.gap)
        opened -= (opened[rig.first] + opened[rig.last])[owner] / 2
        # Each row's distance along the arc from the arc's middle.
        self.along = pose.shift[owner] + rig.from_middle * self.pitch[owner] + opened
        curvature = self._curvature[owner]
        self._turn = np.exp(1j * curvature * self.along)
        self._run = (self._turn - 1) / (1j * curvature)
        self._rise = self.chord / 2 * np.tan(self._half / 2)
        self._offset = self._forward[owner] * (self._run - 1j * self._rise[owner])
        self.middle = ((start + end) / 2)[owner] + self._offset
        self.direction = self._forward[owner] * self._turn

    def stops(self) -> Reals:
        """Each row's distance along the arc from its start."""
        stops: Reals = self.along + self.arc[self.pose.rig.owner] / 2
        return stops

    def gradient(self, pull: Pull) -> Pose:
        rig, result = self.pose.rig, pull.pose
        curvature = self._curvature[rig.owner]
        local = pull.middle * self._forward[rig.owner].conj()
        along = pull.along + (local.conj() * self._turn).real + pull.angle * curvature
        curl = (self.along * self._turn - self._run) / curvature
        by_curvature = rig.by_bundle((local.conj() * curl).real + pull.angle * self.along)
        by_rise = -rig.by_bundle(local.imag)
        by_heading = pull.heading + rig.by_bundle(
            pull.angle + (pull.middle * self._offset.conj()).imag
        )

        by_shift, by_pitch = rig.by_bundle(along), rig.by_bundle(along * rig.from_middle)
        result.shift += by_shift
        result.slack += by_pitch
        before = np.cumsum(along) - along
        by_gap = by_shift[rig.owner] / 2 - (before - before[rig.first][rig.owner])
        by_gap[rig.first] = 0
        result.gap += by_gap
        squeeze = (self._inner_edge > 0.5) * rig.sizes.pitch * rig.half_width / self._inner_edge**2
        by_curvature += by_pitch * squeeze * self._curvature / self._tightness

        sin, cos = np.sin(self._half), np.cos(self._half)
        result.bend += (
            by_curvature * cos / self.chord
            + by_rise * self.chord / (8 * np.cos(self._half / 2) ** 2)
            + pull.arc * self.chord * (sin - self._half * cos) / (2 * sin**2)
        )
        stretch = pull.arc * self.arc + by_rise * self._rise - by_curvature * self._curvature
        apart = self._forward * (stretch + 1j * by_heading) / self.chord
        together = sum_points_at(rig.owner, pull.middle, len(rig.bundles)) / 2
        result.nodes += sum_points_at(rig.end, together + apart, rig.nodes)
        result.nodes += sum_points_at(rig.start, together - apart, rig.nodes)
        return result
