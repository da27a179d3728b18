"""What bot games have shown about each journey, and what that suggests about untried ones."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from mapkit.games.routes.design.proposal import Json
from mapkit.games.routes.design.ticket_candidates import Journey

# Games with an earlier deck count for this much less with each round, as the other tickets change.
_FADING = 0.8
# Many tickets are looked at, many times, so an edge gets this many standard errors' doubt.
_DOUBT = 1.5
# The usual size of the part of an edge that a journey's traits do not explain.
_OWN = 0.02


@dataclass(frozen=True)
class Edge:
    """How much more often a ticket's holders win than its points predict."""

    players: int
    size: float
    error: float

    @property
    def surely(self) -> float:
        """The part of it, either way, that chance is unlikely to explain."""
        return max(0.0, abs(self.size) - _DOUBT * self.error)


class TicketStats:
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

    def edges(self, journey: Journey) -> list[Edge]:
        return [
            Edge(players, total / holders, math.sqrt((1 - 1 / players) / players / holders))
            for players, (total, holders) in self._sums.get(journey, {}).items()
        ]

    def worst(self, journey: Journey) -> Edge:
        return max(self.edges(journey), key=lambda edge: edge.surely, default=Edge(0, 0, 0))

    def forecast(self, journeys: Sequence[Journey]) -> NDArray[np.float64]:
        """The largest edge to expect of each, by Bayesian regression on the tried ones' traits."""
        tried = list(self._sums)
        traits = _traits([*tried, *journeys])
        among, towards = np.split(traits @ traits[: len(tried)].T, [len(tried)])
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
        measured = {journey.pair: abs(self.worst(journey).size) for journey in tried}
        known = np.array([measured.get(journey.pair, 0.0) for journey in journeys])
        return np.asarray(np.maximum(largest, known).round(4))


def _traits(journeys: Sequence[Journey]) -> NDArray[np.float64]:
    """A row for each journey, with each trait scaled by how much it usually sways an edge."""
    rows: list[dict[object, float]] = [
        {
            ("all",): 0.03,
            ("spaces",): 0.01 * journey.length,
            ("routes",): 0.012 * len(journey.stretches),
            ("route points",): 0.006 * journey.route_points,
            **dict.fromkeys(sorted(journey.pair), 0.015),
            **dict.fromkeys(map(frozenset, pairwise(journey.cities)), 0.015),
        }
        for journey in journeys
    ]
    columns = {trait: n for n, trait in enumerate({t: None for row in rows for t in row})}
    traits = np.zeros((len(rows), len(columns)))
    for line, row in zip(traits, rows, strict=True):
        line[[columns[trait] for trait in row]] = list(row.values())
    return traits
