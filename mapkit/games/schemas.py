"""The published JSON Schemas. `python -m mapkit.games.schemas` writes them from the models."""

import json
from functools import cache
from pathlib import Path
from typing import Any, Literal

import click

from mapkit.documents import shipped
from mapkit.documents.file_schemas import map_schema_of, ruleset_schema_of
from mapkit.documents.schema import Schema, schema_of
from mapkit.documents.writing import write_file
from mapkit.games.family import FAMILIES, Family, family_named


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


@click.command()
@click.argument("games", metavar="[FAMILY]...", nargs=-1, type=click.Choice(FAMILIES))
@click.option("--check", is_flag=True, help="Write nothing, and fail if a file is out of date.")
def main(games: tuple[str, ...], check: bool) -> None:
    """Write the schemas of each family from its models."""
    stale = []
    for family in map(family_named, games or FAMILIES):
        for path, schema in (
            (schema_path(family.name, "map"), map_schema(family)),
            (schema_path(family.name, "ruleset"), ruleset_schema(family)),
        ):
            if not path.is_file() or json.loads(path.read_bytes()) != schema:
                stale.append(path.name)
                if not check:
                    write_file(path, json.dumps(schema, ensure_ascii=False, indent=2) + "\n")
    if stale and check:
        names = ", ".join(stale)
        raise click.ClickException(f"out of date: {names}; run python -m mapkit.games.schemas")


if __name__ == "__main__":
    main()
