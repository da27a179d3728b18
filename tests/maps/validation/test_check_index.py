"""Each code has a broken file in tests/broken. Set MAPKIT_REWRITE=1 to remake expected.txt."""

import os
from pathlib import Path

import pytest

from mapkit.documents import shipped
from mapkit.maps.family import FAMILIES
from mapkit.maps.validation.check_index import all_checks, common_checks, own_checks
from mapkit.maps.validation.validate import findings_of_file
from tests.maps.validation.support import BROKEN

FILES = sorted(BROKEN.glob("*.json"))


def code_of(path):
    return path.name.partition(".")[0]


def test_every_code_has_a_broken_file():
    # No file can stand for a missing one.
    assert {code_of(path) for path in FILES} | {"unreadable"} == set(all_checks())


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_broken_file_reports_its_code_and_no_other_error(path):
    found = findings_of_file(path)
    assert code_of(path) in {finding.code for finding in found}
    assert {finding.code for finding in found if finding.severity == "error"} <= {code_of(path)}


def test_the_messages_on_route_maps_read_as_they_do_on_file(mapkit, monkeypatch):
    monkeypatch.chdir(BROKEN)
    known = common_checks() | own_checks("routes")
    names = [path.name for path in FILES if path.stem in known]
    output = mapkit("validate", *names).stdout
    if os.environ.get("MAPKIT_REWRITE"):
        Path("expected.txt").write_text(output, encoding="utf-8")
    assert output == Path("expected.txt").read_text(encoding="utf-8")


def test_a_code_has_one_severity_in_every_family():
    for game in FAMILIES:
        for code, check in own_checks(game).items():
            assert code not in common_checks()
            assert check.severity == all_checks()[code].severity


@pytest.mark.parametrize("name", shipped.rulesets())
def test_a_shipped_ruleset_has_no_findings(name):
    assert findings_of_file(shipped.rulesets()[name]) == []
