import json
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest
import shapely
from PIL import Image

from mapkit.documents import shipped
from mapkit.documents.json.source import Source
from mapkit.games.routes.art.board.drawing import board_of
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.scenery import scenery
from mapkit.games.routes.art.board.small_map import SmallMap
from mapkit.games.routes.layout.terrain.earth import NO_LINES, Terrain
from mapkit.maps.load import load_map, load_source
from mapkit.paper.drawing import Text, walk
from mapkit.paper.svg import to_svg
from tests.games.routes.layout.measuring import count_overlaps, sketched, square

ROUTE_EXAMPLES = [
    name
    for name, path in shipped.examples().items()
    if json.loads(path.read_bytes()).get("game", "routes") == "routes"
]
EVERY_BLOCK = square(
    ("Ash", "Birch", 3, {"color": "red", "special": "tunnel"}),
    ("Ash", "Cedar", 4, {"locomotives": 2, "special": "pass"}),
    ruleset="europe",
    rules={
        "specials": {"pass": {"label": "High pass", "substitute": 4}},
        "locomotives": {"ferry_substitute": 3},
        "awards": {"marked_cities": 2, "districts": True},
    },
    countries=[{"name": "Overland", "ends": ["Elm"]}],
    districts=[{"name": "Old Town", "cities": ["Ash", "Birch"], "points": 6}],
    bonus_lines=[
        {"name": "Coast Line", "via": ["Ash", "Birch", "Cedar"], "awards": [10, 5]},
        {"name": "Hill Line", "via": ["Birch", "Ash"], "awards": [3], "color": "#123456"},
    ],
)
EVERY_BLOCK["cities"][0]["marked"] = EVERY_BLOCK["cities"][2]["dead_end"] = True


def load(data, folder=Path()):
    return load_source(Source.parse(json.dumps(data), folder / "map.json"), draft=True)


def svg_of(board):
    return ElementTree.fromstring(to_svg(board.drawing, embed_fonts=False))


def of_class(root, name):
    return [element for element in root.iter() if element.get("class") == name]


def words_in(root):
    return " ".join(text.text for text in root.iter("{http://www.w3.org/2000/svg}text"))


@pytest.mark.parametrize("name", ROUTE_EXAMPLES)
def test_nothing_on_a_shipped_board_covers_anything_else(name):
    loaded = load_map(name)
    board = board_of(loaded)
    root = svg_of(board)
    spaces, cities = of_class(root, "space"), of_class(root, "city")
    lengths = {str(index): route.length for index, route in enumerate(loaded.map.routes)}
    assert Counter(space.get("data-route") for space in spaces) == lengths
    assert [city.get("data-name") for city in cities] == [city.name for city in loaded.map.cities]

    shapes = [shapely.Polygon([p.split(",") for p in s.get("points").split()]) for s in spaces]
    shapes += [shapely.Point(c.get("cx"), c.get("cy")).buffer(float(c.get("r"))) for c in cities]
    names = [t for t in walk(board.drawing.items) if isinstance(t, Text) and t.css_class == "label"]
    shapes += [
        shapely.box(t.left, t.y - 0.72 * t.size, t.left + t.width, t.y + 0.18 * t.size)
        for t in names
    ]
    panels = [f.box for f in board.features if f.content[0] in ("title", "legend", "points-table")]
    shapes += [shapely.box(box.x, box.y, box.right, box.bottom) for box in panels]
    shapes += [
        shapely.Point(c.get("cx"), c.get("cy")).buffer(float(c.get("r")))
        for c in of_class(root, "score")
    ]
    assert (len(panels), count_overlaps(shapes), board.warnings) == (3, 0, [])


def test_spaces_and_cities_are_in_named_layers_in_board_coordinates():
    root = svg_of(board_of(load(square())))
    layers = {
        layer.get("{http://www.inkscape.org/namespaces/inkscape}label"): layer for layer in root
    }
    assert root.get("viewBox") == "0 0 790 525"
    assert (len(of_class(layers["Routes"], "space")), len(of_class(layers["Cities"], "city"))) == (
        12,
        4,
    )
    moved = [element for element in root.iter() if element.get("transform")]
    assert not any(of_class(group, "space") + of_class(group, "city") for group in moved)
    assert words_in(layers["Score track"]).split() == [str(score) for score in range(100)]


def test_each_special_has_its_own_dashes_and_a_ferry_shows_its_locomotives():
    root = svg_of(board_of(load(EVERY_BLOCK)))
    dashes = {s.get("data-route"): s.get("stroke-dasharray") for s in of_class(root, "space")}
    assert dashes["0"] is None
    assert len({None, dashes["4"], dashes["5"]}) == 3
    assert [len(of_class(track, "locomotive")) for track in of_class(root, "track")] == [0] * 5 + [
        2
    ]
    assert [len(of_class(track, "symbol")) for track in of_class(root, "track")] == [0] * 4 + [3, 0]


