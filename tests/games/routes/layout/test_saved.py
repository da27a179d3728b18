import pytest

from mapkit.games.routes.checks.layout import check_layout
from mapkit.games.routes.layout.saved import with_layout
from mapkit.games.routes.model.map import RouteMap
from tests.games.routes.layout.measuring import assert_clean, laid_out, saved, sketched, square


def faults(data):
    return [(f.check.code, f.path, f.message) for f in check_layout(RouteMap.model_validate(data))]


def test_saving_leaves_the_designers_routes_and_notes_alone():
    data = square(("Ash", "Cedar", 4, {"bend": 10, "fixed": True, "x-why": "scenic"}))
    after = saved(data)
    assert after["routes"] == data["routes"]
    assert "x" not in data["cities"][0]
    assert saved(after) == after
    assert faults(after) == []


def test_new_route_moves_no_city_and_no_other_route():
    data = saved(square())
    before = laid_out(data)
    data["routes"].append({"from": "Ash", "to": "Cedar", "length": 4})
    after = laid_out(data)
    assert_clean(after)
    assert after.cities == before.cities
    assert after.tracks[:4] == before.tracks
    assert [code for code, *_ in faults(data)] == ["layout-outdated"]


def test_new_city_finds_a_place_among_the_saved_ones():
    data = saved(square())
    before = laid_out(data)
    data["cities"].append({"name": "Oak"})
    data["routes"] += [{"from": "Oak", "to": end, "length": 2} for end in ("Ash", "Birch")]
    after = laid_out(data)
    assert_clean(after)
    assert after.cities.items() >= before.cities.items()


@pytest.mark.parametrize("quick", [False, True])
@pytest.mark.parametrize(
    ("length", "tracks", "apart"), [(6, 1, 165), (3, 2, 84), (2, 1, 56), (2, 2, 58), (1, 2, 33)]
)
def test_route_bows_when_its_pinned_cities_are_too_close_for_a_straight_line(
    length, tracks, apart, quick
):
    data = sketched({"Ash": None, "Elm": None}, [("Ash", "Elm", length)] * tracks)
    data["cities"] = [
        {"name": "Ash", "x": 100, "y": 200},
        {"name": "Elm", "x": 100 + apart, "y": 200},
    ]
    assert_clean(laid_out(data, quick=quick))


def test_saved_route_makes_way_for_a_new_one_and_its_neighbour_stays_exactly():
    places = {"Hub": (400, 260), "Near": (510, 260), "Far": (600, 283), "West": (290, 260)}
    data = sketched(places, [("Hub", "Near", 3), ("Hub", "West", 3, {"bend": 15})])
    data["cities"] = [{"name": name, "x": x, "y": y} for name, (x, y) in places.items()]
    data = saved(data)
    del data["routes"][1]["bend"]  # Laid anew, it would now run straight.
    before = laid_out(data).curves
    data["routes"].append({"from": "Hub", "to": "Far", "length": 6, "bend": 0})
    after = laid_out(data)
    assert_clean(after)
    assert after.curves["Hub", "Near"] != before["Hub", "Near"]
    assert after.curves["Hub", "West"] == before["Hub", "West"]


def test_reset_moves_saved_cities_but_never_fixed_ones():
    data = saved(square())
    data["cities"][0] |= {"x": 200, "y": 100, "fixed": True}
    assert with_layout(data, laid_out(data))["cities"] == data["cities"]
    after = with_layout(data, laid_out(data, reset=True))["cities"]
    assert [new == old for new, old in zip(after, data["cities"], strict=True)] == [True] + [
        False
    ] * 3


def test_designers_new_bend_overrides_the_saved_curve():
    data = saved(square())
    data["routes"][0]["bend"] = -20
    assert laid_out(data).curves["Ash", "Birch"].arc.bend == -20


def test_curves_of_cities_that_are_gone_are_ignored():
    data = saved(square())
    data["cities"], data["routes"] = data["cities"][:3], data["routes"][:2]
    assert faults(data) == []
    assert len(saved(data)["layout"]["curves"]) == 2


def test_map_without_a_saved_layout_has_no_layout_faults():
    assert faults(square()) == []


@pytest.mark.parametrize(
    ("place", "code", "words"),
    [
        (lambda at: at["Birch"], "layout-clash", "Birch lies on Ash"),
        (lambda at: (at["Birch"][0] - 40, at["Birch"][1]), "layout-clash", "move them apart"),
        (lambda at: (30, 30), "layout-clash", "move them closer"),
        (lambda at: (at["Birch"][0], at["Birch"][1] + 50), "layout-clash", "runs over Ash"),
        (lambda at: (800, 100), "off-board", "790 by 525 mm"),
        (lambda at: (300, 12), "off-board", "score track"),
    ],
)
def test_validate_sees_a_city_that_was_moved_badly(place, code, words):
    data = saved(square())
    data["cities"][0] |= dict(zip("xy", place(laid_out(data).cities), strict=True))
    assert any(found == code and words in message for found, _, message in faults(data))


def test_validate_names_both_saved_routes_that_overlap():
    data = saved(square(("Ash", "Cedar", 4)))
    data["routes"] += [{"from": "Ash", "to": "Cedar", "length": 4}] * 6
    assert ("layout-clash", ("routes", 4)) in [fault[:2] for fault in faults(data)]
    assert any("Ash-Cedar overlaps Ash-Birch" in message for *_, message in faults(data))


def test_validate_sees_a_bare_rail_through_a_third_city():
    data = sketched({}, [("Ash", "Elm", 1)])
    data["cities"] = [{"name": "Ash", "x": 100, "y": 99}, {"name": "Elm", "x": 250, "y": 99}]
    data = saved(data)
    data["cities"].append({"name": "Oak", "x": 130, "y": 99})
    assert "the rail of Ash-Elm runs through Oak" in faults(data)[0][2]
