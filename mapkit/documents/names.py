"""How names are compared, and what to suggest for one that is not known."""

import difflib
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_MOST_CHOICES_LISTED = 12
_LONGEST_COMPARED = 200


def normal(name: str) -> str:
    """The form in which names are compared."""
    return unicodedata.normalize("NFC", name)


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """A name without case or accents, for matching what a person typed."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("ø", "o").replace("æ", "ae"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def closest(name: str, known: Iterable[str]) -> str | None:
    by_plain = {plain(candidate): candidate for candidate in known}
    matches = difflib.get_close_matches(plain(name[:_LONGEST_COMPARED]), by_plain, n=1)
    return by_plain[matches[0]] if matches else None


def suggestion(name: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the likely one, the choices, or nothing."""
    choices = list(known)
    if (match := closest(name, choices)) is not None:
        return f'; did you mean "{match}"?'
    if 0 < len(choices) <= _MOST_CHOICES_LISTED:
        return "; the choices are " + ", ".join(f'"{choice}"' for choice in choices)
    return ""
