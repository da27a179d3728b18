"""Finds a ruleset or a theme, and all that it extends."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from mapkit.documents import limits, shipped
from mapkit.documents.decoding import read_text
from mapkit.documents.errors import InvalidFile
from mapkit.documents.findings.common_checks import LIMIT, RULESET_CYCLE, UNKNOWN_RULESET
from mapkit.documents.findings.finding import Check, JsonPath
from mapkit.documents.json.source import Source
from mapkit.documents.names import suggestion
from mapkit.documents.paths import LINK_LOOP, is_file, is_link_loop
from mapkit.documents.wording import shown


@dataclass(frozen=True)
class Lineage:
    """A kind of file that can extend another of its kind."""

    noun: str
    shipped: Callable[[], dict[str, Path]]
    unknown: Check
    cycle: Check


RULESETS = Lineage("ruleset", shipped.rulesets, UNKNOWN_RULESET, RULESET_CYCLE)


def ancestors(
    source: Source,
    key: str | JsonPath,
    name: object,
    parent_of: Callable[[Source], object],
    kind: Lineage = RULESETS,
) -> Iterator[Source]:
    """The file that `source` names under `key`, then the one that it extends, and so on."""
    chain = [source]
    depth = 0
    while isinstance(name, str):
        path = _find(name, source, key, kind)
        if any(os.path.realpath(path) == os.path.realpath(seen.path) for seen in chain):
            circle = " -> ".join(str(file) for file in (*(seen.path for seen in chain), path))
            raise _refusal(source, key, kind.cycle, f"the {kind.noun}s form a circle: {circle}")
        depth += key == "extends"
        if depth > limits.EXTENDS_DEPTH:
            message = f'"extends" goes past the limit of {limits.EXTENDS_DEPTH} deep'
            raise _refusal(source, key, LIMIT, f"{message}; merge some of the {kind.noun}s")
        source, key = _parsed(read_text(path), path), "extends"
        chain.append(source)
        yield source
        name = parent_of(source)


def _find(name: str, named_in: Source, key: str | JsonPath, kind: Lineage) -> Path:
    known = kind.shipped()
    if name in known:
        return known[name]
    folder = named_in.folder
    path = folder / name.replace("\\", "/")
    # A finding quotes its file, so a map from a stranger may not name just any file.
    is_json = name.lower().endswith(".json")
    if is_json and is_file(path):
        tidy = Path(os.path.normpath(path))
        return tidy if os.path.realpath(tidy) == os.path.realpath(path) else path
    if is_link_loop(path):
        raise _refusal(named_in, key, kind.unknown, f"{shown(name)} cannot be read: {LINK_LOOP}")
    beside = [file.name for file in sorted(folder.glob("*.json")) if file != named_in.path]
    if is_json or "/" in name:
        hint = suggestion(name, beside) or "; the path counts from this file's folder"
        raise _refusal(named_in, key, kind.unknown, f"there is no JSON file {shown(name)}{hint}")
    hint = suggestion(name, [f"{name}.json"] if f"{name}.json" in beside else known)
    raise _refusal(named_in, key, kind.unknown, f"no {kind.noun} is named {shown(name)}{hint}")


@lru_cache(maxsize=32)
def _parsed(text: str, path: Path) -> Source:
    """The maps of one run mostly share their rulesets, and what is learnt of each is kept by it."""
    return Source.parse(text, path, tolerant=True)


def _refusal(source: Source, key: str | JsonPath, check: Check, message: str) -> InvalidFile:
    return InvalidFile([source.locate(check.at((key,) if isinstance(key, str) else key, message))])
