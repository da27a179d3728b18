"""Shares a run's games out in batches, and adds the batches up in order.

Batches are sized by the clock. That never shows in the result, since a tally is whole numbers
and a game depends on its own number alone; and a run that is stopped holds its first games.
"""

import pickle
import random
import sys
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from threading import Event

from mapkit.documents.errors import MapkitError
from mapkit.play import pool
from mapkit.play.batches import Run, play_batch
from mapkit.play.tally import Tally

# Called with the games played so far, and the games asked for.
Progress = Callable[[int, int], None]

_BATCH_SECONDS = 0.2
_SHORTEST_BATCH_SECONDS = 0.02
_LARGEST_BATCH = 10_000
# An Executor does not say how many workers it has.
_ASSUMED_WORKERS = 32


def play_games(
    runs: Sequence[Run],
    games: int,
    *,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    stop: Event | None = None,
) -> list[Tally]:
    """Play `games` games of each run, or as many as are done when `stop` is set.

    The runs keep in step, so they have the same number of games whenever they are stopped.
    """
    runner = _Runner(runs, games, progress, stop or Event())
    callers_dice = random.getstate()  # Users' bots get the random module seeded for each game.
    try:
        if executor is None:
            runner.play_locally(min(jobs or sys.maxsize, pool.cores()))
        else:
            runner.play_on(executor, jobs or _ASSUMED_WORKERS)
    except BrokenExecutor as error:
        raise MapkitError(
            "a worker process stopped: a bot may have crashed it, or a script may lack its "
            '`if __name__ == "__main__":` line; with one job, no worker is needed'
        ) from error
    finally:
        random.setstate(callers_dice)
    return runner.tallies


class _Runner:
    def __init__(
        self, runs: Sequence[Run], games: int, progress: Progress | None, stop: Event
    ) -> None:
        self.runs, self.games, self.progress, self.stop = runs, games, progress, stop
        self.tallies = [Tally(run.setup.players) for run in runs]
        self.handed_out = 0
        self.seconds = 0.0

    @property
    def played(self) -> int:
        return self.tallies[0].games

    @property
    def finished(self) -> bool:
        return self.played == self.games or self.stop.is_set()

    def play_locally(self, workers: int) -> None:
        """Start in this process, and take on workers once the rest looks long enough."""
        method = pool.start_method()
        if not all(_can_be_sent(run, method) for run in self.runs):
            workers = 1
        while not self.finished:
            if workers > 1 and self._seconds_left() > pool.SECONDS_WORTH_A_POOL[method]:
                with pool.local_pool(workers, method) as executor:
                    self.play_on(executor, workers)
            else:
                self._count(*play_batch(self.runs, *self._next_batch(1)))

    def play_on(self, executor: Executor, workers: int) -> None:
        pending: deque[Future[tuple[list[Tally], float]]] = deque()
        try:
            while not self.finished:
                while self.handed_out < self.games and len(pending) < 2 * workers + 1:
                    pending.append(
                        executor.submit(play_batch, self.runs, *self._next_batch(workers))
                    )
                if wait([pending[0]], timeout=0.1).done:
                    self._count(*pending.popleft().result())
        finally:
            for future in pending:
                future.cancel()

    def _seconds_left(self) -> float:
        if self.seconds < _SHORTEST_BATCH_SECONDS:
            return 0.0  # Too little has been played to tell.
        return (self.games - self.played) * self.seconds / self.played

    def _next_batch(self, workers: int) -> tuple[int, int]:
        """Batches grow while the pace is unsure, and shrink so that workers finish together."""
        first, left = self.handed_out, self.games - self.handed_out
        pace = self.played / max(self.seconds, 1e-9)
        fair_share = max(left / (2 * workers), pace * _SHORTEST_BATCH_SECONDS)
        size = min(pace * _BATCH_SECONDS, fair_share, 4 * self.played, _LARGEST_BATCH)
        self.handed_out += min(max(int(size), 1), left)
        return first, self.handed_out - first

    def _count(self, batch: list[Tally], seconds: float) -> None:
        for tally, more in zip(self.tallies, batch, strict=True):
            tally.add(more)
        self.seconds += seconds
        if self.progress:
            self.progress(self.played * len(self.runs), self.games * len(self.runs))


def _can_be_sent(run: Run, method: pool.StartMethod) -> bool:
    """A class from inside a function, or from a notebook, exists in this process alone."""
    try:
        pickle.dumps(run.bots)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    typed_in = any(getattr(bot, "__module__", "") == "__main__" for bot in run.bots)
    return method == "fork" or not typed_in or hasattr(sys.modules["__main__"], "__file__")
