"""Sets up stdout and stderr for a command."""

import errno
import io
import sys
from typing import Any, TextIO


def prepare_streams(outlive_pipe: bool) -> None:
    """With `outlive_pipe`, a command goes on to write its files when nobody reads what it says."""
    sys.stdout = _prepared(sys.stdout, outlive_pipe and sys.stdout is sys.__stdout__)
    sys.stderr = _prepared(sys.stderr, outlive_pipe and sys.stderr is sys.__stderr__)


def _prepared(stream: TextIO, outlive_pipe: bool) -> TextIO:
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    # Windows gives a pipe or a file its old code page, which lacks most place names' letters.
    encoding = stream.encoding if stream.isatty() else "utf-8"
    stream.reconfigure(encoding=encoding, errors="backslashreplace")
    if not outlive_pipe or stream.isatty() or stream.seekable():
        return stream
    pipe = io.BufferedWriter(_Pipe(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(pipe, encoding, stream.errors, line_buffering=True)


class _Pipe(io.FileIO):
    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            # Windows reports a closed pipe as an invalid argument.
            if error.errno not in (errno.EPIPE, errno.EINVAL):
                raise
            return len(data)
