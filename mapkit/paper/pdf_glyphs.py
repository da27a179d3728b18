"""Embeds shaped glyphs in a PDF, as text that can be searched.

reportlab knows only letters, and only TrueType outlines. So the glyphs that a document uses are
drawn into a small TrueType font of its own, whatever kind of file they came from.
"""

from io import BytesIO
from itertools import groupby
from typing import Any

from reportlab.pdfbase.pdfdoc import (
    BasicFonts,
    PDFArray,
    PDFDictionary,
    PDFName,
    PDFStream,
    PDFString,
    PDFZCompress,
)

from mapkit.paper.faces import Face
from mapkit.paper.shaping import Glyph, Shaped

_EM = 1000
# Outlines are kept twice as fine as the measures.
_FINER = 2
_ENTRIES_IN_A_BLOCK = 100


class GlyphFonts:
    def __init__(self) -> None:
        # A glyph has a code for each text that it stands for. Code 0 is the empty glyph.
        self._codes: dict[Face, dict[tuple[int, str], int]] = {}

    def show(self, line: Shaped, left: float, baseline: float, size: float, spacing: float) -> str:
        """The operators that draw a line, on a page whose y runs downward."""
        operators = ["BT"]
        for face, run in groupby(enumerate(line.glyphs), lambda entry: entry[1].face):
            operators.append(f"/{face.key} {size:.4f} Tf")
            for place, glyph in run:
                x = left + glyph.x * size / _EM + place * spacing
                y = baseline - glyph.y * size / _EM
                operators.append(f"1 0 0 -1 {x:.3f} {y:.3f} Tm <{self._code(glyph):04x}> Tj")
        return " ".join([*operators, "ET"])

    def _code(self, glyph: Glyph) -> int:
        codes = self._codes.setdefault(glyph.face, {})
        return codes.setdefault((glyph.number, glyph.letters), len(codes) + 1)

    def embed(self, document: Any) -> None:
        for face, codes in self._codes.items():
            font = _font(face, list(codes), document)
            document.idToObject[BasicFonts].dict[face.key] = document.Reference(font)


def _font(face: Face, glyphs: list[tuple[int, str]], document: Any) -> PDFDictionary:
    def stream(content: bytes, **keys: int) -> Any:
        return document.Reference(PDFStream(PDFDictionary(keys), content, [PDFZCompress]))

    numbers = [number for number, _ in glyphs]
    file, name = _truetype(face, numbers), PDFName(f"GLYPHS+{face.key}")
    measures = {"Ascent": 900, "Descent": -250, "CapHeight": round(_EM * face.cap_height)}
    descriptor = {
        **{"Type": PDFName("FontDescriptor"), "FontName": name, "Flags": 4, "ItalicAngle": 0},
        **{"FontBBox": PDFArray([-1000, -700, 2500, 1500]), "StemV": 80, **measures},
        "FontFile2": stream(file, Length1=len(file)),
    }
    system = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0}
    glyph_font = {
        **{"Type": PDFName("Font"), "Subtype": PDFName("CIDFontType2"), "BaseFont": name},
        "CIDSystemInfo": PDFDictionary(system),
        "CIDToGIDMap": PDFName("Identity"),
        "FontDescriptor": document.Reference(PDFDictionary(descriptor)),
        "W": PDFArray([1, PDFArray([face.shaper.get_glyph_h_advance(n) for n in numbers])]),
    }
    return PDFDictionary(
        {
            **{"Type": PDFName("Font"), "Subtype": PDFName("Type0"), "BaseFont": name},
            "Encoding": PDFName("Identity-H"),
            "DescendantFonts": PDFArray([document.Reference(PDFDictionary(glyph_font))]),
            "ToUnicode": stream(_letters_by_code([letters for _, letters in glyphs])),
        }
    )


def _truetype(face: Face, numbers: list[int]) -> bytes:
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen
    from uharfbuzz import Font

    source = Font(face.shapes)
    source.scale = (_FINER * _EM, _FINER * _EM)
    outlines, advances = {".notdef": TTGlyphPen(None).glyph()}, [0]
    for code, number in enumerate(numbers, 1):
        pen = TTGlyphPen(None)
        source.draw_glyph_with_pen(number, Cu2QuPen(pen, 1, reverse_direction=not face.is_truetype))
        outlines[f"g{code}"] = pen.glyph()
        advances.append(source.get_glyph_h_advance(number))
    builder = FontBuilder(_FINER * _EM)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({})
    builder.setupGlyf(outlines)
    measured = zip(outlines.items(), advances, strict=True)
    builder.setupHorizontalMetrics({name: (width, g.xMin) for (name, g), width in measured})
    builder.setupHorizontalHeader()
    builder.setupPost(keepGlyphNames=False)
    builder.save(file := BytesIO())
    return file.getvalue()


def _letters_by_code(texts: list[str]) -> bytes:
    """A ToUnicode map. A glyph with no letters of its own gets a word joiner, which is unseen."""
    entries = [
        f"<{code:04x}> <{(text or chr(0x2060)).encode('utf-16-be').hex()}>"
        for code, text in enumerate(texts, 1)
    ]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
    ]
    for start in range(0, len(entries), _ENTRIES_IN_A_BLOCK):
        block = entries[start : start + _ENTRIES_IN_A_BLOCK]
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode()
