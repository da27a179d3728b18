"""How bad a pose is. Needs are weighted ever more heavily; wishes keep their weights."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from mapkit.games.routes.layout.arrays import Flags, Points, Reals, sum_at
from mapkit.games.routes.layout.shapes import Oblong
from mapkit.games.routes.layout.sizes import Sizes
from mapkit.games.routes.layout.solver.overlap_cost import OverlapCost
from mapkit.games.routes.layout.solver.parameters import Pose, Pull, Shape

# Weights of the wishes, against a need that is missed by one unit at weight 1.
BEARING = 420.0
POSITION = 0.5
BEND = 16.0
SHARP = 3000.0
SLACK = 0.5
APPROACH = 0.035
FAN = 900.0
CORNER = 0.1
MARGIN = 1.5
# In units: the longest bare rail at a route's end, and the ground wished beyond the outermost city.
LONGEST_BARE = 19.0
SURROUND = 27.0

# Bearings and positions cost in proportion past these, so one bad one cannot drag the rest.
_SMALL_TURN = np.radians(6)
_SMALL_MOVE = 30.0
_GENTLE_BEND = np.radians(90)


@dataclass(frozen=True)
class Aims:
    """What the cities should keep of the geography."""

    positions: Points
    # The direction of each bundle, and how much it matters, from 0 to 1.
    headings: Reals
    trust: Reals
    # The corner that is kept for the title and the legend, and that room's width and height.
    corner: complex
    corner_room: complex
    # The bend, in radians, that keeps each bundle on its own side of the shore.
    bends: Reals
    # How much the positions matter; 1 where only the bearings are known to suit the routes.
    firmness: float

    def mean_turn(self, shape: Shape) -> float:
        """In degrees, over the bundles whose true direction is known."""
        turns = np.abs(_wrapped(shape.heading - self.headings))[self.trust == 1]
        return float(np.degrees(turns.mean())) if len(turns) else 0.0


def wished_margin(sizes: Sizes) -> float:
    """From the edge of the board to the outermost cities."""
    return sizes.frame + min(SURROUND * sizes.unit, min(sizes.width, sizes.height) / 15)


class Cost:
    def __init__(self, start: Pose, aims: Aims, labels: Mapping[int, Oblong]) -> None:
        self.parameters, self.aims = start.parameters, aims
        self.weight, self.geography, self.solid = 1.0, 1.0, True
        # Bare rail that a crossing needs at the start and at the end of each bundle.
        self.approach = np.zeros((2, len(self.parameters.bundles)))
        self._collisions = OverlapCost(self.parameters, labels)
        self._fans = _Fans(start)

    def __call__(self, pose: Pose) -> tuple[float, Pose]:
        shape, pull = Shape(pose), Pull.none(self.parameters)
        total = self._ends(shape, pull) + self._curves(pose, pull) + self._geography(shape, pull)
        total += self._fans.cost(shape, pull) + self._corner(shape, pull)
        total += self._margin(pose, pull)
        if self.solid:
            total += self._collisions.cost(shape, pull, self.weight) + self._edges(shape, pull)
        return total, shape.gradient(pull)

    def _ends(self, shape: Shape, pull: Pull) -> float:
        """The bare rail between a city and its first space: never none, never long, best short."""
        parameters, sizes = self.parameters, self.parameters.sizes
        outermost = np.array([shape.along[parameters.first], -shape.along[parameters.last]])
        bare = shape.arc / 2 + outermost - sizes.space_length / 2 - sizes.city_radius
        long = np.maximum(bare - LONGEST_BARE * sizes.unit, 0)
        bare -= self.approach
        short = np.minimum(bare - (1.2 if self.solid else 3) * sizes.unit, 0)
        spare, far = bare - 2.5 * sizes.unit, np.maximum(bare - 11 * sizes.unit, 0)
        # An overlap is worse than a long rail.
        needs = self.weight * np.sum(short**2 + 0.2 * long**2)
        slope = 2 * (self.weight * (short + 0.2 * long) + APPROACH * (spare + 2 * far))
        pull.arc += slope.sum(axis=0) / 2
        pull.along[parameters.first] += slope[0]
        pull.along[parameters.last] -= slope[1]
        return float(needs + APPROACH * np.sum(spare**2 + 2 * far**2))

    def _curves(self, pose: Pose, pull: Pull) -> float:
        """Routes are best straight, or bent as the shore is, with their spaces close together."""
        area = self.parameters.sizes.unit**2
        sharp = pose.bend - np.clip(pose.bend, -_GENTLE_BEND, _GENTLE_BEND)
        slack = SLACK * np.sqrt(self.parameters.length - 1)
        off, weight = pose.bend - self.aims.bends, np.where(self.aims.bends, 6 * BEND, BEND)
        pull.pose.bend += area * (weight * (2 * off + 4 * off**3) + 2 * SHARP * sharp)
        pull.pose.slack += 2 * slack * pose.slack
        pull.pose.gap += 2 * APPROACH * pose.gap
        bends = area * (weight * (off**2 + off**4) + SHARP * sharp**2)
        return float(np.sum(bends + slack * pose.slack**2) + APPROACH * np.sum(pose.gap**2))

    def _geography(self, shape: Shape, pull: Pull) -> float:
        unit = self.parameters.sizes.unit
        turn = _wrapped(shape.heading - self.aims.headings)
        weight, size = (
            BEARING * unit**2 * self.geography * self.aims.trust,
            np.hypot(turn, _SMALL_TURN),
        )
        pull.heading += weight * turn / size
        moved = shape.pose.nodes - self.aims.positions
        hold, distance = (
            POSITION * self.aims.firmness * unit * min(self.geography, 1),
            np.hypot(np.abs(moved), _SMALL_MOVE * unit),
        )
        pull.pose.nodes += hold * moved / distance
        return float(np.sum(weight * size) + hold * np.sum(distance))

    def _edges(self, shape: Shape, pull: Pull) -> float:
        """Keeps each end of every row inside the score track."""
        sizes = self.parameters.sizes
        half = shape.direction * sizes.space_length / 2
        tips = shape.middle + np.array([half, -half])
        margin = sizes.frame + 2 + self.parameters.half_width[self.parameters.owner]
        x, y = tips.real, tips.imag
        inside = np.clip(x, margin, sizes.width - margin) + 1j * np.clip(
            y, margin, sizes.height - margin
        )
        out = tips - inside
        pull.middle += 2 * self.weight * (out[0] + out[1])
        pull.angle += 2 * self.weight * ((out[0] - out[1]) * half.conj()).imag
        return self.weight * float(np.sum(np.abs(out) ** 2))

    def _margin(self, pose: Pose, pull: Pull) -> float:
        """Some sea or land shows beyond the outermost cities."""
        sizes, x, y = self.parameters.sizes, pose.nodes.real, pose.nodes.imag
        edge = wished_margin(sizes)
        inside = np.clip(x, edge, sizes.width - edge) + 1j * np.clip(y, edge, sizes.height - edge)
        weight = MARGIN * min(self.geography, 1)
        pull.pose.nodes += 2 * weight * (pose.nodes - inside)
        return weight * float(np.sum(np.abs(pose.nodes - inside) ** 2))

    def _corner(self, shape: Shape, pull: Pull) -> float:
        corner, room = self.aims.corner, self.aims.corner_room
        offset = np.concatenate([shape.pose.nodes, shape.middle]) - corner
        across, down = room.real - np.abs(offset.real), room.imag - np.abs(offset.imag)
        depth = np.maximum(np.minimum(across, down), 0)
        outward = np.where(across < down, np.sign(offset.real), 1j * np.sign(offset.imag))
        weight = CORNER * min(self.geography, 1)
        slope = -2 * weight * depth * outward
        pull.pose.nodes += slope[: self.parameters.nodes]
        pull.middle += slope[self.parameters.nodes :]
        return weight * float(np.sum(depth**2))


class _Fans:
    """The routes at a city keep the order in which they leave it, and spread out."""

    def __init__(self, start: Pose) -> None:
        parameters = self._parameters = start.parameters
        node = np.concatenate([parameters.start, parameters.end])
        self._outset = _wrapped(_leaving(Shape(start)))
        order = np.lexsort((self._outset, node))
        degree = np.bincount(node, minlength=parameters.nodes)
        is_last: Flags = np.append(np.diff(node[order]) != 0, True)[: len(order)]
        following = np.arange(len(order)) + 1 - is_last * degree[node[order]]
        self._this, self._next = order, order[following]
        self._between = self._outset[self._next] - self._outset[self._this] + 2 * np.pi * is_last
        half_width = np.tile(parameters.half_width, 2) / parameters.sizes.unit
        wanted = np.radians(19 + 1.9 * (half_width[self._this] + half_width[self._next]))
        crowding = sum_at(node[order], wanted, parameters.nodes)[node[order]] / np.radians(340)
        self._wanted = wanted / np.maximum(crowding, 1)

    def cost(self, shape: Shape, pull: Pull) -> float:
        turned = _wrapped(_leaving(shape) - self._outset)
        lack = np.maximum(self._wanted - self._between - turned[self._next] + turned[self._this], 0)
        weight, count = FAN * self._parameters.sizes.unit**2, len(turned)
        slope = 2 * weight * (sum_at(self._this, lack, count) - sum_at(self._next, lack, count))
        at_start, at_end = slope.reshape(2, -1)
        pull.heading += at_start + at_end
        pull.pose.bend += (at_end - at_start) / 2
        return weight * float(np.sum(lack**2))


def _leaving(shape: Shape) -> Reals:
    """The direction in which each bundle leaves its start, and then each its end."""
    half = shape.pose.bend / 2
    return np.concatenate([shape.heading - half, shape.heading + np.pi + half])


def _wrapped(angles: Reals) -> Reals:
    return (angles + np.pi) % (2 * np.pi) - np.pi
