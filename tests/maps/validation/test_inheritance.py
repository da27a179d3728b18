import os

import pytest

from mapkit.documents import limits
from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.maps.load import load_map
from mapkit.maps.validation.validate import findings_of_file
from tests.maps.validation.support import FROZEN, codes, findings, ring, write

TINY = ring()["ruleset"]


def rules_of(tmp_path, data, variants=()):
    return load_map(write(tmp_path / "map.json", data), variants, draft=True).rules


def test_the_order_is_parent_child_map_variant(tmp_path):
    variants = {"late": {"cards": {"hand": 9}}}
    house = {
        "extends": "classic",
        "trains": 30,
        "cards": {"hand": 2, "draw": 3},
        "variants": variants,
    }
    write(tmp_path / "house.json", house)
    data = ring(ruleset="house.json", rules={"cards": {"hand": 6}})
    cards = rules_of(tmp_path, data)[2].cards
    assert (cards.locomotives, cards.draw, cards.hand) == (14, 3, 6)
    assert rules_of(tmp_path, data, ["late"])[2].cards.hand == 9


def test_lists_replace_and_null_removes(tmp_path):
    changes = {"tie_breaks": ["longest_path"], "stations": None}
    rules = rules_of(tmp_path, ring(ruleset="europe", rules=changes))[2]
    assert (rules.tie_breaks, rules.stations) == (["longest_path"], None)


@pytest.mark.parametrize(
    ("changes", "trains"),
    [
        ({}, [40, 35, 30]),
        ({"trains": 20}, [20, 20, 20]),
        ({"by_players": {"2": {"trains": 44}}}, [44, 35, 30]),
        ({"by_players": {"4": None}}, [40, 35, 40]),
        ({"by_players": None}, [40, 40, 40]),
    ],
)
def test_a_later_layer_overrides_an_earlier_one_for_every_player_count(tmp_path, changes, trains):
    rules = rules_of(tmp_path, ring(ruleset="rydsgard", rules=changes))
    assert [each.trains for each in rules.values()] == trains


def test_a_fault_in_an_inherited_ruleset_points_into_that_file(tmp_path):
    parent = write(tmp_path / "rules/parent.json", {"extends": TINY, "cards": {"hand": 60}})
    write(tmp_path / "rules/child.json", {"extends": "parent.json", "trians": 5})
    found = findings_of_file(write(tmp_path / "maps/map.json", ring(ruleset="../rules/child.json")))
    places = [(os.path.relpath(f.file, parent.parent), f.line, f.code) for f in found]
    assert places == [("child.json", 3, "unknown-key"), ("parent.json", 3, "too-few-cards")]


def test_broken_json_in_an_inherited_ruleset_points_into_that_file(tmp_path):
    (tmp_path / "house.json").write_text('{\n"extends": ', encoding="utf-8")
    [finding] = findings(ring(ruleset="house.json"), tmp_path / "map.json")
    assert (finding.file, finding.line) == (str(tmp_path / "house.json"), 2)


def test_of_two_settings_that_clash_the_designers_own_takes_the_blame():
    [finding] = findings({"extends": "europe", "stations": {"costs": [1]}})
    assert (finding.file, finding.pointer) == ("map.json", "/stations/costs")


def test_a_fault_at_some_player_counts_names_them_and_points_at_their_setting():
    [finding] = findings(
        {"extends": "oresund-runt", "by_players": {"3": {"stations": {"count": 3}}}}
    )
    assert finding.pointer == "/by_players/3/stations/count"
    assert finding.message.endswith("(with 3 players)")


def test_a_ruleset_that_extends_nothing_must_be_whole():
    [finding] = findings({"name": "Bare", "players": {"min": 2, "max": 3}, "trains": 9})
    assert finding.code == "missing-key"
    assert '"cards"' in finding.message and '"extends"' in finding.message


def test_a_ruleset_takes_its_family_from_its_parent():
    assert codes({"extends": "trambahn", "name": "House"}) == []


def test_a_map_cannot_have_any_other_file_quoted_as_its_ruleset(tmp_path):
    (tmp_path / "diary.txt").write_text("Private.", encoding="utf-8")
    assert codes(ring(ruleset="diary.txt"), tmp_path / "map.json") == ["unknown-ruleset"]


def test_a_map_cannot_serve_as_a_ruleset(tmp_path):
    write(tmp_path / "other.json", ring())
    assert codes(ring(ruleset="other.json"), tmp_path / "map.json") == ["wrong-ruleset"]


@pytest.mark.parametrize(("extra", "expected"), [(0, []), (1, ["limit"])])
def test_extends_may_go_sixteen_deep(tmp_path, extra, expected):
    depth = limits.EXTENDS_DEPTH + extra
    for step in range(depth):
        parent = f"{step + 1}.json" if step + 1 < depth else "classic"
        write(tmp_path / f"{step}.json", {"extends": parent})
    assert [finding.code for finding in findings_of_file(tmp_path / "0.json")] == expected


def test_every_variant_is_checked_though_none_is_chosen(tmp_path):
    data = ring(rules={"variants": {"short": {"trains": 4}}})
    [finding] = findings(data)
    assert finding.severity == "error"
    assert finding.message.startswith('with the variant "short", the ticket Arvika-Sunne')
    path = write(tmp_path / "map.json", data)
    assert load_map(path).findings == ()
    with pytest.raises(InvalidFile, match="impossible-ticket"):
        load_map(path, ["short"])


def test_a_shipped_variant_that_does_not_suit_a_map_is_a_warning_and_cannot_be_chosen(tmp_path):
    rules = {
        "players": {"max": 2},
        "trains": 5,
        "tickets": {"setup": {"deal": {"regular": 1}, "keep": 1}},
    }
    data = ring(ruleset="usa-1910", rules=rules)
    assert [(f.code, f.severity) for f in findings(data)] == [("too-few-tickets", "warning")]
    with pytest.raises(InvalidFile, match="too-few-tickets"):
        load_map(write(tmp_path / "map.json", data), ["mega"])
    assert codes(ring(ruleset="usa-1910", rules=rules | {"variants": {"mega": None}})) == []


def test_an_unknown_variant_gets_a_suggestion():
    with pytest.raises(MapkitError, match='did you mean "plain"'):
        load_map(FROZEN / "format-1-map.json", ["plane"])


def test_files_of_format_1_keep_their_meaning():
    assert findings_of_file(FROZEN / "format-1-map.json") == []
    assert findings_of_file(FROZEN / "format-1-ruleset.json") == []
    loaded = load_map(FROZEN / "format-1-map.json")
    facts = loaded.family.info(loaded)
    assert [facts[key] for key in ("cities", "routes", "spaces", "tickets")] == [8, 11, 30, 8]
    in_force = [(r.trains, r.station_count, r.cards.hand) for r in loaded.rules.values()]
    assert in_force == [(11, 1, 4), (10, 2, 4)]
