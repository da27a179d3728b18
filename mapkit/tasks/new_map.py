"""The files of a new map's folder."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from mapkit.documents import shipped
from mapkit.documents.decoding import read_text
from mapkit.documents.errors import MapkitError
from mapkit.documents.json.editing import rewrite
from mapkit.documents.json.formatting import format_json
from mapkit.documents.json.source import Source
from mapkit.documents.names import suggestion
from mapkit.documents.writing import refuse_to_replace, write_files
from mapkit.maps.schemas import schema_path

MAP_FILE = Path("map.json")
_SCHEMAS = Path("schemas")
_IGNORE_FILE = Path(".gitignore")

# By their paths within the folder.
Files = dict[Path, bytes]


def example_files(name: str) -> Files:
    """A copy of a shipped example, with all that lies in its folder."""
    examples = shipped.examples()
    if name not in examples:
        raise MapkitError(f'no example is named "{name}"{suggestion(name, examples)}')
    folder = examples[name].parent
    files: Files = {}
    for file in sorted(path for path in folder.rglob("*") if path.is_file()):
        place = file.relative_to(folder)
        source = Source.read(file) if file.suffix == ".json" else None
        if source and (place == MAP_FILE or "$schema" in source.data):
            data, schema = _with_schema(source.data, place)
            files |= {place: rewrite(source.text, data).encode()} | schema
        else:
            files[place] = file.read_bytes()
    return files


def new_map_files(data: dict[str, Any]) -> Files:
    data, schema = _with_schema(data, MAP_FILE)
    return {MAP_FILE: format_json(data).encode()} | schema


def write_folder(folder: Path, files: Mapping[Path, bytes], force: bool = False) -> list[Path]:
    """Nothing is written if a file would be lost. A .gitignore that is there only gains lines."""
    if folder.exists() and not folder.is_dir():
        raise MapkitError(f"{folder}: is a file, and a new map needs a folder")
    refuse_to_replace(folder / MAP_FILE, force)
    contents = {folder / place: content for place, content in files.items()}
    for path, content in contents.items():
        if path == folder / _IGNORE_FILE and path.is_file():
            contents[path] = _with_lines(path, content.decode())
        elif not (path.is_file() and path.read_bytes() == content):
            refuse_to_replace(path, force)
    # The map comes last, so that a folder that holds one is whole.
    write_files(dict(sorted(contents.items(), key=lambda item: item[0] == folder / MAP_FILE)))
    return list(contents)


def _with_schema(data: dict[str, Any], place: Path) -> tuple[dict[str, Any], Files]:
    """The schema is copied in beside the map: that works offline, and on any machine."""
    kind: Literal["map", "ruleset"] = "map" if place == MAP_FILE else "ruleset"
    schema = schema_path(data.get("game", shipped.default("game")), kind)
    copy = _SCHEMAS / schema.name
    link = {"$schema": "../" * (len(place.parts) - 1) + copy.as_posix()}
    return link | data | link, {copy: schema.read_bytes()}


def _with_lines(path: Path, wanted: str) -> bytes:
    there = read_text(path, fallback="cp1252").splitlines()
    missing = "".join(f"{line}\n" for line in wanted.splitlines() if line not in there)
    content = path.read_bytes()
    gap = b"\n" if missing and content and not content.endswith(b"\n") else b""
    return content + gap + missing.encode()
