"""End positions under each shipped route ruleset, with the scores worked out from its rules.

A route 1 to 9 long scores 1, 2, 4, 7, 10, 15, 18, 21 or 27.
"""

import json
from pathlib import Path

import pytest

from mapkit.documents.errors import InvalidFile
from mapkit.documents.json.source import Source
from mapkit.maps.load import load_source
from mapkit.play.chance import Chance

LINE = "AB3 BC4 CD2 DE5 EF1 FG6"
TICKETS = "AC7 AD9 CE7 DF6 EG7 BD6"


def test_classic_adds_routes_tickets_and_the_longest_path(small_map, score):
    red = {"routes": "AB BC", "tickets": "AC AD"}
    blue = {"routes": "DE EF", "tickets": "DF"}
    result = score(small_map("classic", LINE, TICKETS), red, blue)
    assert result["totals"] == [(4 + 7) + 7 - 9 + 10, (10 + 1) + 6]
    assert [player["longest_path"] for player in result["players"]] == [7, 6]
    assert result["winners"] == ["Red"]


def test_classic_gives_the_longest_path_to_all_who_tie_and_may_share_the_win(small_map, score):
    result = score(small_map("classic", "AB3 BC3"), {"routes": "AB"}, {"routes": "BC"})
    assert (result["totals"], result["winners"]) == ([4 + 10, 4 + 10], ["Red", "Blue"])


def test_classic_breaks_a_tie_by_tickets_before_the_longest_path(small_map, score):
    data = small_map("classic", "AB3 BC2", "BC12")
    result = score(data, {"routes": "AB"}, {"routes": "BC", "tickets": "BC"})
    assert (result["totals"], result["winners"]) == ([4 + 10, 2 + 12], ["Blue"])


def test_a_longest_path_may_pass_a_city_twice_but_no_track(small_map, score):
    data = small_map("classic", "AB2 BC2 CA2 AD3 BE1")
    result = score(data, {"routes": "AB BC CA AD BE"}, {})
    assert result["players"][0]["longest_path"] == 3 + 2 + 2 + 2


def test_europe_lends_a_route_for_tickets_but_not_for_the_longest_path(small_map, score):
    red = {"routes": "AB CD", "tickets": "AD", "stations": "B"}
    result = score(small_map("europe", LINE, TICKETS), red, {"routes": "BC"})
    assert result["totals"] == [(4 + 2) + 9 + 2 * 4, 7 + 3 * 4 + 10]
    assert result["players"][0]["stations"][0]["borrows"] == ["B", "C"]


def test_europe_lends_one_route_a_station_and_picks_the_best(small_map, score):
    data = small_map("europe", "AB1 BC1 BD1", "AC4 AD6")
    red = {"routes": "AB", "tickets": "AC AD", "stations": "B"}
    result = score(data, red, {"routes": "BC BD"})
    assert result["totals"][0] == 1 + 6 - 4 + 2 * 4


def test_europe_breaks_a_tie_by_the_fewest_stations(small_map, score):
    data = small_map("europe", "AB3 BC3 DE3 CD1")
    result = score(data, {"routes": "AB DE", "stations": "A"}, {"routes": "BC"})
    assert (result["totals"], result["winners"]) == ([8 + 8 + 10, 4 + 12 + 10], ["Blue"])


def test_nordic_rewards_the_most_tickets_and_no_longest_path(small_map, score):
    haul = {"from": "G", "to": "H", "length": 9, "special": "long-haul"}
    red = {"routes": "AB BC CD", "tickets": "AC BD"}
    blue = {"routes": "EF FG GH", "tickets": "EG DF"}
    result = score(small_map("nordic", [LINE, haul], TICKETS), red, blue)
    assert result["totals"] == [(4 + 7 + 2) + 7 + 6 + 10, (1 + 15 + 27) + 7 - 6]


def test_nordic_rewards_nobody_where_no_ticket_is_completed(small_map, score):
    assert score(small_map("nordic", LINE, TICKETS), {"tickets": "AC"}, {})["totals"] == [-7, 0]


@pytest.fixture
def alps(small_map):
    """N and M are two border ends of the North, and S is the South's."""
    ends = [{"to": "North", "points": 4}, {"to": "South", "points": 9}]
    tickets = [{"from": "A", "destinations": ends}, "AC5"]
    countries = [{"name": "North", "ends": ["N", "M"]}, {"name": "South", "ends": ["S"]}]
    return small_map("switzerland", "AB1 BC1 AN2 NC2 BM1 BS3", tickets, countries=countries)


