import math
from itertools import pairwise

import numpy as np
import pytest
import shapely

from mapkit.games.routes.layout import lay_out
from mapkit.games.routes.layout.bundles import bundles_of
from mapkit.games.routes.layout.quality import mean_turn
from mapkit.games.routes.layout.shapes import Oblong, bend_through
from mapkit.games.routes.layout.sizes import Sizes
from mapkit.games.routes.layout.solver.cost import Aims, Cost
from mapkit.games.routes.layout.solver.parameters import Parameters, Pose
from mapkit.games.routes.model.map import RouteMap
from tests.games.routes.layout.measuring import (
    assert_clean,
    laid_out,
    saved,
    sketched,
    square,
)
from tests.games.routes.layout.untuned import untuned_map

ODD_MAPS = {
    "no cities": sketched({}, []),
    "one city": sketched({"Ash": None}, []),
    "no routes": sketched({"Ash": [0, 0], "Elm": [5, 5], "Oak": None}, []),
    "one spot": sketched({"Ash": [1, 1], "Elm": [1, 1]}, [("Ash", "Elm", 2)]),
    "in pieces": sketched(dict.fromkeys("ABCDE"), [("A", "B", 2), ("C", "D", 3)]),
    "to itself": square(("Ash", "Ash", 2)),
    "in a row": sketched(
        {"A": [0, 0], "B": [1, 0], "C": [2, 0]}, [("A", "B", 2), ("B", "C", 2), ("A", "C", 4)]
    ),
    "a hub": sketched(dict.fromkeys("HABCDEFGIJ"), [("H", end, 2) for end in "ABCDEFGIJ"]),
    "triple and unequal": square(("Birch", "Ash", 3), ("Ash", "Birch", 2)),
    "longest route": sketched({"A": [0, 0], "B": [1, 0]}, [("A", "B", 20)]),
}


@pytest.mark.parametrize("name", ODD_MAPS)
def test_odd_maps_get_every_space_with_no_overlap_and_save_unchanged(name):
    data = ODD_MAPS[name]
    layout = laid_out(data)
    assert_clean(layout)
    assert [len(track.spaces) for track in layout.tracks] == [r["length"] for r in data["routes"]]
    assert laid_out(saved(data)) == layout


@pytest.mark.parametrize(
    ("cities", "habits"),
    [
        (60, {}),
        (20, {"noise": 0.45}),
        (20, {"crossings": 2}),
        (30, {"placed": 0.6}),
        (30, {"placed": 0}),
    ],
)
def test_untuned_maps_have_no_overlaps_and_keep_their_bearings(cities, habits):
    data = untuned_map(cities, seed=11, **habits)
    layout = laid_out(data)
    assert_clean(layout)
    assert (mean_turn(RouteMap.model_validate(data), layout) or 0) < 10


def test_same_map_gives_the_same_board():
    first = laid_out(untuned_map(15, seed=1, placed=0.5))
    lay_out._laid_out.cache_clear()
    assert laid_out(untuned_map(15, seed=1, placed=0.5)) == first


def test_tall_region_stands_the_board_upright_unless_the_size_is_set():
    places = {name: [index % 2, index] for index, name in enumerate("ABCDEFG")}
    data = sketched(places, [(a, b, 5) for a, b in pairwise(places)])
    assert laid_out(data).size == (525, 790)
    assert laid_out(saved(data)).size == (525, 790)
    assert laid_out(data | {"print": {"board_size": [900, 800]}}).size == (900, 800)


@pytest.mark.parametrize("size", [(13, 4), (26, 7), (40, 12)])
def test_spaces_have_the_size_that_is_set(size):
    layout = laid_out(square(("Ash", "Cedar", 4), print={"space_size": size}))
    assert_clean(layout)
    a, b, c, _ = layout.tracks[0].spaces[0].corners
    assert (math.dist(a, b), math.dist(b, c)) == pytest.approx(size)


def test_tracks_of_a_double_route_lie_side_by_side():
    layout = laid_out(square(("Birch", "Ash", 3)))
    pairs = zip(layout.tracks[0].spaces, layout.tracks[4].spaces, strict=True)
    assert [math.dist(a.centre, b.centre) for a, b in pairs] == pytest.approx([8, 8, 8])


def test_longer_of_two_crossing_routes_gets_a_gap():
    layout = laid_out(square(("Ash", "Cedar", 4), ("Birch", "Elm", 3)))
    assert_clean(layout)
    assert layout.crossings == ((4, 5),)
    steps = [math.dist(a.centre, b.centre) for a, b in pairwise(layout.tracks[4].spaces)]
    assert steps[1] > 26 + 7 > steps[0]


def test_map_without_positions_is_untangled():
    assert laid_out(untuned_map(30, seed=11, placed=0)).crossings == ()


@pytest.mark.parametrize(("ends", "side"), [(("Ash", "Birch"), -1), (("Birch", "Ash"), 1)])
def test_positive_bend_bulges_to_the_left_going_from_the_first_city(ends, side):
    layout = laid_out(square((*ends, 3, {"bend": 40})))
    assert_clean(layout)
    start, end = layout.cities["Ash"], layout.cities["Birch"]
    middle = shapely.LineString([layout.tracks[i].spaces[1].centre for i in (0, 4)]).centroid
    assert (middle.y - (start[1] + end[1]) / 2) * side > 5
    assert bend_through(start, end, (middle.x, middle.y)) == pytest.approx(-40 * side, abs=0.5)


def test_rest_of_the_map_adapts_to_a_pinned_city():
    data = square(("Ash", "Cedar", 4))
    data["cities"][2] |= {"x": 100.25, "y": 130}
    layout = laid_out(data)
    assert_clean(layout)
    assert layout.cities["Cedar"] == (100.25, 130)


def test_gradient_of_the_cost_matches_its_slope():
    map = RouteMap.model_validate(untuned_map(8, seed=2, crossings=1))
    parameters = Parameters(
        [city.name for city in map.cities], bundles_of(map), Sizes.of(map, portrait=False)
    )
    chance = np.random.RandomState(0)
    pose = Pose(parameters, chance.uniform(0.1, 0.9, len(Pose(parameters).vector)))
    pose.nodes[:] = [complex(*city.sketch) for city in map.cities]
    ones = np.ones(len(parameters.bundles))
    cost = Cost(
        pose,
        Aims(pose.nodes + 9, ones, ones, 0j, 150 + 100j, ones * 0.3, 2),
        {0: Oblong(14j, 1, 30, 8)},
    )
    pose.bend[:] *= -2
    slopes = [
        (
            cost(Pose(parameters, pose.vector + step))[0]
            - cost(Pose(parameters, pose.vector - step))[0]
        )
        / 2e-6
        for step in np.eye(len(pose.vector)) * 1e-6
    ]
    assert cost(pose)[1].vector == pytest.approx(slopes, rel=1e-3, abs=1e-2)


def test_short_route_between_distant_cities_still_ends_near_them():
    places = {"Ash": (0, 0), "Birch": (1, 0), "Cedar": (0.5, 0.25), "Dale": (0.5, -0.25)}
    long_ways = [(end, middle, 4) for end in ("Ash", "Birch") for middle in ("Cedar", "Dale")]
    map = RouteMap.model_validate(sketched(places, [("Ash", "Birch", 2), *long_ways]))
    layout = lay_out.lay_out(map)
    spaces = shapely.MultiPolygon([shapely.Polygon(s.corners) for s in layout.tracks[0].spaces])
    assert max(spaces.distance(shapely.Point(layout.cities[n])) for n in ("Ash", "Birch")) < 30
