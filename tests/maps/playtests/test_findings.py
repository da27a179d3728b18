from collections import Counter

import pytest

from mapkit.maps.load import load_map
from mapkit.maps.simulate import simulate
from mapkit.play import overview
from mapkit.play.game_runner import WIN
from mapkit.play.tally import Tally


@pytest.fixture
def findings(grid, load):
    return lambda players=2: simulate(load(grid), players, games=700, jobs=1).findings()


def test_a_sound_map_has_no_serious_finding(findings):
    assert [advice for advice in findings() if advice.weight >= 0.3] == []


def test_a_ticket_worth_three_times_its_path_comes_first(grid, findings):
    grid["tickets"][5]["points"] *= 3
    worst = findings()[0]
    assert (worst.code, worst.pointers) == ("overpaid-ticket", ("/tickets/5",))
    assert f"about {grid['tickets'][5]['points'] // 3} points" in worst.suggestion


def test_a_region_behind_one_track_comes_first_and_explains_its_tickets(grid, findings):
    cut = [("D1", "E1"), ("D3", "E3"), ("D4", "E4")]
    grid["routes"] = [route for route in grid["routes"] if (route["from"], route["to"]) not in cut]
    worst, *others = findings()
    assert worst.code == "cut-off-region"
    assert worst.message.startswith("D2-E2 is the only way to E1, E2, E3 and E4")
    assert not [advice for advice in others if "D2-E2" in advice.message]


def test_a_route_that_nobody_needs_comes_first_though_it_is_claimed_for_points(grid, findings):
    grid["cities"].append({"name": "Nowhere"})
    grid["routes"].append({"from": "C2", "to": "Nowhere", "length": 6})
    worst = findings()[0]
    assert (worst.code, worst.pointers) == ("unneeded-route", ("/routes/31",))


def test_a_route_far_longer_than_the_way_round_comes_first(grid, findings):
    grid["routes"].append({"from": "A1", "to": "B2", "length": 9})
    worst = findings()[0]
    assert (worst.code, worst.pointers) == ("unneeded-route", ("/routes/31",))
    assert "9 spaces long, where 6 join" in worst.message


def test_a_place_whose_tickets_fail_is_named_once_with_what_blocks_them(grid, findings):
    # Two ways lead to Isle, and the second takes more trains than anyone has to spare.
    grid["cities"] += [{"name": "Isle"}, {"name": "Far"}, {"name": "Farther"}, {"name": "End"}]
    ways = [("A1", "Isle", 4), ("Isle", "Far", 6), ("Far", "Farther", 6), ("Farther", "End", 6)]
    ways += [("End", "E4", 6)]
    grid["routes"] += [{"from": a, "to": b, "length": length} for a, b, length in ways]
    ends = [("A2", 7), ("B1", 7), ("B2", 10), ("A3", 10), ("C1", 10), ("C2", 13), ("B3", 13)]
    grid["tickets"][:20] = [{"from": "Isle", "to": end, "points": points} for end, points in ends]
    by_code = {advice.code: advice for advice in reversed(findings(3))}
    assert by_code["weak-region"].message.startswith("Tickets to Isle are weak")
    assert by_code["weak-region"].evidence.endswith("A1-Isle is what most often blocks them.")
    assert "hard-ticket" not in by_code
    assert by_code["choke-point"].pointers == ("/routes/31",)


def test_a_bonus_line_that_nobody_finishes_is_a_finding(grid, findings):
    via = ["A1", "B1", "C1", "D1", "E1", "E2", "E3", "E4", "D4"]
    grid["bonus_lines"] = [{"name": "Long Way", "via": via, "awards": [1]}]
    assert "hard-bonus-line" in [advice.code for advice in findings()]


def two_seats(games, first_wins, bots=("planner", "planner")):
    first, second = (bots[0], 0), (bots[1], 1)
    wins = Counter({first: first_wins * WIN, second: (games - first_wins) * WIN})
    return Tally(2, games, played=Counter({first: games, second: games}), wins=wins)


@pytest.mark.parametrize(
    "games, first_wins, found", [(100, 62, False), (10_000, 6_200, True), (10**6, 530_000, False)]
)
def test_a_seats_edge_is_a_finding_when_it_is_both_sure_and_large(games, first_wins, found):
    codes = [advice.code for advice in overview.findings(two_seats(games, first_wins), ["planner"])]
    assert codes == ["uneven-seats"] * found


@pytest.mark.parametrize("planner_wins, found", [(300, True), (700, False)])
def test_a_style_that_beats_the_planner_is_a_finding(planner_wins, found):
    bots = ("planner", "builder")
    codes = [advice.code for advice in overview.findings(two_seats(1000, planner_wins, bots), bots)]
    assert ("ruling-style" in codes) == found


def test_a_map_with_one_length_is_a_notable_finding_but_no_serious_one(findings):
    (advice,) = (advice for advice in findings() if advice.code == "even-lengths")
    assert advice.grade == "notable" and "100% of the tracks are 3 spaces" in advice.message


def test_a_deck_with_only_short_and_long_tickets_has_a_hole():
    findings = simulate(load_map("rydsgard", ["first-deck"]), games=1).findings()
    assert [advice.message for advice in findings] == [
        "No ticket is worth between 8 and 17 points."
    ]


def test_a_ticket_worth_a_third_of_its_path_is_underpaid(grid, findings):
    grid["tickets"][5]["points"] //= 3
    assert (findings()[0].code, findings()[0].pointers) == ("underpaid-ticket", ("/tickets/5",))


def test_a_map_where_nobody_is_in_the_way_is_too_easy(grid, findings):
    assert "too-easy" not in [advice.code for advice in findings(3)]
    grid["routes"] = [route | {"id": id} for route in grid["routes"] for id in "abc"]
    grid["rules"] |= {"doubles": {"open_from": 2}, "trains": 40}
    assert "too-easy" in [advice.code for advice in findings(3)]


def test_the_profile_sets_the_map_beside_published_boards(grid, load):
    playtest = simulate(load(grid), 2, games=200, jobs=1)
    figures = playtest.to_json()
    profile = {trait["name"]: trait for trait in figures["profile"]}
    lengths = profile["commonest_length_share"]
    assert (lengths["value"], lengths["published"]) == (1, [0.35, 0.44])
    assert profile["tickets_completed"]["value"] == figures["ticket_completion"]
    assert profile["playing_minutes"]["value"] == round(figures["mean_turns"] / 3 + 5)
    wins = playtest.mixed.wins["planner", 0] + playtest.mixed.wins["planner", 1]
    assert profile["stronger_bot_wins"]["value"] == pytest.approx(wins / WIN / 25)
    assert figures["games"] == 200
