"""House rules of a few lines each, for the starter map. The manual's cookbook is made from them."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]


@dataclass(frozen=True)
class Recipe:
    section: str
    wish: str
    # Keys for a map: `rules`, and entries for its lists, which name the starter map's cities.
    adds: Json
    # In Markdown.
    text: str = ""


def recipes() -> list[Recipe]:
    book = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    return [Recipe(section, **recipe) for section, own in book.items() for recipe in own]


def with_recipe(data: Json, adds: Json) -> Json:
    """A map's data with a recipe's keys. A known city, or a route with no length, is amended."""
    added: Json = _merged(data, {key: v for key, v in adds.items() if not isinstance(v, list)})
    for key, entries in adds.items():
        for entry in entries if isinstance(entries, list) else ():
            own = added.get(key, [])
            if any(_is_amended(key, each, entry) for each in own):
                added[key] = [_amended(e, entry) if _is_amended(key, e, entry) else e for e in own]
            else:
                added[key] = [*own, entry]
    return added


def _merged(own: Any, more: Any) -> Any:
    """A null is kept, as it is there to remove what the ruleset has."""
    if isinstance(own, dict) and isinstance(more, dict):
        return own | {key: _merged(own.get(key), value) for key, value in more.items()}
    return more


def _is_amended(key: str, own: Json, entry: Json) -> bool:
    if key == "routes" and "length" not in entry:
        return {own["from"], own["to"]} == {entry["from"], entry["to"]}
    return key == "cities" and own["name"] == entry["name"]


def _amended(own: Json, entry: Json) -> Json:
    tags = list(dict.fromkeys([*own.get("tags", ()), *entry.get("tags", ())]))
    keys = {key: value for key, value in entry.items() if key not in ("from", "to")}
    return own | keys | ({"tags": tags} if tags else {})
