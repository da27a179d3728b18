"""What Unicode's CLDR knows of a language: its plural forms, and its names for countries."""

import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

# The form of the phrase under its bare key, and those that a key can end in.
OTHER = "other"
FORMS = ("zero", "one", "two", "few", "many")
_LAST_NUMBER = re.compile(r"\d{1,9}$")


def plural_form(language: str, count: object) -> str:
    """A range or a choice, such as "2–4", takes the form of its last number."""
    number = _LAST_NUMBER.search(str(count))
    return _locale(language).plural_form(int(number[0])) if number else OTHER


def plural_examples(language: str) -> dict[str, list[int]]:
    """The forms that a language has for whole numbers, each with the first few that take it."""
    examples: dict[str, list[int]] = {}
    for number in range(125):
        examples.setdefault(_locale(language).plural_form(number), []).append(number)
    return {form: examples[form][:4] for form in (*FORMS, OTHER) if form in examples}


def country_name(english: str, language: str) -> str | None:
    codes = {name.replace("&", "and"): code for code, name in _locale("en").territories.items()}
    name = _locale(language).territories.get(codes.get(english))
    return None if name is None else str(name)


@cache
def _locale(language: str) -> "Locale":
    """A language that CLDR does not know is taken for English."""
    from babel import Locale, UnknownLocaleError

    for code in (language, language.partition("-")[0]):
        try:
            return Locale.parse(code, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return Locale("en")
