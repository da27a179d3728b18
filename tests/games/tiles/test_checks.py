import json
import re
from pathlib import Path

import pytest

from mapkit.documents.json.source import Source
from mapkit.maps.load import find_map
from mapkit.maps.validation.validate import findings_of, findings_of_file
from tests.games.tiles.support import HAMLET, buildings, line, load, source

NO_TILES = {name: {"pile": 0} for name in ("fork_left", "fork_right", "y", "double_curve")} | {
    name: {"pile": 0} for name in ("triangle", "trident", "diamond", "cross", "z_left", "z_right")
}


def found(**changes):
    findings = findings_of(source(**changes))
    return [(f.code, f.severity, f.pointer) for f in findings if f.severity != "note"]


def cards(**stops):
    stops = {name[1:]: list(letters) for name, letters in stops.items()}
    return [{"deck": deck, "stops": stops} for deck in ("normal", "normal", "long", "long")]


@pytest.mark.parametrize("example", ["linie-1", "lillstad"])
def test_the_shipped_towns_have_no_findings(example):
    assert findings_of_file(find_map(example)) == []


@pytest.mark.parametrize(("side", "at"), [("top", 0), ("bottom", 5), ("right", 4), ("left", -3)])
def test_both_mouths_of_a_terminal_must_be_on_the_board(side, at):
    lines = [HAMLET["lines"][0], line("2", ("top", 2), (side, at))]
    assert found(lines=lines) == [("terminal-off-edge", "error", "/lines/1/terminals/1/at")]


def test_terminals_may_touch_and_may_share_a_corner_square():
    lines = [line("1", ("left", 1), ("right", 1)), line("2", ("top", 1), ("top", 3))]
    assert found(lines=lines) == []


def test_a_line_cannot_overlap_its_own_terminal():
    lines = [HAMLET["lines"][0], line("2", ("top", 1), ("top", 2))]
    assert found(lines=lines) == [("terminal-overlap", "error", "/lines/1/terminals/1/at")]


def test_a_building_whose_only_neighbour_is_a_dead_end_cannot_be_touched():
    town = buildings(A=(4, 1), B=(4, 3), C=(3, 1))
    lines = [line("1", ("left", 1), ("right", 2)), HAMLET["lines"][1]]
    assert found(buildings=town, lines=lines) == [("untouchable-building", "error", "/buildings/0")]


def test_an_untouchable_building_that_no_card_names_does_not_stop_play():
    town = buildings(C=(4, 1), B=(4, 2), A=(3, 1))
    lines = [line("1", ("left", 1), ("right", 2)), HAMLET["lines"][1]]
    assert found(buildings=town, lines=lines) == [
        ("untouchable-building", "warning", "/buildings/0")
    ]


def test_a_stop_down_a_lane_with_no_room_to_turn_cannot_be_served():
    # Row 4 is a lane that ends in line 2's terminal, whose other mouth is built over.
    faults = found(
        board={"rows": 5, "columns": 6},
        buildings=buildings(A=(3, 1), B=(3, 2), C=(3, 3), D=(5, 1), E=(5, 2), F=(5, 3)),
        lines=[line("1", ("left", 1), ("right", 2)), line("2", ("left", 4), ("top", 4))],
        route_cards=cards(_1="E", _2="E"),
        ignore=["narrow-terminal"],
    )
    assert [pointer for _, severity, pointer in faults if severity == "error"] == [
        "/route_cards/0/stops/1",
        "/route_cards/1/stops/1",
    ]


def test_a_line_needs_the_kinds_of_tile_that_its_way_takes():
    only_straights = NO_TILES | {"curve": {"pile": 0}}
    rules = {"tiles": only_straights, "hand": {"start": {"curve": 0}}}
    assert found(rules=rules) == [("unjoinable-line", "error", "/lines/1")]


def test_a_line_needs_as_many_tiles_as_its_way_is_long():
    tiles = NO_TILES | {"straight": {"pile": 0}, "curve": {"pile": 0}}
    rules = {"tiles": tiles, "hand": {"start": {"straight": 1, "curve": 1}, "size": 2}}
    findings = findings_of(source(rules=rules))
    assert "at least 5 tiles, and a game has 4" in findings[0].message


def test_hands_that_the_pile_cannot_fill_are_an_error():
    tiles = NO_TILES | {"straight": {"pile": 3}, "curve": {"pile": 2}}
    assert found(rules={"tiles": tiles, "hand": {"size": 7}}) == []
    assert found(rules={"tiles": tiles, "hand": {"size": 8}}) == [
        ("unfillable-hand", "error", "/rules/hand/size")
    ]


def test_h_alone_is_enough_to_move_a_tram():
    assert found(rules={"dice": {"faces": ["H", "tool"]}}) == []


def test_a_town_with_no_long_deck_is_playable_without_the_variants_that_deal_it():
    faults = found(route_cards=HAMLET["route_cards"][:2])
    assert {(code, severity) for code, severity, _ in faults} == {
        ("too-few-route-cards", "warning")
    }


def test_a_stop_is_the_same_letter_in_any_unicode_form():
    town = buildings(**{"A\u030a": (4, 2)})
    assert found(buildings=town, route_cards=cards(_1="Å", _2="Å")) == []


def test_the_town_and_the_house_rule_in_the_manual_are_valid():
    page = (Path(__file__).parents[3] / "docs" / "linie-1.md").read_text(encoding="utf-8")
    town, house_rule = map(json.loads, re.findall(r"```json\n(.*?)```", page, re.DOTALL))
    assert findings_of(Source.parse(json.dumps(town), Path("map.json"))) == []
    assert load(**house_rule).rules[2].tiles["star"].pile == 2
