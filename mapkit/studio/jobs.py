"""Slow work, done beside the server so that the page can show progress and go on working."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.studio.error_messages import explained

_MOST_RUNNING = 4
_MOST_KEPT = 16
_SECONDS_TO_STOP = 3


@dataclass
class Job:
    stop: threading.Event = field(default_factory=threading.Event)
    done: int = 0
    total: int = 0
    result: dict[str, Any] | None = None
    error: str | None = None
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

    def start(self, work: Work) -> int:
        with self._lock:
            ended = [number for number, (_, thread) in self._jobs.items() if not thread.is_alive()]
            if len(self._jobs) - len(ended) >= _MOST_RUNNING:
                raise MapkitError("the studio is busy; try again when something has finished")
            for number in ended[:-_MOST_KEPT]:
                del self._jobs[number]
            number, job = next(self._numbers), Job()
            thread = threading.Thread(target=_run, args=(work, job), daemon=True)
            self._jobs[number] = job, thread
            thread.start()
        return number

    def status(self, number: int, wait: float) -> dict[str, Any]:
        job, thread = self._find(number)
        thread.join(wait)
        return {"done": job.done, "total": job.total, "result": job.result, "failure": job.error}

    def file(self, number: int) -> tuple[str, bytes]:
        file = self._find(number)[0].file
        if file is None:
            raise MapkitError("there is nothing to download")
        return file

    def stop(self, number: int) -> None:
        self._find(number)[0].stop.set()

    def stop_all(self) -> None:
        jobs = list(self._jobs.values())
        for job, _ in jobs:
            job.stop.set()
        for _, thread in jobs:
            thread.join(_SECONDS_TO_STOP)

    def _find(self, number: int) -> tuple[Job, threading.Thread]:
        if number not in self._jobs:
            raise MapkitError("this result is no longer kept; ask for it again")
        return self._jobs[number]


def _run(work: Work, job: Job) -> None:
    try:
        job.result = work(job)
    except Exception as error:
        job.error = explained(error)[1]
