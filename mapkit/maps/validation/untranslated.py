"""Notes what a map in another language would still print in English."""

from collections.abc import Iterator
from typing import Any

from mapkit.documents.findings.common_checks import UNTRANSLATED
from mapkit.documents.findings.finding import Fault
from mapkit.documents.wording import counted, shown
from mapkit.maps.family import Loaded

_NAMED, _LETTERS = 5, 40


def untranslated(loaded: Loaded[Any, Any]) -> Iterator[Fault]:
    language = loaded.map.print.language
    if language.partition("-")[0] == "en":
        return
    # Imported here, as the words and the fonts take time to load.
    from mapkit.maps.translation import Translation

    if keys := Translation(loaded, language).still_english():
        named = ", ".join(
            shown(key[:_LETTERS] + "…" * bool(key[_LETTERS:])) for key in keys[:_NAMED]
        )
        more = f" and {len(keys) - _NAMED} more" if keys[_NAMED:] else ""
        yield UNTRANSLATED.at(
            ("print", "language"),
            f"{counted(len(keys), 'printed text')} would still be in English: {named}{more}; "
            f"`mapkit export words MAP --language {language} -o FILE` writes a file to translate, "
            'for "words" to name',
        )
