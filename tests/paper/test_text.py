import re
from io import BytesIO
from pathlib import Path

import pytest
from fontTools.subset import Subsetter
from fontTools.ttLib import TTFont
from hypothesis import given, settings
from hypothesis import strategies as st

import mapkit
from mapkit.documents.errors import MapkitError
from mapkit.paper.cldr import country_name
from mapkit.paper.drawing import Box, Drawing, Text
from mapkit.paper.fonts import Font, load_fonts
from mapkit.paper.pdf import to_pdf
from mapkit.paper.printed_words import Wording, shipped_words
from mapkit.paper.text import text_box, wrap
from tests.paper.measuring import text_of

FONT = load_fonts().bold
WORD_FOLDERS = sorted({path.parent for path in Path(mapkit.__file__).parent.rglob("*.en.json")})


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.text("Wi åØ-/\n", max_size=200), st.floats(3, 60), st.floats(2, 30))
def test_text_stays_inside_its_box_and_loses_no_letter(text, width, height):
    lines = text_box(Box(0, 0, width, height), text, FONT, 5).items
    assert "".join("".join(line.text for line in lines).split()) == "".join(text.split())
    for line in lines:
        assert line.left >= -1e-6 and line.left + line.width <= width + 1e-6
        assert line.y - line.size * FONT.cap_height >= 0 and line.y <= height


def test_text_wraps_at_spaces_and_hyphens_and_shrinks_before_it_breaks_a_word():
    assert wrap("Sault St-Marie Harbour", FONT, 5, 20) == ["Sault St-", "Marie", "Harbour"]
    (line,) = text_box(Box(0, 0, 20, 30), "Teckomatorp", FONT, 5).items
    assert line.text == "Teckomatorp" and line.size < 5


def test_a_letter_that_the_font_lacks_is_named_with_the_option_that_picks_another():
    with pytest.raises(MapkitError, match=r'no "東" \(U\+6771\), which "東京" needs.*--font'):
        Text(0, 0, "東京", FONT, 4)


def test_a_font_with_no_fine_punctuation_prints_the_plain_kind():
    file, subsetter = TTFont(BytesIO(FONT.data)), Subsetter()
    del file["GPOS"], file["GSUB"]
    subsetter.populate(unicodes=range(32, 127))
    subsetter.subset(file)
    file.save(ascii_only := BytesIO())
    line = Text(5, 5, "“A – B” −4", Font(ascii_only.getvalue()), 4)
    assert text_of(to_pdf([Drawing(50, 10, [line])])) == '"A - B" -4'


@pytest.mark.parametrize("face", ["regular", "bold", "italic", "black"])
def test_every_shipped_face_sets_latin_greek_and_cyrillic(face):
    text = "Łódź Αθήνα Київ"
    box = text_box(Box(0, 0, 30, 5), text, getattr(load_fonts(), face), 5)
    assert text_of(to_pdf([Drawing(30, 5, [box])])) == text
    assert all(line.width <= 30 for line in box.items)


def test_a_letter_typed_in_two_parts_measures_as_one():
    assert FONT.width("Malmo\u0308\u200b", 5) == FONT.width("Malmö", 5)


def test_a_file_that_is_no_font_is_refused(tmp_path):
    (tmp_path / "font.ttf").write_bytes(FONT.data[:5000])
    with pytest.raises(MapkitError, match=r"font\.ttf: is not a TrueType"):
        load_fonts(tmp_path / "font.ttf")


@pytest.mark.parametrize("language", ["sv", "de", "fr", "da"])
@pytest.mark.parametrize("folder", WORD_FOLDERS, ids=lambda folder: folder.parent.parent.name)
def test_every_language_has_every_english_phrase_with_the_same_blanks(folder, language):
    def blanks(code):
        words = shipped_words(folder, code)
        return {
            key: set(re.findall(r"\{(\w+)\}", text))
            - ({"count"} if key.endswith(".one") else set())
            for key, text in words.items()
            if not key.startswith("text:")
        }

    english, own = blanks("en"), blanks(language)
    assert own.keys() >= english.keys()
    assert own == {key: english.get(key, english.get(key.removesuffix(".one"))) for key in own}


@pytest.mark.parametrize("language", ["de", "fr", "da"])
def test_a_models_translation_says_so(language):
    paths = [path for folder in WORD_FOLDERS for path in folder.glob(f"*.{language}.json")]
    assert paths and all("Model-translated" in path.read_text("utf-8") for path in paths)


def test_french_punctuation_stays_with_its_word():
    lines = wrap("paquet « long » : oui", FONT, 5, 22)
    assert lines == ["paquet", "« long » :", "oui"]


def test_a_count_of_one_takes_the_singular_and_a_name_is_never_a_blank():
    say = Wording("en", {}, [])
    assert [say("points", count=n) for n in (1, 2, "{count}")] == [
        "1 point",
        "2 points",
        "{count} points",
    ]


def test_a_map_can_translate_and_the_rest_stays_english():
    say = Wording("nl", {"points": "{count} punten"}, [])
    assert [say("points", count=n) for n in (1, 2)] == ["1 punten", "2 punten"]
    assert say("players", count=2) == "2 players"


@pytest.mark.parametrize(
    ("language", "own", "cause"),
    [
        ("nl", {}, 'no words in the language "nl"; use one of .*en, .*sv'),
        ("en", {"pionts": "x"}, 'did you mean "points"'),
        ("en", {"points": "{number} p"}, r"has no \{number\} to fill"),
    ],
)
def test_words_that_cannot_be_used_are_refused(language, own, cause):
    with pytest.raises(MapkitError, match=cause):
        Wording(language, own, [])


def test_a_count_takes_the_plural_form_that_its_language_gives_it():
    own = {"points": "{count} punktów", "points.one": "1 punkt", "points.few": "{count} punkty"}
    say = Wording("pl", own, [])
    assert [say("points", count=n) for n in (1, 2, 5, 12, 22, "2–4")] == [
        *("1 punkt", "2 punkty", "5 punktów", "12 punktów", "22 punkty", "2–4 punkty")
    ]


def test_a_singular_that_spells_out_its_one_serves_no_other_number():
    spelt = Wording("ru", {"points": "{count} очков", "points.one": "1 очко"}, [])
    filled = Wording("ru", {"points": "{count} очков", "points.one": "{count} очко"}, [])
    assert [say("points", count=21) for say in (spelt, filled)] == ["21 очков", "21 очко"]
    assert filled("players", count=21) == "21 players"


def test_a_country_has_its_name_in_a_language_that_the_worlds_data_lacks():
    assert [country_name(name, "da") for name in ("Sweden", "Atlantis")] == ["Sverige", None]
