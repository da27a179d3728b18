"""A smooth stretching of the plane that carries some points onto others."""

import numpy as np

from mapkit.games.routes.layout.arrays import Points, Reals

# One large move could fold the plane over; several small ones do not.
_STEPS = 6
_POINTS_AT_ONCE = 2000


class Warp:
    """`reach` is how far, among the targets, each point drags its surroundings along.

    A point with some `give`, up to about 1, is only carried part of the way.
    """

    def __init__(
        self, source: Points, target: Points, reach: float, give: Reals | None = None
    ) -> None:
        give = np.zeros(len(source)) if give is None else give
        self._reach = reach
        self._fit_plane(source[give == 0], target[give == 0])
        self._steps: list[tuple[Points, Points]] = []
        landmarks = self._flat(source)
        for left in range(_STEPS, 0, -1):
            influence = self._influence(landmarks, landmarks).astype(np.float64)
            move = np.where(give == 0, 1 / left, 1 / _STEPS) * (target - landmarks)
            weights = np.linalg.solve(influence + np.diag(give + 2e-5), move).astype(complex)
            self._steps.append((landmarks, weights))
            landmarks = landmarks + influence @ weights

    def __call__(self, points: Points) -> Points:
        moved = self._flat(points)
        for first in range(0, len(moved), _POINTS_AT_ONCE):
            some = moved[first : first + _POINTS_AT_ONCE]
            for landmarks, weights in self._steps:
                influence = self._influence(some, landmarks)
                some += influence @ weights.real + 1j * (influence @ weights.imag)
        return moved

    def roughly_back(self, points: Points) -> Points:
        """Where points came from, leaving the local stretching aside."""
        offset, turn, skew = points - self._target, self._turn, self._skew
        back = turn.conjugate() * offset - skew * offset.conj()
        return self._source + back / (abs(turn) ** 2 - abs(skew) ** 2)

    def _fit_plane(self, source: Points, target: Points) -> None:
        """The affine part. Skew is held back, since cities in a row say nothing about it."""
        self._source, self._target = complex(source.mean()), complex(target.mean())
        before, after = source - self._source, target - self._target
        spread, lean = float(np.sum(np.abs(before) ** 2)), complex(np.sum(before**2))
        self._turn, self._skew = 1 + 0j, 0j
        if spread > 0 and after.any():
            normal = [[spread, lean.conjugate()], [lean, 1.02 * spread]]
            turn, skew = np.linalg.solve(
                normal, [np.sum(after * before.conj()), np.sum(after * before)]
            )
            if abs(abs(turn) - abs(skew)) > 0.2 * abs(turn):
                self._turn, self._skew = complex(turn), complex(skew)
            else:
                self._turn = complex(np.sqrt(np.sum(np.abs(after) ** 2) / spread))

    def _flat(self, points: Points) -> Points:
        offset = points - self._source
        return self._target + self._turn * offset + self._skew * offset.conj()

    def _influence(self, points: Points, landmarks: Points) -> Reals:
        across = points.real[:, None] - landmarks.real
        down = points.imag[:, None] - landmarks.imag
        distance = np.sqrt(across * across + down * down) / self._reach
        influence: Reals = (1 + distance) * np.exp(-distance)
        return influence
