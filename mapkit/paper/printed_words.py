"""The printed words. They come from files named PART.LANGUAGE.json, and from the map."""

import json
import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from mapkit.documents.errors import MapkitError
from mapkit.documents.model import Words, in_language
from mapkit.documents.names import suggestion

_SHARED = Path(__file__).with_name("words")
_FALLBACK = "en"
_BLANK = re.compile(r"\{(\w+)\}")

Rules = TypeVar("Rules")
Reading = TypeVar("Reading", bound=Hashable)


def readings(
    rules: Mapping[int, Rules], read: Callable[[Rules], Reading | None]
) -> dict[Reading, list[int]]:
    """Each way that a rule reads, with the player counts at which it does; None is left out."""
    found: dict[Reading, list[int]] = {}
    for players, settings in rules.items():
        if (reading := read(settings)) is not None:
            found.setdefault(reading, []).append(players)
    return found


def shipped_words(folder: Path, language: str) -> dict[str, str]:
    words: dict[str, str] = {}
    for path in sorted(folder.glob(f"*.{language}.json")):
        words |= json.loads(path.read_bytes())
    return words


class Wording:
    def __init__(self, language: str, own: Mapping[str, str], folders: Sequence[Path]) -> None:
        self.language = language
        if not own and not shipped_words(_SHARED, language):
            shipped = ", ".join(sorted({path.suffixes[0][1:] for path in _SHARED.glob("*.json")}))
            raise MapkitError(
                f'there are no words in the language "{language}"; use one of {shipped}, '
                'or translate them under "words" in the map\'s "print" object'
            )
        self._words: dict[str, str] = {}
        for code in (_FALLBACK, language):
            for folder in (_SHARED, *folders):
                self._words |= shipped_words(folder, code)
        for key, text in own.items():
            self._check(key, text)
        for key in own:  # A shipped singular must not outlive the words that it belonged to.
            self._words.pop(f"{key}.one", None)
        self._words |= own

    def _check(self, key: str, text: str) -> None:
        general = key.removesuffix(".one")
        if general not in self._words:
            hint = suggestion(key, self._words)
            raise MapkitError(f'print.words: no word has the key "{key}"{hint}')
        blanks = _BLANK.findall(self._words[general])
        for blank in _BLANK.findall(text):
            if blank not in blanks:
                choices = suggestion(blank, blanks)
                raise MapkitError(f'print.words: "{key}" has no {{{blank}}} to fill{choices}')

    def __call__(self, key: str, /, **blanks: object) -> str:
        """The words for `key`, or for `key.one` where there are some and `count` is 1."""
        if blanks.get("count") == 1 and f"{key}.one" in self._words:
            key = f"{key}.one"
        return _BLANK.sub(lambda blank: str(blanks[blank[1]]), self._words[key])

    def __contains__(self, key: str) -> bool:
        return key in self._words

    def own(self, words: Words) -> str:
        """A text from a map or a ruleset, in this language where it has one."""
        return in_language(words, self.language)

    def color(self, name: str) -> str:
        """A colour's name, translated if it is a standard one."""
        return self(f"color.{name}") if f"color.{name}" in self else name

    def players(self, counts: Sequence[int]) -> str:
        """Such as "2 or 3 players"."""
        return self("players", count=self.join(counts, "or") if counts[1:] else counts[0])

    def player_range(self, counts: Iterable[int]) -> str:
        """Such as "2–5 players"."""
        fewest, *others = sorted(counts)
        return self("players", count=f"{fewest}–{others[-1]}" if others else fewest)

    def join(self, parts: Iterable[object], conjunction: str = "and") -> str:
        """A list in a sentence, such as "2, 3 and 4"; the conjunction is `and` or `or`."""
        *first, last = [str(part) for part in parts] or [""]
        return f"{', '.join(first)} {self(conjunction)} {last}" if first else last
