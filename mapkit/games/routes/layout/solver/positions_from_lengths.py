"""Positions for cities that have none, from the lengths of their routes alone."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import shortest_path

from mapkit.games.routes.layout.arrays import Flags, Indexes, Points, Reals
from mapkit.games.routes.layout.solver.parameters import Parameters

_MOST_STARTS = 30
_ROUNDS = 90
# City pairs that are weighed in all, which bounds the time on a large map.
_WORK = 8_000_000
_DRAFTS_UNTANGLED = 5
_LARGEST_UNTANGLED = 400


def drafts(parameters: Parameters, known: Points, is_known: Flags) -> list[Points]:
    """Several arrangements around the known nodes, the one with the fewest crossings first."""
    ideal = _ideal_distances(parameters)
    weights = np.divide(1, ideal**2, out=np.zeros_like(ideal), where=ideal > 0)
    starts = int(np.clip(_WORK // (_ROUNDS * parameters.nodes**2), 1, _MOST_STARTS))
    rounds = int(np.clip(8 * _WORK // parameters.nodes**2, 20, _ROUNDS))
    # RandomState, unlike numpy's newer generators, never changes its numbers.
    chance = np.random.RandomState(0)
    scatter = chance.normal(size=(2, starts, parameters.nodes)) * ideal.mean()
    middle = known[is_known].mean() if is_known.any() else 0
    guesses = np.where(is_known, known, middle + scatter[0] + 1j * scatter[1])
    guesses[0] = np.where(is_known, known, middle + _by_far_nodes(ideal) + guesses[0] / 1000)
    settled = list(_majorise(guesses, is_known, ideal, weights, rounds))
    if len(parameters.bundles) > _LARGEST_UNTANGLED:
        return settled

    def faults(nodes: Points) -> tuple[int, float]:
        stress = np.sum(weights * (np.abs(nodes[:, None] - nodes) - ideal) ** 2)
        return int(_crossings_by_edge(parameters, nodes).sum()), round(float(stress), 1)

    distinct = {faults(nodes): nodes for nodes in settled}
    best = [distinct[key] for key in sorted(distinct)[:_DRAFTS_UNTANGLED]]
    return sorted((_untangled(parameters, nodes, is_known) for nodes in best), key=faults)


def _ideal_distances(parameters: Parameters) -> Reals:
    graph = coo_array(
        (parameters.span, (parameters.start, parameters.end)),
        shape=(parameters.nodes, parameters.nodes),
    ).tocsr()
    paths: Reals = shortest_path(graph, directed=False)
    apart = np.isinf(paths)
    paths[apart] = 0.6 * paths[~apart].max() + parameters.sizes.span(3)
    # A path through other cities wanders, so its ends are nearer than its length.
    paths *= 0.9
    paths[parameters.start, parameters.end] = paths[parameters.end, parameters.start] = (
        parameters.span
    )
    return paths


def _by_far_nodes(ideal: Reals) -> Points:
    """A start that is seldom folded: each axis runs between two nodes that are far apart."""
    west = int(ideal[0].argmax())
    east = int(ideal[west].argmax())
    north = int(np.minimum(ideal[west], ideal[east]).argmax())
    south = int(ideal[[west, east, north]].min(axis=0).argmax())
    nodes: Points = (ideal[west] - ideal[east] + 1j * (ideal[north] - ideal[south])) / 2
    return nodes


def _majorise(nodes: Points, is_known: Flags, ideal: Reals, weights: Reals, rounds: int) -> Points:
    """Stress majorisation, of every start at once."""
    laplacian, free = np.diag(weights.sum(axis=1)) - weights, ~is_known
    inner = laplacian[np.ix_(free, free)]
    inverse = np.linalg.inv(inner + np.eye(len(inner)) * 1e-9 * inner.max(initial=1e-6))
    anchored = nodes[:, is_known] @ laplacian[np.ix_(is_known, free)]
    pull = (weights * ideal)[free]
    for _ in range(rounds):
        offsets = nodes[:, free, None] - nodes[:, None, :]
        targets = np.sum(offsets * (pull / np.maximum(np.abs(offsets), 1e-6)), axis=2)
        nodes[:, free] = (targets - anchored) @ inverse
    return nodes


def _untangled(parameters: Parameters, nodes: Points, is_known: Flags) -> Points:
    """Moves one node at a time to the nearest place where fewer of its routes cross."""
    nodes = nodes.copy()
    ring = np.exp(2j * np.pi * np.arange(12) / 12)
    for _ in range(3):
        crossed = _crossings_by_edge(parameters, nodes) > 0
        for node in np.unique([parameters.start[crossed], parameters.end[crossed]]):
            if is_known[node]:
                continue
            others = np.concatenate(
                [parameters.end[parameters.start == node], parameters.start[parameters.end == node]]
            )
            hubs = np.array([nodes[node], nodes[others].mean()])[:, None, None]
            around = hubs + ring * parameters.sizes.span(1) * np.array([[0.4], [0.8], [1.4], [2.2]])
            places = np.append(nodes[node], around)
            room = np.abs(places[:, None] - np.delete(nodes, node)).min(axis=1)
            crossings = _crossings_from(parameters, nodes, node, others, places)
            cost = (
                crossings + np.abs(places - nodes[node]) / 1e4 + (room < parameters.sizes.pitch / 2)
            )
            nodes[node] = places[cost.argmin()]
    return nodes


def _crossings_from(
    parameters: Parameters, nodes: Points, node: int, others: Indexes, places: Points
) -> Indexes:
    elsewhere = (parameters.start != node) & (parameters.end != node)
    a, b = nodes[parameters.start[elsewhere]], nodes[parameters.end[elsewhere]]
    counts: Indexes = _cross(places[:, None, None], nodes[others, None], a, b).sum(axis=(1, 2))
    return counts


def _crossings_by_edge(parameters: Parameters, nodes: Points) -> Indexes:
    a, b = nodes[parameters.start], nodes[parameters.end]
    counts: Indexes = _cross(a[:, None], b[:, None], a, b).sum(axis=1)
    return counts


def _cross(a: Points, b: Points, c: Points, d: Points) -> Flags:
    def straddle(a: Points, b: Points, c: Points, d: Points) -> Flags:
        along = (b - a).conj()
        return ((c - a) * along).imag * ((d - a) * along).imag < -1e-3

    return straddle(a, b, c, d) & straddle(c, d, a, b)
