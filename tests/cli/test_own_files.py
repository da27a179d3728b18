"""No command destroys a designer's work."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.tasks.printing.maps import save, small_map

links = pytest.mark.skipif(os.name == "nt", reason="links need special rights there")


@pytest.fixture
def with_rules(mapkit):
    Path("real").mkdir()
    save({"extends": "classic"}, "real/base.json")
    save({"extends": "base.json"}, "real/rules.json")
    return save(small_map(ruleset="rules.json"), "real/map.json")


def test_the_designers_workbook_is_kept_and_mapkits_own_is_replaced(mapkit):
    Path("mine.xlsx").write_bytes(b"mine")
    result = mapkit("export", "tables", save(small_map()), "-o", "mine.xlsx")
    assert result.exit_code == 0 and "kept as mine.backup.xlsx" in result.stderr
    mapkit("export", "tables", save(small_map(name="Other")), "-o", "mine.xlsx")
    assert sorted(os.listdir()) == ["map.json", "mine.backup.xlsx", "mine.xlsx"]  # noqa: PTH208
    assert Path("mine.backup.xlsx").read_bytes() == b"mine"


def test_a_folder_of_tables_imports_without_its_backups(mapkit):
    mapkit("export", "tables", save(small_map()), "-o", "tables")
    with Path("tables/routes.csv").open("a") as file:
        file.write("Alby,Eke,2\n")
    assert "routes.backup.csv" in mapkit("export", "tables", "map.json", "-o", "tables").stderr
    assert mapkit("import", "tables", "-o", "back.json").exit_code == 0
    assert len(json.loads(Path("back.json").read_bytes())["routes"]) == 5


@pytest.mark.parametrize("name", ["real/rules.json", "real/../real/base.json", "other-name.json"])
@pytest.mark.parametrize("command", [["export", "tts"], ["colors", "--force"]])
def test_no_output_replaces_a_ruleset_by_any_name(mapkit, with_rules, command, name):
    os.link("real/rules.json", "other-name.json")
    before = Path(name).read_bytes()
    result = mapkit(*command, with_rules, "-o", name)
    assert result.exit_code == 1 and "one of the map's own files" in result.stderr
    assert Path(name).read_bytes() == before


@pytest.mark.parametrize("name", ["photo.json", "base.json", "paper.json", "fonts.json"])
def test_no_output_replaces_what_the_map_or_its_theme_prints_with(mapkit, name):
    save({"extends": "base.json"}, "theme.json")
    save({"texture": "paper.json"}, "base.json")
    data = small_map(print={"theme": "theme.json", "font": ["fonts.json#2"]})
    data["tickets"][0]["image"] = "photo.json"
    Path(name).touch()
    assert "one of the map's own files" in mapkit("export", "tts", save(data), "-o", name).stderr


@pytest.mark.parametrize(
    "command", [["fmt", "map.json"], ["rename", ".", "Eke", "Ek"], ["colors", ".", "--write"]]
)
def test_a_read_only_map_is_not_rewritten(mapkit, command):
    path = Path(save(small_map()))
    before = path.read_bytes()
    path.chmod(0o444)
    result = mapkit(*command)
    assert result.exit_code == 1 and "it is read-only" in result.stderr
    assert path.read_bytes() == before


@links
def test_a_linked_map_finds_its_ruleset_beside_the_link_or_else_the_file(mapkit, with_rules):
    Path("link.json").symlink_to(with_rules)
    assert mapkit("colors", "link.json", "-o", "copy.json").exit_code == 0
    assert json.loads(Path("copy.json").read_bytes())["ruleset"] == "real/rules.json"
    assert mapkit("colors", "link.json", "--write").exit_code == 0
    assert Path("link.json").is_symlink() and mapkit("validate", "real").exit_code == 0
    save({"extends": "nothing"}, "rules.json")
    assert 'no ruleset is named "nothing"' in mapkit("info", "link.json").stderr


@links
@pytest.mark.parametrize(
    "command",
    [
        "info loop.json",
        "validate loop.json",
        "validate looped.json",
        "colors map.json -o loop.json",
        "export tables map.json -o loop.json/tables",
        "export tts map.json -o loop.json",
        "build map.json --games 0 -o loop.json",
        "new loop.json",
    ],
)
def test_a_loop_of_links_gets_a_plain_message(mapkit, command):
    Path("loop.json").symlink_to("loop.json")
    save(small_map())
    save(small_map(ruleset="loop.json"), "looped.json")
    result = mapkit(*command.split())
    assert result.exit_code == 1 and "a loop of links" in result.output


def test_a_closed_pipe_does_not_cancel_a_write(mapkit):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "mapkit", "colors", save(small_map()), "-o", "out.json"]
    done = subprocess.run(command, stdout=writing, stderr=writing)
    os.close(writing)
    assert done.returncode == 0 and json.loads(Path("out.json").read_bytes())["routes"]
