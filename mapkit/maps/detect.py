"""What a JSON file is: a map or a ruleset, and of which family."""

from contextlib import suppress
from typing import Any

from mapkit.documents import shipped
from mapkit.documents.errors import InvalidFile
from mapkit.documents.findings.common_checks import BAD_VALUE, WRONG_TYPE
from mapkit.documents.json.source import Source
from mapkit.documents.rulesets.extends import ancestors
from mapkit.documents.rulesets.inheritance import NOT_SETTINGS
from mapkit.documents.schema.messages import advice
from mapkit.documents.schema.structure import refuse_newer_format
from mapkit.documents.wording import shown
from mapkit.maps.family import FAMILIES, Family, family_named


def family_of(source: Source) -> Family[Any, Any]:
    """Raises InvalidFile where the file cannot be one of ours, so that no schema applies."""
    if not isinstance(source.data, dict):
        message = "a map or a ruleset is an object in { }, and this file holds something else"
        raise InvalidFile([source.locate(WRONG_TYPE.at((), message))])
    refuse_newer_format(source)
    game = source.data["game"] if "game" in source.data else _inherited_game(source)
    if game not in FAMILIES:
        message = f'"game" cannot be {shown(game)}{advice({"enum": list(FAMILIES)}, game)}'
        raise InvalidFile([source.locate(BAD_VALUE.at(("game",), message))])
    return family_named(game)


def is_ruleset(data: dict[str, Any], family: Family[Any, Any]) -> bool:
    """Whether more of a file's keys belong in a ruleset than in a map."""
    return len(ruleset_keys(family) & set(data)) > len(map_keys(family) & set(data))


def map_keys(family: Family[Any, Any]) -> set[str]:
    return _keys(family.map_model.model_fields) - {"notes"}


def ruleset_keys(family: Family[Any, Any]) -> set[str]:
    return _keys(family.rules_model.model_fields) | NOT_SETTINGS


def _keys(fields: dict[str, Any]) -> set[str]:
    return {field.alias or name for name, field in fields.items()}


def _inherited_game(source: Source) -> object:
    with suppress(InvalidFile):  # Reported when the rules are read.
        for parent in ancestors(source, "extends", _stated(source), _stated):
            if _stated(parent, "game") in FAMILIES:
                return parent.data["game"]
    return shipped.default("game")


def _stated(source: Source, key: str = "extends") -> object:
    return source.data.get(key) if isinstance(source.data, dict) else None
