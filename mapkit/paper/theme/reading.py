"""Reads a theme, and all that it extends."""

from functools import cache
from pathlib import Path
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.documents.json.source import Source
from mapkit.documents.rulesets.inheritance import merge
from mapkit.documents.schema.file_schemas import theme_schema_of
from mapkit.documents.schema.from_models import Schema, schema_of
from mapkit.paper.theme.model import Theme

_HEADING = ("format", "name", "description", "extends")
_SHIPPED = Path(__file__).with_name("shipped")


def theme_schema() -> Schema:
    return theme_schema_of(schema_of(Theme))


@cache
def load_theme(name: str, folder: Path) -> Theme:
    if name.lower().endswith(".json"):
        raise MapkitError(f"{folder / name}: theme files cannot be read yet")
    return Theme.model_validate(_settings(name))


def _settings(name: str) -> dict[str, Any]:
    data = Source.read(_SHIPPED / f"{name}.json").data
    own = {key: value for key, value in data.items() if key not in _HEADING}
    return merge(_settings(data["extends"]) if "extends" in data else {}, own)
