"""Unsaved edits, kept in the user's own application folder and so out of any repository."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from mapkit.documents.writing import write_file


@dataclass(frozen=True)
class Draft:
    path: str
    # The digest of the file that the edits were made to; None if it had not been saved yet.
    base: str | None
    text: str


class Drafts:
    """Each studio has files of its own, so two on one map cannot overwrite each other's."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._own = os.urandom(4).hex()

    def keep(self, draft: Draft) -> None:
        write_file(self._file(Path(draft.path)), json.dumps(vars(draft)))

    def forget(self, path: Path) -> None:
        with suppress(OSError):
            self._file(path).unlink()

    def take_over(self, path: Path) -> Draft | None:
        """The latest draft of a map, which from now on is this studio's."""
        for file, draft in self._found(_key(path)):
            with suppress(OSError):
                file.replace(self._file(path))
            return draft
        return None

    def paths(self) -> list[Path]:
        """The maps that have unsaved edits, the latest first."""
        return list(dict.fromkeys(Path(draft.path) for _, draft in self._found("*")))

    def _file(self, path: Path) -> Path:
        return self._folder / f"{_key(path)}-{self._own}.json"

    def _found(self, key: str) -> list[tuple[Path, Draft]]:
        found = []
        for file in self._folder.glob(f"{key}-*.json"):
            with suppress(OSError, ValueError, TypeError):
                found.append(
                    (file.stat().st_mtime_ns, file, Draft(**json.loads(file.read_bytes())))
                )
        return [entry[1:] for entry in sorted(found, key=lambda entry: -entry[0])]


def _key(path: Path) -> str:
    return sha256(os.fsencode(os.path.normcase(path))).hexdigest()[:24]
