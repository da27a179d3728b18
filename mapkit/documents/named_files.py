"""Where a map or a theme names other files. It reads data as typed, however faulty."""

import re
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from functools import reduce
from operator import getitem
from typing import Any

from mapkit.documents.findings.finding import JsonPath

Named = Iterator[tuple[JsonPath, str]]

# A * stands for any key or index.
_PICTURES = (
    "print/background",
    "print/title_image",
    "print/card_backs",
    "print/card_backs/*",
    "print/train_cards/*",
    "print/pictures/*/image",
    "cities/*/image",
    "tickets/*/image",
)
_OTHERS = (
    "print/font",
    "print/font/*",
    "print/bold_font",
    "print/bold_font/*",
    "print/coast",
    "print/words",
)
_TEXTURES = ("none", "old-paper")


def named_pictures(data: Any) -> Named:
    """The place and the path of each picture that a map names."""
    return _texts(data, _PICTURES)


def named_files(data: Any) -> Named:
    """The same for every file that is printed from, which leaves out the ruleset."""
    yield from _texts(data, (*_PICTURES, *_OTHERS))
    yield from (found for found in _texts(data, ["print/theme"]) if is_theme_file(found[1]))


def theme_files(data: Any) -> Named:
    """The fonts and the picture that a theme names."""
    yield from _texts(data, [f"fonts/{face}" for face in ("regular", "bold", "italic", "black")])
    yield from (found for found in _texts(data, ["texture"]) if found[1] not in _TEXTURES)


def without_face(name: str) -> str:
    """The file in a name such as "fonts.ttc#2", which picks one face of a collection."""
    return re.sub(r"#\d{1,3}$", "", name)


def is_theme_file(name: str) -> bool:
    return name.lower().endswith(".json")


def with_names(data: Any, names: Mapping[JsonPath, Any]) -> Any:
    """A copy of the data, with other values at some places."""
    changed = deepcopy(data)
    for (*way, key), name in names.items():
        reduce(getitem, way, changed)[key] = name
    return changed


def without_pictures(data: Any, places: Sequence[JsonPath]) -> Any:
    """A copy of a map that lacks some of its pictures, in the order that they were found."""
    changed = deepcopy(data)
    for place in reversed(places):
        *way, key = place[:3] if place[1] == "pictures" else place
        del reduce(getitem, way, changed)[key]
    return changed


def _texts(data: Any, patterns: Sequence[str]) -> Named:
    for pattern in patterns:
        yield from _along(data, pattern.split("/"), ())


def _along(value: Any, steps: Sequence[str], place: JsonPath) -> Named:
    if not steps:
        if isinstance(value, str):
            yield place, value
    elif isinstance(value, dict):
        for key in value if steps[0] == "*" else {steps[0]} & value.keys():
            yield from _along(value[key], steps[1:], (*place, key))
    elif isinstance(value, list) and steps[0] == "*":
        for index, entry in enumerate(value):
            yield from _along(entry, steps[1:], (*place, index))
