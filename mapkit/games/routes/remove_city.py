"""Removes a city, and all that would be left pointing at it."""

from collections import Counter
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.documents.names import normal
from mapkit.documents.wording import counted, listed, shown
from mapkit.games.routes.model.place_names import USES, awards_in, names_at, rule_layers, values_at

# How many names an entry needs in its list, where that is not one.
_FEWEST = {("bonus_lines", "via/*"): 2, ("tickets", "via/*"): 0}
_COUNTED = {"routes": "track", "tickets": "ticket"}
_NAMED = {
    "countries": "country",
    "districts": "district",
    "bonus_lines": "bonus line",
    "scoring": "award",
}


def remove_city(data: dict[str, Any], index: int) -> list[str]:
    """Says what went with it, and what it was taken out of."""
    if not isinstance(dict(values_at(data, "cities/*")).get(("cities", index)), dict):
        raise MapkitError("that city is missing, or of the wrong kind; mend it in the text")
    city = normal(str(data["cities"].pop(index).get("name")))
    if _names(data, "cities/*/name", {city}):
        return []  # It was there twice, and the other one keeps the routes.
    gone, losses = {city}, _Losses()
    for key, ways in USES.items():
        for (*_, place), entry in reversed(values_at(data, f"{key}/*")):
            if not any(_names(entry, way, gone) for way in ways):
                continue
            stays = all(_outlives(entry, way, gone, _FEWEST.get((key, way), 1)) for way in ways)
            losses.add(key, entry.get("name"), stays)
            if not stays:
                del values_at(data, key)[0][1][place]
                gone |= {normal(str(entry.get("name")))} if key == "countries" else set()
    for _, layer in list(rule_layers(data.get("rules"), ())):
        for name, award in list(awards_in(layer).items()):
            if _names(award, "via/*", gone):
                losses.add("scoring", name, stays := _outlives(award, "via/*", gone, 2))
                if not stays:
                    _remove_award(layer, name)
    return losses.sentences(city)


class _Losses:
    def __init__(self) -> None:
        # By whether the entry stays, a little shorter.
        self._counted: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
        self._named: dict[bool, list[str]] = {True: [], False: []}

    def add(self, key: str, name: object, stays: bool) -> None:
        if key in _COUNTED:
            self._counted[stays][_COUNTED[key]] += 1
        elif key in _NAMED:
            self._named[stays].append(f"the {_NAMED[key]} {shown(name)}")

    def sentences(self, city: str) -> list[str]:
        openings = {False: f"Deleted {city}, with", True: f"{city} was taken out of"}
        return [
            f"{opening} {listed(things)}."
            for stays, opening in openings.items()
            if (things := self._things(stays))
        ]

    def _things(self, stays: bool) -> list[str]:
        return [counted(n, noun) for noun, n in self._counted[stays].items()] + self._named[stays]


def _remove_award(layer: dict[str, Any], name: str) -> None:
    """With all that the layer says of it. One that the layer only amends is switched off."""
    is_inherited = "count" not in awards_in(layer)[name]
    for _, inner in rule_layers(layer, ()):
        awards_in(inner).pop(name, None)
        if isinstance(inner.get("tie_breaks"), list):
            inner["tie_breaks"] = [each for each in inner["tie_breaks"] if each != name]
    if is_inherited:
        layer["scoring"][name] = None


def _outlives(entry: Any, way: str, gone: set[str], fewest: int) -> bool:
    """Take the names out of an entry's list, and say whether enough of the entry is left."""
    if not _names(entry, way, gone):
        return True
    key, is_list, inner = way.partition("/*")
    if not is_list:
        return False
    entry[key] = left = [item for item in entry[key] if not _names(item, inner, gone)]
    if not left:
        del entry[key]
    return len(left) >= fewest


def _names(holder: Any, way: str, names: set[str]) -> bool:
    return any(normal(name) in names for _, name in names_at(holder, way))
