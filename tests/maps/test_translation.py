"""`export words`, the file that it writes, and what `validate` says is still in English."""

import json
import re
from pathlib import Path

import pytest

from mapkit.documents import shipped
from mapkit.documents.errors import MapkitError
from mapkit.maps.load import load_map
from mapkit.maps.translation import Translation
from mapkit.maps.validation.validate import findings_of_file
from mapkit.paper import printed_words
from mapkit.paper.printed_words import Wording
from mapkit.tasks.printing.exports import render, with_print
from mapkit.tasks.printing.printables import Printables
from tests.tasks.printing.maps import every_block, loaded, own_rules, save, small_map


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def in_polish(data, words="pl.json"):
    data["print"] |= {"language": "pl", "words": words}
    return save(data)


def notes_on(name):
    return [f.message for f in findings_of_file(Path(name)) if f.code == "untranslated"]


def shouted(words):
    """Stands for a translation: the same blanks, in other words."""
    return {
        key: re.sub(r"\{\w+\}|(\w+)", lambda word: word[0] + "ski" * bool(word[1]), text)
        for key, text in words.items()
        if key != "notes"
    }


def test_a_translated_file_is_printed_and_only_what_is_left_is_noted(mapkit):
    data = own_rules() | {"notes": {"en": "Have fun.", "sv": "Ha kul."}}
    name = in_polish(data)
    assert mapkit("export", "words", name, "-o", "pl.json").exit_code == 0
    words = json.loads(Path("pl.json").read_text("utf-8"))
    assert words["points.few"] == "{count} points" and words["text:Have fun."] == "Have fun."
    assert re.match(r"\d{3} printed texts would still be in English", notes_on(name)[0])

    save(shouted(words) | {"rules.win": words["rules.win"]}, "pl.json")
    assert notes_on(name)[0].startswith('1 printed text would still be in English: "rules.win";')
    book = repr(Printables(load_map(name, draft=True)).rulebook)
    assert all(text in book for text in ("Haveski funski.", "Coastski toski", "7 pointsski"))

    save(shouted(words), "pl.json")
    assert notes_on(name) == []


def test_a_few_words_in_the_map_leave_the_rest_to_be_noted():
    assert notes_on(in_polish(small_map(), {"points": "{count} punktów"}))


def test_a_shipped_language_is_noted_only_for_the_maps_own_english():
    data = own_rules()
    data["print"]["language"] = "de"
    assert notes_on(save(data)) == []
    (note,) = notes_on(save(data | {"notes": {"en": "Have fun."}}))
    assert '"text:Have fun."' in note


@pytest.mark.parametrize("data", [small_map(), every_block(), own_rules()])
def test_the_file_has_every_phrase_that_printing_asks_for(data, monkeypatch):
    game = loaded(data)
    needed = Translation(game, "pl").to_translate()
    asked, say = set(), Wording.__call__
    monkeypatch.setattr(
        printed_words.Wording, "__call__", lambda *a, **k: asked.add(a[1]) or say(*a, **k)
    )
    kit = Printables(game)
    assert kit.decks and kit.board and kit.rulebook and render(game, "score-pad", "pad.pdf")
    assert len(asked) > 80 and asked - needed.keys() == set()


def test_the_file_leaves_out_the_rules_that_the_map_lacks():
    words = Translation(loaded(small_map()), "pl").to_translate()
    assert not {"rules.ferry.wild", "count.regions", "claim.pay", "pieces.shares"} & words.keys()


@pytest.mark.parametrize("language", ["sv", "de", "fr", "da"])
def test_no_shipped_example_or_ruleset_prints_english_in_a_shipped_language(language):
    games = [load_map(name) for name in ("rydsgard", "gotland", "linie-1", "trambahn")]
    for game in games:
        assert Translation(game, language).still_english() == []
    say = Wording(language, {}, [])
    for path in shipped.rulesets().values():
        for found in re.findall(r'\{\s*"en": [^{}]*\}', path.read_text("utf-8")):
            words = json.loads(found)
            assert language in words or f"text:{words['en']}" in say


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no such file"), ("[]", "holds one object"), ('{"and": 3}', '"and" must be a text')],
)
def test_a_file_of_words_that_cannot_be_used_is_refused(content, cause):
    if content is not None:
        Path("pl.json").write_text(content)
    with pytest.raises(MapkitError, match=cause):
        Printables(with_print(loaded(small_map()), words="pl.json"))
