"""Renames a city or a country wherever a map names it."""

import re
from copy import deepcopy
from functools import reduce
from typing import Any, cast

from pydantic import TypeAdapter, ValidationError

from mapkit.documents.errors import MapkitError
from mapkit.documents.model import Name
from mapkit.documents.names import normal, suggestion
from mapkit.documents.wording import printable, shown
from mapkit.games.routes.model.place_names import names_at, uses, uses_in_rules, values_at

_PROSE = {
    "tickets/*/problem": "the news item",
    "tickets/*/text": "the ticket text",
    "cities/*/label": "the city label",
    "routes/*/name": "the route name",
    "bonus_lines/*/name": "the bonus line",
    "print/labels/*/text": "the board label",
    "rules/rulebook": "the rulebook paragraph",
}


def rename_place(data: dict[str, Any], old: str, new: str) -> dict[str, Any]:
    """A copy of a map's data. A label that repeats the old name follows it; any other stays."""
    renamed = deepcopy(data)
    definitions = names_at(data, "cities/*/name", "countries/*/name")
    known = [normal(name) for _, name in definitions]
    if normal(old) not in known:
        raise MapkitError(f"no city or country is named {shown(old)}{suggestion(old, known)}")
    if normal(new) in known and normal(new) != normal(old):
        raise MapkitError(f"the name {shown(new)} is taken; choose another")
    if not _is_name(new):
        raise MapkitError(f"{shown(new)} cannot be a name: use 1 to 200 letters on one line")
    labels = names_at(data, "cities/*/label")
    for (*way, key), name in (*definitions, *labels, *uses(data), *uses_in_rules(data)):
        holder = reduce(lambda outer, step: outer[step], way, cast(Any, renamed))
        # Another city's label is that city's own, even where it reads the same.
        own = key != "label" or holder.get("name") == normal(new)
        if own and normal(name) == normal(old):
            holder[key] = normal(new)
    return renamed


def mentions(data: dict[str, Any], name: str) -> list[str]:
    """Where a name stands in the designer's own prose, which no renaming can safely change."""
    # An ending may follow, as in "Lunds", but a name is not found inside a word.
    word = re.compile(rf"(?<!\w){re.escape(normal(name))}(?!\w{{4}})", re.IGNORECASE)
    return [
        f"{kind} {shown(text)}"
        for way, kind in _PROSE.items()
        for _, value in values_at(data, way)
        for text in _texts(value)
        if word.search(normal(text))
    ]


def _texts(value: Any) -> list[str]:
    if isinstance(value, dict):
        return [text for inner in value.values() for text in _texts(inner)]
    return [value] if isinstance(value, str) else []


def _is_name(text: str) -> bool:
    try:
        TypeAdapter(Name).validate_python(text)
    except ValidationError:
        return False
    return printable(text) == text
