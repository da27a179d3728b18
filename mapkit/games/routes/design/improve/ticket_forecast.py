"""What the tickets that were played suggest about journeys that were not."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from mapkit.games.routes.design.ticket_candidates import Journey
from mapkit.play.statistics import Estimate

# The usual size of the part of an edge that a journey's traits do not explain.
_OWN = 0.02


def expected_edges(played: Mapping[Journey, Estimate], journeys: Sequence[Journey]) -> list[float]:
    """How much more often each one's holders would win than its points predict.

    This is a Bayesian regression on the traits of the journeys that were played.
    """
    if not played or not journeys:
        return [0.0] * len(journeys)
    traits = _traits([*played, *journeys])
    among, towards = np.split(traits @ traits[: len(played)].T, [len(played)])
    noise = np.diag([_OWN**2 + edge.error**2 for edge in played.values()])
    weights = np.linalg.solve(among + noise, [edge.value for edge in played.values()])
    return [round(float(edge), 4) for edge in towards @ weights]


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
