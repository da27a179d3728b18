"""The schemas of the files that a designer writes: the map, the ruleset in layers, the theme."""

from mapkit.documents import limits
from mapkit.documents.schema.from_models import Schema, closed_object, partial

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_WORDS = {"type": ["string", "object"], "additionalProperties": {"type": "string"}}
_SCHEMA_KEY = {"description": "Where an editor finds the schema of this file.", "type": "string"}


def map_schema_of(game: str, model: Schema, rules: Schema) -> Schema:
    schema: Schema = {"$schema": _DIALECT, "title": f"mapkit {game} map"} | model
    properties = {"$schema": _SCHEMA_KEY} | schema["properties"]
    layer = _layer(rules, "#/properties/rules")
    properties["rules"] = closed_object(properties["rules"]["description"], layer)
    return _with_definitions(schema | {"properties": properties}, rules)


def ruleset_schema_of(game: str, rules: Schema) -> Schema:
    heading = {
        "$schema": _SCHEMA_KEY,
        "format": {"description": "The version of the file format.", "const": limits.FORMAT},
        "game": {"description": "The family of games.", "const": game},
        "name": {"description": "The ruleset's name.", "type": "string"},
        "description": {"description": "What these rules are, in a line."} | _WORDS,
        "extends": {
            "description": "The ruleset that this one changes: a shipped name, or a relative path.",
            "type": "string",
        },
    }
    about = "Rules for maps to use. With `extends`, only the differences; null removes a setting."
    schema = closed_object(about, heading | _layer(rules, "#"))
    titled = {"$schema": _DIALECT, "title": f"mapkit {game} ruleset"} | schema
    return _with_definitions(titled, rules)


def theme_schema_of(theme: Schema) -> Schema:
    heading = {
        "$schema": _SCHEMA_KEY,
        "format": {"description": "The version of the file format.", "const": limits.FORMAT},
        "name": {"description": "The theme's name.", "type": "string"},
        "description": {"description": "What it looks like, in a line.", "type": "string"},
        "extends": {
            "description": "The theme that this one changes: a shipped name, or a relative path.",
            "type": "string",
        },
    }
    about = "How a game looks: the differences from the theme that it extends, or from `color`."
    schema = closed_object(about, heading | partial(theme)["properties"])
    return {"$schema": _DIALECT, "title": "mapkit theme"} | schema


def _layer(rules: Schema, home: str) -> Schema:
    """The keys of a layer of settings that stands at the JSON pointer `home` in its schema."""
    settings = partial(rules)["properties"]

    def same_as(key: str, schema: Schema) -> Schema:
        return {"description": schema.get("description", key), "$ref": f"{home}/properties/{key}"}

    again = {key: same_as(key, schema) for key, schema in settings.items()}
    by_players = _objects_by_key(
        'Settings for one player count, such as {"4": {"trains": 30}}.',
        closed_object(
            "Settings for this many players.",
            {key: schema for key, schema in again.items() if key != "players"},
        ),
    )
    counts = [str(count) for count in range(1, limits.PLAYERS + 1)]
    by_players["propertyNames"] = {"enum": counts}
    variant = closed_object(
        "Settings that apply when this variant is chosen.",
        {"description": {"description": "What the variant changes, in a line."} | _WORDS}
        | again
        | {"by_players": same_as("by_players", by_players)},
    )
    variants = _objects_by_key("Optional rules, by the name that --variant takes.", variant)
    return {**settings, "by_players": partial(by_players), "variants": partial(variants)}


def _objects_by_key(description: str, entry: Schema) -> Schema:
    return {"description": description, "type": ["object", "null"], "additionalProperties": entry}


def _with_definitions(schema: Schema, rules: Schema) -> Schema:
    definitions = schema.get("$defs", {}) | rules.get("$defs", {})
    return schema | {"$defs": definitions} if definitions else schema
