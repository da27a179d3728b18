"""Turns whatever stops a command into a message and an exit code."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import click

from mapkit.cli.common import show_problems
from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.wording import printable


@contextmanager
def as_messages() -> Iterator[None]:
    try:
        yield
    except (click.ClickException, click.Abort, click.exceptions.Exit, BrokenPipeError):
        raise
    except InvalidFile as error:
        show_problems(error.findings)
        raise click.exceptions.Exit(1) from error
    except MapkitError as error:
        raise click.ClickException(_safe(str(error))) from error
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        raise click.ClickException(_safe(f"{place}{error.strerror or error}")) from error
    except Exception as error:
        if os.environ.get("MAPKIT_DEBUG"):
            raise
        raise click.ClickException(
            f"a fault in mapkit itself ({type(error).__name__}: {error}); "
            "please report it, with the details that MAPKIT_DEBUG=1 shows"
        ) from error


def _safe(message: str) -> str:
    return "\n".join(printable(line) for line in message.split("\n"))
