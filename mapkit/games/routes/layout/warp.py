"""A smooth stretching of the plane that carries some points onto others."""

from dataclasses import dataclass

import numpy as np

from mapkit.games.routes.layout.arrays import Points, Reals

# One large move could fold the plane over; several small ones do not.
_STEPS = 6
_POINTS_AT_ONCE = 500


@dataclass(frozen=True)
class Flat:
    """An affine map: it turns, scales and skews the whole plane alike."""

    source: complex
    target: complex
    turn: complex = 1
    skew: complex = 0

    @classmethod
    def through(cls, source: Points, target: Points) -> "Flat":
        """The best fit. Skew is held back, since cities in a row say nothing about it."""
        middles = complex(source.mean()), complex(target.mean())
        before, after = source - middles[0], target - middles[1]
        spread, lean = float(np.sum(np.abs(before) ** 2)), complex(np.sum(before**2))
        if spread < 1e-18 or np.abs(after).max() < 1e-6:
            return cls(*middles)
        normal = [[spread, lean.conjugate()], [lean, 1.02 * spread]]
        turn, skew = np.linalg.solve(
            normal, [np.sum(after * before.conj()), np.sum(after * before)]
        )
        scale = np.sqrt(np.sum(np.abs(after) ** 2) / spread)
        flattens = abs(abs(turn) - abs(skew)) < 0.2 * scale
        return cls(*middles, complex(scale)) if flattens else cls(*middles, turn, skew)

    @property
    def scale(self) -> float:
        return float(np.sqrt(abs(abs(self.turn) ** 2 - abs(self.skew) ** 2)))

    def __call__(self, points: Points) -> Points:
        offset = points - self.source
        return self.target + self.turn * offset + self.skew * offset.conj()

    def back(self, points: Points) -> Points:
        offset = points - self.target
        undone = self.turn.conjugate() * offset - self.skew * offset.conj()
        return self.source + undone / (abs(self.turn) ** 2 - abs(self.skew) ** 2)


class Warp:
    """`reach` is how far, among the targets, each point drags its surroundings along.

    A point with some `give`, up to about 1, is only carried part of the way.
    """

    def __init__(
        self, source: Points, target: Points, reach: float, give: Reals | None = None
    ) -> None:
        give = np.zeros(len(source)) if give is None else give
        self._reach, self._flat = reach, Flat.through(source[give == 0], target[give == 0])
        self._steps: list[tuple[Points, Points]] = []
        landmarks = self._flat(source)
        for left in range(_STEPS, 0, -1):
            influence = self._influence(landmarks, landmarks)
            move = (target - landmarks) / np.where(give == 0, left, max(left, 2))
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

    def _influence(self, points: Points, landmarks: Points) -> Reals:
        across = points.real[:, None] - landmarks.real
        down = points.imag[:, None] - landmarks.imag
        distance = np.sqrt(across * across + down * down) / self._reach
        influence: Reals = (1 + distance) * np.exp(-distance)
        return influence
