"""What `validate` passes, `build` builds."""

import json
import re
from itertools import product
from pathlib import Path

import pytest
from PIL import Image

from mapkit.documents.errors import MapkitError
from mapkit.documents.named_files import named_files
from mapkit.maps.family import FAMILIES, family_named
from mapkit.maps.load import load_map
from mapkit.maps.validation.printing import SURE_LETTERS
from mapkit.paper.fonts import load_fonts
from mapkit.tasks.printing.printables import Printables
from tests.maps.validation.support import findings
from tests.tasks.printing.maps import every_block, save, small_map

CODES = ("print-file", "print-words", "missing-letter", "paper-size")
LACKING = "\U000f0000"


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("mapkit.paper.fonts.installed_font_with", lambda letters: None)
    Path("junk").write_text("[1]")
    Image.effect_noise((200, 200), 50).save("whole.jpg")
    Path("cut.jpg").write_bytes(Path("whole.jpg").read_bytes()[:4000])
    Path("words.json").write_text('{\n"and": "&",\n"pionts": "x"}')


def warned(data):
    return [(f.code, f.severity, f.pointer) for f in findings(data) if f.code in CODES]


def prints(data):
    try:
        printables = Printables(load_map(save(data)))
        return bool(printables.board and printables.decks and printables.rulebook)
    except MapkitError:
        return False


@pytest.mark.parametrize(
    ("settings", "code", "place"),
    [
        ({"font": "none.ttf"}, "print-file", "font"),
        ({"bold_font": ["junk"]}, "print-file", "bold_font/0"),
        ({"background": "cut.jpg"}, "print-file", "background"),
        ({"card_backs": {"tickets": "none.png"}}, "print-file", "card_backs/tickets"),
        ({"coast": "junk"}, "print-file", "coast"),
        ({"coast": "cut.jpg"}, "print-file", "coast"),
        ({"words": "junk"}, "print-file", "words"),
        ({"words": {"pionts": "x"}}, "print-words", "words/pionts"),
        ({"words": {"points": "{cuont}"}}, "print-words", "words/points"),
        ({"language": "xx"}, "print-words", "language"),
        (
            {"words": {"card.ticket.regular": LACKING}},
            "missing-letter",
            "words/card.ticket.regular",
        ),
        ({"labels": [{"text": LACKING, "x": 9, "y": 9}]}, "missing-letter", "labels/0/text"),
    ],
)
def test_what_stops_the_printing_is_a_warning_at_its_place(settings, code, place):
    data = small_map()
    data["print"] |= settings
    assert warned(data) == [(code, "warning", f"/print/{place}")]
    assert not prints(data)


def test_a_fault_in_a_file_of_words_is_shown_at_its_line_there():
    (found,) = (f for f in findings(small_map(print={"words": "words.json"})) if f.code in CODES)
    assert (found.file, found.line) == ("words.json", 3) and '"points"' in found.message


def test_a_letter_is_reported_once_and_in_the_rules_too():
    data = every_block()
    data["rules"]["specials"]["ford"]["label"] = {"en": LACKING, "sv": "\U000f0001"}
    assert warned(data) == [("missing-letter", "warning", "/rules/specials/ford/label")]
    data["cities"][0]["label"] = LACKING
    assert warned(data) == [("missing-letter", "warning", "/cities/0/label")]


def test_a_tag_is_printed_where_a_rule_names_it():
    data = small_map(
        {"scoring": {"far": {"count": "cities", "where": {"tag": LACKING}, "each": 1}}}
    )
    data["cities"][0]["tags"] = [LACKING]
    assert warned(data) == [("missing-letter", "warning", "/rules/scoring/far/where/tag")]


def test_a_letter_that_is_never_printed_is_no_fault():
    data = json.loads(json.dumps(small_map()).replace("Eke", "\\u6771"))
    data["cities"][4] |= {"label": "East", "notes": LACKING, "x-note": LACKING}
    data["routes"][0] |= {"id": LACKING, "tags": [LACKING]}
    data["print"]["background"] = "whole.jpg"
    assert warned(data) == [] and prints(data)


def test_the_shipped_font_has_every_letter_that_is_taken_for_granted():
    sure = "".join(re.findall(f"[{SURE_LETTERS}]", "".join(map(chr, range(0x2100)))))
    assert all(font.face_for(sure).has(sure) for font in vars(load_fonts()).values())


def _paths(schema, definitions):
    """A value for each way in which a schema takes the path of a file."""
    schema = definitions[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    if schema.get("maxLength") == 1000:
        yield "file.json"
    for choice in schema.get("anyOf", ()):
        yield from _paths(choice, definitions)
    by_any_key = [*schema.get("patternProperties", {}).values(), schema.get("additionalProperties")]
    for key, each in (*schema.get("properties", {}).items(), *product(["key"], by_any_key)):
        if isinstance(each, dict):
            yield from ({key: value} for value in _paths(each, definitions))
    if "items" in schema:
        yield from ([value] for value in _paths(schema["items"], definitions))


@pytest.mark.parametrize("family", FAMILIES)
def test_every_key_that_names_a_file_is_in_the_list_of_them(family):
    schema = family_named(family).map_model.model_json_schema()
    maps = list(_paths(schema, schema["$defs"]))
    assert len(maps) >= 8
    assert [data for data in maps if not any(named_files(data))] == []
