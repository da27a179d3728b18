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
