"""Set MAPKIT_FUZZ=10 for a run that is ten times as long."""

import json
import os
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from mapkit import InvalidFile
from mapkit.documents.findings.finding import Check
from mapkit.maps.family import family_named
from mapkit.maps.validation.check_index import all_checks
from mapkit.maps.validation.validate import findings_of_text
from mapkit.tasks.record import STOPS_REPLAY, open_record
from tests.maps.validation.mutations import mutated

RECORDS = Path(__file__).parent.parent / "records"
SCALE = int(os.environ.get("MAPKIT_FUZZ", "1"))
LATER = Check("later-check", "error", "Came after the record was made.", stops_drafts=True)
each_family = pytest.mark.parametrize("game", ["routes", "tiles", "columns"])


def frozen(game):
    return json.loads((RECORDS / f"format-1-{game}.json").read_bytes())


@each_family
@pytest.mark.parametrize("method", ["check_map", "check_rules"])
def test_a_record_replays_though_a_later_check_rejects_its_map(mapkit, monkeypatch, game, method):
    path = RECORDS / f"format-1-{game}.json"
    before = mapkit("replay", path)
    monkeypatch.setattr(type(family_named(game)), method, lambda *_: [LATER.at((), "refused")])
    findings = findings_of_text(json.dumps(frozen(game)["map"]), Path("map.json"))
    assert "later-check" in [finding.code for finding in findings]
    after = mapkit("replay", path)
    assert (after.exit_code, after.stdout) == (0, before.stdout)


def test_a_record_replays_though_its_map_has_an_error_that_the_engine_can_bear(mapkit):
    record = frozen("routes")
    record["map"]["cities"].append({"name": "Far From Any Route"})
    findings = findings_of_text(json.dumps(record["map"]), Path("map.json"))
    assert "isolated-city" in [finding.code for finding in findings]
    Path("game.json").write_text(json.dumps(record))
    assert mapkit("replay", "game.json").exit_code == 0


@pytest.mark.parametrize(
    ("game", "spoil", "pointer", "code"),
    [
        ("routes", lambda r: r["map"]["routes"][0].update(to="Qq"), "/map/routes", "unknown-city"),
        ("routes", lambda r: r["rules"]["face_up"].update(size=0), "/setup", "broken-record"),
        ("routes", lambda r: r["rules"]["ending"].update(trains=99), "/rules", "instant-ending"),
        ("tiles", lambda r: r["rules"]["hand"]["start"].update(q=1), "/rules", "unknown-tile"),
        ("tiles", lambda r: r["moves"][0].update(action="roll"), "/moves/0", "broken-record"),
        ("columns", lambda r: r["rules"]["points"].pop("1"), "/map", "number-without-points"),
    ],
)
def test_a_broken_record_is_refused_at_the_place(tmp_path, game, spoil, pointer, code):
    spoil(record := frozen(game))
    with pytest.raises(InvalidFile) as refusal:
        replay(record, tmp_path)
    assert any(f.code == code and f.pointer.startswith(pointer) for f in refusal.value.findings)


@each_family
def test_a_record_with_changed_map_or_rules_replays_or_gets_findings(tmp_path, game):
    record, chance = frozen(game), Random(game)
    for _ in range(40 * SCALE):
        key = chance.choice(("map", "rules"))
        with suppress(json.JSONDecodeError, InvalidFile):
            replay(record | {key: json.loads(mutated(record[key], chance))}, tmp_path)


def test_only_errors_that_exist_keep_a_record_shut():
    assert {all_checks()[code].severity for code in STOPS_REPLAY} == {"error"}


def replay(record, folder):
    path = folder / "game.json"
    path.write_text(json.dumps(record))
    with open_record(path).replay() as replaying:
        return [replaying.state.action_name(action) for action in replaying.actions()]
