"""Questions about a path that a user typed. Where pathlib raises on an odd name, these say no."""

import errno
import os
from collections.abc import Iterable
from os.path import isdir as is_folder
from os.path import isfile as is_file
from pathlib import Path

__all__ = ["LINK_LOOP", "identities", "identity", "is_file", "is_folder", "is_link_loop", "real"]

LINK_LOOP = "it leads into a loop of links; point the link at a real file or folder"
_WINDOWS_CANNOT_RESOLVE = 1921


def real(path: Path) -> Path:
    """With every link followed, as far as they lead anywhere."""
    return Path(os.path.realpath(path))


def is_link_loop(path: Path) -> bool:
    try:
        path.stat()
    except (OSError, ValueError) as error:
        code, windows_code = getattr(error, "errno", 0), getattr(error, "winerror", 0)
        return code == errno.ELOOP or windows_code == _WINDOWS_CANNOT_RESOLVE
    return False


def identity(path: Path) -> object:
    """The same for all spellings of one file, and for links to it. None where there is no file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    # Some network drives number no file.
    return (status.st_dev, status.st_ino) if status.st_ino else str(real(path)).casefold()


def identities(paths: Iterable[Path]) -> set[object]:
    return set(map(identity, paths)) - {None}
