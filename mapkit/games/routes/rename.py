"""Renames a city or a country wherever a map names it."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from pydantic import TypeAdapter, ValidationError

from mapkit.documents.errors import MapkitError
from mapkit.documents.model import Name
from mapkit.documents.names import normal, suggestion
from mapkit.documents.wording import printable, shown

# The way to every place where a city or a country is named; * is each entry of a list.
_DEFINITIONS = ("cities/*/name", "countries/*/name")
_USES = (
    "cities/*/label",
    "routes/*/from",
    "routes/*/to",
    "countries/*/ends/*",
    "districts/*/cities/*",
    "bonus_lines/*/via/*",
    "tickets/*/from",
    "tickets/*/to",
    "tickets/*/destinations/*/to",
    "layout/curves/*/from",
    "layout/curves/*/to",
)


def rename_place(data: dict[str, Any], old: str, new: str) -> dict[str, Any]:
    """A copy of a map's data. A label that repeats the old name follows it; any other stays."""
    renamed = deepcopy(data)
    known = [normal(holder[key]) for holder, key in _names(renamed, _DEFINITIONS)]
    if normal(old) not in known:
        raise MapkitError(f"no city or country is named {shown(old)}{suggestion(old, known)}")
    if normal(new) in known and normal(new) != normal(old):
        raise MapkitError(f"the name {shown(new)} is taken; choose another")
    if not _is_name(new):
        raise MapkitError(f"{shown(new)} cannot be a name: use 1 to 200 letters on one line")
    for holder, key in _names(renamed, _DEFINITIONS + _USES):
        # Another city's label is that city's own, even where it reads the same.
        own = key != "label" or holder.get("name") == normal(new)
        if own and normal(holder[key]) == normal(old):
            holder[key] = normal(new)
    return renamed


def _is_name(text: str) -> bool:
    try:
        TypeAdapter(Name).validate_python(text)
    except ValidationError:
        return False
    return printable(text) == text


def _names(data: dict[str, Any], ways: tuple[str, ...]) -> Iterator[tuple[Any, str | int]]:
    for way in ways:
        yield from _texts_at(data, way.split("/"))


def _texts_at(holder: Any, steps: list[str]) -> Iterator[tuple[Any, str | int]]:
    """Each text at the end of a way, as its holder and key. A faulty entry is passed over."""
    keys: list[str] | range = []
    if steps[0] == "*" and isinstance(holder, list):
        keys = range(len(holder))
    elif isinstance(holder, dict) and steps[0] in holder:
        keys = [steps[0]]
    for key in keys:
        if len(steps) > 1:
            yield from _texts_at(holder[key], steps[1:])
        elif isinstance(holder[key], str):
            yield holder, key
