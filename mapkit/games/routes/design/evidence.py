"""What bot games have shown about each journey, and what that suggests about untried ones."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mapkit.games.routes.design.journeys import Journey
from mapkit.games.routes.design.proposal import Json

# Games with an earlier deck count for this much less with each round, as the other tickets change.
_FADING = 0.7
# How far a journey's edge is usually from zero through its region, and through its own nature.
_REGIONAL, _OWN = 0.04, 0.015


@dataclass(frozen=True)
class Edge:
    """How much more often a ticket's holders win than its points predict."""

    players: int
    size: float
    error: float

    @property
    def surely(self) -> float:
        """The part of it, either way, that chance is unlikely to explain."""
        return max(0.0, abs(self.size) - self.error)


class Evidence:
    def __init__(self) -> None:
        # By journey and player count: the edge times the holders, and the holders.
        self._sums: dict[Journey, dict[int, NDArray[np.float64]]] = defaultdict(dict)

    def add(self, journey: Journey, players: int, figures: Json) -> None:
        """Take in a ticket's entry in a playtest's JSON."""
        if figures["holder_win_rate"] is None or figures["expected_win_rate"] is None:
            return
        edge = figures["holder_win_rate"] - figures["expected_win_rate"]
        earlier = self._sums[journey].get(players, np.zeros(2))
        self._sums[journey][players] = _FADING * earlier + figures["kept"] * np.array([edge, 1])

    def forget(self, journey: Journey) -> None:
        self._sums.pop(journey, None)

    def edges(self, journey: Journey) -> list[Edge]:
        return [
            Edge(players, total / holders, math.sqrt((1 - 1 / players) / players / holders))
            for players, (total, holders) in self._sums.get(journey, {}).items()
        ]

    def worst(self, journey: Journey) -> Edge:
        return max(self.edges(journey), key=lambda edge: edge.surely, default=Edge(0, 0, 0))

    def forecast(self, journeys: Sequence[Journey]) -> NDArray[np.float64]:
        """The largest edge to expect of each, from tried ones that share its routes and ends."""
        tried = list(self._sums)
        among, towards = _likeness(tried, tried), _likeness(journeys, tried)
        by_players: dict[int, list[tuple[int, Edge]]] = defaultdict(list)
        for index, journey in enumerate(tried):
            for edge in self.edges(journey):
                by_players[edge.players].append((index, edge))
        largest = np.zeros(len(journeys))
        for seen in by_players.values():
            rows = [index for index, _ in seen]
            noise = np.diag([_OWN**2 + edge.error**2 for _, edge in seen])
            sizes = [edge.size for _, edge in seen]
            weights = np.linalg.solve(among[np.ix_(rows, rows)] + noise, sizes)
            largest = np.maximum(largest, abs(towards[:, rows] @ weights))
        known = np.array([abs(self.worst(journey).size) for journey in journeys])
        return np.asarray(np.maximum(largest, known).round(4))


def _likeness(these: Sequence[Journey], those: Sequence[Journey]) -> NDArray[np.float64]:
    """The covariance of two journeys' edges: the kernel of a Gaussian process."""

    def alike(one: Journey, other: Journey) -> float:
        shared = len(one.stretches & other.stretches)
        routes = shared / math.sqrt(len(one.stretches) * len(other.stretches))
        return 0.6 * routes + 0.2 * len(one.pair & other.pair)

    matrix = np.array([[alike(one, other) for other in those] for one in these])
    return np.asarray(_REGIONAL**2 * matrix)
