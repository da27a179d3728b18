"""Each count and each payout of an own award, on positions small enough to count by eye."""

import pytest

from tests.games.routes.support import Table, draft, end_position, route, ticket

#   A =2= B -3- C -1- D -4- E -1- F      G hangs off B; A, B and G form a triangle.
ROUTES = [
    route("A B 2 red", tags=["old"]),
    route("B C 3", tags=["old"], amount=2),
    route("C D 1", locomotives=1),
    route("D E 4"),
    route("E F 1 red", special="tunnel"),
    route("B G 1"),
    route("A G 2"),
]
CITIES = {
    "A": {"region": "West", "tags": ["west", "port"]},
    "B": {"region": "West", "marked": True},
    "C": {"region": "Middle", "tags": ["hill"]},
    "D": {"region": "Middle"},
    "E": {"region": "East"},
    "F": {"region": "East", "tags": ["east", "port"]},
}
TICKETS = [
    ticket("A C 5", tags=["royal"]),
    ticket("A G 2"),
    ticket("A F 11", deck="long"),
    {"problem": "Snow."},
]
# Two networks: the triangle with its branch to C, and E-F. They take 9 trains.
HELD = {"tracks": [0, 1, 4, 5, 6], "tickets": [0, 1, 2, 3]}


def sheet(award, *holdings, **rules):
    rules = {"scoring": {"prize": award}, "problem_tickets": {"points": [0]}} | rules
    loaded = draft(ROUTES, TICKETS, "europe", rules, cities=CITIES)
    return end_position(loaded, *holdings).score_sheet()


@pytest.mark.parametrize(
    ("count", "keys", "expected"),
    [
        ("routes", {}, 5),
        ("routes", {"within": "best_network"}, 4),
        ("routes", {"where": {"tag": "old"}}, 2),
        ("routes", {"where": {"not_tag": "old", "length": [1, 1]}}, 2),
        ("routes", {"where": {"city_tag": "port"}}, 3),
        ("routes", {"where": {"color": "red"}}, 2),
        ("routes", {"where": {"special": "tunnel"}}, 1),
        ("routes", {"where": {"amount": [1, 9]}}, 1),
        ("routes", {"where": {"ferry": True}}, 0),
        ("spaces", {}, 9),
        ("spaces", {"within": "best_network"}, 8),
        ("longest_path", {}, 8),
        ("longest_path", {"where": {"tag": "old"}}, 5),
        ("cities", {}, 6),
        ("cities", {"within": "best_network"}, 4),
        ("cities", {"where": {"tag": "port"}}, 2),
        ("cities", {"where": {"marked": True}}, 1),
        ("monopolies", {}, 4),
        ("monopolies", {"where": {"not_tag": "port"}}, 2),
        ("regions", {}, 3),
        ("regions", {"within": "best_network"}, 2),
        ("regions", {"double_regions": ["West", "Middle"]}, 4),
        ("tickets", {}, 2),
        ("tickets", {"where": {"tag": "royal"}}, 1),
        ("tickets", {"where": {"city_tag": "hill"}}, 1),
        ("tickets", {"where": {"points": [0, 4]}}, 1),
        ("failed_tickets", {}, 1),
        ("failed_tickets", {"where": {"deck": "regular"}}, 0),
        ("grand_tours", {}, 1),
        ("problem_tickets", {}, 1),
        ("link", {"between": ["west", "hill"]}, 1),
        ("link", {"between": ["west", "east"]}, 0),
        ("group", {"where": {"marked": True}}, 1),
        ("group", {"where": {"tag": "port"}}, 0),
        ("line", {"via": ["G", "B", "C"]}, 1),
        ("line", {"via": ["B", "C", "D"]}, 0),
        ("trains_left", {}, 36),
        ("stations_left", {}, 3),
    ],
)
def test_a_count(count, keys, expected):
    own, _ = sheet({"count": count, "each": 2} | keys, HELD, {})
    assert (own["counts"]["prize"], own["points"]["prize"]) == (expected, 2 * expected)


@pytest.mark.parametrize(
    ("count", "of", "expected"), [("counter", "ore", 3), ("kinds", ["ore", "wood", "salt"], 2)]
)
def test_a_count_of_counters(count, of, expected):
    counters = {"ore": {"start": 3}, "wood": {"start": 1}, "salt": {}, "gold": {"start": 9}}
    own, _ = sheet({"count": count, "of": of, "each": 1}, {}, {}, counters=counters)
    assert own["counts"]["prize"] == expected


