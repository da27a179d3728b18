"""What a run of games adds up to. Its size does not grow with the number of games."""

from collections import Counter
from dataclasses import dataclass, field
from operator import add

from mapkit.play.game_runner import WIN, Counts
from mapkit.play.statistics import Estimate, Rate, mean_of, rate


@dataclass
class Tally:
    """Whole numbers only, so that batches add up to the same tally however they were cut."""

    players: int
    games: int = 0
    # Games that nobody won.
    draws: int = 0
    # How often each value came up: a game's turns, a player's score, and a game's scores summed.
    turns: Counter[int] = field(default_factory=Counter)
    scores: Counter[int] = field(default_factory=Counter)
    table_scores: Counter[int] = field(default_factory=Counter)
    # Keyed by bot name and seat: games played, parts of a WIN, and points.
    played: Counter[tuple[str, int]] = field(default_factory=Counter)
    wins: Counter[tuple[str, int]] = field(default_factory=Counter)
    points: Counter[tuple[str, int]] = field(default_factory=Counter)
    # The family's own, from GameRunner.counts.
    counts: Counts = field(default_factory=dict)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.draws += other.draws
        for name in ("turns", "scores", "table_scores", "played", "wins", "points"):
            getattr(self, name).update(getattr(other, name))
        for name, numbers in other.counts.items():
            known = self.counts.get(name)
            self.counts[name] = list(numbers if known is None else map(add, known, numbers))

    @property
    def mean_turns(self) -> Estimate:
        return mean_of(self.turns)

    @property
    def mean_score(self) -> Estimate:
        """Scores at one table rise and fall together, so the interval is over whole games."""
        return mean_of(self.table_scores, self.players)

    @property
    def draw_rate(self) -> Rate:
        return rate(self.draws, self.games)

    @property
    def even_share(self) -> float:
        """The win rate of a player who has no edge."""
        return (1 - self.draw_rate.value) / self.players

    @property
    def furthest_seat(self) -> Estimate:
        """How far from an even share the win rate of the furthest seat is."""
        rates = (self.win_rate(seat=seat) for seat in range(self.players))
        furthest = max(rates, key=lambda rate: abs(rate.value - self.even_share))
        return Estimate(abs(furthest.value - self.even_share), furthest.error, furthest.count)

    def has_played(self, bot: str) -> bool:
        return bool(self._places(bot, None))

    def win_rate(self, *, bot: str | None = None, seat: int | None = None) -> Rate:
        """Wins for each seat taken, so that an even share is the same for every bot and seat."""
        places = self._places(bot, seat)
        return rate(sum(self.wins[p] for p in places) / WIN, sum(self.played[p] for p in places))

    def points_a_game(self, *, bot: str | None = None, seat: int | None = None) -> float | None:
        places = self._places(bot, seat)
        played = sum(self.played[place] for place in places)
        return sum(self.points[place] for place in places) / played if played else None

    def _places(self, bot: str | None, seat: int | None) -> list[tuple[str, int]]:
        return [p for p in self.played if bot in (None, p[0]) and seat in (None, p[1])]
