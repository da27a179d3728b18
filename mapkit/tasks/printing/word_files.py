"""`export words`: a file of all that a map prints, to translate."""

import json
from pathlib import Path
from typing import Any

from mapkit.maps.family import Loaded
from mapkit.maps.translation import Translation
from mapkit.paper.cldr import plural_examples
from mapkit.paper.printed_words import ENGLISH
from mapkit.tasks.printing.exports import with_print
from mapkit.tasks.printing.output_files import Rendered


def word_files(
    loaded: Loaded[Any, Any], path: Path, ending: str, *, language: str | None = None
) -> Rendered:
    language = with_print(loaded, language=language).map.print.language
    translation = Translation(loaded, language)
    *forms, _ = plural_examples(language).items()
    advice = [
        "Translate the text after each colon, and leave the keys and all that is in {braces}.",
        f'Then put "language": "{language}" and "words": "{path.name}" in the map\'s "print".',
        *(
            f"A key that ends in .{form} is used when {{count}} is {', '.join(map(str, numbers))}"
            + (" and the like." if numbers[3:] else ".")
            for form, numbers in forms
        ),
        'A key that starts with "text:" is a text of the map or of its ruleset.',
    ]
    text = json.dumps({"notes": advice} | translation.to_translate(), ensure_ascii=False, indent=2)
    left = [] if language == ENGLISH else translation.still_english()
    notes = [f"{len(left)} of the texts are still in English"] if left else []
    return Rendered({path: f"{text}\n".encode()}, notes)
