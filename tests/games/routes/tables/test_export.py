import json
import zipfile
from pathlib import Path

import pytest

from mapkit.documents import shipped

ODD = [
    "=SUM(1;2)",
    "+46",
    "-Nord",
    "@home",
    "'=quoted",
    "'s-Hertogenbosch",
    "#1",
    "Start",
    "Name",
    "_",
    '="a"',
    'a "b", c',
    "7",
    "#N/A",
    '"open',
    '["x"]',
    "-",
]
EVERYTHING = {
    "format": 1,
    "game": "routes",
    "name": "=Every thing",
    "ruleset": "rydsgard",
    "rules": {
        "cards": {"colors": {"pink": 12}},
        "tickets": {"setup": {"deal": {"night": 1}}},
        "counters": {"coins": {"start": 30}, "north-line": {"stock": 5}},
        "on_claim": {"snow": {"where": {"city_tag": "north"}, "extra_cards": 1}},
        "scoring": {"savings": {"count": "counter", "of": "coins", "each": 1}},
        "seats": {"2": {"cards": 1}},
    },
    "notes": "Two lines,\nand more.",
    "ignore": ["ticket-points"],
    "x-draft": 3,
    "cities": [
        {"name": "Lund", "label": "Lund C", "lat": 55.706, "lon": -13.193, "marked": True},
        {"name": "LUND", "sketch": [0.5, 0.25], "x": 100.5, "y": 20, "label_offset": [-3, 4]},
        {"name": "Total", "dead_end": True, "fixed": True, "ignore": ["city-on-no-ticket"]},
        {"name": "Two  spaces", "notes": "A remark", "x-size": [1, 2]},
        {"name": "Routes", "tags": ["north", "far, cold"], "region": "None", "tokens": 2},
        {"name": "Ven", "tags": ["-"], "region": "Sound", "label": "Ven\nHven", "capital": True},
        {"name": "C:\\new", "population": 0},
        *({"name": name} for name in ODD),
    ],
    "routes": [
        {"from": "Lund", "to": "LUND", "length": 2, "color": "pink", "id": "upper", "bend": -20.5},
        {"from": "LUND", "to": "Lund", "length": 2, "color": "gray", "locomotives": 1, "id": "2"},
        {"from": "Total", "to": "Two  spaces", "length": 3, "special": "landowner", "fixed": True},
        {"from": "Lund", "to": "Total", "length": 1, "color": "red", "notes": "Steep"},
        {
            "from": "Ven",
            "to": "Lund",
            "length": 1,
            "color": "red",
            "amount": 2,
            "name": "Sea",
            "id": '"a',
        },
        {"from": "Ven", "to": "7", "length": 1, "color": "red", "offers": ["north-line"]},
        {"from": "Ven", "to": "-", "length": 1, "color": "red", "tags": ["ferry", "long"]},
        *({"from": name, "to": "Routes", "length": 4, "color": "blue"} for name in ODD),
    ],
    "countries": [
        {"name": "Danmark", "ends": ["+46", "=SUM(1;2)"]},
        {"name": "Norge", "ends": ["7"]},
    ],
    "districts": [{"name": "Centre", "cities": ["Lund", "Total"], "points": 3}],
    "bonus_lines": [
        {
            "name": "Main",
            "via": ["-Nord", "Routes", "@home"],
            "awards": [10, 5],
            "color": "#00aa00",
        },
        {"name": "Short", "via": ["Lund", "Total"], "awards": [-2]},
    ],
    "tickets": [
        {"from": "-Nord", "to": "@home", "points": 8, "deck": "night"},
        {"problem": "- Leaves on the line,\nagain."},
        {"problem": {"en": "Snow", "sv": "Snö"}, "fixed": True},
        {
            "from": "Routes",
            "destinations": [{"to": "Danmark", "points": 4}, {"to": "Norge", "points": 6}],
        },
        {"from": "Total", "to": "Norge", "points": 0},
        {"from": "Ven", "to": "7", "points": 9, "penalty": 0, "via": ["#N/A"], "tags": ["a/b"]},
        {"from": "Ven", "to": "-", "points": 9, "penalty": 4, "via": ["Routes", "Norge"]},
    ],
}
ROUTE_EXAMPLES = [
    name
    for name, path in shipped.examples().items()
    if json.loads(path.read_bytes()).get("game", "routes") == "routes"
]


