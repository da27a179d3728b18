import json

import pytest
import shapely

from mapkit.documents.json.source import Source
from mapkit.games.routes.art.board.drawing import board_of
from mapkit.games.routes.layout.lay_out import lay_out
from mapkit.maps.load import load_source
from mapkit.paper.drawing import Group, Text
from tests.games.routes.layout.measuring import sketched, square

ALPS = {"Munich": (48.14, 11.58), "Milan": (45.46, 9.19), "Venice": (45.44, 12.33)}
ROUTES = [("Munich", "Milan", 8), ("Milan", "Venice", 6)]


def drawn(data, folder):
    loaded = load_source(Source.parse(json.dumps(data), folder / "map.json"), draft=True)
    board = board_of(loaded)
    (layer,) = (each for each in board.drawing.items if each.layer == "Decoration")
    return loaded, board, layer.items


def names(items):
    groups = (each for each in items if each.css_class == "place-name")
    return {" ".join(line.text for line in each.items if isinstance(line, Text)) for each in groups}


def alps(**settings):
    cities = [{"name": name, "lat": lat, "lon": lon} for name, (lat, lon) in ALPS.items()]
    return sketched({}, ROUTES, print={"board_size": [400, 400]} | settings) | {"cities": cities}


def feature(geometry, **properties):
    return {"type": "Feature", "properties": properties, "geometry": geometry.__geo_interface__}


def test_mountains_stand_between_munich_and_milan_and_not_on_the_po_plain(tmp_path):
    loaded, _, items = drawn(alps(language="de"), tmp_path)
    cities = {name: complex(*at) for name, at in lay_out(loaded.map).cities.items()}
    peaks = [complex(*each.at) for each in items if each.css_class == "peak"]

    def near(spot):
        return sum(abs(peak - spot) < 22 for peak in peaks)

    assert near((cities["Munich"] + cities["Venice"]) / 2) >= 5
    assert near((cities["Milan"] + cities["Venice"]) / 2 + 28j) == 0
    assert {"Alpen", "ÖSTERREICH"} <= names(items)


def test_mountains_names_and_ornaments_can_be_switched_off(tmp_path):
    _, _, items = drawn(alps(mountains=False, place_names=False, ornaments=False), tmp_path)
    assert [each.css_class for each in items if isinstance(each, Group)] == ["compass"]


def test_designers_features_are_drawn_by_kind_and_the_rest_is_reported(tmp_path):
    features = [
        feature(shapely.box(-3, -3, 4, 4), kind="water", name="Grey Sea"),
        feature(shapely.box(-1, -0.8, 2, 1.8), name="Eldoria"),
        feature(shapely.box(-0.9, 0, -0.2, 1), kind="Forest", name="Elderwood"),
        feature(shapely.box(1.2, 0, 1.9, 1), kind="mountains", name="Iron Peaks", fill="#888"),
        feature(shapely.LineString([(0, -0.5), (1, -0.4)]), kind="river", name="Silverrun"),
        feature(shapely.box(0.3, 1.3, 0.6, 1.6), kind="forrest"),
    ]
    text = json.dumps({"type": "FeatureCollection", "features": features})
    (tmp_path / "land.json").write_text(text, encoding="utf-8")
    _, board, items = drawn(square(print={"coast": "land.json"}), tmp_path)
    assert names(items) == {"Grey Sea", "ELDORIA", "Elderwood", "Iron Peaks", "Silverrun"}
    assert {"forest", "tree", "peak"} <= {each.css_class for each in items}
    (borders,) = (each for each in board.drawing.items if each.layer == "Borders")
    assert borders.items == []
    kind, unused = board.warnings
    assert "feature 6" in kind
    assert 'did you mean "forest"' in kind
    assert '"fill"' in unused


@pytest.mark.parametrize(("coast", "warnings"), [(True, 1), (False, 0)])
def test_one_city_is_drawn_on_plain_land_with_a_warning(coast, warnings, tmp_path):
    places = {"Slussen": (59.32, 18.07), "Alvik": (59.33, 17.98), "Kista": (59.4, 17.94)}
    cities = [{"name": name, "lat": lat, "lon": lon} for name, (lat, lon) in places.items()]
    data = sketched({}, [("Slussen", "Alvik", 3), ("Alvik", "Kista", 4)], print={"coast": coast})
    _, board, _ = drawn(data | {"cities": cities}, tmp_path)
    assert sum("too coarse" in warning for warning in board.warnings) == warnings
