import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from mapkit.cli import main
from mapkit.documents.errors import MapkitError
from mapkit.games.routes.design.draft.landscape import Landscape
from mapkit.games.routes.design.draft.own_routes import read_own_routes
from mapkit.games.routes.model.map import City

INPUTS = Path(__file__).with_name("inputs")
PLACES = {"Ås": (0, 0), "Birch": (1, 0), "Cedar": (2, 0), "Dale": (1, 1), "Elm": (2, 1)}
TOWNS = [City(name=name, sketch=at) for name, at in PLACES.items()]


def read(path, text, towns=TOWNS):
    path.write_text(text, encoding="utf-8")
    names = [town.name for town in towns]
    routes, remarks = read_own_routes(path, names, Landscape(towns))
    found = {f"{names[a]}-{names[b]}": tracks for (a, b), tracks in routes.items()}
    return found, " ".join(map(str, remarks))


def drawing(*lines):
    features = [
        {
            "type": "Feature",
            "properties": {"name": f"line {number}"},
            "geometry": {"type": "LineString", "coordinates": line},
        }
        for number, line in enumerate(lines)
    ]
    return json.dumps({"type": "FeatureCollection", "features": features})


@pytest.mark.parametrize(
    "text",
    [
        "from,to\nÅs,Birch\nBirch,Cedar\n",
        "Ås,Birch\nBirch,Cedar\n",
        "as;BIRCH\ncedar;birch\nBirch;Ås\n",
        "Ås - Birch\nBirch - Cedar\n",
        "Ås,Birch,Cedar\n",
    ],
)
def test_pairs_need_no_lengths(text, tmp_path):
    assert read(tmp_path / "lines.csv", text)[0] == {"Ås-Birch": [{}], "Birch-Cedar": [{}]}


def test_pair_may_have_a_length_and_a_second_row_is_a_double(tmp_path):
    text = "from,to,length,note\nÅs,Birch,4,new\nÅs,Birch,4,\nDale,Elm,,\n"
    routes, remarks = read(tmp_path / "lines.csv", text)
    assert routes == {"Ås-Birch": [{"length": 4}] * 2, "Dale-Elm": [{}]}
    assert '"note"' in remarks


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.csv", "from,to\nÅs,Birch\nBirch,Ceder\n", r'3.*"Ceder".*did you mean "Cedar"'),
        ("a.csv", "from,to\nÅs,Ås\n", "two different towns"),
        ("a.csv", "from,to,length\nÅs,Birch,120\n", "1 to 20 train spaces"),
        ("a.csv", "from,to\nOslo,Bergen\n", "no row names two of the towns"),
        ("a.geojson", drawing([[50, 50], [60, 60]]), "no line passes two of the towns"),
    ],
)
def test_unusable_routes_are_refused_with_the_cause(name, text, words, tmp_path):
    with pytest.raises(MapkitError, match=words):
        read(tmp_path / name, text)


def test_drawn_lines_join_the_towns_that_they_pass_and_meet_in_open_country(tmp_path):
    through, stray = [[0, 0.05], [0.5, -0.4], [1, 0.1], [2, 0]], [[5, 5], [6, 6]]
    halves = [[1, 1], [1.5, 1.5]], [[1.51, 1.5], [2, 1]]
    routes, remarks = read(tmp_path / "lines.geojson", drawing(through, *halves, stray))
    assert set(routes) == {"Ås-Birch", "Birch-Cedar", "Dale-Elm"}
    assert '"line 3"' in remarks


def test_kml_lines_are_in_longitude_and_latitude(tmp_path):
    towns = [City(name=name, lat=-40 + y, lon=-130 + x) for name, (x, y) in PLACES.items()]
    line = "<LineString><coordinates>-130,-40,0 -129,-39,0 -128,-39,0</coordinates></LineString>"
    text = f'<kml xmlns="http://www.opengis.net/kml/2.2"><Placemark>{line}</Placemark></kml>'
    assert set(read(tmp_path / "lines.kml", text, towns)[0]) == {"Ås-Dale", "Dale-Elm"}


def test_fantasy_draft_has_its_own_routes_ferries_and_tunnels(tmp_path):
    lines, folder = tmp_path / "lines.csv", tmp_path / "eldoria"
    lines.write_text("from,to,length\nHighkeep,Kingsford,5\nFrostgate,Ashvale,\n", encoding="utf-8")
    files = {"--towns": INPUTS / "fantasy-towns.csv", "--coast": INPUTS / "fantasy-land.geojson"}
    options = [str(word) for option in (files | {"--routes": lines}).items() for word in option]
    runner = CliRunner()
    made = runner.invoke(main, ["new", str(folder), *options, "--ruleset", "europe"])
    assert '"fill"' in made.output
    assert runner.invoke(main, ["validate", "--strict", str(folder)]).exit_code == 0
    data = json.loads((folder / "map.json").read_bytes())
    assert (folder / data["print"]["coast"]).read_bytes() == files["--coast"].read_bytes()
    routes = {frozenset((route["from"], route["to"])): route for route in data["routes"]}
    assert routes[frozenset(("Highkeep", "Kingsford"))]["length"] == 5
    assert frozenset(("Frostgate", "Ashvale")) in routes
    assert all("locomotives" in route for ends, route in routes.items() if "Skull Isle" in ends)
    in_the_peaks = {"Ironhold", "Ashvale", "Deepdelve", "Highkeep"}
    tunnels = [ends for ends, route in routes.items() if "special" in route]
    assert tunnels
    assert all(ends & in_the_peaks for ends in tunnels)


def test_coast_in_other_units_than_the_towns_is_refused():
    with pytest.raises(MapkitError, match="most of the towns lie off its land"):
        Landscape(TOWNS, INPUTS / "fantasy-land.geojson")
