"""What `validate` tells GitHub and readers of SARIF, when there is much of it or it moves."""

import json
from pathlib import Path

from mapkit.documents import shipped


def starter():
    return json.loads(shipped.examples()["starter"].read_bytes())


def check(mapkit, data, style):
    Path("map.json").write_text(json.dumps(data, indent=1), encoding="utf-8")
    return mapkit("validate", "map.json", "--format", style).stdout


def test_annotations_lead_with_each_kind_and_count_those_that_github_hides(mapkit):
    data = starter()
    for route in data["routes"][:13]:
        route["length"] = "long"
    data["tickets"][-1]["to"] = "Atlantis"
    first, *lines, total = check(mapkit, data, "github").splitlines()
    assert total.startswith("Checked 1 file: 14 errors")
    assert first.endswith("no room here for 4 more findings. The job summary has them.")
    assert "Atlantis" in lines[1] and all(line.startswith("::error") for line in lines[:14])
    assert "no room" not in check(mapkit, starter(), "github")


def test_a_fingerprint_outlasts_a_move_and_tells_like_faults_apart(mapkit):
    def fingerprints(data):
        results = json.loads(check(mapkit, data, "sarif"))["runs"][0]["results"]
        errors = (result for result in results if result["level"] == "error")
        return [result["partialFingerprints"]["primaryLocationLineHash"] for result in errors]

    data = starter()
    data["tickets"][3]["to"], data["tickets"][4]["to"] = "Atlantis", "Lemuria"
    data["routes"][0]["length"] = data["routes"][1]["length"] = "long"
    before = fingerprints(data)
    assert len(set(before)) == len(before) == 4
    del data["tickets"][3]
    assert fingerprints({"notes": "A new line."} | data) == [*before[:2], before[3]]
