import json
from pathlib import Path

import pytest

ROUTES = "From,To,Length,Color\nMalmö,Lund,2,red\nLund,Höör,3,gray\n"


@pytest.fixture
def routes(mapkit):
    path = Path("routes.csv")
    path.write_text(ROUTES, encoding="utf-8")
    return path


def data_of(path):
    return json.loads(Path(path).read_bytes())


def test_a_map_with_faults_is_still_written_with_its_findings(mapkit, routes):
    result = mapkit("import", routes, "-o", "skane")
    assert result.exit_code == 0
    assert '"Length": length' in result.stdout
    assert "[too-few-tickets]" in result.stderr
    assert data_of("skane/map.json")["name"] == "skane"


def test_an_unclear_table_writes_nothing_until_its_option_is_given(mapkit, routes):
    routes.write_text(ROUTES.replace("red", "sarga"), encoding="utf-8")
    result = mapkit("import", routes, "-o", "map.json")
    assert (result.exit_code, Path("map.json").exists()) == (1, False)
    assert "routes.csv, row 2" in result.stderr
    assert mapkit("import", routes, "-o", "map.json", "--color", "sarga=yellow").exit_code == 0
    assert data_of("map.json")["routes"][0]["color"] == "yellow"


def test_a_map_is_replaced_only_with_force(mapkit, routes):
    Path("map.json").write_text("mine", encoding="utf-8")
    assert mapkit("import", ".", "-o", "map.json").exit_code == 1
    assert Path("map.json").read_text(encoding="utf-8") == "mine"
    assert mapkit("import", ".", "-o", "map.json", "--force").exit_code == 0


def test_an_update_lists_its_changes_and_touches_only_their_lines(mapkit, routes):
    mapkit("import", routes, "-o", "map.json")
    before = Path("map.json").read_text(encoding="utf-8").replace('"format": 1', '"format":   1')
    Path("map.json").write_text(before, encoding="utf-8")
    routes.write_text(ROUTES.replace("3", "4"), encoding="utf-8")
    result = mapkit("import", ".", "-o", "map.json", "--update")
    assert "changed route Lund-Höör: length 3 -> 4" in result.stdout
    after = Path("map.json").read_text(encoding="utf-8")
    assert after == before.replace('"length": 3', '"length": 4')


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["missing.csv"], 1, "no such file"),
        (["--update"], 1, "no map to update"),
        (["--ruleset", "europa"], 1, 'did you mean "europe"'),
        (["--ruleset", "trambahn"], 1, "columns"),
        (["--encoding", "runic"], 2, "no encoding is named"),
        (["--color", "sarga=yelow"], 1, 'did you mean "yellow"'),
        (["--color", "sarga"], 2, "WORD=COLOR"),
        (["--update", "--force"], 2, "give one of them"),
    ],
)
def test_a_wrong_option_gets_a_message(mapkit, routes, arguments, status, words):
    routes.write_text(ROUTES, encoding="cp1252")
    result = mapkit("import", routes, "-o", "map.json", *arguments)
    assert result.exit_code == status
    assert words in result.stderr
    assert not Path("map.json").exists()


def test_a_named_file_that_gives_nothing_is_not_passed_over(mapkit, routes):
    Path("more.csv").write_text("a,b\nc,d\n", encoding="utf-8")
    result = mapkit("import", routes, "more.csv", "-o", "map.json")
    assert result.exit_code == 1
    assert "more.csv" in result.stderr


@pytest.mark.parametrize(
    ("folder", "counts", "problems"),
    [
        ("usa-rob217", (36, 100, 309, 30), set()),
        ("europe-leonsi7", (47, 90, 267, 46), {"ticket-points"}),
        ("europe-alphajuliet", (47, 101, 301, 0), {"too-few-tickets"}),
        ("fan-beleriand", (39, 83, 242, 28), {"ticket-points"}),
        ("fan-canada", (41, 100, 299, 50), {"duplicate-route", "unequal-double"}),
    ],
)
def test_maps_that_other_people_typed_need_no_option(
    mapkit, outside_maps, folder, counts, problems
):
    assert mapkit("import", outside_maps / folder, "-o", "a/same.json").exit_code == 0
    files = sorted((outside_maps / folder).iterdir(), reverse=True)
    assert mapkit("import", *files, "-o", "b/same.json").exit_code == 0
    data = data_of("a/same.json")
    assert data == data_of("b/same.json")
    spaces = sum(route["length"] for route in data["routes"])
    assert (len(data["cities"]), len(data["routes"]), spaces, len(data["tickets"])) == counts
    findings = json.loads(mapkit("validate", "a/same.json", "--format", "json").stdout)["findings"]
    assert {found["code"] for found in findings if found["severity"] != "note"} == problems
