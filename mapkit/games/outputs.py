"""Writes a set of printed files: all of them, or none."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.games.loaded import Loaded


def write_outputs(files: Mapping[Path, bytes], loaded: Loaded[Any, Any]) -> None:
    """No file is replaced until every one has been written in full beside its place."""
    _refuse_to_harm(files, loaded)
    targets = {path: path.resolve() for path in files}
    new_folders = {up for target in targets.values() for up in target.parents if not up.exists()}
    drafts: dict[Path, Path] = {}
    try:
        for path, target in targets.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = target.with_name(f".{os.urandom(8).hex()}.tmp")
            drafts[path].write_bytes(files[path])
            if target.exists():
                # On Windows, this is where a PDF that is open in a viewer says so.
                target.open("r+b").close()
                shutil.copymode(target, drafts[path])
        for path, draft in drafts.items():
            draft.replace(targets[path])
    except OSError as error:
        raise MapkitError(f"{path}: cannot be written: {error.strerror}") from error
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
        for folder in sorted(new_folders, reverse=True):
            with suppress(OSError):  # Only a folder that was made in vain is empty.
                folder.rmdir()


def own_files(loaded: Loaded[Any, Any]) -> set[Path]:
    """The map, and whatever its print settings may name, such as a background picture."""
    named = (loaded.folder / value for _, value in loaded.map.print if isinstance(value, str))
    return {path.resolve() for path in (loaded.source.path, *named) if path.is_file()}


def _refuse_to_harm(files: Mapping[Path, bytes], loaded: Loaded[Any, Any]) -> None:
    sources = own_files(loaded)
    for path in files:
        if path.resolve() in sources:
            raise MapkitError(f"{path}: is one of the map's own files; write to another place")
        if path.is_dir():
            raise MapkitError(f"{path}: cannot be written: it is a folder")
        if path.exists() and not path.is_file():
            raise MapkitError(f"{path}: cannot be written: it is not an ordinary file")
