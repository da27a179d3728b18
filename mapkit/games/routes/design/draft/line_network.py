"""Which towns a network of lines joins: the world's railways, or a designer's drawing."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import KDTree

from mapkit.games.routes.layout.arrays import Indexes, Reals

Pair = tuple[int, int]

# The way from a town to its line counts as this much longer, so that a path keeps to the lines.
_ON_FOOT = 1.4
_ENDS_TRIED = 12


@dataclass(frozen=True)
class Link:
    """The shortest way along the lines between two towns that passes no third."""

    length: float
    # Its points, and the line that each lies on.
    points: Reals
    lines: Indexes


class LineNetwork:
    """Lines meet where one ends within `gap` of another, and serve the towns within `reach`.

    Points may have two coordinates or three, and must lie no further apart than `gap`.
    """

    def __init__(self, lines: Sequence[Reals], towns: Reals, gap: float, reach: float) -> None:
        self._points = points = np.concatenate(lines)
        self._lines = np.repeat(np.arange(len(lines)), [len(line) for line in lines])
        self._towns = len(towns)
        away, nearest = KDTree(towns).query(points, distance_upper_bound=reach)
        # The town that each point belongs to; past the last town for a point in open country.
        self._town, self._away = nearest, _ON_FOOT * away
        self.served: set[int] = set(nearest[nearest < len(towns)].tolist())
        self.idle_lines = set(range(len(lines)))

        along = np.flatnonzero(np.diff(self._lines) == 0)
        ends = np.flatnonzero(np.diff(self._lines, prepend=-1) | np.diff(self._lines, append=-1))
        _, near = KDTree(points).query(points[ends], _ENDS_TRIED, distance_upper_bound=gap)
        joints = np.column_stack([np.repeat(ends, _ENDS_TRIED), near.ravel()])
        steps = np.vstack([np.column_stack([along, along + 1]), joints[near.ravel() < len(points)]])
        self._from, self._to = np.unique(np.vstack([steps, steps[:, ::-1]]), axis=0).T
        self._steps = np.linalg.norm(points[self._from] - points[self._to], axis=1) + 1e-9

    def distances(self) -> Reals:
        """Between every two towns, by the shortest way; infinite where there is none."""
        matrix = np.full((self._towns, self._towns), np.inf)
        for town in self.served:
            reached, _ = self._search(town, np.ones(len(self._steps), bool))
            owned = self._town < self._towns
            np.minimum.at(matrix[town], self._town[owned], (reached + self._away)[owned])
        return matrix

    def links(self) -> dict[Pair, Link]:
        links = {}
        for town in sorted(self.served):
            # A path may run on within another town's reach, but never out of it again.
            start, end = self._town[self._from], self._town[self._to]
            usable = (start == self._towns) | (start == town) | (start == end)
            reached, before = self._search(town, usable)
            total = reached + self._away
            for other in set(self._town[np.isfinite(total)].tolist()):
                if other > town:
                    path = [int(np.argmin(np.where(self._town == other, total, np.inf)))]
                    while before[path[-1]] < len(self._points):
                        path.append(before[path[-1]])
                    link = Link(total[path[0]], self._points[path], self._lines[path])
                    self.idle_lines -= set(link.lines.tolist())
                    links[town, other] = link
        return dict(sorted(links.items()))

    def _search(self, town: int, usable: np.typing.NDArray[np.bool_]) -> tuple[Reals, Indexes]:
        """From the town, which is one more node after the points."""
        source, own = len(self._points), np.flatnonzero(self._town == town)
        rows = np.append(self._from[usable], np.full(len(own), source))
        steps = np.append(self._steps[usable], self._away[own] + 1e-9)
        graph = csr_matrix((steps, (rows, np.append(self._to[usable], own))), (source + 1,) * 2)
        reached, before = dijkstra(graph, indices=source, return_predecessors=True)
        return reached[:source], before
