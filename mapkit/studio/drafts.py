"""Unsaved edits, kept in the user's own application folder and so out of any repository."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from mapkit.documents.writing import write_file


@dataclass(frozen=True)
class Draft:
    path: str
    # The digest of the file that the edits were made to; None if it had not been saved yet.
    base: str | None
    text: str


@dataclass(frozen=True)
class KeptDraft:
    draft: Draft
    file: Path
    # In seconds since 1970.
    changed: float

    @property
    def is_in_use(self) -> bool:
        """By a studio that is running. The system frees the lock of one that was killed."""
        if not _lock_file(self.file).exists():
            return False
        try:
            with FileLock(_lock_file(self.file), timeout=0):
                return False
        except Timeout:
            return True
        except (OSError, NotImplementedError):
            return False

    def delete(self) -> None:
        _delete(self.file)


class Drafts:
    """Each studio has files of its own, and touches another's only once that has stopped."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._own = os.urandom(4).hex()
        self._locks: dict[Path, BaseFileLock] = {}

    def keep(self, draft: Draft) -> None:
        file = self._file(Path(draft.path))
        self._claim(file)
        write_file(file, json.dumps(vars(draft)))

    def forget(self, path: Path) -> None:
        if lock := self._locks.pop(self._file(path), None):
            lock.release()
        _delete(self._file(path))

    def adopt(self, kept: KeptDraft) -> None:
        """It is this studio's from now on, unless it is in use."""
        own = self._file(Path(kept.draft.path))
        if kept.file != own and not kept.is_in_use:
            self._claim(own)
            with suppress(OSError):
                kept.file.replace(own)
                kept.delete()

    def release(self) -> None:
        """Leave all this studio's drafts to whichever opens their maps next."""
        while self._locks:
            file, lock = self._locks.popitem()
            lock.release()
            with suppress(OSError):
                _lock_file(file).unlink()
        self._own = os.urandom(4).hex()

    def of_others(self, path: Path) -> list[KeptDraft]:
        """The latest first."""
        return [kept for kept in self._found(_key(path)) if kept.file != self._file(path)]

    def paths(self) -> list[Path]:
        """The maps that have unsaved edits, the latest first."""
        return list(dict.fromkeys(Path(kept.draft.path) for kept in self._found("*")))

    def _claim(self, file: Path) -> None:
        if file not in self._locks:
            # A disk without locks still keeps drafts.
            with suppress(OSError, NotImplementedError):
                self._folder.mkdir(parents=True, exist_ok=True)
                lock = FileLock(_lock_file(file), timeout=1, thread_local=False)
                lock.acquire()
                self._locks[file] = lock

    def _file(self, path: Path) -> Path:
        return self._folder / f"{_key(path)}-{self._own}.json"

    def _found(self, key: str) -> list[KeptDraft]:
        found = []
        for file in self._folder.glob(f"{key}-*.json"):
            with suppress(OSError, ValueError, TypeError):
                draft = Draft(**json.loads(file.read_bytes()))
                found.append(KeptDraft(draft, file, file.stat().st_mtime))
        return sorted(found, key=lambda kept: -kept.changed)


def _lock_file(file: Path) -> Path:
    return file.with_suffix(".lock")


def _delete(file: Path) -> None:
    for each in (file, _lock_file(file)):
        with suppress(OSError):
            each.unlink()


def _key(path: Path) -> str:
    return sha256(os.fsencode(os.path.normcase(path))).hexdigest()[:24]
