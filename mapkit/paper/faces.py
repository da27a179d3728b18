"""One face of a font file: its measures, and the letters that it has."""

import re
from functools import cached_property, lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import uharfbuzz as hb
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from mapkit.documents import limits
from mapkit.documents.errors import MapkitError

_USUAL_CAP_HEIGHT = 0.68
_NUMBERED = re.compile(r"(.+)#(\d{1,3})")
# In the OS/2 table's fsType: no embedding at all, and no subsets or only bitmaps.
_RESTRICTED, _NO_OUTLINE_SUBSETS = 0x2, 0x300


class Face:
    """Lengths are thousandths of the em."""

    def __init__(self, data: bytes, index: int = 0) -> None:
        self.data, self.index = data, index
        self.key = "f" + sha256(data).hexdigest()[:8] + (f"n{index}" if index else "")
        self.shapes = hb.Face(data, index)
        # reportlab sets plain text by itself, but only from TrueType outlines.
        self.is_truetype = "glyf" in self.shapes.table_tags
        cap_height = self._read_truetype() if self.is_truetype else self._read_postscript()
        self.cap_height = cap_height or _USUAL_CAP_HEIGHT

    def _read_truetype(self) -> float:
        file = TTFont(self.key, BytesIO(self.data), subfontIndex=self.index)
        face = file.face
        self.family = bytes(face.familyName).decode("utf-8", "replace")
        self.italic = bool(face.italicAngle)
        self.bold = face.stemV > 120
        self.widths: dict[int, float] = face.charWidths
        self.letters = {chr(code) for code, glyph in face.charToGlyph.items() if glyph}
        # reportlab takes two files with one PostScript name for the same font.
        face.name = face.name + b"-" + self.key.encode()
        registerFont(file)
        return face.capHeight / 1000 if 0 < face.capHeight < face.ascent else 0

    def _read_postscript(self) -> float:
        from fontTools import ttLib

        file = ttLib.TTFont(BytesIO(self.data), fontNumber=self.index, lazy=True)
        ends = (table.offset + table.length for table in file.reader.tables.values())
        if file.flavor or max(ends) > len(self.data) or not ("CFF " in file or "CFF2" in file):
            raise ValueError("it has no whole outlines")
        measures = file["OS/2"]
        if measures.fsType == _RESTRICTED or measures.fsType & _NO_OUTLINE_SUBSETS:
            raise ValueError("its licence forbids embedding")
        self.family = file["name"].getBestFamilyName()
        self.italic = bool(measures.fsSelection & 1)
        self.bold = measures.usWeightClass >= 600
        self.widths = {}
        self.letters = set(map(chr, self.shapes.unicodes))
        return float(getattr(measures, "sCapHeight", 0) / self.shapes.upem)

    @cached_property
    def shaper(self) -> hb.Font:
        shaper = hb.Font(self.shapes)
        shaper.scale = (1000, 1000)
        return shaper


def font_file(path: Path) -> tuple[Path, int]:
    """The file that a path names, and which of its faces: "fonts.ttc#2" is the second."""
    numbered = _NUMBERED.fullmatch(path.name)
    if numbered is None or path.is_file():
        return path, 0
    return path.with_name(numbered[1]), int(numbered[2]) - 1


_parsed = lru_cache(maxsize=2 * limits.FONTS)(Face)


def read_face(path: Path) -> Face:
    file, index = font_file(path)
    if not file.is_file():
        raise MapkitError(f"{file}: no such font file")
    if file.stat().st_size > limits.FONT_BYTES:
        raise MapkitError(f"{file}: a font may have at most {limits.FONT_BYTES // 2**20} MB")
    data = file.read_bytes()
    if (count := hb.Face(data).count) and not 0 <= index < count:
        raise MapkitError(f"{path}: the faces of this file are numbered from 1 to {count}")
    try:
        return _parsed(data, index)
    except Exception as error:  # A damaged file fails in the parser in any number of ways.
        raise MapkitError(
            f"{path}: is not a TrueType or OpenType font (.ttf, .otf or .ttc) "
            "that may be embedded in a PDF"
        ) from error
