"""Removes a city, and all that would be left pointing at it."""

from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.documents.names import normal
from mapkit.games.routes.model.place_names import USES, names_at, values_at

# How many names an entry needs in its list, where one is not enough.
_FEWEST = {"bonus_lines": 2}


def remove_city(data: dict[str, Any], index: int) -> None:
    if not isinstance(dict(values_at(data, "cities/*")).get(("cities", index)), dict):
        raise MapkitError("that city is missing, or of the wrong kind; mend it in the text")
    gone = {normal(str(data["cities"].pop(index).get("name")))}
    if _names(data, "cities/*/name", gone):
        return  # It was there twice, and the other one keeps the routes.
    for key, ways in USES.items():
        for (*_, place), entry in reversed(values_at(data, f"{key}/*")):
            if not all(_outlives(entry, way, gone, _FEWEST.get(key, 1)) for way in ways):
                del values_at(data, key)[0][1][place]
                gone |= {normal(str(entry.get("name")))} if key == "countries" else set()


def _outlives(entry: Any, way: str, gone: set[str], fewest: int) -> bool:
    """Take the names out of an entry's list, and say whether enough of the entry is left."""
    if not _names(entry, way, gone):
        return True
    key, is_list, inner = way.partition("/*")
    if is_list:
        entry[key] = [item for item in entry[key] if not _names(item, inner, gone)]
    return bool(is_list) and len(entry[key]) >= fewest


def _names(holder: Any, way: str, names: set[str]) -> bool:
    return any(normal(name) in names for _, name in names_at(holder, way))
