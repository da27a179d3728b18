"""Slow work, done beside the server so that the page can show progress and go on working."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from time import monotonic
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.studio.error_messages import explained

_MOST_RUNNING = 4
_MOST_KEPT = 16
_SECONDS_TO_STOP = 3
# A page that waits for a job asks after it several times a second.
_SECONDS_UNWATCHED = 2


@dataclass
class Job:
    stop: threading.Event = field(default_factory=threading.Event)
    done: int = 0
    total: int = 0
    result: dict[str, Any] | None = None
    # What there is to show while it goes on.
    so_far: dict[str, Any] | None = None
    error: str | None = None
    last_watched: float = field(default_factory=monotonic)
    # The name and the content of what it made to download.
    file: tuple[str, bytes] | None = None

    def advance(self, done: int, total: int) -> None:
        self.done, self.total = done, total

    def advance_or_stop(self, done: int, total: int) -> None:
        """For work that cannot hand back a part of its result."""
        if self.stop.is_set():
            raise MapkitError("stopped")
        self.advance(done, total)


Work = Callable[[Job], dict[str, Any]]


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[int, tuple[Job, threading.Thread]] = {}
        self._numbers = count(1)
        self._lock = threading.Lock()
        self._named: dict[str, int] = {}

    def start(self, work: Work, name: str | None = None) -> int:
        """A job with a name is kept until another of that name takes its place."""
        with self._lock:
            if name in self._named:
                self.stop(self._named.pop(name))
            self._make_room()
            number, job = next(self._numbers), Job()
            thread = threading.Thread(target=_run, args=(work, job), daemon=True)
            self._jobs[number] = job, thread
            self._named |= {name: number} if name else {}
            thread.start()
        return number

    def named(self, name: str) -> int | None:
        return self._named.get(name)

    def status(self, number: int, wait: float) -> dict[str, Any]:
        job, thread = self._find(number)
        job.last_watched = monotonic()
        thread.join(wait)
        ending = {"result": job.result, "failure": job.error}
        return {"done": job.done, "total": job.total, "so_far": job.so_far, **ending}

    def file(self, number: int) -> tuple[str, bytes]:
        file = self._find(number)[0].file
        if file is None:
            raise MapkitError("there is nothing to download")
        return file

    def stop(self, number: int) -> None:
        self._find(number)[0].stop.set()

    def stop_all(self, *, wait: bool) -> None:
        self._named.clear()
        jobs = list(self._jobs.values())
        for job, _ in jobs:
            job.stop.set()
        for _, thread in jobs if wait else ():
            thread.join(_SECONDS_TO_STOP)

    def _make_room(self) -> None:
        """Work whose page has gone gives way."""
        unnamed = {n: entry for n, entry in self._jobs.items() if n not in self._named.values()}
        for number in [n for n, (_, thread) in unnamed.items() if not thread.is_alive()][
            :-_MOST_KEPT
        ]:
            del self._jobs[number]
        running = [
            job for job, thread in unnamed.values() if thread.is_alive() and not job.stop.is_set()
        ]
        if len(running) >= _MOST_RUNNING:
            oldest = min(running, key=lambda job: job.last_watched)
            if monotonic() - oldest.last_watched < _SECONDS_UNWATCHED:
                raise MapkitError("the studio is busy; try again when something has finished")
            oldest.stop.set()

    def _find(self, number: int) -> tuple[Job, threading.Thread]:
        if number not in self._jobs:
            raise MapkitError("this result is no longer kept; ask for it again")
        return self._jobs[number]


def _run(work: Work, job: Job) -> None:
    try:
        job.result = work(job)
    except Exception as error:
        job.error = explained(error)[1]