@pytest.mark.parametrize(
    ("routes", "total"),
    [("AB", 1 - 4), ("AN", 2 + 4), ("AB BM", 2 + 4), ("AN AB BS", (2 + 1 + 4) + 9)],
)
def test_switzerland_scores_the_best_country_reached_or_loses_the_lowest(
    alps, score, routes, total
):
    result = score(alps, {"routes": routes, "tickets": [["A", "North", "South"]]}, {})
    assert result["totals"] == [total + 10, 0]


def test_switzerland_lets_no_path_run_through_a_country(alps, score):
    result = score(alps, {"routes": "AN NC", "tickets": "AC"}, {})
    assert result["totals"][0] == (2 + 2) - 5 + 10
    assert result["players"][0]["longest_path"] == 2


@pytest.mark.parametrize(("variants", "longest"), [((), 0), (("mega",), 10)])
def test_usa_1910_gives_15_for_most_tickets_and_mega_both_bonuses(
    small_map, score, variants, longest
):
    red = {"routes": "BC CD", "tickets": "BD"}
    result = score(
        small_map("usa-1910", LINE, TICKETS), red, {"routes": "EF FG"}, variants=variants
    )
    assert result["totals"] == [(7 + 2) + 6 + 15, (1 + 15) + longest]


@pytest.mark.parametrize(("tours", "bonus"), list(enumerate([0, 5, 10, 20, 30, 40, 40])))
def test_india_scores_grand_tours_by_their_number(small_map, score, tours, bonus):
    held = ["AB", "AC", "AD", "BC", "BD", "CD"][:tours]
    data = small_map("india", "AB1 BC1 CD1 DA1 DE1", [f"{name}2" for name in [*held, "AE"]])
    result = score(data, {"routes": "AB BC CD DA DE", "tickets": [*held, "AE"]}, {})
    assert result["players"][0]["grand_tours"] == tours
    assert result["totals"][0] == 5 + 2 * (tours + 1) + bonus + 10


def test_india_lets_the_two_paths_of_a_tour_share_a_city(small_map, score):
    data = small_map("india", "AB1 BC1 CA1 CD1 DE1 EC1", "AE2")
    result = score(data, {"routes": "AB BC CA CD DE EC", "tickets": "AE"}, {})
    assert result["totals"][0] == 6 + 2 + 5 + 10


def test_new_york_scores_each_marked_city_once_for_all_who_touch_it(small_map, score):
    data = small_map("new-york", "AB3 BC4 CD2", "AC7", {city: {"marked": True} for city in "BC"})
    result = score(data, {"routes": "AB BC", "tickets": "AC"}, {"routes": "CD"})
    assert result["totals"] == [(4 + 7) + 7 + 2, 2 + 1]


def test_london_scores_a_district_only_when_one_network_joins_it(small_map, score):
    districts = [
        {"name": "West", "cities": ["A", "C"], "points": 3},
        {"name": "East", "cities": ["C", "E"], "points": 5},
    ]
    data = small_map("london", "AB1 BC2 CD1 DE3", "", {"A": {"marked": True}}, districts=districts)
    result = score(data, {"routes": "AB BC DE"}, {"routes": "CD"})
    assert result["totals"] == [(1 + 2 + 4) + 3, 1]
    assert result["players"][0]["districts"] == ["West"]


@pytest.fixture
def skane(small_map):
    line = {"name": "Main", "via": ["A", "B", "C"], "awards": [10, 5]}
    problems = [{"problem": f"News {number}"} for number in range(5)]
    return small_map("rydsgard", "AB2 AB2 BC3 BC3 AD1 DC1", ["AC2", *problems], bonus_lines=[line])


@pytest.mark.parametrize(("problems", "points"), list(enumerate([0, -4, -8, 10, 10])))
def test_rydsgard_turns_three_problems_into_ten_points_for_the_set(skane, score, problems, points):
    assert score(skane, {"problems": problems}, {})["totals"] == [points, 0]


def test_rydsgard_pays_the_main_line_in_order_of_finishing(skane, score):
    both = {"routes": "AB BC"}
    detour = {"routes": "AD DC", "tickets": "AC"}
    result = score(skane, both, both, detour, {}, bonus_lines={"Main": ["Blue", "Red"]})
    assert result["totals"] == [(2 + 4) + 5, (2 + 4) + 10, 2 + 2, 0]


