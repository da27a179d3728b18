"""House rules of a few lines each, for the starter map. The manual's cookbook is made from them."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]

_MARKS = {
    "region": "Paint some regions on the cities.",
    "marked": 'Select some cities, and tick "Marked" under More.',
    "tokens": 'Select some cities, and give them "Tokens" under More.',
    "amount": 'Select some routes, and give them an "Amount" under More.',
    "offers": 'Select some routes, and list their "Offers" under More.',
    "special": "Select some routes, and give them the new special cost.",
    "locomotives": "Select some routes, and give them locomotives.",
}


@dataclass(frozen=True)
class Recipe:
    section: str
    wish: str
    # Keys for a map: `rules`, and entries for its lists, which name the starter map's cities.
    adds: Json
    # In Markdown.
    text: str = ""

    @property
    def suits_any_map(self) -> bool:
        """Whether the studio can add it: its rules show in the forms, and the rest is marks."""
        rules = self.adds.get("rules", {})
        marks_only = all(_is_mark(key, entry) for key, entry in _entries(self.adds))
        return bool(rules) and marks_only and not rules.keys() & {"variants", "by_players"}


def recipes() -> list[Recipe]:
    book = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    return [Recipe(section, **recipe) for section, own in book.items() for recipe in own]


def marks_wanted(recipe: Recipe) -> list[str]:
    """What a designer must still put on their own cities and routes."""
    wanted = []
    for kind, entry in _entries(recipe.adds):
        wanted += [f'Paint the tag "{tag}" on some {kind}.' for tag in entry.get("tags", ())]
        wanted += [advice for key, advice in _MARKS.items() if key in entry]
    return list(dict.fromkeys(wanted))


def _entries(adds: Json) -> list[tuple[str, Json]]:
    return [(key, entry) for key, own in adds.items() if isinstance(own, list) for entry in own]


def _is_mark(key: str, entry: Json) -> bool:
    return key in ("cities", "routes") and bool(entry.keys() & {"tags", *_MARKS})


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
