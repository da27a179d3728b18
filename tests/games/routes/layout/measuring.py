"""Judges layouts with shapely, independently of the layout's own check."""

import shapely

from mapkit.games.routes.layout.lay_out import lay_out
from mapkit.games.routes.layout.saved import with_layout
from mapkit.games.routes.model.map import RouteMap


def sketched(places, routes, **keys):
    """Map data from {name: sketch or None} and (from, to, length, {other keys}) tuples."""
    return {
        "name": "Trial",
        "ruleset": "classic",
        "cities": [{"name": name} | ({"sketch": at} if at else {}) for name, at in places.items()],
        "routes": [{"from": a, "to": b, "length": n} | dict(*more) for a, b, n, *more in routes],
        **keys,
    }


def square(*more_routes, **keys):
    places = {"Ash": [0, 0], "Birch": [1, 0], "Cedar": [1, 1], "Elm": [0, 1]}
    sides = [("Ash", "Birch", 3), ("Birch", "Cedar", 3), ("Cedar", "Elm", 3), ("Elm", "Ash", 3)]
    return sketched(places, [*sides, *more_routes], **keys)


def laid_out(data, **options):
    return lay_out(RouteMap.model_validate(data), **options)


def saved(data):
    return with_layout(data, laid_out(data))


def space_shapes(layout):
    return [shapely.Polygon(space.corners) for track in layout.tracks for space in track.spaces]


def city_shapes(layout):
    return [shapely.Point(at).buffer(layout.city_radius) for at in layout.cities.values()]


def count_overlaps(shapes):
    tree = shapely.STRtree(shapes)
    first, second = tree.query(tree.geometries, predicate="intersects")
    return int((first < second).sum())


def assert_clean(layout):
    shapes = space_shapes(layout) + city_shapes(layout)
    play = shapely.box(0, 0, *layout.size).buffer(-layout.sizes.frame)
    assert count_overlaps(shapes) == 0
    assert all(play.contains(shape) for shape in shapes)
    assert layout.clashes == ()
