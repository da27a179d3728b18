"""Plays a stretch of a run's games. A game depends only on the run's seed and its own number."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from time import perf_counter
from typing import Any, Protocol

from mapkit.play.find_bot import BotSpec, bot_name, make_bot
from mapkit.play.game_runner import WIN, GameRunner
from mapkit.play.protocols import Bot
from mapkit.play.tally import Tally

# Odd, so that every seed starts its games at a place of its own among the 2**64.
_SEED_SPREAD = 0xD1342543DE82EF95
# A prime above any number of bots: stepping by it visits every order, unlike ones in turn.
_ORDER_STEP = 1009


class Setup(Protocol):
    """A game in a form that can be sent to another process."""

    @property
    def players(self) -> int: ...

    def runner(self) -> GameRunner[Any]:
        """A runner that has counted nothing yet."""

    def built_in_bots(self) -> Mapping[str, Callable[[], Bot]]: ...


@dataclass(frozen=True)
class Run:
    setup: Setup
    bots: tuple[BotSpec, ...]
    seed: int


@cache
def seatings(bots: int, players: int) -> list[tuple[int, ...]]:
    """Which bot takes each seat, game after game.

    Each round of `bots` games puts every bot in every seat once. The order round the table
    changes between rounds, so that no bot always follows the same one.
    """
    orders = [(0, *others) for others in permutations(range(1, bots))]
    return [
        tuple(orders[turn * _ORDER_STEP % len(orders)][(shift + s) % bots] for s in range(players))
        for turn in range(len(orders))
        for shift in range(bots)
    ]


def play_batch(runs: Sequence[Run], first: int, games: int) -> tuple[list[Tally], float]:
    """Each run's tally of `games` games from number `first` on, and the seconds that they took."""
    hosts = [run.setup.runner() for run in runs]  # Building a game is no part of its pace.
    began = perf_counter()
    tallies = [
        _play_run(run, runner, first, games) for run, runner in zip(runs, hosts, strict=True)
    ]
    return tallies, perf_counter() - began


def _play_run(run: Run, runner: GameRunner[Any], first: int, games: int) -> Tally:
    built_in = run.setup.built_in_bots()
    seated = cache(lambda bot, seat: make_bot(run.bots[bot], built_in))
    cycle = seatings(len(run.bots), run.setup.players)
    tally = Tally(run.setup.players)
    start = run.seed * _SEED_SPREAD % 2**63 + first
    for offset in range(min(games, len(cycle))):
        seating = cycle[(first + offset) % len(cycle)]
        bots = [seated(bot, seat) for seat, bot in enumerate(seating)]
        names = [bot_name(run.bots[bot]) for bot in seating]
        _play_seating(runner, bots, names, range(start + offset, start + games, len(cycle)), tally)
    tally.counts = runner.counts()
    return tally


def _play_seating(
    runner: GameRunner[Any], bots: Sequence[Bot], names: Sequence[str], seeds: range, tally: Tally
) -> None:
    # A random game takes some 40 µs, so the loop only collects, and C loops do the sums.
    turns, scores, winners = [], [], []
    for seed in seeds:
        state = runner.play(bots, seed)
        turns.append(state.turns)
        scores.append(tuple(state.scores()))
        winners.append(tuple(state.winners()))
        runner.observe(state)
    tally.games += len(seeds)
    tally.turns.update(turns)
    tally.table_scores.update(map(sum, scores))
    for seat, points in enumerate(zip(*scores, strict=True)):
        tally.scores.update(points)
        tally.played[names[seat], seat] += len(seeds)
        tally.points[names[seat], seat] += sum(points)
    for seats, times in Counter(winners).items():
        tally.draws += 0 if seats else times
        for seat in seats:
            tally.wins[names[seat], seat] += times * WIN // len(seats)
