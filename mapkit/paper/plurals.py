"""Which form of a phrase a number takes in a language, by the rules of Unicode's CLDR."""

import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.plural import PluralRule

# The form of the phrase under its bare key, and those that a key can end in.
OTHER = "other"
FORMS = ("zero", "one", "two", "few", "many")
_LAST_NUMBER = re.compile(r"\d{1,9}$")


def plural_form(language: str, count: object) -> str:
    """A range or a choice, such as "2–4", takes the form of its last number."""
    number = _LAST_NUMBER.search(str(count))
    return _rule(language)(int(number[0])) if number else OTHER


def plural_examples(language: str) -> dict[str, list[int]]:
    """The forms that a language has for whole numbers, each with the first few that take it."""
    examples: dict[str, list[int]] = {}
    for number in range(125):
        examples.setdefault(_rule(language)(number), []).append(number)
    return {form: examples[form][:4] for form in (*FORMS, OTHER) if form in examples}


@cache
def _rule(language: str) -> "PluralRule":
    """A language that CLDR does not know counts as English does."""
    from babel import Locale, UnknownLocaleError

    for code in (language, language.partition("-")[0]):
        try:
            return Locale.parse(code, sep="-").plural_form
        except (UnknownLocaleError, ValueError):
            continue
    return Locale("en").plural_form
