from collections import Counter

import pytest

from mapkit.games.routes.design.colors import spread_colors


def painted(data, color):
    return data | {"routes": [route | {"color": color} for route in data["routes"]]}


def spaces(data):
    counts = Counter()
    for route in data["routes"]:
        counts[route.get("color", "gray")] += route["length"]
    return counts


@pytest.fixture
def recolored(grid, draft):
    return spread_colors(draft(painted(grid, "red")))


def test_colours_get_even_shares_of_the_spaces_and_never_meet_themselves(recolored):
    counts = spaces(recolored.data)
    assert len(counts) == 8
    assert max(counts.values()) - min(counts.values()) <= 2
    ends = [(r[end], r["color"]) for r in recolored.data["routes"] for end in ("from", "to")]
    assert len(ends) == len(set(ends))


def test_every_colour_reaches_both_halves_of_the_map(recolored):
    west = {r["color"] for r in recolored.data["routes"] if r["from"] < "D"}
    east = {r["color"] for r in recolored.data["routes"] if r["from"] >= "D"}
    assert len(west) == len(east) == 8


def test_each_change_is_listed_with_its_reason(recolored):
    changed = [route for route in recolored.data["routes"] if route["color"] != "red"]
    assert len(recolored.changes) == len(changed)
    reasons = {change.why for change in recolored.changes}
    assert {"both tracks of the double were red", "Belholm had red twice"} <= reasons


def test_colouring_a_second_time_changes_nothing(recolored, draft):
    assert spread_colors(draft(recolored.data)).changes == []


def test_fixed_and_gray_routes_and_remarks_are_left_alone(grid, draft):
    data = painted(grid, "red")
    data["routes"][0] |= {"fixed": True}
    data["routes"][5] |= {"fixed": True}
    data["routes"][1] |= {"color": "gray"}
    data["routes"][2] |= {"x-source": "atlas"}
    routes = spread_colors(draft(data)).data["routes"]
    assert [routes[track] for track in (0, 1, 5)] == [data["routes"][track] for track in (0, 1, 5)]
    assert routes[2]["x-source"] == "atlas"


def test_uncoloured_map_keeps_a_third_gray_and_its_ferries_among_them(grid, draft):
    grid["routes"][-1] |= {"length": 6, "locomotives": 1}
    colors = [route.get("color", "gray") for route in spread_colors(draft(grid)).data["routes"]]
    assert 0.3 <= colors.count("gray") / len(colors) <= 0.4
    assert colors[-1] == "gray"


def test_shares_follow_the_cards_and_no_route_gets_a_colour_too_scarce_for_it(grid, draft):
    rules = {"cards": {"colors": {"red": 24, "white": 3, "black": None}, "locomotives": 0}}
    data = spread_colors(draft(painted(grid, "red") | {"rules": rules})).data
    counts = spaces(data)
    assert counts["red"] > 1.5 * counts["blue"]
    assert "black" not in counts
    assert all(route["length"] <= 3 for route in data["routes"] if route["color"] == "white")


def test_the_seed_alone_decides_the_colours(grid, draft):
    first, again, other = (spread_colors(draft(grid), seed).data for seed in (1, 1, 2))
    assert first == again != other


def test_map_without_routes_has_nothing_to_colour(grid, draft):
    assert spread_colors(draft(grid | {"routes": []})).changes == []