def there_and_back(mapkit, source, tables):
    exported = mapkit("export", "tables", source, "-o", tables)
    assert exported.exit_code == 0, exported.stderr
    imported = mapkit("import", tables, "-o", "back.json")
    assert imported.exit_code == 0, imported.stderr
    return json.loads(Path("back.json").read_bytes())


@pytest.fixture
def everything(mapkit):
    Path("map.json").write_text(json.dumps(EVERYTHING), encoding="utf-8")
    return "map.json"


@pytest.mark.parametrize("tables", ["folder", "one.csv", "one.tsv", "book.xlsx"])
def test_exported_tables_import_back_to_the_same_map(mapkit, everything, tables):
    assert there_and_back(mapkit, everything, tables) == EVERYTHING


@pytest.mark.parametrize("example", ROUTE_EXAMPLES)
def test_each_example_comes_back_from_a_workbook(mapkit, example):
    original = json.loads(shipped.examples()[example].read_bytes())
    back = there_and_back(mapkit, example, "book.xlsx")
    # These may hold paths, which change with the folder.
    for key in original.keys() - {"$schema", "print", "ruleset"}:
        assert back[key] == original[key]


@pytest.mark.parametrize("tables", ["folder", "one.csv", "book.xlsx"])
def test_a_draft_with_only_cities_comes_back(mapkit, tables):
    draft = {"name": "A", "cities": [{"name": "Lund", "lat": 55.7}], "routes": [], "tickets": []}
    Path("map.json").write_text(json.dumps(draft), encoding="utf-8")
    assert there_and_back(mapkit, "map.json", tables).items() >= draft.items()


def test_a_ruleset_file_is_found_again_from_the_new_map(mapkit):
    Path("a").mkdir()
    Path("a/house.json").write_text('{"extends": "classic", "trains": 20}', encoding="utf-8")
    data = {"name": "A", "ruleset": "house.json", "cities": [{"name": "Lund"}], "routes": []}
    Path("a/map.json").write_text(json.dumps(data), encoding="utf-8")
    assert there_and_back(mapkit, "a", "b/c/book.xlsx")["ruleset"] == "a/house.json"


def test_a_citys_picture_is_found_again_from_the_new_map(mapkit):
    Path("a").mkdir()
    Path("a/lund.png").write_bytes(b"")
    data = {"name": "A", "cities": [{"name": "Lund", "image": "lund.png"}], "routes": []}
    Path("a/map.json").write_text(json.dumps(data), encoding="utf-8")
    assert there_and_back(mapkit, "a", "b/c/book.xlsx")["cities"][0]["image"] == "a/lund.png"


def test_a_name_that_starts_like_a_formula_stays_text(mapkit, everything):
    mapkit("export", "tables", everything, "-o", "folder")
    mapkit("export", "tables", everything, "-o", "book.xlsx")
    starts = [
        line.lstrip('"')[0] for line in Path("folder/routes.csv").read_text("utf-8").splitlines()
    ]
    assert not set(starts) & set("=+-@")
    with zipfile.ZipFile("book.xlsx") as book:
        assert b">=SUM(1;2)<" in book.read("xl/sharedStrings.xml")
        assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")


def test_a_table_from_an_earlier_export_does_not_come_back(mapkit, everything):
    mapkit("export", "tables", everything, "-o", "folder")
    Path(everything).write_text(json.dumps(EVERYTHING | {"bonus_lines": []}), encoding="utf-8")
    assert "bonus_lines" not in there_and_back(mapkit, everything, "folder")


def test_an_export_leaves_other_files_in_its_folder_alone(mapkit):
    Path("countries.csv").write_text("mine", encoding="utf-8")
    assert mapkit("export", "tables", "starter", "-o", ".").exit_code == 0
    assert Path("countries.csv").read_text(encoding="utf-8") == "mine"


def test_a_map_file_imports_as_itself(mapkit, everything):
    assert mapkit("import", everything, "-o", "copy.json").exit_code == 0
    assert json.loads(Path("copy.json").read_bytes()) == EVERYTHING


def test_tables_are_written_only_in_a_format_that_imports(mapkit, everything):
    result = mapkit("export", "tables", everything, "-o", "tables.pdf")
    assert result.exit_code != 0
    assert ".xlsx" in result.stderr
    assert not Path("tables.pdf").exists()
