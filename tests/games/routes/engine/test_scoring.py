import random
from itertools import combinations

import pytest

from tests.games.routes.support import draft, end_position

LINE = ["A B 1", "B C 2", "C D 3", "E F 6"]
ROOMY = {"trains": 100}


def points(state, source):
    return [entry["points"][source] for entry in state.score_sheet()]


def longest(routes):
    state = end_position(draft(routes, rules=ROOMY), {"tracks": range(len(routes))}, {})
    return state.score_sheet()[0]


def test_a_ticket_scores_plus_when_joined_and_minus_when_not():
    loaded = draft(LINE, ["A C 5", "A D 9"])
    state = end_position(loaded, {"tracks": [0, 1], "tickets": [0, 1]}, {"tracks": [2]})
    assert state.scores() == [1 + 2 + 5 - 9 + 10, 4 + 10]


def test_nobody_gets_a_bonus_for_nothing():
    loaded = draft(LINE, ruleset="usa-1910", variants=["mega"])
    assert end_position(loaded, {}, {}).scores() == [0, 0]


@pytest.mark.parametrize(("held", "score"), [(0, 0), (1, -4), (2, -8), (3, 10), (5, 10)])
def test_problem_tickets_score_by_the_table(held, score):
    loaded = draft(LINE, [{"problem": "Snow."}] * 5, ruleset="rydsgard")
    sheet = end_position(loaded, {"tickets": range(held)}, {}).score_sheet()
    assert (sheet[0]["total"], sheet[0]["tickets_completed"]) == (score, 0)


def test_rules_can_pay_the_last_problem_score_for_each_and_count_them_as_completed():
    rules = {"problem_tickets": {"last_is_each": True, "count_as_completed": True}}
    loaded = draft(LINE, [{"problem": "Snow."}] * 4, ruleset="rydsgard", rules=rules)
    sheet = end_position(loaded, {"tickets": range(4)}, {}).score_sheet()
    assert (sheet[0]["total"], sheet[0]["tickets_completed"]) == (40, 4)


def test_a_station_lends_one_route_the_same_for_all_tickets_and_not_for_the_longest_path():
    loaded = draft(["A B 1", "B C 2", "B D 2"], ["A C 3", "A D 7"], ruleset="europe")
    own = {"tracks": [0], "tickets": [0, 1], "stations": [1]}
    entry = end_position(loaded, own, {"tracks": [1, 2]}).score_sheet()[0]
    assert entry["stations"] == [{"city": "B", "track": 2}]
    assert (entry["total"], entry["longest_path"]) == (1 + 7 - 3 + 2 * 4, 1)


def test_stations_are_chosen_together():
    loaded = draft(["A B 1", "B C 1", "A D 1"], ["A C 9", "A D 2"], ruleset="europe")
    state = end_position(loaded, {"tickets": [0, 1], "stations": [0, 2]}, {"tracks": [0, 1, 2]})
    assert points(state, "tickets_won") == [9, 0]


def test_between_equal_points_stations_complete_more_tickets():
    loaded = draft(["A B 1", "A C 1"], ["A B 6", "A C 3", "A C 3"], ruleset="europe")
    state = end_position(loaded, {"tickets": [0, 1, 2], "stations": [0]}, {"tracks": [0, 1]})
    assert state.score_sheet()[0]["tickets_completed"] == 2


def test_a_station_cannot_borrow_an_unclaimed_route():
    loaded = draft(["A B 1"], ["A B 6"], ruleset="europe")
    assert (
        points(end_position(loaded, {"tickets": [0], "stations": [0]}, {}), "tickets_won")[0] == 0
    )


def test_a_tie_goes_to_the_most_completed_tickets():
    loaded = draft(["A B 2", "C D 3"], ["A B 2"], rules={"awards": {"longest_path": None}})
    state = end_position(loaded, {"tracks": [1]}, {"tracks": [0], "tickets": [0]})
    assert (state.scores(), state.winners()) == ([4, 4], [1])


def test_then_to_the_fewest_stations():
    loaded = draft(["A B 3", "C D 3", "E F 3"], ruleset="europe")
    state = end_position(loaded, {"tracks": [0, 1], "stations": [0]}, {"tracks": [2]})
    assert (state.scores(), state.winners()) == ([26, 26], [1])


def test_then_to_the_longest_path_bonus_and_else_the_win_is_shared():
    loaded = draft(["A B 5", "C D 4", "E F 4", "G H 3", "I J 2", "K L 5"])
    state = end_position(loaded, {"tracks": [1, 2, 3, 4]}, {"tracks": [0]})
    assert (state.scores(), state.winners()) == ([20, 20], [1])
    assert end_position(loaded, {"tracks": [5]}, {"tracks": [0]}).winners() == [0, 1]


