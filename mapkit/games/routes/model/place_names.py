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
