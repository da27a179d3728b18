"""Loads a map as it was at a git revision, with the rulesets that it had then."""

import os
import posixpath
import subprocess
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mapkit.documents import limits, shipped
from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.json.source import Source
from mapkit.maps.family import Loaded
from mapkit.maps.load import load_map


def load_version(
    name: str, variants: Sequence[str] = (), *, draft: bool = False
) -> Loaded[Any, Any]:
    """A map by any of its usual names, or as REV:PATH."""
    if ":" not in name or Path(name).drive or os.path.lexists(name):
        return load_map(name, variants, draft=draft)
    revision, _, path = name.partition(":")
    place = _find_map(revision, path)
    with TemporaryDirectory() as folder:
        root = Path(folder).resolve()
        _copy_with_rulesets(revision, place, root)
        try:
            loaded = load_map(root / place, variants, draft=draft)
        except InvalidFile as error:
            findings = [replace(f, file=_as_typed(f.file, root, revision)) for f in error.findings]
            raise InvalidFile(findings) from error
        except MapkitError as error:
            raise MapkitError(_as_typed(str(error), root, revision)) from error
    return replace(loaded, source=replace(loaded.source, path=Path(f"{revision}:{place}")))


def _as_typed(text: str, root: Path, revision: str) -> str:
    return text.replace(f"{root}{os.sep}", f"{revision}:")


def _find_map(revision: str, path: str) -> str:
    """The map's path from the repository's top. As in git, PATH starts there, or here with ./

    One that is not found from the top is tried from here too, which is what people mean.
    """
    name = f"{revision}:{path}"
    here = os.fsdecode(_git(name, "rev-parse", "--show-prefix")).rstrip("\r\n")
    if revision and _read(f"{revision}^{{tree}}", "tree") is None:
        raise MapkitError(f'{name}: no such file, and git knows no revision "{revision}"')
    typed = path.replace(os.sep, "/")
    for start in (here,) if typed.split("/")[0] in (".", "..") else ("", here):
        for ending in ("", "map.json"):
            place = posixpath.normpath(posixpath.join(start, typed, ending))
            if _is_inside(place) and _read(f"{revision}:{place}") is not None:
                return place
    raise MapkitError(f"{name}: no such map at that revision")


def _copy_with_rulesets(revision: str, place: str, root: Path) -> None:
    """Whatever is missing or wrong is left for the loader to report."""
    for key in ("ruleset", *["extends"] * limits.EXTENDS_DEPTH):
        content = _read(f"{revision}:{place}") if _is_inside(place) else None
        if content is None:
            return
        copy = root / place
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(content)
        try:
            data = Source.read(copy).data
        except MapkitError:
            return
        named = data.get(key) if isinstance(data, dict) else None
        if not isinstance(named, str) or named in shipped.rulesets():
            return
        place = posixpath.normpath(posixpath.join(posixpath.dirname(place), named))


def _is_inside(place: str) -> bool:
    return not Path(place).anchor and ".." not in Path(place).parts


def _read(name: str, kind: str = "blob") -> bytes | None:
    """The content of a git object. Its name goes through stdin, so it is never an option."""
    if "\n" in name:
        return None
    answer = _git(name, "cat-file", "--batch", "--follow-symlinks", asked=name + "\n")
    header, _, content = answer.partition(b"\n")
    words = header.split()
    found = len(words) == 3 and words[1] == kind.encode() and words[2].isdigit()
    return content[: int(words[2])] if found else None


def _git(name: str, *arguments: str, asked: str = "") -> bytes:
    try:
        done = subprocess.run(["git", *arguments], input=os.fsencode(asked), capture_output=True)
    except OSError as error:
        raise MapkitError(f"{name}: no such file, and git cannot be run to look for it") from error
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise MapkitError(f"{name}: no such file, and git says: {said}")
    return done.stdout