def test_a_station_and_a_shared_track_serve_tickets_and_no_other_count():
    held = {"tracks": [0], "tickets": [0]}
    with_station = held | {"stations": [2]}, {"tracks": [1]}
    shared = {"on_claim": {"fast": {"where": {"amount": [2, 2]}, "shared": True}}}
    for count, expected in (("tickets", 1), ("cities", 2)):
        assert sheet({"count": count}, *with_station)[0]["counts"]["prize"] == expected
        own, other = sheet({"count": count}, held, {"tracks": [1]}, **shared)
        assert (own["counts"]["prize"], other["counts"]["prize"]) == (expected, 0)


@pytest.mark.parametrize(
    ("payout", "expected"),
    [
        ({"each": -2}, [-8, -4, -4, -2, 0]),
        ({"each": 2, "at_least": 2, "none": -9}, [8, 4, 4, 0, -9]),
        ({"table": [1, 5, 6]}, [6, 5, 5, 1, 0]),
        ({"table": [1, 5, 6], "last_is_each": True}, [24, 5, 5, 1, 0]),
        ({"by_rank": [9, 7, 5, 3, 1]}, [9, 7, 7, 3, 0]),
        ({"by_rank": [9, 7, 5, 3, 1], "rank_zero": True}, [9, 7, 7, 3, 1]),
        ({"by_rank": [9, 7, 5, 3], "at_least": 2, "none": -4}, [9, 7, 7, 0, -4]),
        ({"by_rank": [9, 7, 5], "unless": "fines"}, [0, 9, 9, 5, 0]),
        ({"each": 3, "unless": "fines"}, [0, 6, 6, 3, 0]),
    ],
)
def test_a_payout_for_counts_of_4_2_2_1_and_0(payout, expected):
    holdings = [{"counters": {0: held, 1: held // 4}} for held in (4, 2, 2, 1, 0)]
    award = {"count": "counter", "of": "ore"} | payout
    scored = sheet(award, *holdings, counters={"ore": {}, "fines": {}})
    assert [player["points"]["prize"] for player in scored] == expected


def test_each_network_is_paid_on_its_own():
    award = {"count": "routes", "within": "each_network", "table": [1, 3, 6, 10, 15]}
    assert sheet(award, HELD, {})[0]["points"]["prize"] == 10 + 1


def played(award, *tracks, **rules):
    """Two players claim these tracks in turn; 0 is a turn of drawing cards."""
    routes = [f"{a} {b} 1" for a, b in zip("ABCDEF", "BCDEFG", strict=True)]
    rules = {"scoring": {"prize": award}, "awards": {"longest_path": None}} | rules
    table = Table(routes, hands=["red " * 4] * 2, rules=rules)
    for track in tracks:
        table.claim(track) if track else table.draw_two()
    return table.state


def prizes(state):
    return [player["points"]["prize"] for player in state.score_sheet()]


def test_a_race_pays_in_the_order_of_reaching_its_mark():
    race = {"count": "routes", "at_least": 2, "first": [7, 3]}
    assert prizes(played(race, 1, 2, 0, 3)) == [0, 7]
    assert prizes(played(race, 1, 2, 0, 3, 4, 0, 5)) == [3, 7]


def test_an_earliest_tie_goes_to_whoever_got_their_first_one_first():
    award = {"count": "routes", "by_rank": [7, 3], "ties": "earliest"}
    assert prizes(played(award, 0, 1, 2, 0, 3, 4)) == [3, 7]
    assert prizes(played(award, 0, 1, 2, 0, 3)) == [7, 3]


def test_an_award_with_no_payout_breaks_a_tie_by_its_count():
    state = played({"count": "cities"}, 1, 3, 2, 5, tie_breaks=["most_tickets", "prize"])
    assert (state.scores(), state.winners()) == ([2, 2], [1])
    assert "prize" not in state.score_sheet()[0]["points"]


def test_a_ticket_needs_its_stops_in_one_network_and_loses_its_penalty():
    loaded = draft(
        ROUTES, [ticket("A C 7", via=["G"], penalty=2), ticket("A B 2", via=["E"])], "europe"
    )
    for tracks, scores in (([0, 1], [-2, -2]), (HELD["tracks"], [7, -2])):
        own, _ = end_position(loaded, {"tracks": tracks, "tickets": [0, 1]}, {}).score_sheet()
        assert [each["score"] for each in own["tickets"]] == scores
