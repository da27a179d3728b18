"""Each recipe in the cookbook is added to the starter map, as the page says, and played."""

import json
import re
from pathlib import Path

import pytest

from mapkit.documents import shipped
from mapkit.documents.json.source import Source
from mapkit.maps.load import load_map, load_source
from mapkit.maps.validation.validate import findings_of

PAGE = (Path(__file__).parents[2] / "docs" / "cookbook.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"^### (.*?)\n(?:(?!^#).)*?```json\n(.*?)```", PAGE, re.M | re.S))
STARTER = shipped.examples()["starter"]


def added(own, more):
    if isinstance(own, dict) and isinstance(more, dict):
        return own | {key: added(own.get(key), value) for key, value in more.items()}
    return more


def cooked(*recipes):
    data = json.loads(STARTER.read_bytes())
    for recipe in map(json.loads, recipes):
        cities = {city["name"]: city for city in data["cities"]}
        for city in recipe.pop("cities", ()):
            cities[city["name"]] = cities.get(city["name"], {}) | city
        lists = {k: data.get(k, []) + v for k, v in recipe.items() if isinstance(v, list)}
        data = added(data, recipe) | lists | {"cities": list(cities.values())}
    return Source.parse(json.dumps(data), STARTER)


def play(source):
    variants = list(load_source(source).offered_variants)
    loaded = load_source(source, variants)
    for players in loaded.player_counts:
        bots = [loaded.family.bots()[name]() for name in ("planner", "random", "planner")]
        assert loaded.family.runner(loaded.game(players)).play(bots[:players], 1).is_over
    return loaded


def test_every_block_of_json_is_a_recipe():
    assert len(RECIPES) == PAGE.count("```json") > 10


@pytest.mark.parametrize("wish", RECIPES)
def test_a_recipe_has_no_warning_changes_the_game_and_plays_to_the_end(wish):
    source = cooked(RECIPES[wish])
    assert [str(found) for found in findings_of(source) if found.severity != "note"] == []
    loaded, plain = play(source), load_map(STARTER)
    assert (loaded.rules, loaded.map.model_dump(exclude={"rules", "ruleset"})) != (
        plain.rules,
        plain.map.model_dump(exclude={"rules", "ruleset"}),
    )


def test_all_the_recipes_combine():
    assert play(cooked(*RECIPES.values())).map.districts
