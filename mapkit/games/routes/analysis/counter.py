"""A count of how often things happen, with the wins of the players that they happen to."""

from array import array

from mapkit.play.game_runner import Counts


class Counter:
    def __init__(self, size: int) -> None:
        self.times = array("q", bytes(8 * (size + 1)))
        self.wins = array("q", bytes(8 * (size + 1)))
        self.size = size

    def add(self, thing: int, win: int) -> None:
        self.times[thing] += 1
        self.wins[thing] += win

    def counts(self, name: str, with_wins: bool) -> Counts:
        counts = {name: [self.times[thing] for thing in range(self.size)]}
        if with_wins:
            counts[f"{name}_wins"] = [self.wins[thing] for thing in range(self.size)]
        return counts


def counts_of(owner: object, plain: tuple[str, ...], with_wins: tuple[str, ...]) -> Counts:
    """The Counters that an object holds under these names."""
    counts: Counts = {}
    for name in plain + with_wins:
        counts.update(getattr(owner, name).counts(name, name in with_wins))
    return counts
