"""Fonts: lists of faces, of which each letter takes the first that has it."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

from mapkit.documents.errors import MapkitError
from mapkit.paper.faces import Face, read_face
from mapkit.paper.installed_fonts import installed_font_with
from mapkit.paper.shaping import STEERING, Shaped, needs_shaping, shaped

# Controls and invisible marks, which take no room and have no shape.
_UNPRINTED = ("Cc", "Cf", "Cs")
# Many display fonts have no fine punctuation, which is no reason to change face.
_PLAINER = dict(zip("−–—·×‘’“”", "----x''\"\"", strict=True))

FontPaths = Path | Sequence[Path] | None


def printable(text: str) -> str:
    """Text on one line, as it is measured and drawn."""
    if text.isascii() and text.isprintable():
        return text
    kept = STEERING if needs_shaping(text) else ()
    letters = (" " if letter.isspace() else letter for letter in unicodedata.normalize("NFC", text))
    return "".join(c for c in letters if c in kept or unicodedata.category(c) not in _UNPRINTED)


class Font:
    """Sizes are the height of the em, in millimetres. The first face gives the measures."""

    def __init__(
        self,
        faces: bytes | Sequence[Face],
        reserve: "Font | None" = None,
        spares: Sequence[Face] = (),
    ) -> None:
        """`reserve` takes over a whole text that the faces cannot set; `spares`, single letters."""
        own = [Face(faces)] if isinstance(faces, bytes) else faces
        self.faces = tuple(dict.fromkeys([*own, *spares]))
        self._reserve = reserve
        first = self.faces[0]
        self.data, self.key, self.family = first.data, first.key, first.family
        self.italic, self.bold, self.cap_height = first.italic, first.bold, first.cap_height
        self._stand_ins = {
            ord(fine): plain
            for fine, plain in _PLAINER.items()
            if plain in first.letters and not any(fine in face.letters for face in own)
        }

    def then(self, other: "Font") -> "Font":
        """This font, with the other's faces for the letters that it lacks."""
        return Font(self.faces, spares=[*other.faces, *(other._reserve or other).faces])

    def spelled(self, text: str) -> str:
        """The letters that this font sets for a text."""
        return printable(text).translate(self._stand_ins)

    def face_for(self, text: str) -> "Font":
        """This font, or its reserve where it lacks a letter of the text."""
        return self if self._reserve is None or self.has(text) else self._reserve

    def shaped(self, text: str) -> Shaped | None:
        """The glyphs of a text; None if the first face can set it, a letter after another."""
        first, letters = self.faces[0], self.spelled(text)
        is_plain = len(self.faces) == 1 or first.letters.issuperset(letters)
        if is_plain and first.is_truetype and not needs_shaping(letters):
            return None
        return shaped(letters, self.faces)

    def width(self, text: str, size: float) -> float:
        return _width(self, text) * size / 1000

    def missing(self, text: str) -> list[str]:
        """The letters of a text that would print as empty boxes."""
        letters = self.spelled(text)
        if self.faces[0].letters.issuperset(letters):
            return []
        wanted = (letter for letter in dict.fromkeys(letters) if letter not in STEERING)
        return [c for c in wanted if not any(c in face.letters for face in self.faces)]

    def has(self, text: str) -> bool:
        return not self.missing(text)

    def require(self, text: str) -> None:
        """Raise if the text has a letter that would print as an empty box."""
        if not (missing := self.missing(text)):
            return
        letter, installed = missing[0], installed_font_with(missing)
        advice = 'pick a font that has it with --font FILE.ttf, or with "font"'
        if installed:
            name = read_face(installed).family
            advice = f'{name} has it: use --font "{installed}", or add that file to "font"'
        raise MapkitError(
            f'the font {self.family} has no "{letter}" (U+{ord(letter):04X}), '
            f'which "{printable(text)}" needs; {advice} in the map\'s "print" object'
        )


@lru_cache(maxsize=20_000)
def _width(font: Font, text: str) -> float:
    """In thousandths of the em. Fitting a text measures its words at many sizes."""
    font = font.face_for(text)
    if font.has(text) and (line := font.shaped(text)):
        return line.width
    return sum(font.faces[0].widths.get(ord(letter), 1000) for letter in font.spelled(text))


@dataclass(frozen=True)
class Fonts:
    regular: Font
    bold: Font
    italic: Font
    # The heaviest face, for titles and large numbers.
    black: Font


def font_paths(setting: str | Sequence[str] | None, folder: Path) -> list[Path]:
    names = [setting] if isinstance(setting, str) else setting or ()
    return [folder / name.replace("\\", "/") for name in names]


def load_fonts(regular: FontPaths = None, bold: FontPaths = None) -> Fonts:
    """The designer's own faces, and after them the ones that mapkit ships with."""
    plain, heavy = _read(regular), _read(bold)
    if not plain and not heavy:
        return Fonts(_shipped("Regular"), _shipped("Bold"), _shipped("It"), _shipped("Black"))
    strong = Font(heavy or plain, spares=[*plain, *_shipped("Bold").faces])
    if plain:
        text = Font(plain, spares=[*_shipped("Regular").faces, *heavy])
        return Fonts(text, strong, text, strong)
    text = Font(_shipped("Regular").faces, spares=heavy)
    return Fonts(text, strong, Font(_shipped("It").faces, text), strong)


@lru_cache(maxsize=4)
def _shipped(face: str) -> Font:
    data = (files("font_source_sans_pro") / f"files/SourceSansPro-{face}.ttf").read_bytes()
    # The italic has no Greek and no Cyrillic.
    return Font(data, _shipped("Regular") if face == "It" else None)


def _read(paths: FontPaths) -> list[Face]:
    return [read_face(path) for path in ([paths] if isinstance(paths, Path) else paths or ())]
