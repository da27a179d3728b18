"""The board as a mechanism: a few numbers for each city and route give the place of every space."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mapkit.games.routes.layout.arrays import Points, Reals, sum_at, sum_points_at
from mapkit.games.routes.layout.bundles import Bundle
from mapkit.games.routes.layout.sizes import Sizes


class Parameters:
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

    def __init__(self, parameters: Parameters, vector: Reals | None = None) -> None:
        self.parameters = parameters
        nodes, bundles = 2 * parameters.nodes, len(parameters.bundles)
        self.vector = np.zeros(nodes + 3 * bundles + parameters.rows) if vector is None else vector
        self.nodes: Points = self.vector[:nodes].view(np.complex128)
        # For each bundle: radians turned, how far its spaces are pushed toward its end, and how
        # much further apart they are than they need to be.
        self.bend, self.shift, self.slack = self.vector[nodes : nodes + 3 * bundles].reshape(3, -1)
        # For each row, the opening before it that lets another route through.
        self.gap = self.vector[nodes + 3 * bundles :]

    def copy(self) -> "Pose":
        return Pose(self.parameters, self.vector.copy())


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
    def none(cls, parameters: Parameters) -> "Pull":
        bundles, rows = np.zeros((2, len(parameters.bundles))), np.zeros((2, parameters.rows))
        return cls(
            Pose(parameters),
            bundles[0],
            bundles[1],
            rows[0],
            np.zeros(parameters.rows, complex),
            rows[1],
        )


class Shape:
    """Where a pose puts everything. `gradient` runs the same steps backward."""

    def __init__(self, pose: Pose) -> None:
        parameters, owner = pose.parameters, pose.parameters.owner
        self.pose = pose
        start, end = pose.nodes[parameters.start], pose.nodes[parameters.end]
        self.chord = np.maximum(np.abs(end - start), 1e-3)
        self.heading = np.angle(end - start)
        self._forward = np.exp(1j * self.heading)
        # A bend of exactly nothing would divide by zero.
        self._half = np.where(np.abs(pose.bend) < 1e-4, 1e-4, pose.bend) / 2
        self.arc = self.chord * self._half / np.sin(self._half)
        self._curvature = 2 * np.sin(self._half) / self.chord
        # On a curve the inner edge is the shorter one, so the spaces must be further apart.
        self._tightness = np.hypot(self._curvature, 2e-4)
        self._inner_edge = np.maximum(1 - self._tightness * parameters.half_width, 0.5)
        self.pitch = parameters.sizes.pitch / self._inner_edge + pose.slack
        opened = np.cumsum(pose.gap)
        opened -= (opened[parameters.first] + opened[parameters.last])[owner] / 2
        # Each row's distance along the arc from the arc's middle.
        self.along = pose.shift[owner] + parameters.from_middle * self.pitch[owner] + opened
        curvature = self._curvature[owner]
        self._turn = np.exp(1j * curvature * self.along)
        self._run = (self._turn - 1) / (1j * curvature)
        self._rise = self.chord / 2 * np.tan(self._half / 2)
        self._offset = self._forward[owner] * (self._run - 1j * self._rise[owner])
        self.middle = ((start + end) / 2)[owner] + self._offset
        self.direction = self._forward[owner] * self._turn

    def stops(self) -> Reals:
        """Each row's distance along the arc from its start."""
        stops: Reals = self.along + self.arc[self.pose.parameters.owner] / 2
        return stops

    def gradient(self, pull: Pull) -> Pose:
        parameters, result = self.pose.parameters, pull.pose
        curvature = self._curvature[parameters.owner]
        local = pull.middle * self._forward[parameters.owner].conj()
        along = pull.along + (local.conj() * self._turn).real + pull.angle * curvature
        curl = (self.along * self._turn - self._run) / curvature
        by_curvature = parameters.by_bundle((local.conj() * curl).real + pull.angle * self.along)
        by_rise = -parameters.by_bundle(local.imag)
        by_heading = pull.heading + parameters.by_bundle(
            pull.angle + (pull.middle * self._offset.conj()).imag
        )

        by_shift, by_pitch = (
            parameters.by_bundle(along),
            parameters.by_bundle(along * parameters.from_middle),
        )
        result.shift += by_shift
        result.slack += by_pitch
        before = np.cumsum(along) - along
        by_gap = by_shift[parameters.owner] / 2 - (
            before - before[parameters.first][parameters.owner]
        )
        by_gap[parameters.first] = 0
        result.gap += by_gap
        squeeze = (
            (self._inner_edge > 0.5)
            * parameters.sizes.pitch
            * parameters.half_width
            / self._inner_edge**2
        )
        by_curvature += by_pitch * squeeze * self._curvature / self._tightness

        sin, cos = np.sin(self._half), np.cos(self._half)
        result.bend += (
            by_curvature * cos / self.chord
            + by_rise * self.chord / (8 * np.cos(self._half / 2) ** 2)
            + pull.arc * self.chord * (sin - self._half * cos) / (2 * sin**2)
        )
        stretch = pull.arc * self.arc + by_rise * self._rise - by_curvature * self._curvature
        apart = self._forward * (stretch + 1j * by_heading) / self.chord
        together = sum_points_at(parameters.owner, pull.middle, len(parameters.bundles)) / 2
        result.nodes += sum_points_at(parameters.end, together + apart, parameters.nodes)
        result.nodes += sum_points_at(parameters.start, together - apart, parameters.nodes)
        return result
