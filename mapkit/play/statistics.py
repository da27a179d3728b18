"""Estimates with 95% intervals, and tests that allow for how many things were looked at."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from math import inf, sqrt
from statistics import NormalDist

# The chance that one group of tests, taken together, calls plain noise a finding.
FALSE_ALARMS = 0.01
# Below this many trials the normal curve understates the tails, so nothing is called sure.
FEWEST_TRIALS = 20
_Z95 = NormalDist().inv_cdf(0.975)


@cache
def sure_z(looked_at: int) -> float:
    """How many standard errors noise can reach among this many tests (Bonferroni, two-sided)."""
    return NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / max(looked_at, 1))


@dataclass(frozen=True)
class Estimate:
    """A mean with its standard error. With a `count` of 0 nothing is known."""

    value: float
    error: float
    count: float

    def bounds(self, z: float = _Z95) -> tuple[float, float]:
        return self.value - z * self.error, self.value + z * self.error

    def above(self, limit: float, looked_at: int = 1) -> bool:
        """Whether the true value is surely over `limit`, this being one of `looked_at` tests."""
        return self.count >= FEWEST_TRIALS and self.bounds(sure_z(looked_at))[0] > limit

    def below(self, limit: float, looked_at: int = 1) -> bool:
        return self.count >= FEWEST_TRIALS and self.bounds(sure_z(looked_at))[1] < limit

    def minus(self, other: "Estimate") -> "Estimate":
        """The difference from an independent estimate."""
        error = sqrt(self.error**2 + other.error**2)
        return Estimate(self.value - other.value, error, min(self.count, other.count))

    def show(self, number: float, finer: bool = False) -> str:
        return f"{number:.{1 + (abs(self.value) < 3) + finer}f}"

    def interval(self) -> str:
        low, high = self.bounds()
        finer = self.show(low) == self.show(high)
        return f"{self.show(low, finer)} to {self.show(high, finer)}" if self.count > 1 else ""

    def __str__(self) -> str:
        return self.show(self.value) if self.count else "–"


class Rate(Estimate):
    """A share from 0 to 1. Its interval is Wilson's, which holds near both ends."""

    def bounds(self, z: float = _Z95) -> tuple[float, float]:
        if not self.count:
            return 0.0, 1.0
        share, pull = self.value, z * z / self.count
        middle = (share + pull / 2) / (1 + pull)
        reach = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
        return middle - reach if share > 0 else 0.0, middle + reach if share < 1 else 1.0

    def show(self, number: float, finer: bool = False) -> str:
        """Whole percent, except where that would round "seldom" to "never"."""
        if 0 < number < 1 and (finer or not 0.0295 <= number < 0.9905):
            return f"{min(max(number, 0.001), 0.999):.1%}"
        return f"{number:.0%}"


def rate(hits: float, trials: float) -> Rate:
    """The share of independent trials that were hits, such as games in which a thing happened."""
    if trials <= 0:
        return Rate(0.0, inf, 0)
    # Two hits and two misses more keep the error honest at 0 and at 1 (Agresti and Coull).
    eased = (hits + 2) / (trials + 4)
    return Rate(hits / trials, sqrt(eased * (1 - eased) / (trials + 4)), trials)


def mean(total: float, squares: float, count: int) -> Estimate:
    """The mean of `count` independent values, from their sum and the sum of their squares."""
    if count < 2:
        return Estimate(float(total), inf, count)
    variance = max(0.0, (squares - total * total / count) / (count - 1))
    return Estimate(total / count, sqrt(variance / count), count)


def mean_of(histogram: Mapping[int, int], divided_by: int = 1) -> Estimate:
    """The mean of values given as how many times each came up."""
    total = sum(value * times for value, times in histogram.items())
    squares = sum(value * value * times for value, times in histogram.items())
    return mean(total / divided_by, squares / divided_by**2, sum(histogram.values()))


def grouped_rate(hits: int, trials: int, products: tuple[int, int, int]) -> Rate:
    """A rate whose trials come several to a game, and so tend to go the same way.

    `products` holds the sums, over games, of hits², hits × trials and trials².
    """
    if not trials:
        return rate(0, 0)
    share = hits / trials
    spread = products[0] - 2 * share * products[1] + share * share * products[2]
    # As many independent trials as would give this spread, and never more than there were.
    worth = min(trials, share * (1 - share) * trials**2 / spread) if spread > 1e-9 else 0
    found = rate(share * worth, worth) if worth else rate(0, trials**2 / products[2])
    return Rate(share, found.error, found.count)
