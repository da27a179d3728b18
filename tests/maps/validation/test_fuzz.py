"""Set MAPKIT_FUZZ=10 for a run that is ten times as long."""

import json
import os
import shutil
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from jsonschema import Draft202012Validator

from mapkit.documents import shipped
from mapkit.documents.json.source import Source
from mapkit.documents.schema.structure import inlined
from mapkit.documents.schema.validator import Validator
from mapkit.maps.load import load_map, load_source
from mapkit.maps.schemas import map_schema
from mapkit.maps.validation.validate import findings_of_text
from tests.maps.validation.mutations import mutated, with_one_kind_of_value_spoilt
from tests.maps.validation.support import FROZEN, read

SCALE = int(os.environ.get("MAPKIT_FUZZ", "1"))
TEXT_CODES = {"json-syntax", "bad-character", "duplicate-key"}
STRUCTURE_CODES = {"unknown-key", "missing-key", "wrong-type", "bad-value", "limit", "newer-format"}


def errors_in(text, path):
    findings = findings_of_text(text, path)
    assert all(finding.line >= 1 and finding.column >= 1 for finding in findings)
    return [finding for finding in findings if finding.severity == "error"]


def plays_to_its_end(text, path, chance):
    source = Source.parse(text, path)
    loaded = load_source(source)
    if variants := chance.choice([[], *([name] for name in loaded.offered_variants)]):
        loaded = load_source(source, variants)
    players = chance.choice(loaded.player_counts)
    bots = [loaded.family.bots()[chance.choice(("random", "planner"))]() for _ in range(players)]
    return loaded.family.runner(loaded.game(players)).play(bots, chance.randrange(999)).is_over


def test_a_changed_map_is_refused_with_findings_or_plays_to_its_end():
    path, chance, played = FROZEN / "format-1-map.json", Random(1), 0
    data = read(path)
    for _ in range(600 * SCALE):
        text = mutated(data, chance)
        if not errors_in(text, path):
            assert plays_to_its_end(text, path, chance), text
            played += 1
    assert played > 100


def test_a_changed_ruleset_is_refused_with_findings_or_plays_to_its_end(tmp_path):
    path = Path(shutil.copy(FROZEN / "format-1-map.json", tmp_path))
    map_text, chance, played = path.read_text(encoding="utf-8"), Random(2), 0
    data, ruleset = read(FROZEN / "format-1-ruleset.json"), tmp_path / "format-1-ruleset.json"
    for _ in range(400 * SCALE):
        text = mutated(data, chance)
        ruleset.write_text(text, encoding="utf-8")
        if not errors_in(text, ruleset) and not errors_in(map_text, path):
            assert plays_to_its_end(map_text, path, chance), text
            played += 1
    assert played > 100


@pytest.mark.parametrize("example", shipped.examples())
def test_mapkit_and_the_published_schema_agree_on_structure(example):
    path, chance = shipped.examples()[example], Random(example)
    schema, data = Draft202012Validator(map_schema(load_map(path).family)), read(path)
    for _ in range(5 * SCALE):
        text = mutated(data, chance)
        errors = errors_in(text, path)
        codes = {error.code for error in errors if not error.pointer.startswith("/rules")}
        if codes & TEXT_CODES or any(error.pointer.startswith("/rules") for error in errors):
            continue
        assert bool(codes & STRUCTURE_CODES) != schema.is_valid(json.loads(text)), errors


def test_the_validators_short_cuts_change_no_verdict():
    path, chance, refused = FROZEN / "format-1-map.json", Random(3), 0
    schema, data = inlined(map_schema(load_map(path).family)), read(path)
    for _ in range(150 * SCALE):
        with suppress(ValueError):
            changed = json.loads(mutated(data, chance))
            verdict = Draft202012Validator(schema).is_valid(changed)
            assert Validator(schema).is_valid(changed) == verdict, changed
            refused += not verdict
    assert refused > 20


@pytest.mark.parametrize("example", ["starter", "lillstad", "trambahn"])
def test_every_check_bears_stand_ins_for_faulty_values(example):
    path, chance = shipped.examples()[example], Random(example)
    data = read(path) | {"rules": load_map(path).rules_json[2]}
    for _ in range(25 * SCALE):
        assert errors_in(json.dumps(with_one_kind_of_value_spoilt(data, chance)), path)


@pytest.mark.parametrize("method", ["check_map", "check_rules", "check_variant"])
def test_a_check_that_raises_is_not_hidden_by_an_error_in_the_file(monkeypatch, method):
    def faulty(*_):
        raise KeyError("a fault of ours")

    path = shipped.examples()["starter"]
    text = json.dumps(read(path) | {"nmae": "Typo", "rules": {"variants": {"v": {"trains": 30}}}})
    assert errors_in(text, path)
    monkeypatch.setattr(type(load_map(path).family), method, faulty)
    with pytest.raises(KeyError, match="a fault of ours"):
        findings_of_text(text, path)
