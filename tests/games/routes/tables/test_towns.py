import pytest

from mapkit.documents.errors import MapkitError
from mapkit.games.routes.tables.importing.options import Options
from mapkit.games.routes.tables.importing.towns import read_towns


@pytest.fixture
def towns(tmp_path):
    def read(text, **options):
        (tmp_path / "list.txt").write_text(text, encoding="utf-8")
        return read_towns(tmp_path / "list.txt", Options(**options)).data["cities"]

    return read


@pytest.mark.parametrize("header", ["", "Town\n", "Ortnamn\n", "# My towns\n", "Towns\n\n"])
@pytest.mark.parametrize(
    "names",
    [
        ["Lund", "Sankt Olof"],
        ["Central Station", "Pier 39", "Old Town", "Washington, D.C.", "Market Place"],
        ["Aix-en-Provence", "Orange", "Saint-Rémy"],
    ],
)
def test_a_bare_list_gives_names(towns, header, names):
    assert towns(header + "\n".join(names)) == [{"name": name} for name in names]


def test_some_towns_may_lack_coordinates(towns):
    assert towns("Ort;Län;Lat;Lon\nLund;Skåne;55,7;13,2\nHöör;Skåne;;\n") == [
        {"name": "Lund", "lat": 55.7, "lon": 13.2},
        {"name": "Höör"},
    ]


def test_degrees_without_a_header_are_settled_by_an_option(towns):
    text = "Lund,13.2,55.7\nHöör,13.5,55.9\n"
    with pytest.raises(MapkitError, match="--columns name,lat,lon"):
        towns(text)
    assert towns(text, columns=["name,lon,lat"])[0] == {"name": "Lund", "lat": 55.7, "lon": 13.2}


def test_a_file_without_towns_is_refused(towns):
    with pytest.raises(MapkitError, match="no towns are found"):
        towns("")


def test_a_river_that_ends_at_a_town_is_nothing_to_a_list_of_towns(towns):
    town = "<Placemark><name>Lund</name><Point><coordinates>13,55</coordinates></Point></Placemark>"
    river = "<Placemark><LineString><coordinates>13,55 14,56</coordinates></LineString></Placemark>"
    assert towns(f"<kml>{town}{river}</kml>") == [{"name": "Lund", "lat": 55, "lon": 13}]


def test_a_population_may_have_its_thousands_marked(towns):
    assert towns('Town,Population\nLund,"94,393"')[0]["population"] == 94_393
