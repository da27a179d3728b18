"""Puts what jsonschema and pydantic object to into a designer's words."""

import re
from typing import TYPE_CHECKING, Any

from mapkit.documents.findings.common_checks import BAD_VALUE, LIMIT, WRONG_TYPE
from mapkit.documents.findings.finding import Fault, JsonPath
from mapkit.documents.model import NAME_PATTERN
from mapkit.documents.names import closest, suggestion
from mapkit.documents.schema.from_models import Schema, types_of
from mapkit.documents.wording import counted, listed, shown

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

_KINDS = {
    "string": "a text in quotes",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list in [ ]",
    "object": "an object in { }",
}
_UNITS = {"Items": ("entry", "entries"), "Properties": ("key", "keys"), "Length": ("letter", None)}
_QUOTED_LITERAL = re.compile(r"-?\d+(\.\d+)?|true|false")
_HEX_COLOR = re.compile(r"\^#\[[-0-9a-fA-F]+\]\{6\}\$")


def subject(path: JsonPath) -> str:
    if not path:
        return "the file"
    if isinstance(path[-1], str):
        return shown(path[-1])
    return f"entry {path[-1] + 1} of {subject(path[:-1])}"


def complaint(path: JsonPath, keyword: str, schema: Schema, value: Any) -> Fault:
    """The fault of a value that breaks one keyword of its schema."""
    name = subject(path)
    if keyword == "type":
        kinds = [_KINDS[kind] for kind in types_of(schema) if kind != "null"]
        return WRONG_TYPE.at(path, f"{name} must be {_wrong_type(kinds, value)}")
    if keyword in ("maxItems", "maxProperties", "maxLength"):
        size = counted(len(value), *_UNITS[keyword[3:]])
        return LIMIT.at(path, f"{name} has {size}, past the limit of {schema[keyword]:,}")
    if keyword in ("minItems", "minProperties", "minLength"):
        size = counted(schema[keyword], *_UNITS[keyword[3:]])
        return BAD_VALUE.at(path, f"{name} needs at least {size}")
    if keyword == "maximum":
        message = f"{name} is {shown(value)}, past the limit of {_number(schema[keyword])}"
        return LIMIT.at(path, f"{message}; use {_range(schema)}")
    if keyword.lower().endswith(("minimum", "maximum")):
        return BAD_VALUE.at(path, f"{name} must be {_range(schema)}, not {shown(value)}")
    return BAD_VALUE.at(path, f"{name} cannot be {shown(value)}{advice(schema, value)}")


def no_such_form(path: JsonPath, choices: list[Schema], value: Any) -> Fault:
    """The fault of a value that may take several forms, such as a number or one of some words."""
    kinds = list(dict.fromkeys(kind for choice in choices for kind in types_of(choice)))
    forms = [form for choice in choices for form in _forms(choice)]
    if not isinstance(value, str) or "string" not in kinds:
        return WRONG_TYPE.at(path, f"{subject(path)} must be {_wrong_type(forms, value)}")
    words = [word for word in _choices({"anyOf": choices}) if isinstance(word, str)]
    if closest(value, words):
        return complaint(path, "enum", {"enum": words}, value)
    return BAD_VALUE.at(path, f"{subject(path)} must be {_wrong_type(forms, value)}")


def advice(schema: Schema, value: Any) -> str:
    """The end of a message about a value that is not among those that a schema allows."""
    if choices := _choices(schema):
        texts = all(isinstance(choice, str) for choice in [value, *choices])
        hint = suggestion(value, choices) if texts else ""
        return hint or f"; use {listed(map(shown, choices), 'or')}"
    if "anyOf" in schema:
        return advice(schema["anyOf"][0], value)
    if "patternErrorMessage" in schema:  # Editors show it too.
        return f"; {schema['patternErrorMessage']}"
    pattern = schema.get("pattern", "")
    if pattern == NAME_PATTERN:
        return "; a name is 1 to 200 letters on one line, and not blank"
    if _HEX_COLOR.fullmatch(pattern):
        return '; write a colour as #rrggbb, such as "#32cd32"'
    if numbers := [n for n in range(100) if pattern and re.fullmatch(pattern, str(n))]:
        return f"; use a number from {numbers[0]} to {numbers[-1]}"
    return f"; it must match the pattern {pattern}" if pattern else ""


def model_complaint(error: "ErrorDetails", data: Any) -> Fault:
    """The fault behind a rule of a model that no schema can state."""
    path: JsonPath = ()
    for step in error["loc"]:
        if isinstance(data, dict | list) and step in (
            data if isinstance(data, dict) else range(len(data))
        ):
            path, data = (*path, step), data[step]  # type: ignore[index]
    reason = error["msg"].removeprefix("Value error, ")
    return BAD_VALUE.at(path, f"{subject(path)} is not valid: {reason[:1].lower()}{reason[1:]}")


def _choices(schema: Schema) -> list[Any]:
    own = [schema["const"]] if "const" in schema else schema.get("enum", [])
    inner = [choice for branch in schema.get("anyOf", []) for choice in _choices(branch)]
    return [choice for choice in own + inner if choice is not None]


def _forms(schema: Schema) -> list[str]:
    if choices := _choices(schema):
        return [shown(choice) for choice in choices]
    if keys := schema.get("properties"):
        return [f"an object with the keys {listed(map(shown, keys))}"]
    return [_KINDS[kind] for kind in types_of(schema) if kind != "null"]


def _wrong_type(forms: list[str], value: Any) -> str:
    wanted = listed(dict.fromkeys(forms), "or")
    if isinstance(value, list | dict):
        return f"{wanted}, not {'a list' if isinstance(value, list) else 'an object'}"
    if isinstance(value, str) and _QUOTED_LITERAL.fullmatch(value):
        return f"{wanted}, not the text {shown(value)}; remove the quotes"
    return f"{wanted}, not {shown(value)}"


def _range(schema: Schema) -> str:
    if "minimum" in schema and "maximum" in schema:
        return f"a number from {_number(schema['minimum'])} to {_number(schema['maximum'])}"
    bounds = {
        "minimum": "at least",
        "exclusiveMinimum": "above",
        "maximum": "at most",
        "exclusiveMaximum": "below",
    }
    parts = [f"{words} {_number(schema[key])}" for key, words in bounds.items() if key in schema]
    return f"a number that is {listed(parts)}"


def _number(value: float) -> str:
    return f"{int(value) if value == int(value) else value:,}"
