"""Positions under a designer's own rules: races, stops on tickets, and what is printed."""

import json
from pathlib import Path

import pytest

from mapkit.documents.errors import InvalidFile
from tests.games.routes.support import route, ticket

RACE = {"scoring": {"race": {"count": "routes", "at_least": 2, "first": [7, 3]}}}
BOTH = {"routes": "AB BC"}, {"routes": "CD DE"}


def race_points(result):
    return [player["points"]["race"] for player in result["players"]]


def test_a_race_needs_its_order_only_where_several_finished(small_map, score):
    data = small_map("classic", "AB1 BC1 CD1 DE1", rules=RACE)
    assert race_points(score(data, {"routes": "AB"}, BOTH[1])) == [0, 7]
    assert race_points(score(data, *BOTH, firsts={"race": ["Blue"]})) == [3, 7]
    with pytest.raises(InvalidFile, match='give the order under "firsts"'):
        score(data, *BOTH)
    with pytest.raises(InvalidFile, match="Red has not completed race: it takes a count of 2"):
        score(data, {"routes": "AB"}, {}, firsts={"race": ["Red"]})
    with pytest.raises(InvalidFile, match='did you mean "race"'):
        score(data, {}, {}, firsts={"rase": []})


def test_a_race_for_something_that_is_spent_is_always_asked_about(small_map, score):
    rules = {
        "counters": {"coins": {}},
        "on_claim": {"fare": {"gain": {"coins": 2}}, "toll": {"pay": {"coins": "amount"}}},
        "scoring": {"race": {"count": "counter", "of": "coins", "at_least": 4, "first": [7]}},
    }
    data = small_map("classic", ["AB1 BC1", route("C D 1", amount=4)], rules=rules)
    with pytest.raises(InvalidFile, match="who reached"):
        score(data, {"routes": "AB BC CD"}, {})
    assert race_points(score(data, {"routes": "AB BC CD"}, {}, firsts={"race": ["Red"]})) == [7, 0]
    with pytest.raises(InvalidFile, match='take 4 of "coins", but they can have had only 2'):
        score(data, {"routes": "CD"}, {}, firsts={"race": []})


def test_a_counter_that_scores_nothing_is_not_asked_for(small_map, score):
    rules = {"counters": {"ore": {}, "wood": {}}}
    data = small_map("classic", [route("A B 1", offers=["ore", "wood"])], rules=rules)
    red, blue = score(data, {"routes": "AB"}, {})["players"]
    assert (red["counters"], blue["counters"]) == (
        {"ore": None, "wood": None},
        {"ore": 0, "wood": 0},
    )


def test_tracks_that_a_rule_tells_apart_must_be_named(small_map, score):
    rules = {"scoring": {"reds": {"count": "routes", "where": {"color": "red"}, "each": 5}}}
    data = small_map("classic", [route("A B 1 red"), route("A B 1 blue")], rules=rules)
    with pytest.raises(InvalidFile, match="differ under these rules"):
        score(data, {"routes": "AB"}, {})
    assert score(data, {"routes": [["A", "B", "red"]]}, {})["totals"] == [1 + 5 + 10, 0]


def test_a_ticket_with_stops_is_told_from_one_without(small_map, score):
    tickets = ["AC2", ticket("A C 6", via=["D"], penalty=1), ticket("B C 9", via=["D", "A"])]
    data = small_map("classic", "AB1 BC1 BD1", tickets, rules={"awards": {"longest_path": None}})
    assert score(data, {"routes": "AB BC", "tickets": "AC ADC"}, {})["totals"] == [2 + 2 - 1, 0]
    assert score(data, {"routes": "AB BC BD", "tickets": "ACD BC"}, {})["totals"] == [3 + 6 + 9, 0]


def test_the_text_shows_each_counter_and_award(mapkit):
    south = [["Lickershamn", "Visby", "white"], ["Visby", "Klintehamn"], ["Klintehamn", "Sproge"]]
    players = [{"name": "Red", "routes": south}, {"name": "Blue"}]
    Path("end.json").write_text(json.dumps({"players": players}), encoding="utf-8")
    lines = mapkit("score", "gotland", "end.json").stdout.splitlines()
    assert lines[1:4] == [
        "  counters: coins 5",
        "  north-to-south: count 1, number 1 in order, +8",
        "  savings: count 5, +5",
    ]
