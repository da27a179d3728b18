"""Where each check draws its line. That each one fires at all is tested on tests/broken."""

import pytest

from mapkit.games.routes.checks.payment import can_pay
from mapkit.games.routes.model.map import Route
from mapkit.games.routes.model.rules import RouteRules
from tests.maps.validation.support import (
    FROZEN,
    codes,
    findings,
    read,
    ring,
    route,
    ticket,
    verdicts,
)


def severities(data, code):
    return [severity for severity, _ in verdicts(data, code)]


def with_routes(*more, **changes):
    return ring(routes=[*ring()["routes"], *more], **changes)


@pytest.mark.parametrize(
    ("track", "locomotives", "payable"),
    [
        ({"length": 4}, {}, True),
        ({"length": 5}, {}, False),
        ({"length": 4}, {"wild_on_routes": False}, False),
        ({"length": 5, "color": "gray"}, {}, True),
        ({"length": 3, "locomotives": 3}, {}, False),
        ({"length": 3, "locomotives": 3}, {"ferry_substitute": 3}, True),
        ({"length": 4, "locomotives": 4}, {"ferry_substitute": 3}, False),
        ({"length": 4, "locomotives": 1}, {"wild_on_ferries": False}, False),
        ({"length": 5, "special": "far"}, {}, True),
        ({"length": 6, "special": "far"}, {}, False),
    ],
)
def test_a_route_is_payable_if_the_whole_deck_could_pay_for_it(track, locomotives, payable):
    settings = read(FROZEN / "format-1-ruleset.json")
    wild = dict.fromkeys(("wild_on_routes", "wild_on_ferries", "wild_on_stations"), True)
    settings["cards"] |= {"colors": {"red": 2, "blue": 3}, "locomotives": 2}
    settings |= {"locomotives": wild | locomotives, "specials": {"far": {"substitute": 3}}}
    rules = RouteRules.model_validate(
        {k: v for k, v in settings.items() if k in RouteRules.model_fields}
    )
    assert can_pay(Route(**{"from": "A", "to": "B", "color": "red"} | track), rules) == payable


@pytest.mark.parametrize(
    ("points", "expected"),
    [(5, []), (4, ["note"]), (7, ["note"]), (3, ["warning"]), (8, ["warning"])],
)
def test_points_near_the_shortest_path_are_a_note_and_far_from_it_a_warning(points, expected):
    data = ring(tickets=[ticket("Arvika", "Sunne", points)])
    assert severities(data, "ticket-points") == expected


def test_a_ticket_must_be_in_reach_at_every_player_count():
    rules = {"players": {"min": 1}, "by_players": {"2": {"trains": 4}}}
    [(severity, message)] = verdicts(ring(rules=rules), "impossible-ticket")
    assert severity == "error"
    assert "needs 5 trains, but a player has only 4 with 2 players" in message


def test_no_path_for_a_ticket_runs_through_a_country():
    data = ring(countries=[{"name": "Norge", "ends": ["Kil", "Torsby"]}])
    assert "dead end" in verdicts(data, "impossible-ticket")[0][1]


def test_a_choice_of_journeys_needs_only_one_in_reach():
    ends = [{"to": "Kil", "points": 3}, {"to": "Sunne", "points": 5}]
    data = ring(rules={"trains": 4}, tickets=[{"from": "Arvika", "destinations": ends}])
    assert severities(data, "impossible-ticket") == ["warning"]


def test_a_city_and_a_country_cannot_share_a_name():
    assert "duplicate-name" in codes(ring(countries=[{"name": "Kil", "ends": ["Torsby"]}]))


def test_a_route_cannot_end_in_a_country():
    data = with_routes(route("Kil", "Norge", 1), countries=[{"name": "Norge", "ends": ["Torsby"]}])
    assert "border ends" in verdicts(data, "unknown-city")[0][1]


@pytest.mark.parametrize(
    "misshapen",
    [
        {},
        {"from": "Kil", "points": 2},
        {"problem": "Snow.", "points": 2},
        {"from": "Kil", "to": "Sunne", "destinations": [{"to": "Sunne", "points": 2}]},
    ],
)
def test_a_ticket_is_one_journey_one_choice_or_one_problem(misshapen):
    rules = {"problem_tickets": {"points": [-4]}}
    assert codes(ring(rules=rules, tickets=[*ring()["tickets"], misshapen])) == ["ticket-shape"]


