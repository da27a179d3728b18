"""Every text that a map prints, and how far its translation into a language has come."""

import re
from collections.abc import Iterator, Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import Any, get_args, get_origin

from pydantic import BaseModel

from mapkit.documents.model import Words, in_language
from mapkit.documents.paths import is_file
from mapkit.maps.family import Loaded
from mapkit.paper.cldr import OTHER, plural_examples
from mapkit.paper.printed_words import (
    ENGLISH,
    OWN_TEXT,
    Forms,
    Wording,
    by_key,
    own_words,
    phrases_in,
    shipped_languages,
)

_WORD = re.compile(r"[^\W\d]+")
_BLANK = re.compile(r"\{\w+\}")
# A number before a noun, which a language may inflect.
_COUNTED = re.compile(r"\{count\} \{?[^\W\d]")


class Translation:
    """The map's `print.words` count only in the map's own language."""

    def __init__(self, loaded: Loaded[Any, Any], language: str) -> None:
        self.language, self._parent = language, language.partition("-")[0]
        self._folders = [loaded.family.words_folder]
        settings = loaded.map.print
        # A map may name its file of words before `export words` has written it.
        is_awaited = isinstance(settings.words, str) and not is_file(loaded.folder / settings.words)
        has_own = language == settings.language and not is_awaited
        self._own = by_key(own_words(settings.words, loaded.folder) if has_own else {})
        self._shipped = phrases_in(self._parent, self._folders)
        say = Wording(ENGLISH, {}, self._folders)
        idle = _idle_words(loaded, say)
        english = phrases_in(ENGLISH, self._folders)
        self.english = {key: forms for key, forms in english.items() if key not in idle}
        found = [*_texts_in(loaded.map), *loaded.offered_variants.values(), *say.own_asked]
        found += (words for rules in loaded.rules.values() for words in _texts_in(rules))
        # The map's and the ruleset's own texts that do not come with this language, by their key.
        self.texts: dict[str, Words] = {
            OWN_TEXT + in_language(words, language): words
            for words in found
            if in_language(words, language).strip()
            and (isinstance(words, str) or not {language, self._parent} & words.keys())
        }

    def to_translate(self) -> dict[str, str]:
        """Each key with its text: translated where that is done, and otherwise in English."""
        words: dict[str, str] = {}
        for key, english in self.english.items():
            for form, text in (self._translated(key) or self._to_inflect(english)).items():
                words[key if form == OTHER else f"{key}.{form}"] = text
        for key in self.texts:
            words[key] = self._translated(key).get(OTHER) or key.removeprefix(OWN_TEXT)
        return words

    def still_english(self) -> list[str]:
        """The keys of what would be printed in English."""
        keys = [key for key in self.english if self._is_english(key)]
        for key, words in self.texts.items():
            # A text that names no language is taken to be in the map's own.
            text = key.removeprefix(OWN_TEXT)
            if isinstance(words, dict) and words.get(ENGLISH) == text:
                is_left = self._translated(key).get(OTHER, text) == text
                keys += [key] if is_left and key not in self._shipped else []
        return keys

    def _translated(self, key: str) -> Forms:
        own = self._own.get(key, {})
        if not own or OTHER in own:
            return own or self._shipped.get(key, {})
        return self._shipped.get(key, self.english[key]) | own

    def _to_inflect(self, english: Forms) -> Forms:
        """English in each plural form of the language. The bare key serves the last of them."""
        general = english[OTHER]
        if "one" not in english and not _COUNTED.search(general):
            return english
        *forms, _ = plural_examples(self.language)
        one = re.sub(r"\b1\b", "{count}", english.get("one", general), count=1)
        if forms == ["one"] and "one" not in english:
            return english
        return {OTHER: general} | {form: one if form == "one" else general for form in forms}

    def _is_english(self, key: str) -> bool:
        english = {_words(text) for text in self.english[key].values()} - {()}
        if key not in self._own:
            return bool(english) and key not in self._shipped
        # Some words, such as "Bonus", are the same in many languages.
        languages = (self._parent, *shipped_languages())
        alike = [
            code
            for code in languages
            if code != ENGLISH
            and _words(phrases_in(code, self._folders).get(key, {}).get(OTHER, "")) in english
        ]
        is_left = any(_words(text) in english for text in self._translated(key).values())
        return is_left and len(alike) < 2


def _idle_words(loaded: Loaded[Any, Any], say: Wording) -> set[str]:
    """A family whose maps use only some of its words tells which are left over."""
    module = f"mapkit.games.{loaded.family.name}.art.idle_words"
    return set(import_module(module).idle_words(loaded, say) if find_spec(module) else ())


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(_BLANK.sub("", text)))


def _texts_in(model: BaseModel) -> Iterator[Words]:
    for name, field in type(model).model_fields.items():
        yield from _texts(getattr(model, name), field.annotation)


def _texts(value: Any, kind: Any) -> Iterator[Words]:
    """The values, at any depth, that the models type as `Words`."""
    if isinstance(value, BaseModel):
        yield from _texts_in(value)
    elif (
        isinstance(value, str | dict)
        and set(get_args(Words)) <= set(get_args(kind))
        and get_origin(kind) is not dict
    ):
        yield value
    elif isinstance(value, Mapping | list):
        inner = get_args(kind)[-1] if get_origin(kind) in (dict, list) else None
        for entry in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(entry, inner)
