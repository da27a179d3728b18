"""JSON Schemas from the models, in a plain form that gives editors and people clear messages."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

from pydantic import BaseModel

Schema = dict[str, Any]

_ONE_INNER = ("items", "additionalProperties", "propertyNames")
_LIST_OF_INNER = ("prefixItems", "anyOf", "oneOf", "allOf")
_INNER_BY_NAME = ("properties", "patternProperties", "$defs")
_REMARKS = {"^(x-|notes$|\\$schema$)": {"description": "A remark. mapkit keeps it, unread."}}


def schema_of(model: type[BaseModel]) -> Schema:
    """The model's schema. Only the entries of lists are left under `$defs`."""
    raw = model.model_json_schema()
    definitions = raw.pop("$defs", {})
    entries: Schema = {}

    def plain(node: Schema) -> Schema:
        if "$ref" in node:
            node = definitions[_defined_name(node)] | _without(node, "$ref")
        entry = _defined_name(node["items"]) if "$ref" in node.get("items", {}) else None
        node = _simplified(with_inner(node, plain))
        if entry:
            entries[entry] = node["items"]
            node["items"] = {"$ref": f"#/$defs/{entry}"}
        return node

    schema = plain(raw)
    return schema | {"$defs": entries} if entries else schema


def partial(schema: Schema) -> Schema:
    """The form in which a layer states only its differences: no key is needed, null removes."""
    if "anyOf" in schema:
        return schema | {"anyOf": [partial(choice) for choice in schema["anyOf"]]}
    node = _without(schema, "required", "minProperties", "maxProperties")
    if "properties" in node:
        node["properties"] = {
            key: nullable(partial(inner)) for key, inner in node["properties"].items()
        }
    if isinstance(node.get("additionalProperties"), dict):
        node["additionalProperties"] = nullable(partial(node["additionalProperties"]))
        node["patternProperties"] = _REMARKS
        if "propertyNames" in node:
            node["propertyNames"] = {"anyOf": [node["propertyNames"], {"pattern": min(_REMARKS)}]}
    return node


def nullable(schema: Schema) -> Schema:
    node = dict(schema)
    if "const" in node:
        node["enum"] = [node.pop("const")]
    for keyword, null in (("enum", None), ("anyOf", {"type": "null"})):
        if keyword in node and null not in node[keyword]:
            node[keyword] = [*node[keyword], null]
    if "type" in node and "null" not in types_of(node):
        node["type"] = [*types_of(node), "null"]
    return node


def closed_object(description: str, properties: Schema) -> Schema:
    return _simplified(
        {
            "description": description,
            "type": "object",
            "properties": properties,
            "additionalProperties": False,
        }
    )


def inlined(schema: Schema) -> Schema:
    """The same schema with no `$ref`: quicker to apply, and simple to walk beside the data."""

    def inline(node: Schema) -> Schema:
        while "$ref" in node:
            steps = node["$ref"].split("/")[1:]
            node = schema
            for step in steps:
                node = node[step]
        return with_inner(_without(node, "$defs", "$schema", "description", "default"), inline)

    return inline(schema)


def with_inner(node: Schema, change: Callable[[Schema], Schema]) -> Schema:
    """A copy of a schema, with `change` applied to each schema directly inside it."""
    changed: Schema = {}
    for keyword, value in node.items():
        if keyword in _ONE_INNER and isinstance(value, dict):
            changed[keyword] = change(value)
        elif keyword in _LIST_OF_INNER:
            changed[keyword] = [change(inner) for inner in value]
        elif keyword in _INNER_BY_NAME:
            changed[keyword] = {name: change(inner) for name, inner in value.items()}
        else:
            changed[keyword] = deepcopy(value)
    return changed


def inner_schema(schema: Schema, step: str | int) -> Schema:
    """What an inlined schema says of one key or entry; empty if nothing."""
    if isinstance(step, int):
        inner = schema.get("prefixItems", [])[step : step + 1] or [schema.get("items")]
    else:
        inner = [schema.get("properties", {}).get(step, schema.get("additionalProperties"))]
    return inner[0] if isinstance(inner[0], dict) else {}


def types_of(schema: Schema) -> list[str]:
    kinds = schema.get("type", [])
    return [kinds] if isinstance(kinds, str) else list(kinds)


def _simplified(node: Schema) -> Schema:
    node = _without(node, "title", "discriminator")
    if node.get("default", 0) is None:
        del node["default"]
    if "anyOf" in node:
        return _merged_choices(node)
    if "patternProperties" in node:
        # pydantic leaves keys that miss the pattern unchecked in its schema, yet refuses them.
        [(pattern, node["additionalProperties"])] = node.pop("patternProperties").items()
        node["propertyNames"] = node.get("propertyNames", {}) | {"pattern": pattern}
    if node.get("additionalProperties") is False:
        node["patternProperties"] = _REMARKS
    return node


def _merged_choices(node: Schema) -> Schema:
    """Choices of different types become one schema, as each keyword applies to one type."""
    choices: list[Schema] = [choice for choice in node["anyOf"] if choice != {"type": "null"}]
    kinds = [kind for choice in choices for kind in types_of(choice) or ["?", "?"]]
    distinct = len({kind.replace("integer", "number") for kind in kinds}) == len(kinds)
    if len(choices) == 1:
        merged = choices[0]
    elif distinct and not any("enum" in choice or "const" in choice for choice in choices):
        merged = {key: value for choice in choices for key, value in choice.items()}
        merged["type"] = kinds
    else:
        return node
    if len(choices) < len(node["anyOf"]):
        merged = nullable(merged)
    return merged | _without(node, "anyOf")


def _defined_name(node: Schema) -> str:
    name: str = node["$ref"].removeprefix("#/$defs/")
    return name


def _without(node: Schema, *keywords: str) -> Schema:
    return {keyword: value for keyword, value in node.items() if keyword not in keywords}
