"""The printed words. They come from files named PART.LANGUAGE.json, and from the map."""

import json
import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

from mapkit.documents import limits
from mapkit.documents.errors import MapkitError
from mapkit.documents.json.source import Source
from mapkit.documents.model import Words, in_language, is_remark
from mapkit.documents.names import suggestion
from mapkit.documents.paths import is_file
from mapkit.paper.cldr import FORMS, OTHER, plural_form
from mapkit.paper.shaping import RIGHT_TO_LEFT, is_right_to_left

_SHARED = Path(__file__).with_name("words")
ENGLISH = "en"
# Starts the key under which a text of the map or its ruleset is translated; the text follows.
OWN_TEXT = "text:"
_BLANK = re.compile(r"\{(\w+)\}")

# A phrase's texts, by plural form.
Forms = dict[str, str]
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


def shipped_languages() -> list[str]:
    return sorted({path.suffixes[0][1:] for path in _SHARED.glob("*.json")})


def shipped_words(folder: Path, language: str) -> dict[str, str]:
    words: dict[str, str] = {}
    for path in sorted(folder.glob(f"*.{language}.json")):
        words |= words_in_file(path)
    return words


def words_in_file(path: Path) -> dict[str, str]:
    return {key: text for key, text in json.loads(path.read_bytes()).items() if not is_remark(key)}


def phrases_in(language: str, folders: Sequence[Path]) -> Mapping[str, Forms]:
    """The shipped words of a language: the shared ones, and those in a family's folders."""
    return _phrases_in(language, tuple(folders))


@cache
def _phrases_in(language: str, folders: tuple[Path, ...]) -> Mapping[str, Forms]:
    words = (shipped_words(folder, language) for folder in (_SHARED, *folders))
    return by_key({key: text for own in words for key, text in own.items()})


def own_words(setting: Mapping[str, str] | str, folder: Path) -> Mapping[str, str]:
    """A map's `print.words`, read from their file if they name one."""
    if not isinstance(setting, str):
        return setting
    path = folder / setting.replace("\\", "/")
    if not is_file(path):
        raise MapkitError(f"print.words: {path}: no such file")
    data = Source.read(path).data
    if not isinstance(data, dict):
        raise MapkitError(f'{path}: a file of words holds one object, such as {{"and": "und"}}')
    words = {key: text for key, text in data.items() if not is_remark(key)}
    for key, text in words.items():
        if not isinstance(text, str) or len(text) > limits.PHRASE:
            raise MapkitError(f'{path}: "{key}" must be a text of {limits.PHRASE} letters at most')
    return words


def general_key(key: str) -> str:
    """The key without its plural form."""
    general, _, form = key.rpartition(".")
    return general if form in FORMS and not key.startswith(OWN_TEXT) else key


def by_key(words: Mapping[str, str]) -> dict[str, Forms]:
    forms: dict[str, Forms] = {}
    for key, text in words.items():
        general = general_key(key)
        forms.setdefault(general, {})[key[len(general) + 1 :] or OTHER] = text
    return forms


def _runs_backward(text: str) -> bool:
    return not text.isascii() and is_right_to_left(_BLANK.sub("", text))


class Wording:
    def __init__(self, language: str, own: Mapping[str, str], folders: Sequence[Path]) -> None:
        self.language = language
        # Such as de for de-AT.
        self._parent = language.partition("-")[0]
        if not own and not shipped_words(_SHARED, self._parent):
            raise MapkitError(
                f'there are no words in the language "{language}"; use one of '
                f"{', '.join(shipped_languages())}, or translate the file that "
                f"`mapkit export words MAP --language {language} -o FILE` writes, and name it "
                'under "words" in the map\'s "print" object'
            )
        self._english = phrases_in(ENGLISH, folders)
        for key, text in own.items():
            self._check(key, text)
        # A shipped singular must not outlive the words that it belonged to.
        self._words = {**self._english, **phrases_in(self._parent, folders)}
        for key, forms in by_key(own).items():
            self._words[key] = forms if OTHER in forms else self._words[key] | forms
        self.is_right_to_left = language != ENGLISH and any(map(_runs_backward, own.values()))
        # The keys that have been asked for, and the map's own texts that name no language.
        self.asked: set[str] = set()
        self.own_asked: dict[str, None] = {}

    def _check(self, key: str, text: str) -> None:
        if key.startswith(OWN_TEXT):
            return
        general = general_key(key)
        if general not in self._english:
            hint = suggestion(key, self._english)
            raise MapkitError(f'print.words: no word has the key "{key}"{hint}')
        blanks = _BLANK.findall(self._english[general][OTHER])
        for blank in _BLANK.findall(text):
            if blank not in blanks:
                choices = suggestion(blank, blanks)
                raise MapkitError(f'print.words: "{key}" has no {{{blank}}} to fill{choices}')

    def __call__(self, key: str, /, **blanks: object) -> str:
        """The words for `key`, in the plural form that `count` takes, such as `key.one`."""
        self.asked.add(key)
        forms, count = self._words[key], blanks.get("count")
        text = forms[OTHER]
        if count is not None and len(forms) > 1:
            language = ENGLISH if forms == self._english[key] else self.language
            form = forms.get(plural_form(language, count), text)
            # French says "0 point" and Russian "21 очко", but neither can say "1 point" for them.
            if count == 1 or "{count}" in form or form != forms.get("one"):
                text = form
        filled = _BLANK.sub(lambda blank: str(blanks[blank[1]]), text)
        # A Latin name at the start must not turn an Arabic sentence round.
        is_turned = _runs_backward(text) and not is_right_to_left(filled)
        return RIGHT_TO_LEFT + filled if is_turned else filled

    def __contains__(self, key: str) -> bool:
        return key in self._words

    def own(self, words: Words) -> str:
        """A text from a map or a ruleset, in this language where it has one."""
        if isinstance(words, dict) and (
            text := words.get(self.language) or words.get(self._parent)
        ):
            return text
        text = in_language(words, self.language)
        if isinstance(words, str):
            self.own_asked[text] = None
        return self._words.get(OWN_TEXT + text, {}).get(OTHER) or text

    def in_a_sentence(self, title: str) -> str:
        """A heading as it is written within a sentence, where German keeps its capitals."""
        return title if self._parent == "de" else title.lower()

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
