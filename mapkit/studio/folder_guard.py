"""Keeps a map from leading the studio to any file outside the map's own folder."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from mapkit.documents import shipped
from mapkit.documents.errors import InvalidFile
from mapkit.documents.findings.finding import Check, Finding, JsonPath
from mapkit.documents.json.editing import rewrite
from mapkit.documents.json.source import Source
from mapkit.documents.model import is_remark
from mapkit.documents.named_files import named_files, theme_files, with_names
from mapkit.maps.inputs import files_behind
from mapkit.paper.theme.reading import shipped_themes

_OUTSIDE_FOLDER = Check("outside-folder", "error", "The studio opens no file outside the folder.")
_MESSAGE = (
    "this leads to a file outside the map's folder, which the studio does not open; "
    "copy the file into the folder, and name it there"
)
_THEME = ("print", "theme")
# For the settings that cannot be null.
_UNSET: dict[JsonPath, object] = {
    ("print", "coast"): False,
    ("print", "words"): {},
    _THEME: "color",
}
_PROSE = ("name", "description")


def is_inside(path: Path, folder: Path) -> bool:
    """With every link followed."""
    try:
        # Checked by name first, as Windows calls on a server just to resolve a path that names it.
        named_inside = Path(os.path.normpath(path)).is_relative_to(folder)
        return named_inside and Path(os.path.realpath(path)).is_relative_to(folder.resolve())
    except (OSError, ValueError):
        return False


def confined(source: Source) -> tuple[Source, list[Finding]]:
    """The map without the settings that lead outside, and a finding for each of them."""
    places = list(_leading_outside(source)) if isinstance(source.data, dict) else []
    if not places:
        return source, []
    # Replaced and not removed, so that the lines of other findings stay true.
    data = with_names(source.data, {place: _UNSET.get(place) for place in places})
    findings = [source.locate(_OUTSIDE_FOLDER.at(place, _MESSAGE)) for place in places]
    return Source.parse(rewrite(source.text, data), source.path, tolerant=True), findings


def files_named(source: Source) -> Iterator[Path]:
    """All that a confined map is read with, as far as can be told, whether they exist or not."""
    yield from files_behind(source.data, source.folder)
    for _, ruleset in _rulesets_named(source.data, source.folder):
        yield from _reached(ruleset, _named_by_ruleset)


def _leading_outside(source: Source) -> Iterator[JsonPath]:
    folder = source.folder
    for place, name in named_files(source.data):
        paths = (folder / name, folder / name.replace("\\", "/"))
        if not all(is_inside(path, folder) for path in paths) or (
            place == _THEME and not _stays_inside(paths[1], folder, _named_by_theme)
        ):
            yield place
    for key, path in _rulesets_named(source.data, folder):
        if not _stays_inside(path, folder, _named_by_ruleset):
            yield (key,)


def _rulesets_named(data: Any, folder: Path) -> Iterator[tuple[str, Path]]:
    """Under any key, as the validator reads a misspelt "ruleset" or "extends" as meant."""
    known = shipped.rulesets()
    for key, name in data.items() if isinstance(data, dict) else ():
        if isinstance(name, str) and name not in known and key not in _PROSE and not is_remark(key):
            yield key, folder / name.replace("\\", "/")


def _named_by_ruleset(source: Source) -> Iterator[Path]:
    return (parent for _, parent in _rulesets_named(source.data, source.folder))


def _named_by_theme(source: Source) -> Iterator[Path]:
    names = [name for _, name in theme_files(source.data)]
    parent = source.data.get("extends") if isinstance(source.data, dict) else None
    if isinstance(parent, str) and parent not in shipped_themes():
        names.append(parent)
    return (source.folder / name.replace("\\", "/") for name in names)


def _stays_inside(first: Path, folder: Path, named_by: Callable[[Source], Iterator[Path]]) -> bool:
    """Whether a file is inside, and all that it names, and all that those name."""
    return all(is_inside(path, folder) for path in _reached(first, named_by))


def _reached(first: Path, named_by: Callable[[Source], Iterator[Path]]) -> Iterator[Path]:
    """Each is given before it is read."""
    waiting, seen = [first], set()
    while waiting:
        yield (path := waiting.pop())
        place = os.path.realpath(path), os.path.realpath(path.parent)
        if place not in seen and os.path.isfile(path):  # noqa: PTH113 (it never raises)
            seen.add(place)
            with suppress(InvalidFile):  # The validator reports it.
                waiting += named_by(Source.read(path, tolerant=True))
