"""Where the cities start from: their geography, fitted to the board."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from mapkit.games.routes.layout.arrays import Flags, Points, Reals, as_points
from mapkit.games.routes.layout.projection import true_positions
from mapkit.games.routes.layout.rotation import turned
from mapkit.games.routes.layout.shapes import Bends
from mapkit.games.routes.layout.sizes import Sizes
from mapkit.games.routes.layout.solver import positions_from_lengths
from mapkit.games.routes.layout.solver.cost import Aims
from mapkit.games.routes.layout.solver.parameters import Parameters
from mapkit.games.routes.layout.warp import Warp
from mapkit.games.routes.model.map import RouteMap

MOST_STRETCH = 1.35
# A small map is spread a little, since its spaces can stand further apart.
_MOST_SPREAD = 1.1
# How much the direction of a route matters where the geography does not give it.
_GUESSED = 0.04
# How much more the positions of a draft matter.
_FIRM = 25
_CORNER_ROOM = 175 + 125j


@dataclass(frozen=True)
class Geography:
    """The true positions of the nodes that have one, at the scale that suits the routes."""

    nodes: Points
    known: Flags
    # For each bundle, the bend in radians that suits the shore.
    bends: Reals
    # Whether the nodes are a draft's, which suit the routes and the board as they are.
    drafted: bool = False

    @classmethod
    def of(cls, map: RouteMap, parameters: Parameters, bends: Bends, drafted: bool) -> "Geography":
        nodes, known = _by_node(parameters, turned(map, true_positions(map)))
        distance = np.abs(nodes[parameters.end] - nodes[parameters.start])
        measured = known[parameters.start] & known[parameters.end] & (distance > 0)
        if drafted:
            scale = 1.0
        elif measured.any():
            scale = float(np.median(parameters.span[measured] / distance[measured]))
        elif known.any() and (extent := abs(_extent(nodes[known]))) > 1e-9:
            scale = parameters.sizes.span(3) * np.sqrt(parameters.nodes) / extent
        else:
            scale = 0
        wished = np.radians([bends.get(bundle.ends, 0.0) for bundle in parameters.bundles])
        return cls(nodes * scale, known & (scale > 0), wished, drafted)

    def is_upright(self, landscape: Sizes) -> bool:
        """Whether it fits the board better when the board stands on its short side."""
        if not self.known.any():
            return False
        extent, room = _extent(self.nodes[self.known]), _room(landscape)
        lying = min(room.real / extent.real, room.imag / extent.imag)
        return lying < 1 and extent.imag > extent.real


def start_poses(
    parameters: Parameters, geography: Geography, placed: Mapping[str, complex]
) -> list[Aims]:
    """The starts to try, best first. There are several only if some positions are guessed."""
    pins, pinned = _by_node(parameters, placed)
    nodes, known = geography.nodes.copy(), geography.known
    if known.any():
        nodes[known] = _fitted(
            nodes[known], parameters.sizes, 1 if geography.drafted else _MOST_SPREAD
        )
        if (pinned & known).any():
            warp = Warp(nodes[pinned & known], pins[pinned & known])
            nodes[known] = _squeezed_in(warp(nodes[known]), pins[pinned], parameters.sizes)
    nodes, known = np.where(pinned, pins, nodes), known | pinned
    if known.all():
        starts = [nodes]
    elif known.any():
        starts = positions_from_lengths.drafts(parameters, nodes, known)
    else:
        starts = [
            _fitted(_turned_to_fit(d, parameters.sizes), parameters.sizes)
            for d in positions_from_lengths.drafts(parameters, nodes, known)
        ]
    return [_aims(parameters, geography, _parted(start, pinned)) for start in starts]


def _aims(parameters: Parameters, geography: Geography, nodes: Points) -> Aims:
    true = geography.nodes[parameters.end] - geography.nodes[parameters.start]
    has_bearing = geography.known[parameters.start] & geography.known[parameters.end] & (true != 0)
    headings = np.angle(
        np.where(has_bearing, true, nodes[parameters.end] - nodes[parameters.start])
    )
    width, height = parameters.sizes.width, parameters.sizes.height
    room = _CORNER_ROOM * min(1, np.sqrt(width * height / (790 * 525)))

    def crowding(corner: complex) -> float:
        across, down = (
            np.abs((nodes - corner).real) / room.real,
            np.abs((nodes - corner).imag) / room.imag,
        )
        return float(np.sum(np.maximum(1.5 - np.maximum(across, down), 0) ** 3))

    firmness = _FIRM if geography.drafted else 1
    corner = min((0j, width + 0j, height * 1j, width + height * 1j), key=crowding)
    return Aims(
        nodes,
        headings,
        np.where(has_bearing, 1, _GUESSED),
        corner,
        room,
        geography.bends,
        firmness,
    )


def _by_node(parameters: Parameters, points: Mapping[str, complex]) -> tuple[Points, Flags]:
    nodes, given = np.zeros(parameters.nodes, complex), np.zeros(parameters.nodes, bool)
    for node, name in enumerate(parameters.cities):
        nodes[node], given[node] = points.get(name, 0), name in points
    return nodes, given


def _fitted(nodes: Points, sizes: Sizes, spread: float = _MOST_SPREAD) -> Points:
    extent, room = _extent(nodes), _room(sizes)
    across, down = room.real / extent.real, room.imag / extent.imag
    # Stretching turns every bearing, so it is used only to win back size that the routes need.
    even = min(across, down, spread)
    most = max(even, min(even * MOST_STRETCH, 1))
    offset = nodes - complex(nodes.real.min(), nodes.imag.min()) - extent / 2
    scaled = offset.real * min(across, most) + 1j * offset.imag * min(down, most)
    return np.asarray(scaled + complex(sizes.width, sizes.height) / 2, complex)


def _squeezed_in(nodes: Points, pins: Points, sizes: Sizes) -> Points:
    """What the pins have pushed off the board is pressed into the room that is left beyond them."""
    margin = city_margin(sizes)

    def squeezed(values: Reals, held: Reals, side: float) -> Reals:
        low, high = min(values.min(), held.min()) - 1, max(values.max(), held.max()) + 1
        first, last = min(max(low, margin), held.min()), max(min(high, side - margin), held.max())
        kept = [held.min(), held.max()]
        return np.asarray(np.interp(values, [low, *kept, high], [first, *kept, last]))

    across, down = (
        squeezed(nodes.real, pins.real, sizes.width),
        squeezed(nodes.imag, pins.imag, sizes.height),
    )
    return as_points(np.column_stack([across, down]))


def _turned_to_fit(nodes: Points, sizes: Sizes) -> Points:
    room = _room(sizes)

    def overflow(turned: Points) -> float:
        extent = _extent(turned)
        return max(extent.real / room.real, extent.imag / room.imag)

    turns: list[Points] = [nodes * np.exp(1j * np.radians(turn)) for turn in range(0, 180, 5)]
    return min(turns, key=overflow)


def _parted(nodes: Points, pinned: Flags) -> Points:
    """Nodes in one spot could never tell which way to move apart."""
    nudges = 0.05 * np.exp(2.4j * np.arange(len(nodes)))
    return np.where(pinned, nodes, nodes + nudges)


def _extent(nodes: Points) -> complex:
    return complex(max(np.ptp(nodes.real), 1e-12), max(np.ptp(nodes.imag), 1e-12))


def _room(sizes: Sizes) -> complex:
    return complex(sizes.width, sizes.height) - city_margin(sizes) * (2 + 2j)


def city_margin(sizes: Sizes) -> float:
    return sizes.frame + min(sizes.city_radius + 6 * sizes.unit, 40)
