import json
import re
from pathlib import Path

import pytest

from mapkit.documents import shipped
from scripts.settings_reference import rows_within

PAGE = (Path(__file__).parents[2] / "docs" / "settings.md").read_text(encoding="utf-8")
NOT_SETTINGS = {"$schema", "format", "game", "name", "description", "extends", "notes"}
LAYERS = {"by_players", "variants"}


@pytest.mark.parametrize("name", shipped.rulesets())
def test_every_setting_of_a_shipped_ruleset_has_a_row(name):
    data = json.loads(shipped.rulesets()[name].read_bytes())
    section = PAGE.split(f"## The `{data['game']}` family")[1].split("\n## ")[0]
    types = dict(re.findall(r"^\| `(\S+)` \| (.*?) \|", section, re.M))

    def look_up(key, value):
        if types[key] == "object" and value:
            for inner in value.keys() - {"notes"}:
                look_up(f"{key}.{inner}", value[inner])

    assert data.keys() - NOT_SETTINGS - LAYERS <= types.keys()
    for key in data.keys() & types.keys():
        look_up(key, data[key])


def test_objects_inside_names_lists_and_choices_get_rows():
    count = {"type": "integer", "minimum": 1, "maximum": 9, "default": 2, "description": "Count."}
    step = {"type": "object", "properties": {"count": count}}
    steps = {"type": "array", "items": {"anyOf": [step, {"type": "null"}]}, "description": "Steps."}
    award = {"type": "object", "properties": {"steps": steps}, "required": ["steps"]}
    awards = {"type": "object", "additionalProperties": award, "description": "Awards."}
    assert list(rows_within({"properties": {"awards": awards}}, "", {})) == [
        ("`awards`", "by name, each: object", "none", "Awards."),
        ("`awards.NAME.steps`", "list, each: object", "required", "Steps."),
        ("`awards.NAME.steps[].count`", "whole number, 1 to 9", "`2`", "Count."),
    ]
