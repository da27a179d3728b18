"""Writes a set of files whole or not at all."""

import os
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from mapkit.documents.errors import MapkitError
from mapkit.documents.paths import LINK_LOOP, identities, identity, is_folder, is_link_loop, real

# The first half of the name is the number of the process that made it.
_SCRATCH = re.compile(r"\.([0-9a-f]{8})[0-9a-f]{8}\.tmp")


def write_file(path: Path, content: str | bytes) -> None:
    write_files({path: content})


def write_files(
    files: Mapping[Path, str | bytes], moves: Mapping[Path, Path | None] | None = None
) -> None:
    """Nothing changes until every file is written in full beside its place; a failure undoes all.

    `moves` first takes files that are there to another name, or with None, away.
    """
    for path in files:
        refuse_unwritable(path)
    with ExitStack() as tidying, ExitStack() as undoing:
        change = _Change(tidying, undoing)
        drafts = {path: change.draft(path, content) for path, content in files.items()}
        for path, place in (moves or {}).items():
            change.move(path, place)
        for number, (path, draft) in enumerate(drafts.items(), 1):
            change.put_in_place(path, draft, is_last=number == len(drafts))
        undoing.pop_all()


class _Change:
    def __init__(self, tidying: ExitStack, undoing: ExitStack) -> None:
        self._tidying, self._undoing = tidying, undoing
        self._unrestored: set[Path] = set()

    def draft(self, path: Path, content: str | bytes) -> Path:
        target = real(path)  # A link keeps pointing at its file.
        with _writing_to(path):
            self._make_folder(target.parent)
            draft = self._scratch_beside(target)
            draft.write_bytes(content.encode() if isinstance(content, str) else content)
            if target.exists():
                shutil.copymode(target, draft)
        return draft

    def move(self, path: Path, place: Path | None) -> None:
        source = real(path)
        with _writing_to(path):
            place = place or self._scratch_beside(source)
            self._make_folder(place.parent)
            self._undoing.callback(self._restore, place, source)
            source.replace(place)

    def put_in_place(self, path: Path, draft: Path, is_last: bool) -> None:
        target = real(path)
        # The last step needs no way back, so a file that is written alone is never missing.
        if not is_last and target.exists():
            self.move(path, None)
        elif not is_last:
            self._undoing.callback(self._remove, target)
        with _writing_to(path):
            draft.replace(target)

    def _make_folder(self, folder: Path) -> None:
        if not is_folder(folder) and folder != folder.parent:
            self._make_folder(folder.parent)
            folder.mkdir(exist_ok=True)
            self._tidying.callback(remove_if_empty, folder)

    def _scratch_beside(self, path: Path) -> Path:
        scratch = path.with_name(f".{os.getpid():08x}{os.urandom(4).hex()}.tmp")
        self._tidying.callback(self._remove, scratch)
        return scratch

    def _restore(self, place: Path, source: Path) -> None:
        try:
            place.replace(source)
        except OSError:
            self._unrestored.add(place)

    def _remove(self, path: Path) -> None:
        if path not in self._unrestored:
            with suppress(OSError):  # It took its place, or was never made.
                path.unlink()


def remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        if folder != Path.cwd():
            folder.rmdir()


def clear_leftovers(folders: Iterable[Path]) -> None:
    """Remove the half-written files of a mapkit that was killed."""
    for folder in folders:
        with suppress(OSError):
            for file in list(folder.glob(".*.tmp")):
                if (name := _SCRATCH.fullmatch(file.name)) and not _is_running(int(name[1], 16)):
                    file.unlink()
                    remove_if_empty(folder)


def _is_running(process: int) -> bool:
    # Windows has no harmless signal to ask with. There, a file that is being written is locked.
    if os.name == "nt" or process in (0, os.getpid()):
        return False
    try:
        os.kill(process, 0)
    except (OSError, OverflowError):
        return False
    return True


@contextmanager
def _writing_to(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        is_locked = isinstance(error, PermissionError) and os.access(real(path), os.W_OK)
        advice = "; if it is open in another program, close it there" * is_locked
        cause = error.strerror or error
        raise MapkitError(f"{path}: cannot be written: {cause}{advice}") from error


def refuse_to_replace(path: Path, force: bool) -> None:
    with _writing_to(path):
        if path.exists() and not force:
            raise MapkitError(f"{path}: exists already; add --force to replace it")
    refuse_unwritable(path)


def refuse_inputs(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    read = identities(inputs)
    for path in outputs:
        if identity(path) in read:
            raise MapkitError(f"{path}: is one of the map's own files; write to another place")


def refuse_unwritable(path: Path) -> None:
    """Renaming a draft into place would go past the read-only mark, and destroy a pipe."""
    with _writing_to(path):
        if is_link_loop(path):
            cause = LINK_LOOP
        elif not path.exists():
            return
        elif path.is_dir():
            cause = "it is a folder"
        elif not path.is_file():
            cause = "it is not an ordinary file"
        elif not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
            cause = "it is read-only"
        else:
            return
    raise MapkitError(f"{path}: cannot be written: {cause}")