def test_no_path_runs_through_a_country_or_a_dead_end():
    routes = ["A X 1", "X B 1", "C D 1", "D E 1"]
    countries = [{"name": "Land", "ends": ["X"]}]
    tickets = ["A B 4", "C E 5", "A Land 2"]
    loaded = draft(routes, tickets, countries=countries, cities={"D": {"dead_end": True}})
    entry = end_position(loaded, {"tracks": range(4), "tickets": range(3)}, {}).score_sheet()[0]
    assert ([ticket["score"] for ticket in entry["tickets"]], entry["longest_path"]) == (
        [-4, -5, 2],
        1,
    )


@pytest.mark.parametrize(("tracks", "score"), [([], -3), ([0], 3), ([0, 1, 2], 8)])
def test_several_destinations_win_the_highest_reached_or_lose_the_lowest(tracks, score):
    ends = [{"to": "B", "points": 3}, {"to": "D", "points": 8}, {"to": "F", "points": 12}]
    loaded = draft(LINE, [{"from": "A", "destinations": ends}])
    entry = end_position(loaded, {"tracks": tracks, "tickets": [0]}, {}).score_sheet()[0]
    assert entry["tickets"][0]["score"] == score


def test_a_grand_tour_is_two_paths_that_may_share_a_city_but_no_track():
    routes = ["A B 1", "B C 1", "A C 1", "C D 1", "D E 1", "C E 1", "E F 1"]
    loaded = draft(routes, ["A E 4", "A F 4", "B D 4"], ruleset="india")
    state = end_position(loaded, {"tracks": range(7), "tickets": range(3)}, {})
    assert (state.score_sheet()[0]["grand_tours"], points(state, "grand_tours")) == (2, [10, 0])


def test_a_grand_tour_is_found_when_the_first_path_tried_is_in_the_way():
    routes = ["A C 1", "B D 1", "C D 1", "B C 1", "A B 1"]
    loaded = draft(routes, ["A D 4", "D A 4", "B C 4"], ruleset="india")
    state = end_position(loaded, {"tracks": range(5), "tickets": range(3)}, {})
    assert state.score_sheet()[0]["grand_tours"] == 3


def test_each_marked_city_that_is_touched_scores_once():
    marked = {name: {"marked": True} for name in "BCF"}
    loaded = draft(LINE, ruleset="new-york", cities=marked)
    assert points(end_position(loaded, {"tracks": [0, 1]}, {"tracks": [2]}), "marked_cities") == [
        2,
        1,
    ]


def test_a_district_needs_one_network():
    districts = [{"name": "Mid", "cities": ["A", "D"], "points": 4}]
    loaded = draft(LINE, ruleset="london", districts=districts)
    assert points(end_position(loaded, {"tracks": [0, 2]}, {}), "districts") == [0, 0]
    assert points(end_position(loaded, {"tracks": [0, 1, 2]}, {}), "districts") == [4, 0]


def test_the_longest_path_may_repeat_a_city_but_no_track():
    assert longest(["A B 2", "B C 1", "C D 1", "D B 1", "B E 3", "B F 1"])["longest_path"] == 8


def test_ten_cities_all_joined_give_41():
    entry = longest([f"{a} {b} 1" for a, b in combinations(range(10), 2)])
    assert (entry["longest_path"], entry["inexact"]) == (41, [])


def test_a_five_by_five_grid_gives_34():
    routes = [f"{x}{y} {x + 1}{y} 1" for x in range(4) for y in range(5)]
    routes += [f"{x}{y} {x}{y + 1} 1" for x in range(5) for y in range(4)]
    entry = longest(routes)
    assert (entry["longest_path"], entry["inexact"]) == (34, [])


def heaviest_walkable_subset(edges):
    """Euler's rule, tried on every subset."""
    best = 0
    for size in range(len(edges), 0, -1):
        for subset in combinations(edges, size):
            length, odd = sum(edge[2] for edge in subset), 0
            for a, b, _ in subset if length > best else ():
                odd ^= 1 << a ^ 1 << b
            if length > best and odd.bit_count() <= 2:
                joined = {subset[0][0]}
                for _ in subset:
                    joined.update(*({a, b} for a, b, _ in subset if joined & {a, b}))
                best = length if all(a in joined for a, _, _ in subset) else best
    return best


@pytest.mark.parametrize("seed", range(24))
def test_the_longest_path_agrees_with_trying_every_subset(seed):
    rng = random.Random(seed)
    pairs = rng.sample(list(combinations(range(rng.choice([6, 7, 8, 12])), 2)), rng.randint(13, 15))
    edges = [(a, b, rng.randint(1, 6)) for a, b in pairs]
    entry = longest([" ".join(map(str, edge)) for edge in edges])
    assert (entry["longest_path"], entry["inexact"]) == (heaviest_walkable_subset(edges), [])
