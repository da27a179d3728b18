"""The play page's own files, and all that it is told about a map."""

from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from mapkit.documents.json.values import Json
from mapkit.maps.family import Loaded
from mapkit.paper.card_pictures import slug
from mapkit.paper.components import Figure
from mapkit.paper.fonts import load_fonts
from mapkit.tasks.printing.exports import with_print
from mapkit.tasks.printing.printables import Printables, fingerprint

_PAGE = Path(__file__).with_name("page")
_LANGUAGE = "en"
# Stated here, since Windows' registry often calls a script plain text.
MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
# The board and the cards are pictures with data: URLs.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' data:; font-src 'self' data:; base-uri 'none'; form-action 'none'"
)


@cache
def page_files(place: str) -> dict[str, bytes]:
    """By their addresses. `place` names the script in page/places that the page calls."""
    found = (file for file in sorted(_PAGE.rglob("*")) if file.suffix in MEDIA_TYPES)
    files = {file.relative_to(_PAGE).as_posix(): file.read_bytes() for file in found}
    html = files.pop("index.html").decode().replace("@PLACE@", place).replace("@POLICY@", POLICY)
    fonts = load_fonts()
    return {
        "index.html": html.encode(),
        **files,
        "styles/regular.ttf": fonts.regular.data,
        "styles/bold.ttf": fonts.bold.data,
    }


def art_of(loaded: Loaded[Any, Any]) -> Json:
    """The board, the cards and the explanations."""
    # A screen has no ink to save.
    theme = "color" if loaded.map.print.theme == "low-ink" else None
    for_cards = with_print(loaded, card_size="mini", theme=theme)
    return {
        "name": loaded.map.name,
        "file_stem": slug(loaded.map.name) or "map",
        "fingerprint": fingerprint(loaded),
        **loaded.family.play_art(loaded, for_cards, _in_english(loaded)),
    }


def rules_of(loaded: Loaded[Any, Any]) -> Json:
    """The rulebook's text in the page's language, and in the map's own if that is another."""
    editions = {_LANGUAGE: _in_english(loaded), loaded.map.print.language: loaded}
    return {language: _sections(edition) for language, edition in editions.items()}


def _sections(loaded: Loaded[Any, Any]) -> list[Json]:
    return [
        {
            "title": section.title,
            "blocks": [asdict(block) for block in section.blocks if not isinstance(block, Figure)],
        }
        for section in Printables(loaded).rulebook.sections
    ]


def _in_english(loaded: Loaded[Any, Any]) -> Loaded[Any, Any]:
    is_english = loaded.map.print.language == _LANGUAGE
    return loaded if is_english else with_print(loaded, language=_LANGUAGE, words={})
