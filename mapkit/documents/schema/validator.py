"""jsonschema's validator, with the same verdicts, made quick on large files."""

import re
from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from mapkit.documents.schema.from_models import Schema, types_of

_PLAIN_KEYWORDS = {"type", "minimum", "maximum", "maxLength", "pattern"}
_LIST_KEYWORDS = {"type", "items", "minItems", "maxItems"}
_OBJECT_KEYWORDS = {"type", "properties", "required", "additionalProperties", "patternProperties"}
_KINDS = {str: {"string"}, int: {"integer", "number"}, float: {"number"}}


def _max_items(validator: Any, most: int, value: Any, _: Schema) -> Iterator[ValidationError]:
    """The library's own message would spell the whole list out."""
    if isinstance(value, list) and len(value) > most:
        yield ValidationError("too many entries")


def _items(validator: Any, items: Any, value: Any, schema: Schema) -> Iterator[ValidationError]:
    """A list that is past its limit is refused as a whole, and so at once."""
    if isinstance(value, list) and len(value) <= schema.get("maxItems", len(value)):
        for index in range(len(schema.get("prefixItems", ())), len(value)):
            if not _is_plainly_valid(value[index], items):
                yield from validator.descend(value[index], items, path=index)


def _properties(validator: Any, known: Any, value: Any, _: Schema) -> Iterator[ValidationError]:
    for key, inner in value.items() if isinstance(value, dict) else ():
        if key in known and not _is_plainly_valid(inner, known[key]):
            yield from validator.descend(inner, known[key], path=key, schema_path=key)


def _is_plainly_valid(value: Any, schema: Schema) -> bool:
    """A short cut for good entries of names and numbers, which are nearly all of a map.

    Whatever it does not accept is jsonschema's to judge.
    """
    if type(value) is dict:
        return _is_plain_object(value, schema)
    if type(value) is list:
        fits = schema.get("minItems", 0) <= len(value) <= schema.get("maxItems", len(value))
        is_plain = schema.keys() <= _LIST_KEYWORDS and "array" in types_of(schema) and fits
        return is_plain and all(_is_plainly_valid(item, schema.get("items", {})) for item in value)
    if not schema.keys() <= _PLAIN_KEYWORDS or _KINDS.get(type(value), set()).isdisjoint(
        types_of(schema)
    ):
        return False
    if isinstance(value, str):
        short = len(value) <= schema.get("maxLength", len(value))
        return short and bool(re.search(schema.get("pattern", ""), value))
    return bool(schema.get("minimum", value) <= value <= schema.get("maximum", value))


def _is_plain_object(value: dict[str, Any], schema: Schema) -> bool:
    known = schema.get("properties", {})
    return (
        schema.keys() <= _OBJECT_KEYWORDS
        and "object" in types_of(schema)
        and known.keys() >= value.keys() >= set(schema.get("required", ()))
        # Remarks, the one pattern in these schemas, may hold anything.
        and not any(schema.get("patternProperties", {}).values())
        and all(_is_plainly_valid(inner, known[key]) for key, inner in value.items())
    )


Validator = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator, {"items": _items, "maxItems": _max_items, "properties": _properties}
)
