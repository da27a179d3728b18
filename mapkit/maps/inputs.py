"""The files that a map is printed from, which no output may replace."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from mapkit.documents import limits
from mapkit.documents.errors import MapkitError
from mapkit.documents.json.source import Source
from mapkit.documents.named_files import is_theme_file, named_files, theme_files, without_face


def files_behind(data: Any, folder: Path) -> Iterator[Path]:
    for place, name in named_files(data):
        yield from _spellings(folder, name)
        if place == ("print", "theme"):
            yield from _behind_theme(folder / name.replace("\\", "/"))


def _behind_theme(path: Path) -> Iterator[Path]:
    with suppress(MapkitError):  # What cannot be read names nothing.
        for _ in range(limits.EXTENDS_DEPTH + 1):
            theme = Source.read(path, tolerant=True)
            for _, name in theme_files(theme.data):
                yield from _spellings(theme.folder, name)
            parent = theme.data.get("extends") if isinstance(theme.data, dict) else None
            if not isinstance(parent, str) or not is_theme_file(parent):
                return
            yield (path := theme.folder / parent.replace("\\", "/"))


def _spellings(folder: Path, name: str) -> set[Path]:
    return {folder / each for each in (name, without_face(name).replace("\\", "/"))}
