"""The JSON Schemas of each family, made from its models."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

from mapkit.documents import shipped
from mapkit.documents.schema.file_schemas import map_schema_of, ruleset_schema_of
from mapkit.documents.schema.from_models import Schema, schema_of
from mapkit.maps.family import Family


@cache
def settings_schema(family: Family[Any, Any]) -> Schema:
    """The rules when all layers are merged, with nothing left out."""
    return schema_of(family.rules_model)


@cache
def map_schema(family: Family[Any, Any]) -> Schema:
    return map_schema_of(family.name, schema_of(family.map_model), settings_schema(family))


@cache
def ruleset_schema(family: Family[Any, Any]) -> Schema:
    return ruleset_schema_of(family.name, settings_schema(family))


def schema_path(game: str, kind: Literal["map", "ruleset"]) -> Path:
    return shipped.folder("schemas") / f"{game}-{kind}.schema.json"
