"""Where a map's data names a city or a country."""

from collections.abc import Iterator
from typing import Any

from mapkit.documents.findings.finding import JsonPath

# Each list whose entries use such names, and the ways to them; * is each item of a list.
USES = {
    "routes": ("from", "to"),
    "countries": ("ends/*",),
    "districts": ("cities/*",),
    "bonus_lines": ("via/*",),
    "tickets": ("from", "to", "destinations/*/to", "via/*"),
    "layout/curves": ("from", "to"),
}


def uses(data: Any) -> Iterator[tuple[JsonPath, str]]:
    for key, ways in USES.items():
        for path, entry in values_at(data, f"{key}/*"):
            yield from ((path + inner, name) for inner, name in names_at(entry, *ways))


def rule_layers(layer: Any, path: JsonPath) -> Iterator[tuple[JsonPath, dict[str, Any]]]:
    """An object of settings, and those within it for a player count or a variant."""
    if isinstance(layer, dict):
        yield path, layer
        for key in ("by_players", "variants"):
            for name, inner in layer[key].items() if isinstance(layer.get(key), dict) else ():
                yield from rule_layers(inner, (*path, key, name))


def awards_in(layer: dict[str, Any]) -> dict[str, Any]:
    return layer["scoring"] if isinstance(layer.get("scoring"), dict) else {}


def uses_in_rules(data: dict[str, Any]) -> Iterator[tuple[JsonPath, str]]:
    """The cities that the map's own awards name."""
    for path, layer in rule_layers(data.get("rules"), ("rules",)):
        for key, award in awards_in(layer).items():
            yield from (((*path, "scoring", key, *at), n) for at, n in names_at(award, "via/*"))


def names_at(data: Any, *ways: str) -> list[tuple[JsonPath, str]]:
    return [each for way in ways for each in values_at(data, way) if isinstance(each[1], str)]


def values_at(data: Any, way: str) -> list[tuple[JsonPath, Any]]:
    """Each value at the end of a way, with its path. A faulty entry is passed over."""
    found: list[tuple[JsonPath, Any]] = [((), data)]
    for step in filter(None, way.split("/")):
        if step == "*":
            lists = [(path, items) for path, items in found if isinstance(items, list)]
            found = [((*path, n), item) for path, items in lists for n, item in enumerate(items)]
        else:
            objects = [(path, value) for path, value in found if isinstance(value, dict)]
            found = [((*path, step), value[step]) for path, value in objects if step in value]
    return found