@pytest.mark.parametrize(
    ("long_tickets", "keep", "expected"),
    [(0, 1, []), (0, 2, ["too-few-tickets"]), (1, 1, ["too-few-tickets"]), (2, 2, [])],
)
def test_an_empty_deck_is_skipped_but_a_short_one_is_an_error(long_tickets, keep, expected):
    long = [ticket("Arvika", "Kil", 3, deck="long"), ticket("Kil", "Sunne", 2, deck="long")]
    rules = {"tickets": {"setup": {"deal": {"long": 1}, "keep": keep}}}
    assert codes(ring(rules=rules, tickets=ring()["tickets"] + long[:long_tickets])) == expected


def test_a_game_that_deals_no_tickets_needs_none():
    none = {"deal": {"regular": 0}, "keep": 0}
    assert codes(ring(rules={"tickets": {"setup": none, "draw": none}}, tickets=[])) == []


def test_a_block_that_the_map_does_not_use_is_never_a_finding():
    every = read(FROZEN / "format-1-ruleset.json")
    blocks = ("specials", "problem_tickets", "stations", "awards", "tie_breaks", "locomotives")
    assert codes(ring(rules={key: every[key] for key in blocks})) == []


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, ["warning"]),
        ({"players": {"max": 4}}, ["note"]),
        ({"doubles": {"open_from": 2}}, []),
        ({"doubles": {"open_on_bonus_lines": True}}, []),
    ],
)
def test_second_place_on_a_line_needs_its_doubles_open(rules, expected):
    line = {"name": "West", "via": ["Torsby", "Arvika"], "awards": [10, 5]}
    data = with_routes(route("Torsby", "Arvika", 3), rules=rules, bonus_lines=[line])
    assert severities(data, "unwinnable-award") == expected


def test_a_district_that_takes_more_than_a_players_trains_cannot_be_won():
    district = {"name": "Wide", "cities": ["Arvika", "Sunne"], "points": 3}
    data = ring(rules={"trains": 4, "awards": {"districts": True}}, districts=[district])
    assert severities(data, "unwinnable-award") == ["warning"]


@pytest.mark.parametrize(
    ("more", "twice"),
    [
        ([route("Arvika", "Torsby", 3)], False),
        ([route("Arvika", "Torsby", 3)] * 2, True),
        ([route("Kil", "Arvika", 3, color="red")], False),
        ([route("Kil", "Arvika", 3, id="south")], False),
        ([route("Kil", "Torsby", 4, color="red")] * 2, True),
        ([route("Arvika", "Kil", 3), route("Kil", "Sunne", 2)], False),
    ],
)
def test_a_double_is_not_a_track_typed_twice(more, twice):
    assert ("duplicate-route" in codes(with_routes(*more))) == twice


@pytest.mark.parametrize(
    ("first", "second", "alike"),
    [
        ("Eslöv", "Eslov", True),
        ("Höör", "HÖÖR", True),
        ("St. Olof", "St Olof", True),
        ("Lund", "Lund ", True),
        ("Hässleholm", "Hässelholm", True),
        ("Landskrona", "Landskorna", True),
        ("Helsingborg", "Helsingør", False),
        ("Roma", "Rome", False),
        ("France 1", "France 2", False),
        ("Harbour A", "Harbour B", False),
        ("東京", "京都", False),
    ],
)
def test_names_are_alike_when_one_slip_apart(first, second, alike):
    data = ring(cities=[*ring()["cities"], {"name": first}, {"name": second}])
    assert ("similar-names" in codes(data)) == alike


def test_a_map_across_the_date_line_has_no_far_city():
    data = ring()
    for city, lon in zip(data["cities"], (179.0, 179.5, 179.9, -179.7), strict=True):
        city.update(lat=-17, lon=lon)
    assert codes(data) == []


def test_a_stray_position_in_a_sketch_is_a_far_city():
    data = ring()
    for city, sketch in zip(data["cities"], ([0, 0], [9, 0], [9, 9], [0, 900]), strict=True):
        city["sketch"] = sketch
    assert [finding.pointer for finding in findings(data)] == ["/cities/3/sketch"]


def test_a_double_is_no_bottleneck():
    data = with_routes(*[route("Sunne", "Hagfors", 1)] * 2)
    data["tickets"] += [ticket("Hagfors", city["name"], 3) for city in data["cities"]]
    data["cities"].append({"name": "Hagfors"})
    assert "bottleneck" not in codes(data)
    data["routes"].pop()
    assert "bottleneck" in codes(data)
