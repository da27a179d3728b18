"""The manual's table of one family's settings, from its schema."""

import json
import re
from collections.abc import Iterator
from typing import Any

from mapkit.documents import shipped
from mapkit.documents.schema.from_models import Schema
from mapkit.maps.family import family_named
from mapkit.maps.schemas import settings_schema

TYPES = {"integer": "whole number", "string": "text", "boolean": "`true` or `false`"}
# Longer values are left to `mapkit rules`.
LONGEST_VALUE = 160
LARGEST_NUMBERED_KEY = 1000


def settings_table(game: str) -> str:
    name = shipped.default(f"{game} ruleset")
    ruleset = json.loads(shipped.rulesets()[name].read_bytes())
    rows = rows_within(settings_schema(family_named(game)), "", ruleset)
    return (
        f"The defaults are those of the ruleset `{name}`.\n\n"
        "| Key | Type | Default | Meaning |\n|---|---|---|---|\n"
    ) + "".join("| " + " | ".join(c.replace("|", "\\|") for c in row) + " |\n" for row in rows)


def rows_within(schema: Schema, path: str, given: Any) -> Iterator[tuple[str, str, str, str]]:
    """A row for each setting inside `schema`. `given` is the default ruleset's value there."""
    given = given if isinstance(given, dict) else {}
    for key, inner in schema.get("properties", {}).items():
        place = f"{path}.{key}".lstrip(".")
        default = _default(inner, given.get(key), key in schema.get("required", ()))
        yield f"`{place}`", type_in_words(inner), default, inner["description"]
        yield from rows_within(inner, place, given.get(key))
    if isinstance(entry := schema.get("additionalProperties"), dict):
        yield from rows_within(entry, f"{path}.NAME", None)
    if isinstance(item := schema.get("items"), dict):
        yield from rows_within(item, f"{path}[]", None)
    for choice in _choices(schema):
        yield from rows_within(choice, path, given)


def type_in_words(schema: Schema) -> str:
    if "$ref" in schema:
        raise ValueError(f"the reference of settings cannot follow {schema['$ref']}")
    if choices := _choices(schema):
        return ", or ".join(dict.fromkeys(filter(None, map(type_in_words, choices))))
    if "const" in schema:
        return _code(schema["const"])
    if "enum" in schema:
        return "one of " + ", ".join(_code(value) for value in schema["enum"] if value is not None)
    kinds = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    if {"string", "object"} <= set(kinds) and "properties" not in schema:
        return "text, or one for each language"
    return ", or ".join(_kind(kind, schema) for kind in kinds if kind != "null")


def _kind(kind: str, schema: Schema) -> str:
    if kind == "array":
        items = schema.get("prefixItems") or [schema["items"]]
        each = " then ".join(dict.fromkeys(map(type_in_words, items)))
        return f"list{_bounds(schema, 'minItems', 'maxItems', ' of {}')}, each: {each}"
    if kind == "object" and isinstance(entry := schema.get("additionalProperties"), dict):
        count = _bounds(schema, "minProperties", "maxProperties", " ({})")
        return f"by {_keys(schema.get('propertyNames', {}))}{count}, each: {type_in_words(entry)}"
    if kind == "string":
        return "text" + _bounds(schema, "minLength", "maxLength", " of {} letters")
    return TYPES.get(kind, kind) + _bounds(schema, "minimum", "maximum", ", {}")


def _keys(names: Schema) -> str:
    if "enum" in names:
        return "key, " + type_in_words(names)
    pattern = re.compile(names.get("pattern", ""))
    numbers = [n for n in range(LARGEST_NUMBERED_KEY + 1) if pattern.search(str(n))]
    if numbers and not pattern.search("a"):
        return f"number from {numbers[0]} to {numbers[-1]}"
    return "name" if pattern.search("A") else "lower-case name"


def _bounds(schema: Schema, lowest: str, highest: str, wording: str) -> str:
    low, high = schema.get(lowest), schema.get(highest)
    if high is None:
        return "" if low is None else wording.format(f"{low:,} or more")
    return wording.format(f"up to {high:,}" if low is None else f"{low:,} to {high:,}")


def _default(schema: Schema, given: Any, is_required: bool) -> str:
    value = schema.get("default") if given is None else given
    if value is None:
        return "required" if is_required else "none"
    if "properties" in schema:
        return ""
    return _code(value) if len(_code(value)) <= LONGEST_VALUE else "see `mapkit rules`"


def _choices(schema: Schema) -> list[Schema]:
    return [*schema.get("anyOf", ()), *schema.get("oneOf", ())]


def _code(value: Any) -> str:
    return f"`{json.dumps(value, ensure_ascii=False)}`"
