"""Picks the maps and rulesets out of a folder that holds other JSON too."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from mapkit.documents import shipped
from mapkit.documents.decoding import decode, read_bytes
from mapkit.documents.errors import MapkitError
from mapkit.documents.paths import is_file, is_folder
from mapkit.maps.detect import map_keys, ruleset_keys
from mapkit.maps.family import FAMILIES, family_named

_KEY = re.compile(r'"([^"\\\n]{1,40})"\s*:')
_OUR_SCHEMA = re.compile(rf'"\$schema"\s*:\s*"[^"]*({"|".join(FAMILIES)})-(map|ruleset)\.schema')
_GAME = re.compile(rf'"game"\s*:\s*"({"|".join(FAMILIES)})"')
_EXTENDS = re.compile(r'"extends"\s*:\s*"([\w-]+)"')
_ANYWHERE = {"name", "description"}


def files_named(
    names: Sequence[str], *, only_ours: bool = False, shipped_too: bool = True
) -> Iterator[Path]:
    """The files behind some names. A name that leads to none is passed on, to be reported."""
    named = shipped.rulesets() | shipped.examples() if shipped_too else {}
    for name in names:
        if is_folder(name):
            found = [path for path in _json_files(Path(name)) if is_ours(path)]
            yield from found or [named.get(name, Path(name))]
        elif not is_file(name):
            yield named.get(name, Path(name))
        elif not only_ours or is_ours(Path(name)):
            yield Path(name)


def is_ours(path: Path) -> bool:
    """Whether a file is meant as a map or a ruleset, even a broken one."""
    if path.name == "map.json":
        return True
    try:
        text = decode(read_bytes(path), path, fallback="latin-1")
    except MapkitError:
        return False
    game = _GAME.search(text)
    family = family_named(game[1] if game else shipped.default("game"))
    keys, whole = _keys(text)
    if "$schema" in keys and _OUR_SCHEMA.search(text):
        return True
    if "extends" in keys and set(_EXTENDS.findall(text)) & shipped.rulesets().keys():
        return True
    return any(
        len((keys & known) - _ANYWHERE) >= 2
        and (not whole or len(keys & known) > len(keys - known))
        for known in (map_keys(family), ruleset_keys(family))
    )


def _keys(text: str) -> tuple[set[str], bool]:
    """The keys at the top, and True; or, if the text is broken, the first keys at any depth."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return set(_KEY.findall(text[:20_000])), False
    keys = data if isinstance(data, dict) else ()
    return {key for key in keys if key != "notes" and not key.startswith("x-")}, True


def _json_files(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not _is_tooling(Path(parent, name)))
        paths = (Path(parent, name) for name in sorted(files) if not name.startswith("."))
        yield from (path for path in paths if path.suffix.lower() == ".json" and path.is_file())


def _is_tooling(folder: Path) -> bool:
    hidden = folder.name.startswith(".") or folder.name == "node_modules"
    return hidden or (folder / "pyvenv.cfg").exists()
