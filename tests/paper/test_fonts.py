"""Lists of fonts, kinds of font file, and scripts that need shaping."""

import re
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTCollection, TTFont

from mapkit.documents.errors import MapkitError
from mapkit.paper.drawing import WHITE, Box, Drawing, Text
from mapkit.paper.fonts import load_fonts
from mapkit.paper.installed_fonts import installed_font_with
from mapkit.paper.pdf import to_pdf
from mapkit.paper.png import to_images
from mapkit.paper.svg import to_svg
from mapkit.paper.text import text_box, wrap
from tests.paper.measuring import text_of

SHIPPED = load_fonts()


def squares(letters, advance, licence=0):
    """An OpenType font with PostScript outlines, in which each letter is a square."""
    pen = T2CharStringPen(advance, None)
    pen.moveTo((0, 0))
    for corner in ((advance, 0), (advance, advance), (0, advance)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([".notdef", "square"])
    builder.setupCharacterMap({ord(letter): "square" for letter in letters})
    builder.setupCFF("Squares", {}, dict.fromkeys([".notdef", "square"], pen.getCharString()), {})
    builder.setupHorizontalMetrics(dict.fromkeys([".notdef", "square"], (advance, 0)))
    builder.setupHorizontalHeader()
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular"})
    builder.setupOS2(fsType=licence)
    builder.setupPost()
    return builder.font


def otf(folder, letters, advance=800, **keys):
    squares(letters, advance, **keys).save(path := folder / f"{advance}.otf")
    return path


def installed(letters):
    path = installed_font_with(letters)
    if path is None or not load_fonts(path).regular.has(letters):
        pytest.skip(f"no installed font has {letters}")
    return load_fonts(path).regular


def test_each_letter_takes_the_first_font_that_has_it_and_last_the_shipped_one(tmp_path):
    fonts = load_fonts([otf(tmp_path, "東A"), otf(tmp_path, "東京", 500)])
    widths = [fonts.regular.width(letter, 10) for letter in "東A京ö"]
    assert widths == pytest.approx([8, 8, 5, SHIPPED.regular.width("ö", 10)])
    assert fonts.bold.width("東ö", 10) == pytest.approx(8 + SHIPPED.bold.width("ö", 10))


def test_an_otf_font_prints_its_own_outlines_as_text_that_can_be_found(tmp_path):
    font = load_fonts(otf(tmp_path, "東京")).regular
    drawing = Drawing(40, 10, [Text(0, 10, "東京", font, 10)], WHITE)
    (image,) = to_images([drawing], 25.4 * 4)
    assert (np.asarray(image.convert("L")) < 128).sum() == pytest.approx(2 * 32 * 32, rel=0.07)
    assert text_of(to_pdf([drawing])) == "東京"
    assert to_pdf([drawing]) == to_pdf([drawing])


def test_an_svg_embeds_and_names_every_face_that_a_line_uses(tmp_path):
    font = load_fonts(otf(tmp_path, "東")).regular
    svg = to_svg(Drawing(40, 10, [Text(0, 10, "東 Å", font, 10)]))
    embedded = re.findall(r"font-family:(\w+);.*?base64,([^)]+)", svg)
    letters = [TTFont(BytesIO(b64decode(data))).getBestCmap() for _, data in embedded]
    assert ord("東") in letters[0] and ord("Å") in letters[1]
    assert f'font-family="{embedded[0][0]}, {embedded[1][0]}, ' in svg


def test_a_collection_gives_its_first_face_or_the_one_numbered(tmp_path):
    collection = TTCollection()
    collection.fonts = [squares("A", 800), TTFont(BytesIO(SHIPPED.bold.data))]
    collection.save(tmp_path / "both.ttc")
    assert load_fonts(tmp_path / "both.ttc").regular.width("A", 10) == 8
    second = load_fonts(tmp_path / "both.ttc#2").regular
    drawing = Drawing(40, 10, [Text(0, 8, "A", second, 10)])
    assert second.width("A", 10) == SHIPPED.bold.width("A", 10)
    assert text_of(to_pdf([drawing])) == "A" and "@font-face" in to_svg(drawing)
    with pytest.raises(MapkitError, match="numbered from 1 to 2"):
        load_fonts(tmp_path / "both.ttc#3")


def test_an_otf_font_that_is_cut_short_or_may_not_be_embedded_is_refused(tmp_path):
    short = otf(tmp_path, "A")
    short.write_bytes(short.read_bytes()[:-40])
    for path in (short, otf(tmp_path, "A", 500, licence=2)):
        with pytest.raises(MapkitError, match="may be embedded"):
            load_fonts(path)


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        ("אב 12", "12 בא"),
        ("ab אב", "ab בא"),
        ("אב ab (c) 5", "ab (c) 5 בא"),
        ("ab (אב) 3", "ab (בא) 3"),
    ],
)
def test_hebrew_runs_from_the_right_and_numbers_and_latin_do_not(tmp_path, text, from_the_left):
    glyphs = load_fonts(otf(tmp_path, "אב")).regular.shaped(text).glyphs
    assert "".join(glyph.letters for glyph in glyphs) == from_the_left


def test_a_wrapped_hebrew_text_keeps_its_direction_and_the_right_edge(tmp_path):
    font = load_fonts(otf(tmp_path, "אב")).regular
    lines = text_box(Box(0, 0, 26, 30), "אבאבאב Lund אב", font, 5, anchor="start").items
    assert [line.left + line.width for line in lines] == pytest.approx([26, 26])
    assert "".join(glyph.letters for glyph in font.shaped(lines[1].text).glyphs) == "בא Lund"
    assert to_svg(Drawing(26, 30, lines)).count('direction="rtl"') == 2


def test_japanese_breaks_between_letters_but_not_before_a_full_stop(tmp_path):
    font = load_fonts(otf(tmp_path, "東京。", 1000)).regular
    assert wrap("東京東。京", font, 10, 30) == ["東京", "東。京"]


def test_arabic_letters_join_unless_a_non_joiner_parts_them():
    font = installed("ب")
    alone, joined, parted = (
        {glyph.number for glyph in font.shaped(text).glyphs} for text in ("ب", "ببب", "ب\u200cب")
    )
    assert joined != alone and parted == alone


def test_a_devanagari_short_i_stands_before_its_consonant():
    font = installed("कि")
    (consonant,) = font.shaped("क").glyphs
    assert [glyph.number == consonant.number for glyph in font.shaped("कि").glyphs] == [False, True]


def test_a_missing_letter_names_an_installed_font_that_has_it():
    installed("א")
    with pytest.raises(MapkitError, match="has it") as raised:
        Text(0, 0, "א", SHIPPED.bold, 4)
    assert load_fonts(Path(re.search('--font "(.+?)"', str(raised.value))[1])).bold.has("א")
