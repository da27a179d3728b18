"""Writes a set of printed files: all of them, or none."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.documents.writing import write_files, writing_to
from mapkit.maps.family import Loaded


@dataclass(frozen=True)
class Rendered:
    files: dict[Path, bytes]
    # What the designer should be told.
    notes: list[str] = field(default_factory=list)


def nothing_new(thing: str, path: Path) -> str:
    left = f"; {path} is from an earlier export" if path.is_file() else ""
    return f"no {thing} is new or changed, so nothing was written{left}"


def write_outputs(files: Mapping[Path, bytes], loaded: Loaded[Any, Any]) -> None:
    _refuse_to_harm(files, loaded)
    write_files(files)


def own_files(loaded: Loaded[Any, Any]) -> set[Path]:
    """The map, and whatever its print settings may name, such as a background picture."""
    named = (loaded.folder / value for _, value in loaded.map.print if isinstance(value, str))
    return {path.resolve() for path in (loaded.source.path, *named) if path.is_file()}


def _refuse_to_harm(files: Mapping[Path, bytes], loaded: Loaded[Any, Any]) -> None:
    sources = own_files(loaded)
    for path in files:
        if path.resolve() in sources:
            raise MapkitError(f"{path}: is one of the map's own files; write to another place")
        if path.is_file():
            # On Windows, this is where a PDF that is open in a viewer says so.
            with writing_to(path):
                path.open("r+b").close()
