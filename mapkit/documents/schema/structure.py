"""The structure pass: a file against its schema, so that editors and mapkit agree."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from typing import Any, TypeVar

import pydantic
from jsonschema import ValidationError

from mapkit.documents import limits
from mapkit.documents.errors import InvalidFile
from mapkit.documents.findings import common_checks
from mapkit.documents.findings.finding import Fault, JsonPath
from mapkit.documents.json.source import Source
from mapkit.documents.model import is_remark
from mapkit.documents.names import closest
from mapkit.documents.schema.from_models import Schema, inlined, inner_schema, schema_of
from mapkit.documents.schema.messages import (
    advice,
    complaint,
    model_complaint,
    no_such_form,
    subject,
)
from mapkit.documents.schema.validator import Validator
from mapkit.documents.wording import listed, shown

ModelT = TypeVar("ModelT", bound=pydantic.BaseModel)

# More faults than the largest map can hold mean that the file is not one.
_MOST_FAULTS = 30_000


@dataclass
class Inspection:
    faults: list[Fault] = field(default_factory=list)
    # The values that are wrong, missing or out of place.
    damaged: dict[JsonPath, None] = field(default_factory=dict)
    # Each misspelt key, with the one that was meant.
    misspelt: dict[JsonPath, str] = field(default_factory=dict)
    # False where the faults were too many to go through.
    whole: bool = True

    def add(self, path: JsonPath, fault: Fault) -> None:
        """One value gets one finding, however many keywords it breaks."""
        if path not in self.damaged:
            self.damaged[path] = None
            self.faults.append(fault)


class Structure:
    def __init__(self, schema: Schema) -> None:
        self.schema = inlined(schema)
        self._validator = Validator(self.schema)

    def inspect(self, data: Any) -> Inspection:
        found = Inspection()
        errors = self._validator.iter_errors(data)
        for error in islice(errors, _MOST_FAULTS):
            _explain(error, found)
        found.whole = next(errors, None) is None
        return found

    def refuse_crowded(self, source: Source) -> None:
        """Raises InvalidFile, before any slow pass, on a list or an object of absurd size."""
        for path, value, schema in _crowded(source.data, (), self.schema):
            keyword = "maxItems" if isinstance(value, list) else "maxProperties"
            fault = complaint(path, keyword, {keyword: limits.ENTRIES} | schema, value)
            raise InvalidFile([source.locate(fault)])

    def accepts(self, value: Any, schema: Schema) -> bool:
        return bool(self._validator.evolve(schema=schema).is_valid(value))


def _crowded(value: Any, path: JsonPath, schema: Schema) -> Iterator[tuple[JsonPath, Any, Schema]]:
    if len(value) > limits.ENTRIES:
        yield path, value, schema
    for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(inner, dict | list) and (known := inner_schema(schema, step)):
            yield from _crowded(inner, (*path, step), known)


def _explain(error: ValidationError, found: Inspection) -> None:
    path: JsonPath = tuple(error.absolute_path)
    keyword, value = str(error.validator), error.instance
    schema = error.schema if isinstance(error.schema, dict) else {}
    if "propertyNames" in error.absolute_schema_path:
        message = f"{subject(path)} cannot have the key {shown(value)}{advice(schema, value)}"
        found.add((*path, str(value)), common_checks.BAD_VALUE.at_key((*path, str(value)), message))
    elif keyword in ("required", "additionalProperties") and isinstance(value, dict):
        _explain_keys(path, schema, value, found)
    elif keyword in ("anyOf", "oneOf"):
        _explain_choice(error, schema[keyword], found)
    else:
        found.add(path, complaint(path, keyword, schema, value))


def _explain_keys(path: JsonPath, schema: Schema, value: dict[str, Any], found: Inspection) -> None:
    known = schema.get("properties", {})
    unused = [key for key in known if key not in value]
    closed = schema.get("additionalProperties") is False
    unknown = (key for key in value if closed and key not in known and not is_remark(key))
    meant = set()
    for key in islice(unknown, 2 * limits.FINDINGS_SHOWN):
        match = closest(key, [*known, "notes"])
        hint = f'did you mean "{match}"?' if match else _other_keys(unused)
        found.add(
            (*path, key),
            common_checks.UNKNOWN_KEY.at_key((*path, key), f"unknown key {shown(key)}; {hint}"),
        )
        if match in unused and match is not None:
            found.misspelt[(*path, key)] = match
            meant.add(match)
    for key in schema.get("required", []):
        if key not in value and key not in meant:
            message = f'{subject(path)} needs the key "{key}"; add it'
            found.add((*path, key), common_checks.MISSING_KEY.at(path, message))


def _other_keys(unused: list[str]) -> str:
    choices = listed((shown(key) for key in unused if key != "$schema"), "or")
    own = 'keep it under "notes", or under a key that starts with "x-"'
    return f"use {choices}; or {own}" if choices else own


def _explain_choice(error: ValidationError, choices: list[Schema], found: Inspection) -> None:
    """Of the forms that a value may take, speak of the one that it comes nearest to."""
    by_choice: dict[object, list[ValidationError]] = {}
    for inner in error.context or ():
        by_choice.setdefault(inner.relative_schema_path[0], []).append(inner)
    near = [
        errors
        for errors in by_choice.values()
        if not any(inner.validator == "type" and not inner.relative_path for inner in errors)
    ]
    # Of a list of words, the value is simply not one.
    near = [
        errors for errors in near if any(e.relative_path or e.validator != "enum" for e in errors)
    ]
    for inner in min(near, key=len, default=[]):
        _explain(inner, found)
    if not near:
        path: JsonPath = tuple(error.absolute_path)
        found.add(path, no_such_form(path, choices, error.instance))


def refuse_newer_format(source: Source) -> None:
    """Nothing else that could be said of such a file can be trusted."""
    version = source.data.get("format") if isinstance(source.data, dict) else None
    if type(version) in (int, float) and version > limits.FORMAT:  # type: ignore[operator]
        message = (
            f"the file has format {shown(version)}, and this mapkit reads format {limits.FORMAT}; "
            "upgrade to a newer mapkit"
        )
        raise InvalidFile([source.locate(common_checks.NEWER_FORMAT.at(("format",), message))])


def built(model: type[ModelT], data: Any) -> ModelT | list[Fault]:
    try:
        return model.model_validate(data)
    except pydantic.ValidationError as error:
        faults = (model_complaint(details, data) for details in error.errors())
        return list({fault.path: fault for fault in faults}.values())


def checked(model: type[ModelT], source: Source) -> ModelT:
    """A file's data as a model. Raises InvalidFile with every fault in its structure."""
    refuse_newer_format(source)
    result = _structure_of(model).inspect(source.data).faults or built(model, source.data)
    if isinstance(result, list):
        raise InvalidFile([source.locate(fault) for fault in result])
    return result


@cache
def _structure_of(model: type[pydantic.BaseModel]) -> Structure:
    return Structure(schema_of(model))
