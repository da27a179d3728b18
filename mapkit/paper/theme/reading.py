"""Reads a theme file, and all that it extends."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from mapkit.documents import limits
from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.findings.common_checks import THEME_CYCLE, THEME_FILE, UNKNOWN_THEME
from mapkit.documents.findings.finding import Finding, JsonPath
from mapkit.documents.json.source import Source
from mapkit.documents.named_files import theme_files, with_names
from mapkit.documents.paths import is_file
from mapkit.documents.rulesets.extends import Lineage, ancestors
from mapkit.documents.rulesets.inheritance import merge
from mapkit.documents.schema.file_schemas import theme_schema_of
from mapkit.documents.schema.from_models import Schema, schema_of
from mapkit.documents.schema.structure import Structure, built, refuse_newer_format
from mapkit.documents.wording import shown
from mapkit.paper.theme.model import Theme

# What a theme extends when it does not say, and what null goes back to.
_BASE = "color"
HEADING = ("format", "name", "description", "extends")
_SHIPPED = Path(__file__).with_name("shipped")


def shipped_themes() -> dict[str, Path]:
    return {path.stem: path for path in sorted(_SHIPPED.glob("*.json"))}


THEMES = Lineage("theme", shipped_themes, UNKNOWN_THEME, THEME_CYCLE)


@cache
def theme_schema() -> Schema:
    return theme_schema_of(schema_of(Theme))


def load_theme(name: str, folder: Path) -> Theme:
    """A shipped theme, or the file that `name` leads to from `folder`."""
    if name in shipped_themes():
        return _shipped(name)
    if not is_file(path := folder / name.replace("\\", "/")):
        raise MapkitError(f"{path}: no such theme file")
    return theme_in(Source.read(path, tolerant=True))


def theme_named_in(map: Source, name: str) -> Theme:
    """The same, with a file that is missing reported at its place in the map."""
    return theme_in(next(ancestors(map, ("print", "theme"), name, _parent, THEMES)))


def theme_in(source: Source) -> Theme:
    """Raises InvalidFile with every fault of the file and of those that it extends."""
    chain, findings = [source], []
    try:
        for parent in ancestors(source, "extends", _parent(source), _parent, THEMES):
            chain.append(parent)
    except InvalidFile as error:
        findings += error.findings
    findings += (
        each for layer in chain for each in sorted(_faults(layer), key=lambda f: (f.line, f.column))
    )
    if findings:
        raise InvalidFile(findings)
    settings: dict[str, Any] = {}
    for layer in reversed(chain):
        settings = merge(settings, _settings(layer))
    theme = built(Theme, merge(_settings(_base()), settings))
    if isinstance(theme, list):
        raise InvalidFile([source.locate(fault) for fault in theme])
    return theme


@cache
def _shipped(name: str) -> Theme:
    return theme_in(Source.read(shipped_themes()[name]))


@cache
def _base() -> Source:
    return Source.read(shipped_themes()[_BASE])


def _parent(source: Source) -> object:
    return source.data.get("extends") if isinstance(source.data, dict) else None


def _faults(layer: Source) -> Iterator[Finding]:
    if layer.path.parent == _SHIPPED:  # The tests check these, which saves every command the time.
        return
    refuse_newer_format(layer)
    if isinstance(layer.data, dict | list):
        _structure().refuse_crowded(layer)
    found = _structure().inspect(layer.data)
    yield from layer.flaws
    yield from map(layer.locate, found.faults[: limits.FINDINGS_SHOWN])
    for place, name in theme_files(layer.data):
        if place not in found.damaged and (problem := _unusable(place, _file(layer, name))):
            yield layer.locate(THEME_FILE.at(place, f"{shown(name)} {problem}"))


def _unusable(place: JsonPath, file: Path) -> str | None:
    # Imported here, as only a theme with files of its own needs the readers.
    from mapkit.paper.faces import read_face
    from mapkit.paper.pictures import read_picture

    if not is_file(file):
        return "is not a file; the path counts from this file's folder"
    try:
        (read_face if place[0] == "fonts" else read_picture)(file)
    except MapkitError as error:
        return str(error).removeprefix(f"{file}: ")
    return None


def _settings(layer: Source) -> dict[str, Any]:
    """With its files named in full, since each layer counts from a folder of its own."""
    files = {place: str(_file(layer, name).absolute()) for place, name in theme_files(layer.data)}
    data = with_names(layer.data, files)
    return {key: value for key, value in data.items() if key not in HEADING}


def _file(layer: Source, name: str) -> Path:
    return layer.folder / name.replace("\\", "/")


@cache
def _structure() -> Structure:
    return Structure(theme_schema())
