import json
from pathlib import Path

import pytest

from mapkit.documents import shipped

MAP = Path("map.json")
each_tool = pytest.mark.parametrize("tool", ["colors", "tickets"])


@pytest.fixture
def typed(mapkit):
    """The text of a draft with red routes only and no tickets."""
    data = json.loads(shipped.examples()["starter"].read_bytes())
    data |= {"routes": [route | {"color": "red"} for route in data["routes"]], "tickets": []}
    MAP.write_text(json.dumps(data, indent=4), encoding="utf-8")
    return MAP.read_bytes()


@each_tool
def test_tool_only_prints_unless_told_to_write(mapkit, typed, tool):
    result = mapkit(tool, MAP)
    assert (result.exit_code, "Nothing was written" in result.stdout) == (0, True)
    assert MAP.read_bytes() == typed


@each_tool
def test_output_gets_what_write_would_and_the_map_stays(mapkit, typed, tool):
    assert mapkit(tool, MAP, "-o", "copy.json").exit_code == 0
    assert MAP.read_bytes() == typed
    assert mapkit(tool, MAP, "--write").exit_code == 0
    assert MAP.read_bytes() == Path("copy.json").read_bytes() != typed
    assert "Nothing to change" in mapkit(tool, MAP).stdout


@each_tool
def test_output_replaces_another_file_only_with_force(mapkit, typed, tool):
    Path("other.json").write_text("mine", encoding="utf-8")
    assert mapkit(tool, MAP, "-o", "other.json").exit_code == 1
    assert Path("other.json").read_text(encoding="utf-8") == "mine"
    assert mapkit(tool, MAP, "-o", "other.json", "--force").exit_code == 0


@each_tool
@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (("starter", "--write"), 1, "shipped example"),
        (("trambahn",), 1, "needs routes"),
        (("starter", "--write", "-o", "copy.json"), 2, "not both"),
    ],
)
def test_tool_refuses_what_it_cannot_do(mapkit, tool, arguments, code, message):
    result = mapkit(tool, *arguments)
    assert (result.exit_code, message in result.stderr) == (code, True)


def test_improve_writes_the_edits_that_it_names(mapkit):
    data = json.loads(shipped.examples()["starter"].read_bytes())
    fair = data["tickets"][3]["points"]
    data["tickets"][3]["points"] *= 4
    MAP.write_text(json.dumps(data), encoding="utf-8")
    options = "--only", "tickets", "--changes", 1, "--games", 100, "--jobs", 1
    result = mapkit("improve", MAP, *options, "--write")
    assert f"from {4 * fair} to {fair} points" in result.stdout
    assert json.loads(MAP.read_bytes()) == json.loads(shipped.examples()["starter"].read_bytes())


def test_tuning_a_map_without_tickets_proposes_a_deck_first(mapkit, typed):
    result = mapkit("tickets", MAP, "--tune", "--games", 2, "--jobs", 1, "--write")
    assert (result.exit_code, "bot games" in result.stdout) == (0, True)
    assert mapkit("validate", MAP).exit_code == 0
