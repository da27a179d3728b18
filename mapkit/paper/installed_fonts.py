"""Finds a font on this computer that has the letters which a text needs."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import uharfbuzz as hb

from mapkit.documents.errors import MapkitError
from mapkit.paper.faces import read_face

_ENDINGS = (".ttf", ".otf", ".ttc", ".otc")
_FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.fonts", "~/.local/share/fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    *("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
)
_UNUSUAL = ("bold", "italic", "oblique", "light", "thin", "black", "condensed", "mono", "serif")
# Shows a box for every letter there is.
_PLACEHOLDERS = "lastresort"


def installed_font_with(letters: Iterable[str]) -> Path | None:
    """The plainest font that has the first of the letters, and the most of the others."""
    return _best("".join(dict.fromkeys(letters)))


@lru_cache(maxsize=64)
def _best(letters: str) -> Path | None:
    found = []
    for path in _installed():
        with suppress(hb.HarfBuzzError, OSError, UnicodeError):
            font = hb.Font(hb.Face(hb.Blob.from_file_path(path)))
            has = [bool(font.get_nominal_glyph(ord(letter))) for letter in letters]
            if has[0]:
                unusual = sum(word in path.stem.lower() for word in _UNUSUAL)
                found.append((-sum(has), unusual, len(path.stem), path))
    for *_, path in sorted(found):
        with suppress(MapkitError, OSError):
            if letters[0] in read_face(path).letters:
                return path
    return None


def _installed() -> Iterator[Path]:
    for name in _FOLDERS:
        folder = Path(os.path.expandvars(os.path.expanduser(name)))  # noqa: PTH111 (never raises)
        for path in folder.rglob("*") if folder.is_absolute() else ():
            if path.suffix.lower() in _ENDINGS and _PLACEHOLDERS not in path.stem.lower():
                yield path
