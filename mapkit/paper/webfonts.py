"""Embeds a font in SVG and HTML, cut down to the letters in use."""

from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO

import uharfbuzz as hb

from mapkit.paper.faces import Face
from mapkit.paper.fonts import Font
from mapkit.paper.shaping import STEERING, needs_shaping

# Always included, so that most edits of a map reuse the subset that is already made.
_USUAL = frozenset(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])) | set("–—−‘’“”…")
# Plain text is set with no kerning and no ligatures; with only these tables, a browser agrees.
_TABLES = {
    *("GlyphOrder", "OS/2", "cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "name"),
    *("post", "CFF ", "CFF2"),
}


def faces_in_use(font: Font, letters: Iterable[str]) -> dict[Face, set[str]]:
    """The font's first face, and each other one that must supply a letter, with their letters."""
    wanted = set(letters)
    left = set(wanted)
    used: dict[Face, set[str]] = {}
    for face in font.faces:
        if not used or left & face.letters:
            used[face] = wanted & (face.letters | STEERING)
            left -= face.letters
    return used


def font_face(font: Font, letters: Iterable[str]) -> str:
    """The CSS rules that give each face in use under its key as a family name."""
    used = faces_in_use(font, letters).items()
    return "".join(_rule(face, own, face.key, face.bold) for face, own in used)


def page_fonts(regular: Font, bold: Font, letters: Iterable[str]) -> str:
    """CSS that gives a page both fonts, as the list of families `--page-font`."""
    plain, heavy = (list(faces_in_use(font, letters).items()) for font in (regular, bold))
    names = [f"page{place or ''}" for place in range(max(len(plain), len(heavy)))]
    rules = [_rule(*entry, name, False) for name, entry in zip(names, plain, strict=False)]
    for place, entry in enumerate(heavy):
        # Where there is no bolder face, the browser thickens the regular one.
        if [entry] != plain[place : place + 1]:
            rules.append(_rule(*entry, names[place], True))
    return "\n".join([*rules, f":root{{--page-font:{', '.join(names)}}}"])


def _rule(face: Face, letters: Iterable[str], name: str, bold: bool) -> str:
    return (
        f"@font-face{{font-family:{name};font-weight:{'bold' if bold else 'normal'};"
        f"font-style:{'italic' if face.italic else 'normal'};"
        f"src:url(data:font/woff;base64,{_subset(face, _USUAL.union(letters))})}}"
    )


@lru_cache(maxsize=16)
def _subset(face: Face, letters: frozenset[str]) -> str:
    from fontTools import subset, ttLib

    codes, is_shaped = sorted(map(ord, letters)), needs_shaping("".join(letters))
    data, index = face.data, face.index
    # HarfBuzz is far quicker on the large fonts of East Asia, and keeps what its shaping needs.
    if is_cut := is_shaped or not face.is_truetype:
        plan = hb.SubsetInput()
        plan.unicode_set.update(hb.Set(codes))
        plan.flags = hb.SubsetFlags.NO_HINTING
        if face.shapes.has_var_data:
            plan.pin_all_axes_to_default(face.shapes)
        data, index = hb.subset(face.shapes, plan).blob.data, 0
    file = ttLib.TTFont(BytesIO(data), fontNumber=index, recalcTimestamp=False, recalcBBoxes=False)
    for table in () if is_shaped else set(file.keys()) - _TABLES:
        del file[table]
    if not is_cut:
        subsetter = subset.Subsetter(subset.Options(hinting=False))
        subsetter.populate(unicodes=codes)
        subsetter.subset(file)
    file.flavor = "woff"
    packed = BytesIO()
    file.save(packed)
    return b64encode(packed.getvalue()).decode()
