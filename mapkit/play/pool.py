"""Worker processes on this machine, which never outlive the run that they serve."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import wait
from typing import Any, Literal

StartMethod = Literal["fork", "spawn"]
# A run with less than this left to play is over before its workers would pay for themselves.
SECONDS_WORTH_A_POOL: dict[StartMethod, float] = {"fork": 0.15, "spawn": 2.0}
# How long workers get to finish their batches once the run is over.
_GRACE_SECONDS = 2.0
_MOST_WORKERS_ON_WINDOWS = 61


def cores() -> int:
    """How many workers this process can keep busy."""
    if multiprocessing.current_process().daemon:
        return 1  # Such a process may have no children.
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, _MOST_WORKERS_ON_WINDOWS)


def start_method() -> StartMethod:
    """Forking is quick, but copies the locks that other threads hold, such as a server's."""
    return "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"


@contextmanager
def local_pool(workers: int, method: StartMethod) -> Iterator[Executor]:
    context = multiprocessing.get_context(method)
    dismissed, dismiss = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(workers, context, _enlist, (dismissed,))
    with dismissed, dismiss:
        try:
            yield pool
        finally:
            # A user's bot may never return.
            timer = threading.Timer(_GRACE_SECONDS, dismiss.send_bytes, [b"stop"])
            timer.start()
            pool.shutdown(cancel_futures=True)
            timer.cancel()
            timer.join()


def _enlist(dismissed: Any) -> None:
    # Ctrl-C reaches every process of the terminal, and is the parent's to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, args=(dismissed,), daemon=True).start()


def _leave_with_parent(dismissed: Any) -> None:
    parent = multiprocessing.parent_process()
    wait([dismissed, parent.sentinel] if parent else [dismissed])
    os._exit(1)
