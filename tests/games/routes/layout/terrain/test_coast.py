import json

import numpy as np
import pytest
import shapely

from mapkit.documents.errors import MapkitError
from mapkit.games.routes.layout.lay_out import lay_out
from mapkit.games.routes.layout.projection import Projection
from mapkit.games.routes.layout.terrain.coast import terrain_of
from mapkit.games.routes.layout.warp import Warp
from mapkit.games.routes.model.map import RouteMap
from tests.games.routes.layout.measuring import sketched, square

SOUND = {
    "Helsingør": (56.036, 12.613),
    "Helsingborg": (56.046, 12.694),
    "Hillerød": (55.927, 12.301),
    "København": (55.676, 12.568),
    "Malmö": (55.606, 13.001),
    "Eslöv": (55.839, 13.304),
}
SOUND_ROUTES = [
    ("Helsingør", "Helsingborg", 3, {"locomotives": 1}),
    ("København", "Malmö", 4, {"locomotives": 2}),
    ("Helsingør", "Hillerød", 2),
    ("Hillerød", "København", 3),
    ("Helsingborg", "Eslöv", 4),
    ("Eslöv", "Malmö", 3),
]


def world_map(places, routes, **keys):
    cities = [{"name": name, "lat": lat, "lon": lon} for name, (lat, lon) in places.items()]
    return sketched({}, routes, **keys) | {"cities": cities}


def ground(data, folder):
    map = RouteMap.model_validate(data)
    layout = lay_out(map)
    terrain = terrain_of(map, layout, folder)
    pieces = shapely.get_parts(terrain.land)
    shores = {
        name: next(i for i, piece in enumerate(pieces) if piece.contains(shapely.Point(at)))
        for name, at in layout.cities.items()
    }
    return layout, terrain, shores


def middle_of(track):
    return shapely.LineString(track.line).interpolate(0.5, normalized=True)


def test_towns_stay_on_their_own_shores_and_ferries_cross_water(tmp_path):
    layout, terrain, shores = ground(world_map(SOUND, SOUND_ROUTES), tmp_path)
    assert shores["Helsingør"] == shores["Hillerød"] == shores["København"]
    assert shores["Helsingborg"] == shores["Eslöv"] == shores["Malmö"] != shores["København"]
    assert [terrain.land.contains(middle_of(t)) for t in layout.tracks] == [False] * 2 + [True] * 4


def test_border_runs_between_the_towns_of_two_countries(tmp_path):
    places = {"Strasbourg": (48.58, 7.75), "Stuttgart": (48.78, 9.18), "Nancy": (48.69, 6.18)}
    routes = [("Strasbourg", "Stuttgart", 4), ("Strasbourg", "Nancy", 2)]
    layout, terrain, _ = ground(world_map(places, routes), tmp_path)
    assert [terrain.borders.intersects(shapely.LineString(t.line)) for t in layout.tracks] == [
        True,
        False,
    ]


def test_map_may_span_the_date_line(tmp_path):
    places = {"Suva": (-18.14, 178.44), "Labasa": (-16.43, 179.38), "Lakeba": (-18.2, -178.8)}
    xs = [Projection.of([*places.values()]).point(*place).real for place in places.values()]
    assert xs == pytest.approx([178.44, 179.38, 181.2])
    *_, shores = ground(world_map(places, [("Suva", "Labasa", 4), ("Suva", "Lakeba", 5)]), tmp_path)
    assert len(set(shores.values())) == 3


@pytest.mark.parametrize("middle", [(-40, -130), (89, 0), (-89, 170)])
def test_towns_where_the_world_has_no_coast_still_stand_on_land(middle, tmp_path):
    lat, lon = middle
    places = {"A": (lat, lon), "B": (lat + 0.5, lon + 3), "C": (lat - 0.5, lon + 2)}
    *_, shores = ground(world_map(places, [("A", "B", 3), ("B", "C", 3)]), tmp_path)
    assert len(set(shores.values())) == 1


def test_map_without_a_place_in_the_world_is_an_island_with_water_under_its_ferries(tmp_path):
    data = square(("Birch", "Isle", 5, {"locomotives": 1}))
    data["cities"].append({"name": "Isle", "sketch": [2.5, 0]})
    layout, terrain, shores = ground(data, tmp_path)
    assert shores["Ash"] == shores["Cedar"] != shores["Isle"]
    assert not terrain.land.contains(middle_of(layout.tracks[4]))


