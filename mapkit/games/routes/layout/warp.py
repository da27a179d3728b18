"""A smooth stretching of the plane that carries some points onto others."""

from dataclasses import dataclass

import numpy as np

from mapkit.games.routes.layout.arrays import Points, Reals

# One large move could fold the plane over; several small ones do not. A step may part or close
# two points by this share of their distance.
_MOST_STRAIN = 0.4
_LONGEST_STEP, _MOST_STEPS = 0.34, 20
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
    """Each spot turns and scales with the points near it, so that its shape is kept.

    This is moving least squares, taken in small steps. A point with some `give` stands for a
    patch of that radius among the targets, and is only carried part of the way.
    """

    def __init__(self, source: Points, target: Points, give: Reals | None = None) -> None:
        give = np.zeros(len(source)) if give is None else give
        self._flat, self._give = Flat.through(source[give == 0], target[give == 0]), give**2 + 1e-4
        self._steps: list[tuple[Points, Points]] = []
        landmarks, firm, left = self._flat(source), give == 0, 1.0
        while left > 1e-9:
            rest = target - landmarks
            # What gives way is pulled no harder at the end than at the start.
            rest = np.where(firm, rest, rest * max(left, 0.5))
            gaps, parting = (np.abs(each[firm, None] - each[firm]) for each in (landmarks, rest))
            strain = np.max(parting / (gaps + 0.3))
            share = max(
                _MOST_STRAIN / max(strain, _MOST_STRAIN), 1 / (_MOST_STEPS - len(self._steps))
            )
            share = min(share, _LONGEST_STEP / left, 1)
            self._steps.append((landmarks, share * rest))
            landmarks = landmarks + self._moves(landmarks, *self._steps[-1])
            left *= 1 - share

    def __call__(self, points: Points) -> Points:
        moved = self._flat(points)
        for first in range(0, len(moved), _POINTS_AT_ONCE):
            some = moved[first : first + _POINTS_AT_ONCE]
            for step in self._steps:
                some += self._moves(some, *step)
        return moved

    def back(self, points: Points) -> Points:
        """Where the points came from, nearly."""
        came = points.copy()
        for first in range(0, len(came), _POINTS_AT_ONCE):
            some = came[first : first + _POINTS_AT_ONCE]
            for step in reversed(self._steps):
                some -= self._moves(some - self._moves(some, *step), *step)
        return self._flat.back(came)

    def _moves(self, points: Points, landmarks: Points, moves: Points) -> Points:
        across = points.real[:, None] - landmarks.real
        down = points.imag[:, None] - landmarks.imag
        squares = across * across + down * down + self._give
        weights = 1 / (squares * np.sqrt(squares))
        terms = [landmarks, moves, moves * landmarks.conj(), np.abs(landmarks) ** 2 + 1j]
        sums = (weights @ np.column_stack(terms).view(float)).view(complex).T
        middle, move, product, square = sums / sums[3].imag
        turn = (product - move * middle.conj()) / (square.real - np.abs(middle) ** 2 + 1e-6)
        return np.asarray(move + turn * (points - middle))
