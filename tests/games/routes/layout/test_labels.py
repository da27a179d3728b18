import pytest
import shapely

from mapkit.games.routes.layout.labels.places import place_labels
from mapkit.games.routes.model.map import RouteMap
from tests.games.routes.layout.measuring import (
    city_shapes,
    count_overlaps,
    laid_out,
    saved,
    space_shapes,
    square,
)
from tests.games.routes.layout.untuned import untuned_map


def labelled(data):
    layout = laid_out(data)
    labels = place_labels(RouteMap.model_validate(data), layout)
    boxes = [shapely.Polygon(label.box.corners) for label in labels.values()]
    return layout, labels, count_overlaps(boxes + space_shapes(layout) + city_shapes(layout))


def test_no_name_covers_a_space_a_city_or_another_name():
    layout, labels, overlaps = labelled(untuned_map(60, seed=11))
    assert overlaps == 0
    for name, label in labels.items():
        box = shapely.Polygon(label.box.corners)
        nearest = min(
            layout.cities, key=lambda city: box.distance(shapely.Point(layout.cities[city]))
        )
        assert nearest == name or label.leader


def test_routes_make_way_for_a_name_that_the_designer_placed():
    data = square(("Ash", "Cedar", 4))
    data["cities"][0]["label_offset"] = [30, -5]
    layout, labels, overlaps = labelled(data)
    x, y = layout.cities["Ash"]
    assert labels["Ash"].centre == pytest.approx((x + 30, y - 5))
    assert overlaps == 0


def test_saved_route_bends_away_from_a_name_that_is_moved_onto_it():
    data = saved(square(("Ash", "Cedar", 4)))
    data["cities"][0]["label_offset"] = [52, -5]
    assert labelled(data)[2] == 0


def test_placed_name_that_covers_its_city_is_reported():
    data = square()
    data["cities"][0]["label_offset"] = [0, 0]
    assert [name for name, label in labelled(data)[1].items() if not label.clear] == ["Ash"]
