"""Writes files whole or not at all."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from mapkit.documents.errors import MapkitError
from mapkit.documents.paths import is_folder


def write_file(path: Path, content: str | bytes) -> None:
    write_files({path: content})


def write_files(files: Mapping[Path, str | bytes]) -> None:
    """No file is replaced until every one has been written in full beside its place."""
    targets = {path: path.resolve() for path in files}  # A link keeps pointing at its file.
    new_folders = {up for file in targets.values() for up in file.parents if not is_folder(up)}
    drafts: dict[Path, Path] = {}
    try:
        for path, target in targets.items():
            content = files[path]
            with writing_to(path):
                _refuse_all_but_a_file(path)
                target.parent.mkdir(parents=True, exist_ok=True)
                draft = drafts[path] = target.with_name(f".{os.urandom(8).hex()}.tmp")
                draft.write_bytes(content.encode() if isinstance(content, str) else content)
                if target.exists():
                    shutil.copymode(target, draft)
        for path, draft in drafts.items():
            with writing_to(path):
                draft.replace(targets[path])
    finally:
        for draft in drafts.values():
            with suppress(OSError):  # It took its place, or was never made.
                draft.unlink()
        for folder in sorted(new_folders, reverse=True):
            with suppress(OSError):  # Only a folder that was made in vain is empty.
                folder.rmdir()


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise MapkitError(f"{path}: cannot be written: {error.strerror}") from error


def refuse_to_replace(path: Path, force: bool) -> None:
    if path.exists() and not force:
        raise MapkitError(f"{path}: exists already; add --force to replace it")


def _refuse_all_but_a_file(path: Path) -> None:
    """Renaming a draft over a pipe or a device would destroy it."""
    if path.is_dir():
        raise MapkitError(f"{path}: cannot be written: it is a folder")
    if path.exists() and not path.is_file():
        raise MapkitError(f"{path}: cannot be written: it is not an ordinary file")
