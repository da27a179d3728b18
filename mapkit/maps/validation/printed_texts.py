"""The texts of a map or its rules that may be printed, each with its place.

Every text counts unless it is listed here, so that a new key is checked without being named.
"""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from mapkit.documents.findings.finding import JsonPath
from mapkit.documents.model import Words

Texts = Iterator[tuple[JsonPath, Words]]

# Parts of a map that are not printed, or that are looked at by themselves.
_UNPRINTED: set[JsonPath] = {
    ("ruleset",),
    ("rules",),
    ("layout",),
    ("import_options",),
    ("tie_breaks",),
}
_UNPRINTED |= {("print", "words"), ("print", "colors")}
_UNPRINTED |= {("print", "card_backs"), ("print", "train_cards")}
# Keys that are only for the designer, or that refer to a name which stands elsewhere.
_REFERENCES = {"ignore", "id", "tags", "from", "to", "via", "ends", "between", "cities", "offers"}
_REFERENCES |= {"special", "of", "unless", "instead", "while", "pay", "gain", "stocks"}
_LANGUAGE = re.compile("[a-z]{2,3}(-[A-Za-z0-9]{2,8})?")


def printed_texts(model: BaseModel) -> Texts:
    return _texts(model, ())


def _texts(value: Any, place: JsonPath) -> Texts:
    if place in _UNPRINTED or (len(place) > 2 and place[-1] in _REFERENCES):
        return
    if isinstance(value, BaseModel):
        fields = type(value).model_fields
        # A label is printed in place of a name, and of a key that serves as one.
        hidden = "name" if getattr(value, "label", None) else None
        for key in (key for key in fields if key in value.model_fields_set and key != hidden):
            yield from _texts(getattr(value, key), (*place, fields[key].alias or key))
    elif isinstance(value, str) or (_is_translated(value) and place != ("rulebook",)):
        yield place, value
    elif isinstance(value, list):
        for index, entry in enumerate(value):
            yield from _texts(entry, (*place, index))
    elif isinstance(value, dict):
        for key, entry in value.items():
            if not getattr(entry, "label", None):
                yield (*place, key), key
            yield from _texts(entry, (*place, key))


def _is_translated(value: Any) -> bool:
    return isinstance(value, dict) and all(
        isinstance(text, str) and _LANGUAGE.fullmatch(key) for key, text in value.items()
    )
