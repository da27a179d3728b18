import json
import os
from pathlib import Path

import pytest
from jsonschema.validators import validator_for

from tests.maps.validation.support import ring, route, ticket, write


def misspelt():
    data = ring()
    data["routes"][1]["to"] = "Sunnne"
    return data


def overpriced():
    return ring(tickets=[ticket("Arvika", "Sunne", 15), ticket("Kil", "Torsby", 5)])


@pytest.mark.parametrize(
    ("data", "plain", "strict"), [(ring(), 0, 0), (overpriced(), 0, 1), (misspelt(), 1, 1)]
)
def test_errors_fail_and_warnings_fail_only_under_strict(mapkit, data, plain, strict):
    write(Path("map.json"), data)
    assert mapkit("validate", "map.json").exit_code == plain
    assert mapkit("validate", "map.json", "--strict").exit_code == strict


def test_the_marker_stands_under_its_value_after_tabs_and_wide_letters(mapkit):
    Path("map.json").write_text('{\n\t"name": "東京", "format": 2}', encoding="utf-8")
    _, line, marker, _ = mapkit("validate", "map.json").stdout.splitlines()
    assert marker.index("^") == line.index("2}") + 2


def test_a_file_cannot_steer_the_terminal(mapkit):
    Path("map.json").write_text('{"\\u001b[2J\\ud800": "\x9b"} \x1b[2J', encoding="utf-8")
    assert not set("\x1b\x9b") & set(mapkit("validate", "map.json").stdout)


def test_json_gives_each_finding_its_place(mapkit):
    write(Path("map.json"), misspelt())
    assert json.loads(mapkit("validate", "map.json", "--format", "json").stdout)["findings"] == [
        {
            "file": "map.json",
            "line": 12,
            "column": 27,
            "pointer": "/routes/1/to",
            "code": "unknown-city",
            "severity": "error",
            "message": 'no city is named "Sunnne"; did you mean "Sunne"?',
        }
    ]


def test_github_gets_escaped_annotations_and_a_job_summary(mapkit, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    write(Path("a,b.json"), ring(tickets=[*ring()["tickets"], ticket("Kil", "100%|<b>", 1)]))
    lines = mapkit("validate", "a,b.json", "--format", "github").stdout.splitlines()
    assert lines[0].startswith(
        "::error file=a%2Cb.json,line=19,col=27,endColumn=37,title=unknown-city"
        '::no city is named "100%25|<b>"'
    )
    assert "100%&#124;&lt;b&gt;" in Path("summary.md").read_text(encoding="utf-8")


def test_sarif_names_each_results_rule_and_place(mapkit):
    write(Path("my maps/map.json"), overpriced())
    [run] = json.loads(mapkit("validate", "my maps", "--format", "sarif").stdout)["runs"]
    assert [result["level"] for result in run["results"]] == ["warning", "note"]
    result = run["results"][0]
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == "ticket-points"
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20maps/map.json"},
        "region": {"startLine": 17, "startColumn": 49, "endColumn": 51},
    }


@pytest.mark.skipif("SARIF_SCHEMA" not in os.environ, reason="SARIF_SCHEMA names no schema file")
def test_sarif_passes_its_published_schema(mapkit):
    schema = json.loads(Path(os.environ["SARIF_SCHEMA"]).read_bytes())
    broken = Path(__file__).parents[1] / "broken"
    validator_for(schema)(schema).validate(
        json.loads(mapkit("validate", broken, "--format", "sarif").stdout)
    )


def test_a_folder_is_searched_for_maps_and_rulesets_and_nothing_else(mapkit):
    write(Path("maps/west/draft.json"), misspelt())
    write(Path("rules/house.json"), {"extends": "classic", "trians": 9})
    Path("maps/cut.json").write_text('{"cities": [], "routes": [', encoding="utf-8")
    write(Path("package.json"), {"name": "site", "description": "", "version": "1"})
    write(Path("tsconfig.json"), {"extends": "./base.json", "compilerOptions": {}})
    write(Path("position.json"), {"players": [{"routes": [], "tickets": []}], "bonus_lines": {}})
    write(Path(".cache/map.json"), misspelt())
    found = json.loads(mapkit("validate", ".", "--format", "json").stdout)["findings"]
    files = [Path(finding["file"]).as_posix() for finding in found]
    assert files == ["maps/cut.json", "maps/west/draft.json", "rules/house.json"]


def test_what_mapkit_itself_writes_is_not_taken_for_a_map(mapkit):
    assert (
        mapkit("play", "starter", "--players", "random,random", "--record", "a.json").exit_code == 0
    )
    Path("info.json").write_text(mapkit("info", "starter", "--json").stdout, encoding="utf-8")
    result = mapkit("validate", "a.json", "info.json", "--skip-unrelated")
    assert (result.exit_code, result.stdout) == (0, "Checked 0 files: no findings.\n")


@pytest.mark.parametrize("name", ["lost.json", ".", "x" * 5000])
def test_a_path_with_no_map_fails(mapkit, name):
    result = mapkit("validate", name, "starter", "--format", "json")
    assert result.exit_code == 1
    assert json.loads(result.stdout)["findings"][0]["code"] == "unreadable"


def test_a_fault_in_a_shared_ruleset_is_reported_once(mapkit):
    write(Path("house.json"), {"format": 1, "extends": ring()["ruleset"], "trians": 5})
    for name in ("a.json", "b.json"):
        write(Path(name), ring(ruleset="house.json"))
    assert mapkit("validate", ".").stdout.endswith("Checked 3 files: 1 error.\n")


def test_past_a_thousand_findings_the_rest_are_counted_and_errors_come_first(mapkit):
    write(
        Path("map.json"),
        ring(routes=ring()["routes"] + [route("Kil", "Kil", 1)] * 1200, tickets=[]),
    )
    report = json.loads(mapkit("validate", "map.json", "--format", "json").stdout)
    assert (len(report["findings"]), report["omitted"]) == (1000, 202)
    assert report["findings"][-1]["code"] == "too-few-tickets"


def test_other_commands_show_the_source_line_too(mapkit):
    result = mapkit("info", write(Path("map.json"), misspelt()))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "^^^^^^^^" in result.stderr


def test_a_misspelt_command_is_wrong_usage_with_a_suggestion(mapkit):
    result = mapkit("valdate")
    assert result.exit_code == 2
    assert 'did you mean "validate"?' in result.stderr
