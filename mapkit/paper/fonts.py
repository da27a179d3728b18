"""Font files: their measures, and the letters that they have."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from importlib.resources import files
from io import BytesIO
from pathlib import Path

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from mapkit.documents.errors import MapkitError

# Controls and invisible marks, which take no room and have no shape.
_UNPRINTED = ("Cc", "Cf", "Cs")
_USUAL_CAP_HEIGHT = 0.68
# Many display fonts have no fine punctuation, which is no reason to refuse them.
_PLAINER = dict(zip("−–—·×‘’“”", "----x''\"\"", strict=True))


def printable(text: str) -> str:
    """Text on one line, as it is measured and drawn."""
    if text.isascii() and text.isprintable():
        return text
    letters = (" " if letter.isspace() else letter for letter in unicodedata.normalize("NFC", text))
    return "".join(letter for letter in letters if unicodedata.category(letter) not in _UNPRINTED)


class Font:
    """One TrueType face. Sizes are the height of the em, in millimetres."""

    def __init__(self, data: bytes, reserve: "Font | None" = None) -> None:
        self._reserve = reserve
        self.data = data
        self.key = "f" + sha256(data).hexdigest()[:8]
        self._file = TTFont(self.key, BytesIO(data))
        face = self._file.face
        self.family = bytes(face.familyName).decode("utf-8", "replace")
        self.italic = bool(face.italicAngle)
        self.bold = face.stemV > 120
        self._widths: dict[int, float] = face.charWidths
        self._letters = {chr(code) for code, glyph in face.charToGlyph.items() if glyph}
        self._stand_ins = {ord(a): b for a, b in _PLAINER.items() if a not in self._letters}
        known = 0 < face.capHeight < face.ascent
        self.cap_height: float = face.capHeight / 1000 if known else _USUAL_CAP_HEIGHT
        # reportlab takes two files with one PostScript name for the same font.
        face.name = face.name + b"-" + self.key.encode()
        registerFont(self._file)

    def spelled(self, text: str) -> str:
        """The letters that this font sets for a text."""
        return printable(text).translate(self._stand_ins)

    def face_for(self, text: str) -> "Font":
        """This face, or its reserve where it lacks a letter of the text."""
        return self if self._reserve is None or self.has(text) else self._reserve

    def width(self, text: str, size: float) -> float:
        widths = self.face_for(text)._widths
        return sum(widths.get(ord(letter), 1000) for letter in self.spelled(text)) * size / 1000

    def has(self, text: str) -> bool:
        return self._letters.issuperset(self.spelled(text))

    def require(self, text: str) -> None:
        """Raise if the text has a letter that would print as an empty box."""
        for letter in self.spelled(text):
            if letter not in self._letters:
                raise MapkitError(
                    f'the font {self.family} has no "{letter}" (U+{ord(letter):04X}), '
                    f'which "{printable(text)}" needs; pick a font that has it with '
                    '--font FILE.ttf, or with "font" in the map\'s "print" object'
                )


@dataclass(frozen=True)
class Fonts:
    regular: Font
    bold: Font
    italic: Font
    # The heaviest face, for titles and large numbers.
    black: Font


def load_fonts(regular: Path | None = None, bold: Path | None = None) -> Fonts:
    """The designer's own faces, or else the ones that mapkit ships with."""
    if regular is not None:
        plain = _read(regular)
        heavy = _read(bold) if bold else plain
        return Fonts(plain, heavy, plain, heavy)
    if bold is not None:
        return Fonts(_shipped("Regular"), _read(bold), _shipped("It"), _read(bold))
    return Fonts(_shipped("Regular"), _shipped("Bold"), _shipped("It"), _shipped("Black"))


@lru_cache(maxsize=4)
def _shipped(face: str) -> Font:
    data = (files("font_source_sans_pro") / f"files/SourceSansPro-{face}.ttf").read_bytes()
    # The italic has no Greek and no Cyrillic.
    return Font(data, _shipped("Regular") if face == "It" else None)


_parsed = lru_cache(maxsize=8)(Font)


def _read(path: Path) -> Font:
    if not path.is_file():
        raise MapkitError(f"{path}: no such font file")
    data = path.read_bytes()
    try:
        return _parsed(data)
    except Exception as error:  # A damaged file fails in the parser in any number of ways.
        raise MapkitError(
            f"{path}: is not a TrueType (.ttf) font that may be embedded in a PDF"
        ) from error
