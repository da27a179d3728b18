"""A progress bar and Ctrl-C, for the commands that play many games."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic
from typing import Any

import click

from mapkit.documents.wording import counted

# Seconds: how long the pace is watched, and the shortest wait that is worth a note.
_WATCHED = 3
_LONG_WAIT = 30
STOP_EARLY = "Ctrl-C reports the games so far"


@contextmanager
def progress_bar(label: str, shortcut: str = "") -> Iterator[Callable[[int, int], None]]:
    """Gives `progress(done, total)`, which draws on stderr if that is a terminal.

    With a `shortcut`, a long wait is announced once, on a terminal or not, with that way out.
    """
    forecast = _Forecast()
    with ExitStack() as stack:
        bars: list[Any] = []

        def progress(done: int, total: int) -> None:
            if not bars and sys.stderr.isatty():
                bar = click.progressbar(length=total, label=label, show_pos=True, file=sys.stderr)
                bars.append(stack.enter_context(bar))
            if shortcut and (wait := forecast.long_wait(done, total)):
                click.echo("\n" * len(bars) + f"note: {wait} to go; {shortcut}", err=True)
            for bar in bars:
                bar.update(done - bar.pos)

        yield progress


class _Forecast:
    def __init__(self) -> None:
        self._first: tuple[float, int] | None = None
        self._told = False

    def long_wait(self, done: int, total: int) -> str | None:
        now = monotonic()
        began, before = self._first = self._first or (now, done)
        if self._told or now - began < _WATCHED or done == before:
            return None
        seconds = (total - done) * (now - began) / (done - before)
        if seconds < _LONG_WAIT:
            return None
        self._told = True
        minutes = counted(max(round(seconds / 60), 1), "minute")
        return f"{counted(total - done, 'bot game')} and about {minutes}"


@contextmanager
def stop_on_interrupt() -> Iterator[threading.Event]:
    """The first Ctrl-C sets the event; a second one interrupts as usual."""
    stop = threading.Event()
    if threading.current_thread() is not threading.main_thread():
        yield stop
        return

    def ask_to_stop(number: int, frame: object) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        stop.set()

    usual = signal.signal(signal.SIGINT, ask_to_stop)
    try:
        yield stop
    finally:
        signal.signal(signal.SIGINT, usual)
