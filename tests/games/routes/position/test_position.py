import json
from itertools import combinations
from pathlib import Path

import pytest

from mapkit.documents.errors import InvalidFile

NOBODY = [{}, {}, {}]


@pytest.fixture
def data(small_map):
    routes = [
        {"from": "A", "to": "B", "length": 2, "color": "red"},
        {"from": "A", "to": "B", "length": 3, "color": "blue", "id": "coast"},
        "BC1 BC1 CD1 CD1 DE1",
    ]
    line = {"name": "Main", "via": ["B", "C", "D"], "awards": [10, 5]}
    rules = {"problem_tickets": {"points": [-4]}}
    tickets = ["AC3 AD4 AD6", {"problem": "Snow"}]
    return small_map("europe", routes, tickets, bonus_lines=[line], rules=rules)


@pytest.mark.parametrize(
    ("seats", "lines", "pointer", "words"),
    [
        ([{}], {}, "/players", "for 2, 3, 4 or 5 players, not 1"),
        ([{}, {"name": "Red"}], {}, "/players/1/name", "two players are named"),
        ([{"routes": [["Spar", "A"]]}, {}], {}, "/players/0/routes/0/0", 'did you mean "Spare"'),
        ([{"routes": "AE"}, {}], {}, "/players/0/routes/0", "from A they go to B and Spare"),
        ([{"routes": "AB"}, {}], {}, "/players/0/routes/0", '"red" (2 long) or "coast" (3 long)'),
        ([{"routes": [["A", "B", "green"]]}, {}], {}, "/players/0/routes/0/2", "has no track"),
        ([{"routes": "DE"}, {"routes": "ED"}], {}, "/players/1/routes/0", "taken by Red"),
        ([{"routes": "BC"}, {"routes": "BC"}], {}, "/players/1/routes/0", "with 2 players"),
        ([{"routes": "BC CB"}, *NOBODY], {}, "/players/0/routes/1", "nobody may hold two"),
        ([{"tickets": "CE"}, {}], {}, "/players/0/tickets/0", 'there is ["A", "C", 3]'),
        ([{"tickets": "AD"}, {}], {}, "/players/0/tickets/0", '["A", "D", 4] or ["A", "D", 6]'),
        ([{"tickets": "AC"}, {"tickets": "CA"}], {}, "/players/1/tickets/0", "Red holds"),
        ([{"problems": 1}, {"problems": 1}], {}, "/players/1/problems", "the map has 1"),
        ([{"problems": -1}, {}], {}, "/players/0/problems", "0"),
        ([{"stations": "ABCD"}, {}], {}, "/players/0/stations", "each player has 3"),
        ([{"stations": "A"}, {"stations": "A"}], {}, "/players/1/stations/0", "built by Red"),
        ([{}, {}], {"Mian": []}, "/bonus_lines/Mian", 'did you mean "Main"'),
        ([{}, {}], {"Main": ["Rde"]}, "/bonus_lines/Main/0", 'did you mean "Red"'),
        ([{"routes": "BC"}, {}], {"Main": ["Red"]}, "/bonus_lines/Main/0", "C-D is missing"),
        ([{"routes": "BC CD"}, {}], {"Main": ["Red", "Red"]}, "/bonus_lines/Main/1", "only once"),
        ([{"routes": "BC CD"}] * 2 + [{}] * 2, {"Main": []}, "/bonus_lines/Main", "give the order"),
    ],
)
def test_what_cannot_happen_at_a_table_is_refused_at_its_place(
    data, score, seats, lines, pointer, words
):
    with pytest.raises(InvalidFile) as caught:
        score(data, *seats, bonus_lines=lines)
    (finding,) = caught.value.findings
    assert finding.pointer == pointer
    assert words in finding.message


@pytest.mark.parametrize("which", ["blue", "coast"])
def test_a_track_that_is_named_leaves_the_other_to_who_names_none(data, score, which):
    result = score(data, {"routes": "BA"}, {"routes": [["A", "B", which]]}, {}, {})
    assert [player["points"]["routes"] for player in result["players"]] == [2, 4, 0, 0]


def test_points_tell_two_tickets_between_the_same_cities_apart(data, score):
    result = score(data, {"tickets": "AD"}, {"tickets": [["D", "A", 4]]})
    assert [player["points"]["tickets_lost"] for player in result["players"]] == [-6, -4]


def test_the_only_player_to_complete_a_line_need_not_be_listed(data, score):
    result = score(data, {}, {"routes": "BC CD"})
    assert result["bonus_lines"] == {"Main": ["Blue"]}
    assert result["players"][1]["points"]["bonus_lines"] == 10


def test_ten_cities_all_joined_have_a_longest_path_of_41(small_map, score):
    pairs = ["".join(pair) for pair in combinations("ABCDEFGHIJ", 2)]
    player = score(small_map("classic", [f"{p}1" for p in pairs]), {"routes": pairs}, {})[
        "players"
    ][0]
    assert (player["longest_path"], player["inexact"]) == (41, [])


def run(mapkit, data, position, *options):
    Path("map.json").write_text(json.dumps(data), encoding="utf-8")
    Path("end.json").write_text(json.dumps(position), encoding="utf-8")
    return mapkit("score", "map.json", "end.json", *options)


def test_a_search_that_runs_out_of_steps_is_marked_as_inexact(mapkit, small_map):
    # A hundred tracks, with an odd number of them at most cities.
    pairs = [(f"H{n}", f"C{(n + step) % 30}") for n in range(20) for step in (0, 1, 4, 9, 15)]
    tracks = [{"from": a, "to": b, "length": 1} for a, b in pairs]
    position = {"players": [{"name": "Red", "routes": pairs}, {"name": "Blue"}]}
    data = small_map("classic", tracks, rules={"trains": 100})
    assert json.loads(run(mapkit, data, position, "--json").stdout)["players"][0]["inexact"]
    assert "inexact" in run(mapkit, data, position).stdout


def test_the_sheet_explains_each_ticket_and_station(mapkit, data):
    red = {"name": "Red", "routes": [["A", "B", "red"]], "tickets": [["A", "C"]], "stations": ["B"]}
    result = run(mapkit, data, {"players": [red, {"name": "Blue", "routes": [["B", "C"]]}]})
    assert result.exit_code == 0
    for line in ("A to C: completed, +3", "station in B: borrows B-C", "Red wins."):
        assert line in result.stdout


@pytest.mark.parametrize("position", [[], {}, {"players": [{"name": "Red", "routes": ["AB"]}]}])
def test_a_position_of_the_wrong_shape_gets_a_located_message(mapkit, data, position):
    result = run(mapkit, data, position)
    assert result.exit_code == 1
    assert "end.json:1:" in result.stderr
