"""Warns of whatever would stop a build, by asking the readers that the build uses.

They take time to load, so each is imported only for a map that needs it.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.findings.common_checks import (
    MISSING_LETTER,
    PAPER_SIZE,
    PRINT_FILE,
    PRINT_WORDS,
)
from mapkit.documents.findings.finding import Fault, JsonPath
from mapkit.documents.json.source import Source
from mapkit.documents.model import Words, in_language
from mapkit.documents.named_files import named_files, named_pictures
from mapkit.documents.wording import shown
from mapkit.maps.family import Family, Loaded
from mapkit.maps.validation.printed_texts import printed_texts
from mapkit.maps.validation.untranslated import untranslated
from mapkit.paper.settings import Print

# The shipped font has all of these, and stands behind every other.
SURE_LETTERS = "\0-žȘ-țΆ-ΊΎ-ΡΣ-ώЀ-џ–—‘’“”„…€"
_UNSURE = re.compile(f"[^{SURE_LETTERS}]")
_MOST_LETTER_FINDINGS = 20
_USUAL_BOARD = (790.0, 525.0)
_SIZES = {"paper", "margin", "card_size", "bleed", "backs", "overlap"}

# A fault, and the file that it is in if that is neither the map nor its rules.
Found = Iterator[tuple[Fault, Source | None]]


class PrintChecks:
    def __init__(self, source: Source, map: Any, family: Family[Any, Any]) -> None:
        self._source, self._map, self._family = source, map, family
        self._settings, self._folder = map.print, source.folder
        self._words: Mapping[str, str] = {}
        # Where the map's own words stand.
        self._words_at: tuple[JsonPath, Source | None] = ("print", "words"), None

    def faults(self, rules: Mapping[int, Any], variants: Mapping[str, Words]) -> Found:
        files = list(self._files())
        yield from ((fault, None) for fault in (*files, *self._paper()))
        yield from self._wording()
        if not any(fault.path[1] == "words" for fault in files):
            loaded = Loaded(self._family, self._source, self._map, rules, {}, (), variants, ())
            yield from ((fault, None) for fault in untranslated(loaded))
        if not any("font" in str(fault.path[1]) for fault in files):
            yield from self._letters(rules, variants)

    def _files(self) -> Iterator[Fault]:
        pictures, problems = dict(named_pictures(self._source.data)), dict[object, str | None]()
        for place, name in named_files(self._source.data):
            kind = "picture" if place in pictures else str(place[1])
            if (kind, name) not in problems:
                problems[kind, name] = self._problem_with(kind, name)
            if problem := problems[kind, name]:
                yield PRINT_FILE.at(place, f"{shown(name)} cannot be printed from: {problem}")

    def _problem_with(self, kind: str, name: str) -> str | None:
        path = self._folder / (name.replace("\\", "/") if kind == "picture" else name)
        try:
            self._read(kind, path)
        except InvalidFile as error:
            first = error.findings[0]
            return f"at its line {first.line}, {first.message}"
        except OSError as error:
            return error.strerror or str(error)
        except MapkitError as error:
            problem = str(error).rpartition(f"{path}: ")[2]
            hint = "; the path counts from the map's folder" * problem.startswith("no such")
            return re.sub("^(is|has) ", r"it \1 ", problem) + hint * (";" not in problem)
        return None

    def _read(self, kind: str, path: Path) -> None:
        if kind == "picture":
            from mapkit.paper.pictures import try_picture

            try_picture(path)
        elif kind.endswith("font"):
            from mapkit.paper.faces import read_face

            read_face(path)
        elif kind == "words":
            from mapkit.paper.printed_words import own_words

            self._words = own_words(self._settings.words, self._folder)
            self._words_at = (), Source.read(path)
        elif kind == "coast":
            self._family.try_coast(self._map, path)

    def _paper(self) -> Iterator[Fault]:
        settings = self._settings
        own = [key for key in ("card_size", "paper") if not isinstance(getattr(settings, key), str)]
        if not own and settings.margin is None:  # Every named card fits on every named paper.
            return
        from mapkit.paper.sheets import best_grid
        from mapkit.paper.style import Style
        from mapkit.paper.tiling import tiling_for

        style = Style(Print(**settings.model_dump(include=_SIZES)), self._folder)
        width, height = getattr(settings, "board_size", None) or _USUAL_BOARD
        try:
            best_grid(style.card_size, 1, style)
            tiling_for((width + 2 * settings.board_bleed, height + 2 * settings.board_bleed), style)
        except MapkitError as error:
            message = re.sub(
                r"--([a-z-]+)", lambda flag: shown(flag[1].replace("-", "_")), str(error)
            )
            yield PAPER_SIZE.at(("print", [*own, "margin"][0]), message)

    def _wording(self) -> Found:
        settings = self._settings
        if not isinstance(settings.words, str):
            self._words = settings.words
        elif not self._words_at[1]:
            return
        if settings.language == "en" and not self._words:
            return
        from mapkit.paper.printed_words import Wording

        place, file = self._words_at
        for words in [{key: text} for key, text in self._words.items()] or [{}]:
            try:
                Wording(settings.language, words, [self._family.words_folder])
            except MapkitError as error:
                message = str(error).removeprefix("print.words: ")
                if words:
                    yield PRINT_WORDS.at_key((*place, *words), message), file
                else:
                    yield PRINT_WORDS.at(("print", "language"), message), None

    def _letters(self, rules: Mapping[int, Any], variants: Mapping[str, Words]) -> Found:
        """Each letter is reported once, at the first text that has it."""
        doubtful = [
            found for found in self._texts(rules, variants) if _UNSURE.search(found[0].message)
        ]
        if not doubtful:
            return
        from mapkit.paper.style import Style

        plain = self._settings.model_copy(update={"language": "en", "words": {}})
        try:
            fonts = Style(plain, self._folder).fonts
        except MapkitError:  # The theme has a finding of its own.
            return
        told: set[str] = set()
        count = 0
        for fault, file in doubtful:
            text = fault.message
            font = max(
                (each.face_for(text) for each in vars(fonts).values()),
                key=lambda each: len(each.missing(text)),
            )
            if told.issuperset(font.missing(text)) or count == _MOST_LETTER_FINDINGS:
                continue
            told.update(font.missing(text))
            count += 1
            try:
                font.require(text)
            except MapkitError as error:
                yield replace(fault, message=str(error)), file

    def _texts(self, rules: Mapping[int, Any], variants: Mapping[str, Words]) -> Found:
        """A fault for every printed text, with that text as its message."""
        files = dict(named_files(self._source.data))
        for place, text in self._in_language(printed_texts(self._map)):
            if place not in files:
                yield MISSING_LETTER.at(place, text), None
        for players, settings in rules.items():
            for place, text in self._in_language(printed_texts(settings)):
                yield MISSING_LETTER.in_rules(place, text, players=players), None
        described = [
            (("variants", name), words)
            for name, about in variants.items()
            if about
            for words in (name, about)
        ]
        for place, text in self._in_language(described):
            yield MISSING_LETTER.in_rules(place, text), None
        place, file = self._words_at
        for key, text in self._words.items():
            yield MISSING_LETTER.at((*place, key), text), file

    def _in_language(
        self, texts: Iterable[tuple[JsonPath, Words]]
    ) -> Iterator[tuple[JsonPath, str]]:
        language = self._settings.language
        for place, words in texts:
            own = words.get(language) if isinstance(words, dict) else None
            text = own or in_language(words, language.partition("-")[0])
            if f"text:{text}" not in self._words:
                yield place, text
