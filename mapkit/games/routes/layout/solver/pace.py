"""How much trouble a descent takes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pace:
    # Each stage's weight on the needs, and its steps. In the first, things pass through each other.
    stages: tuple[tuple[float, int], ...]
    # A stage ends when a step gains less than this share of the cost.
    least_gain: float


THOROUGH = Pace(((0.3, 110), (0.3, 130), (2.0, 130), (12.0, 110), (100.0, 70)), 1e-8)
# For a few routes among saved ones, while a designer waits: a first try, and one for its clashes.
ROUGH = Pace(((1.0, 40), (100.0, 40)), 1e-3)
BRISK = Pace(THOROUGH.stages, 1e-4)
