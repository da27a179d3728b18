"""fmt, rename, info and rules."""

import json
import shutil
from pathlib import Path

import pytest

from mapkit.documents import shipped
from mapkit.documents.json.formatting import format_json
from mapkit.games.routes.rename import rename_place
from mapkit.maps.load import load_map
from tests.maps.validation.support import FROZEN, read, ring, write

MAP = Path("format-1-map.json")


@pytest.fixture
def sample(mapkit):
    shutil.copytree(FROZEN, ".", dirs_exist_ok=True)
    return MAP.read_text(encoding="utf-8")


def test_fmt_writes_one_entry_a_line_in_utf8_and_keeps_order_and_remarks(mapkit, sample):
    data = json.loads(sample)
    MAP.write_text(json.dumps(data, indent=4), encoding="utf-16")
    assert mapkit("fmt", MAP, "--check").exit_code == 1
    assert MAP.read_bytes().startswith((b"\xff\xfe", b"\xfe\xff"))
    assert mapkit("fmt", MAP).exit_code == 0
    assert MAP.read_text(encoding="utf-8") == format_json(data)
    assert '    {"name": "Ørje", "lat": 59.48, "lon": 11.66},\n' in format_json(data)
    assert mapkit("fmt", MAP, "--check").exit_code == 0


def test_windows_line_ends_are_tidy(mapkit):
    Path("map.json").write_bytes(format_json(ring()).replace("\n", "\r\n").encode())
    assert mapkit("fmt", "map.json", "--check").exit_code == 0


@pytest.mark.parametrize("start", ['{"name": "Old", ', "{ // mine\n"])
def test_fmt_leaves_alone_a_file_that_would_lose_something_and_goes_on(mapkit, start):
    text = json.dumps(ring()).replace("{", start, 1)
    Path("a.json").write_text(text, encoding="utf-8")
    Path("b.json").write_text(json.dumps(ring()), encoding="utf-8")
    assert mapkit("fmt", ".").exit_code == 1
    assert Path("a.json").read_text(encoding="utf-8") == text
    assert Path("b.json").read_text(encoding="utf-8") == format_json(ring())


@pytest.mark.parametrize("words", [["fmt"], ["info"], ["rules"], ["rename", "Kil", "Kile"]])
def test_a_draft_with_no_tickets_works_with_its_findings_on_stderr(mapkit, words):
    result = mapkit(words[0], write(Path("map.json"), ring(tickets=[])), *words[1:])
    assert result.exit_code == 0
    assert "[too-few-tickets]" in result.stderr


@pytest.mark.parametrize("old", ["Arvika", "Säffle", "Magnor", "Norge"])
def test_rename_changes_the_name_everywhere_and_nothing_else(mapkit, sample, old):
    assert mapkit("rename", MAP, old, 'Å "1"').exit_code == 0
    assert MAP.read_text(encoding="utf-8") == sample.replace(f'"{old}"', '"Å \\"1\\""')


def test_rename_follows_a_citys_own_label_and_its_saved_curves():
    data = ring(layout={"curves": [{"from": "Kil", "to": "Sunne"}]}, notes="Kil")
    data["cities"][0]["label"] = data["cities"][1]["label"] = "Kil"
    renamed = rename_place(data, "Kil", "Kile")
    assert [city.get("label") for city in renamed["cities"][:2]] == ["Kil", "Kile"]
    assert (renamed["layout"]["curves"][0]["from"], renamed["notes"]) == ("Kile", "Kil")
    assert data["cities"][1]["name"] == "Kil"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("Saffle", "X", 'did you mean "Säffle"?'),
        ("Sunne", "Sa\u0308ffle", "is taken"),
        ("Sunne", "Norge", "is taken"),
        ("Sunne", " ", "cannot be a name"),
        ("Sunne", "A\x1bB", "cannot be a name"),
    ],
)
def test_a_rename_that_is_refused_changes_nothing(mapkit, sample, old, new, words):
    result = mapkit("rename", MAP, old, new)
    assert (result.exit_code, MAP.read_text(encoding="utf-8")) == (1, sample)
    assert words in result.stderr


def test_a_shipped_example_is_never_changed(mapkit):
    before = shipped.examples()["starter"].read_bytes()
    assert mapkit("rename", "starter", load_map("starter").map.cities[0].name, "X").exit_code == 1
    assert mapkit("fmt", "starter").exit_code == 1
    assert shipped.examples()["starter"].read_bytes() == before


def test_info_counts_each_track_of_a_double(mapkit, sample):
    facts = json.loads(mapkit("info", MAP, "--json").stdout)
    assert [facts[key] for key in ("routes", "city_pairs", "doubles", "ferries")] == [11, 9, 2, 1]
    assert facts["spaces_by_color"] == {"red": 6, "blue": 7, "grön": 5, "gray": 12}


@pytest.mark.parametrize("example", shipped.examples())
def test_info_and_rules_work_on_every_family(mapkit, example):
    name = read(shipped.examples()[example])["name"]
    assert name in mapkit("info", example).stdout
    assert name in mapkit("rules", example).stdout


def test_rules_show_each_player_counts_value_and_the_variants(mapkit):
    text = " ".join(mapkit("rules", "oresund-runt").stdout.split())
    assert "trains 45 with 2 players; 40 with 3 players; 35 with 4 or 5 players" in text
    assert "--variant no-stations" in text
    assert (
        "stations.count" not in mapkit("rules", "oresund-runt", "--variant", "no-stations").stdout
    )


@pytest.mark.parametrize("variants", [[], ["plain"]])
def test_the_rules_as_json_are_a_ruleset_with_the_same_meaning(mapkit, sample, variants):
    Path("flat.json").write_text(mapkit("rules", MAP, "--json").stdout, encoding="utf-8")
    flat = write(Path("map.json"), json.loads(sample) | {"ruleset": "flat.json", "rules": {}})
    assert load_map(flat, variants).rules == load_map(MAP, variants).rules


def test_rules_shows_a_named_rule_with_only_the_keys_that_it_uses(mapkit):
    ruleset = json.loads(mapkit("rules", "japan", "--json").stdout)
    assert ruleset["on_claim"] == read(shipped.rulesets()["japan"])["on_claim"]
    assert mapkit("validate", write(Path("whole.json"), ruleset), "--strict").exit_code == 0