def test_rydsgard_opens_the_main_line_to_two_players_only_in_its_variant(skane, score):
    both, order = {"routes": "AB BC"}, {"Main": ["Red"]}
    result = score(skane, both, both, bonus_lines=order, variants=["open-main-line"])
    assert result["totals"] == [6 + 10, 6 + 5]
    with pytest.raises(InvalidFile, match="closes its other tracks"):
        score(skane, both, both, bonus_lines=order)


@pytest.mark.parametrize(("variants", "bonus"), [((), 0), (("longest-path",), 10)])
def test_rydsgard_scores_the_longest_path_only_in_its_variant(skane, score, variants, bonus):
    assert score(skane, {"routes": "BC"}, {}, variants=variants)["totals"] == [4 + bonus, 0]


def test_rydsgard_does_not_count_problems_as_completed_tickets(small_map, score):
    data = small_map("rydsgard", "AB3", ["AB6", *[{"problem": "Snow"}] * 3])
    result = score(data, {"problems": 3}, {"routes": "AB", "tickets": "AB"})
    assert (result["totals"], result["winners"]) == ([10, 4 + 6], ["Blue"])


@pytest.mark.parametrize(("players", "stations"), [(2, 0), (3, 1), (4, 1), (5, 2)])
def test_oresund_runt_deals_stations_by_the_number_of_players(small_map, score, players, stations):
    data, seats = small_map("oresund-runt", LINE), [{"routes": "AB"}, *[{}] * (players - 1)]
    assert score(data, *seats)["totals"][:2] == [4 + 10 + 4 * stations, 4 * stations]
    assert score(data, *seats, variants=["no-stations"])["totals"][:2] == [4 + 10, 0]


@pytest.mark.parametrize(
    ("ruleset", "players", "trains"),
    [
        *((name, 2, 45) for name in ("classic", "europe", "usa-1910", "india")),
        *((name, 3, 40) for name in ("nordic", "switzerland")),
        ("new-york", 4, 15),
        ("london", 4, 17),
        *(("rydsgard", count, trains) for count, trains in [(2, 40), (3, 35), (4, 30)]),
        *(("oresund-runt", n, trains) for n, trains in [(2, 45), (3, 40), (4, 35), (5, 35)]),
    ],
)
def test_each_ruleset_has_its_number_of_trains(small_map, score, ruleset, players, trains):
    spokes = [f"A{city}" for city in "BCDEFGHIJKLM"]
    data = small_map(ruleset, [f"{spoke}4" for spoke in spokes])
    with pytest.raises(InvalidFile, match=f"take 48 trains, but each player has {trains} with"):
        score(data, {"routes": spokes}, *[{}] * (players - 1))


@pytest.mark.parametrize(
    ("ruleset", "open_from"),
    [
        ("classic", 4),
        ("india", 4),
        ("nordic", 3),
        ("switzerland", 3),
        ("new-york", 3),
        ("london", 3),
    ],
)
def test_each_ruleset_opens_its_doubles_from_some_player_count(
    small_map, score, ruleset, open_from
):
    data, seats = small_map(ruleset, "AB1 AB1"), [{"routes": "AB"}] * 2 + [{}] * (open_from - 2)
    assert [p["points"]["routes"] for p in score(data, *seats)["players"][:2]] == [1, 1]
    with pytest.raises(InvalidFile, match="closes its other tracks"):
        score(data, *seats[:-1])


@pytest.mark.parametrize(
    ("ruleset", "variants", "cards", "hand", "dealt", "kept"),
    [
        ("classic", (), 110, 4, 3, 2),
        ("europe", (), 110, 4, 3, 2),
        ("nordic", (), 110, 4, 5, 2),
        ("switzerland", (), 110, 4, 5, 2),
        ("usa-1910", (), 110, 4, 3, 2),
        ("usa-1910", ("mega",), 110, 4, 5, 3),
        ("india", (), 110, 4, 4, 2),
        ("new-york", (), 44, 2, 2, 1),
        ("london", (), 44, 2, 2, 1),
        ("rydsgard", (), 110, 5, 3, 2),
        ("oresund-runt", (), 110, 5, 3, 2),
    ],
)
def test_each_ruleset_deals_its_cards_and_tickets(
    small_map, ruleset, variants, cards, hand, dealt, kept
):
    source = Source.parse(json.dumps(small_map(ruleset, LINE)), Path("map.json"))
    state = load_source(source, variants).game(2).start(Chance(1))
    view = state.view(state.current_player).to_json()
    assert view["deck"] + view["discards"] + len(view["face_up"]) + 2 * hand == cards
    assert (sum(view["hand"].values()), len(view["offer"]), view["must_keep"]) == (
        hand,
        dealt,
        kept,
    )