def test_coast_can_be_switched_off(tmp_path):
    _, terrain, _ = ground(world_map(SOUND, SOUND_ROUTES, print={"coast": False}), tmp_path)
    assert terrain.land.area == 790 * 525


def test_designers_geojson_replaces_the_coast(tmp_path):
    feature = {"type": "Feature", "geometry": shapely.box(12.2, 55.5, 13.4, 56.1).__geo_interface__}
    collection = {
        "type": "FeatureCollection",
        "features": [feature, {"type": "Feature", "geometry": None}],
    }
    (tmp_path / "land.json").write_text(json.dumps(collection), encoding="utf-8-sig")
    data = world_map(SOUND, SOUND_ROUTES, print={"coast": "land.json"})
    _, terrain, shores = ground(data, tmp_path)
    assert len(set(shores.values())) == 1
    assert terrain.land.area < 790 * 525 / 2


def test_geojson_of_a_sketched_map_is_in_the_sketchs_units(tmp_path):
    (tmp_path / "land.json").write_text(
        shapely.to_geojson(shapely.box(-0.5, -0.5, 1.5, 1.5)), encoding="utf-8"
    )
    layout, terrain, _ = ground(square(print={"coast": "land.json"}), tmp_path)
    towns = shapely.MultiPoint(list(layout.cities.values())).convex_hull
    assert terrain.land.area == pytest.approx(4 * towns.area, rel=0.05)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (None, "no such file"),
        ("[1, 2]", "not GeoJSON"),
        ('{"type": "Polygon", "coordinates": [[[0, 0], [1]]]}', "not GeoJSON"),
        ('{"type": "FeatureCollection", "features": []}', "no polygon"),
        ('{"type": "LineString", "coordinates": [[0, 0], [1, 1]]}', "no polygon"),
        (shapely.to_geojson(shapely.box(3e5, 6e6, 4e5, 7e6)), "WGS 84"),
    ],
)
def test_unusable_geojson_is_refused_by_name(text, words, tmp_path):
    if text:
        (tmp_path / "land.json").write_text(text, encoding="utf-8")
    with pytest.raises(MapkitError, match=f"land.json.*{words}"):
        ground(world_map(SOUND, SOUND_ROUTES, print={"coast": "land.json"}), tmp_path)


def test_polar_map_has_one_antarctica_with_the_pole_ashore(tmp_path):
    places = {"McMurdo": (-77.8, 166.7), "Pole": (-90, 0), "Rothera": (-67.6, -68.1)}
    places["Mawson"] = (-67.6, 62.9)
    routes = [("McMurdo", "Pole", 4), ("Pole", "Rothera", 7), ("Pole", "Mawson", 7)]
    layout, terrain, shores = ground(world_map(places, routes), tmp_path)
    assert shores["Pole"] == shores["Mawson"]
    continent = shapely.get_parts(terrain.land)[shores["Pole"]]
    assert continent.area > 0.9 * terrain.land.area
    assert continent.contains(shapely.Point(layout.cities["Pole"]).buffer(40))


def test_coastal_route_bends_along_the_shore(tmp_path):
    places = {"Nice": (43.7, 7.27), "La Spezia": (44.1, 9.82), "Turin": (45.07, 7.69)}
    routes = [("Nice", "La Spezia", 6), ("Nice", "Turin", 4), ("Turin", "La Spezia", 6)]
    layout, *_ = ground(world_map(places, routes), tmp_path)
    assert layout.curves["Nice", "La Spezia"].arc.bend > 35


def test_warp_that_opens_a_crowd_of_towns_does_not_fold():
    source = np.array([0, 300, 300j, 300 + 300j, 150 + 150j, 153 + 150j, 150 + 153j])
    target = np.array([*source[:4], 110 + 110j, 210 + 130j, 130 + 210j])
    warp = Warp(source, target)
    x, y = np.meshgrid(*[np.linspace(100, 200, 60)] * 2)
    points = (x + 1j * y).ravel()
    across, down = (warp(points + step) - warp(points) for step in (0.01, 0.01j))
    assert (down * across.conj()).imag.min() > 0
    assert warp(source) == pytest.approx(target, abs=0.05)