def test_first_bonus_line_is_dashed_lime_green_and_another_takes_its_own_colour():
    lines = of_class(svg_of(board_of(load(EVERY_BLOCK))), "bonus-line")
    assert {line.get("stroke") for line in lines} == {"#32cd32", "#123456"}
    assert all(line.get("stroke-dasharray") for line in lines)


def test_legend_explains_every_block_on_the_board_and_no_other():
    expected = [
        "Double route",
        "Any 3 cards",
        "Tunnel Turn over 3",
        "High pass Any 4 cards",
        "Coast Line 10 points",
        "Hill Line 3 points",
        "Border",
        "Dead end",
        "Marked city 2 points",
        "Old Town 6 points",
    ]
    full, plain = (svg_of(board_of(load(data))) for data in (EVERY_BLOCK, square(ruleset="europe")))
    assert [part for part in expected if part in words_in(of_class(full, "legend")[0])] == expected
    assert not any(part in words_in(plain) for part in expected)
    assert "Elm OVERLAND" in words_in(full)


def test_points_table_follows_the_rules_for_each_player_count():
    rules = {"route_points": {"3": 5}, "by_players": {"2": {"route_points": {"3": 9}}}}
    table = of_class(svg_of(board_of(load(square(rules=rules)))), "points-table")[0]
    assert words_in(table) == "ROUTE POINTS Length 2 players 3, 4 or 5 players 3 9 5"


def test_words_follow_the_language_and_names_stay_text():
    data = sketched(
        {'<b>&"': [0, 0], "Elm": [1, 0]}, [('<b>&"', "Elm", 2)], print={"language": "sv"}
    )
    root = svg_of(board_of(load(data)))
    assert of_class(root, "city")[0].get("data-name") == of_class(root, "label")[0].text == '<b>&"'
    assert "TECKENFÖRKLARING" in words_in(root)


def test_designer_supplies_a_background_and_colours(tmp_path):
    Image.new("RGB", (30, 20), "navy").save(tmp_path / "sky.png")
    settings = {"background": "sky.png", "colors": {"gray": "#010203", "frame": "#040506"}}
    root = svg_of(board_of(load(square(print=settings), tmp_path)))
    assert root.find(".//{http://www.w3.org/2000/svg}image").get("width") == "790"
    assert of_class(root, "land") == []
    assert {space.get("fill") for space in of_class(root, "space")} == {"#010203"}
    assert any(element.get("fill") == "#040506" for element in root.iter())


@pytest.mark.parametrize("cities", [{}, {"Ash": None}, {"Ash": [0, 0], "Elm": [1, 1]}])
def test_draft_without_routes_is_drawn(cities):
    loaded = load(sketched(cities, []))
    assert len(of_class(svg_of(board_of(loaded)), "city")) == len(cities)
    assert SmallMap(loaded).draw(0, 0, 40, 30)


def test_sixteen_colours_of_any_name_get_their_own_inks_and_symbols():
    extra = dict.fromkeys(["teal", "Sky Blue", "röd", "coal", "amber", "x", "y", "z"], 4)
    loaded = load(square(rules={"cards": {"colors": extra}}))
    palette, names = Palette(loaded), loaded.rules[2].cards.colors
    assert len({palette.fill(name) for name in names}) == 16
    assert len({repr(palette.symbol(name, 0, 0, 4)[0].items[0].steps) for name in names}) == 16


def test_small_map_fits_every_city_in_its_box():
    small = SmallMap(load(square()))
    (left, top), (right, bottom) = (small.locate(name, 5, 10, 40, 30) for name in ("Ash", "Cedar"))
    assert 5 < left < right < 45
    assert 10 < top < bottom < 40
    assert right - left == pytest.approx(bottom - top, rel=0.02)


@pytest.mark.parametrize(
    ("border", "washes"), [(NO_LINES, 0), (shapely.LineString([(40, 0), (40, 99)]), 1)]
)
def test_a_border_sets_a_country_apart_and_a_narrow_strait_does_not(border, washes):
    land = shapely.union(shapely.box(10, 10, 100, 60), shapely.box(101.5, 10, 150, 60))
    layers = scenery(Terrain(land, border, NO_LINES), (200, 100), Palette(load(square())))
    ground = next(layer for layer in layers if layer.layer == "Land")
    assert sum(shape.opacity < 1 for shape in ground.items) == washes
