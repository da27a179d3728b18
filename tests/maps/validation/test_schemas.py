import json
import re

import pytest
from jsonschema import Draft202012Validator

from mapkit.documents import shipped
from mapkit.maps import schemas
from mapkit.maps.family import FAMILIES
from tests.maps.validation.support import FROZEN, codes, read, ring

PUBLISHED = [schemas.schema_path(game, kind) for game in FAMILIES for kind in ("map", "ruleset")]


def accepts(kind, data):
    schema = read(schemas.schema_path(data.get("game", "routes"), kind))
    return Draft202012Validator(schema).is_valid(data)


def undescribed(node, place=""):
    if isinstance(node, dict):
        for key, field in node.get("properties", {}).items():
            if not field.get("description") or field["description"] == key:
                yield f"{place}/{key}"
        for key, inner in node.items():
            yield from undescribed(inner, f"{place}/{key}")


@pytest.mark.parametrize("path", PUBLISHED, ids=lambda path: path.name)
def test_a_schema_is_valid_and_describes_every_field(path):
    Draft202012Validator.check_schema(read(path))
    assert list(undescribed(read(path))) == []


def test_everything_that_ships_passes_its_published_schema():
    for path in [*shipped.examples().values(), FROZEN / "format-1-map.json"]:
        assert accepts("map", read(path)), path
    for path in [*shipped.rulesets().values(), FROZEN / "format-1-ruleset.json"]:
        assert accepts("ruleset", read(path)), path


@pytest.mark.parametrize(
    ("rules", "valid"),
    [
        ({"awards": {"longest_path": None}, "cards": {"colors": {"red": None}}}, True),
        ({"variants": {"x-off": 1, "big": {"by_players": {"2": {"cards": {"hand": 6}}}}}}, True),
        ({"by_players": {"notes": "None yet."}, "route_points": {"notes": "As usual."}}, True),
        ({"trains": "5"}, False),
        ({"trains": True}, False),
        ({"route_points": {"21": 5}}, False),
        ({"route_points": {"01": 5}}, False),
        ({"cards": {"colors": {" ": 5}}}, False),
        ({"tie_breaks": [None]}, False),
        ({"by_players": {"9": {}}}, False),
        ({"by_players": {"two": {}}}, False),
        ({"by_players": {"2": {"players": {"max": 3}}}}, False),
        ({"variants": {"big": {"variants": {}}}}, False),
        ({"extends": "europe"}, False),
    ],
)
def test_an_editor_and_mapkit_agree_on_a_maps_rules(rules, valid):
    assert accepts("map", ring(rules=rules)) == valid
    assert len(codes(ring(rules=rules))) == (not valid)


def test_the_examples_in_the_docs_have_no_findings_and_every_key_is_there():
    page = (FROZEN.parents[1] / "docs" / "file-format.md").read_text(encoding="utf-8")
    examples = re.findall(r"```json\n(.*?)```", page, re.DOTALL)
    assert [codes(json.loads(example)) for example in examples] == [[], []]
    schema = read(schemas.schema_path("routes", "map"))
    entries = [
        schema,
        *(schema["$defs"][name] for name in ("City", "Route", "Ticket", "BonusLine")),
    ]
    assert [key for entry in entries for key in entry["properties"] if f"`{key}" not in page] == []
