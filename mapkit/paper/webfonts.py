"""Embeds a font in SVG and HTML, cut down to the letters in use."""

from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO

from mapkit.paper.fonts import Font

# Always included, so that most edits of a map reuse the subset that is already made.
_USUAL = frozenset(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])) | set("–—−‘’“”…")
# PDF text is set with no kerning and no ligatures; with only these tables, a browser agrees.
_TABLES = {
    "GlyphOrder",
    "OS/2",
    "cmap",
    "glyf",
    "head",
    "hhea",
    "hmtx",
    "loca",
    "maxp",
    "name",
    "post",
}


def font_face(font: Font, letters: Iterable[str]) -> str:
    """The CSS rule that gives the font under the family name `font.key`."""
    weight, style = "bold" if font.bold else "normal", "italic" if font.italic else "normal"
    return (
        f"@font-face{{font-family:{font.key};font-weight:{weight};font-style:{style};"
        f"src:url(data:font/woff;base64,{_subset(font, _USUAL.union(letters))})}}"
    )


@lru_cache(maxsize=16)
def _subset(font: Font, letters: frozenset[str]) -> str:
    from fontTools import subset, ttLib

    subsetter = subset.Subsetter(subset.Options(hinting=False))
    subsetter.populate(unicodes=[ord(letter) for letter in letters])
    file = ttLib.TTFont(BytesIO(font.data), fontNumber=0, recalcTimestamp=False, recalcBBoxes=False)
    for table in set(file.keys()) - _TABLES:
        del file[table]
    subsetter.subset(file)
    file.flavor = "woff"
    packed = BytesIO()
    file.save(packed)
    return b64encode(packed.getvalue()).decode()
