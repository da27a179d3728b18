"""Removes a city, and all that would be left pointing at it."""

from collections.abc import Callable
from typing import Any

from mapkit.documents.names import normal
from mapkit.studio.editing import Json, entry, value_at

# The lists that name cities, and the fewest names that an entry can do with.
_GROUPS = (("bonus_lines", "via", 2), ("countries", "ends", 1), ("districts", "cities", 1))


def remove_city(data: Json, index: int) -> None:
    name = normal(str(entry(data, "cities", index).get("name")))
    del data["cities"][index]
    if any(_names(city, {name}, "name") for city in data["cities"]):
        return  # It was there twice, and the other one keeps the routes.
    gone = {name}
    for key, inner, fewest in _GROUPS:
        for group in _items(data, key):
            lost = _remove(group, inner, lambda city: normal(str(city)) == name)
            if lost and len(group[inner]) < fewest:
                data[key].remove(group)
                gone |= {normal(str(group.get("name")))} if key == "countries" else set()
    for ticket in _items(data, "tickets"):
        lost = _remove(ticket, "destinations", lambda goal: _names(goal, gone, "to"))
        if lost and not ticket["destinations"]:
            data["tickets"].remove(ticket)
    for holder, key in ((data, "routes"), (data, "tickets"), (data.get("layout"), "curves")):
        _remove(holder, key, lambda each: _names(each, gone, "from", "to"))


def _items(holder: Any, key: str) -> list[Any]:
    items = value_at(holder, [key])
    return list(items) if isinstance(items, list) else []


def _remove(holder: Any, key: str, unwanted: Callable[[Any], bool]) -> bool:
    items = _items(holder, key)
    kept = [item for item in items if not unwanted(item)]
    if len(kept) < len(items):
        holder[key] = kept
    return len(kept) < len(items)


def _names(holder: Any, names: set[str], *keys: str) -> bool:
    values = (value_at(holder, [key]) for key in keys)
    return any(isinstance(value, str) and normal(value) in names for value in values)
