import json
import shutil
from pathlib import Path

import jsonschema
import pytest

from mapkit.documents import shipped

TOWNS = "Town;Latitude;Longitude\n" + "".join(
    f"{name};{lat};{lon}\n"
    for name, lat, lon in [
        ("Praha", "50,09", "14,42"),
        ("Brno", "49,20", "16,61"),
        ("Plzeň", "49,75", "13,38"),
        ("Liberec", "50,77", "15,06"),
        ("Olomouc", "49,60", "17,25"),
        ("Jihlava", "49,40", "15,59"),
        ("Tábor", "49,41", "14,66"),
        ("Pardubice", "50,04", "15,78"),
        ("Most", "50,50", "13,64"),
    ]
)


def read(path):
    return json.loads(Path(path).read_bytes())


def test_new_map_passes_strict_validation(mapkit):
    assert mapkit("new", "mine").exit_code == 0
    assert mapkit("validate", "--strict", "mine").exit_code == 0


@pytest.mark.parametrize("example", shipped.examples())
def test_copy_of_an_example_and_its_schema_work_wherever_the_folder_goes(mapkit, example):
    assert mapkit("new", "mine", "--from", example).exit_code == 0
    folder = Path(shutil.move("mine", Path("far", "away")))
    data = read(folder / "map.json")
    assert data | {"$schema": ""} == read(shipped.examples()[example]) | {"$schema": ""}
    jsonschema.Draft202012Validator(read(folder / data["$schema"])).validate(data)
    assert mapkit("info", folder).exit_code == 0


def test_map_is_replaced_only_with_force(mapkit):
    Path("map.json").write_text("mine", encoding="utf-8")
    refusal = mapkit("new", ".")
    assert (refusal.exit_code, "--force" in refusal.stderr) == (1, True)
    assert [path.name for path in Path().iterdir()] == ["map.json"]
    assert mapkit("new", ".", "--force").exit_code == 0
    assert read("map.json")["cities"]


def test_ci_adds_a_workflow_and_keeps_the_lines_of_a_gitignore(mapkit):
    Path(".gitignore").write_text("secrets.txt", encoding="utf-8")
    assert mapkit("new", ".", "--ci").exit_code == 0
    lines = Path(".gitignore").read_text(encoding="utf-8").splitlines()
    assert lines[0] == "secrets.txt"
    assert len(lines) > 1
    assert Path(".github/workflows/mapkit.yml").is_file()


def test_nothing_is_written_if_another_file_would_be_lost(mapkit):
    workflow = Path(".github/workflows/mapkit.yml")
    workflow.parent.mkdir(parents=True)
    workflow.write_text("mine", encoding="utf-8")
    assert mapkit("new", ".", "--ci").exit_code == 1
    assert not Path("map.json").exists()


def test_towns_are_read_as_import_reads_them_and_a_ruleset_file_is_found_from_the_map(mapkit):
    Path("towns.csv").write_text(TOWNS, encoding="utf-16")
    Path("house.json").write_text('{"extends": "classic", "trains": 16}', encoding="utf-8")
    result = mapkit("new", "maps/czechia", "--towns", "towns.csv", "--ruleset", "house.json")
    assert result.exit_code == 0
    assert "between 9 towns" in result.stdout
    assert read("maps/czechia/map.json")["ruleset"] == "../../house.json"
    assert mapkit("validate", "--strict", "maps").exit_code == 0


def test_unknown_example_gets_a_suggestion(mapkit):
    result = mapkit("new", "mine", "--from", "rydsgaard")
    assert (result.exit_code, 'did you mean "rydsgard"' in result.stderr) == (1, True)


@pytest.mark.parametrize("options", [("--seed", 0), ("--from", "starter", "--towns", "towns.csv")])
def test_options_that_do_not_go_together_are_wrong_usage(mapkit, options):
    assert mapkit("new", "mine", *options).exit_code == 2


def test_one_town_in_a_list_of_names_may_have_its_coordinates(mapkit):
    names = [line.split(";")[0] for line in TOWNS.splitlines()[1:]]
    rows = ["name,lat,lon", "Zlín,49.23,17.67", *names]
    Path("towns.txt").write_text("\n".join(rows), encoding="utf-8")
    assert "no coordinates for Praha," in mapkit("new", "mine", "--towns", "towns.txt").stderr
