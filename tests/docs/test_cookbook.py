"""Each recipe in the cookbook is added to the starter map, as the page says, and played."""

import json
import re
from functools import reduce
from pathlib import Path

import pytest

from mapkit.documents import shipped
from mapkit.documents.json.source import Source
from mapkit.games.routes.cookbook import recipes, with_recipe
from mapkit.games.routes.model.awards import Award
from mapkit.games.routes.model.effects import Counter, HeadStart, OnClaim
from mapkit.games.routes.model.where import Where
from mapkit.games.routes.rules.count import counts
from mapkit.maps.load import load_map, load_source
from mapkit.maps.validation.validate import findings_of

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "cookbook.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"^### (.*?)\n(?:(?!^#).)*?```json\n(.*?)```", PAGE, re.M | re.S))
STARTER = shipped.examples()["starter"]


def cooked(*recipes):
    data = reduce(with_recipe, map(json.loads, recipes), json.loads(STARTER.read_bytes()))
    return Source.parse(json.dumps(data), STARTER)


def play(source):
    variants = list(load_source(source).offered_variants)
    loaded = load_source(source, variants)
    for players in loaded.player_counts:
        bots = [loaded.family.bots()[name]() for name in ("planner", "random", "planner")]
        assert loaded.family.runner(loaded.game(players)).play(bots[:players], 1).is_over
    return loaded


def test_every_block_of_json_is_a_recipe():
    assert len(RECIPES) == PAGE.count("```json") == len(recipes())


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


def test_the_page_on_own_rules_has_a_sound_example_and_every_key():
    page = (DOCS / "own-rules.md").read_text(encoding="utf-8")
    source = cooked(re.search("```json\n(.*?)```", page, re.S)[1])
    assert [str(found) for found in findings_of(source) if found.severity != "note"] == []
    models = (Award, Where, OnClaim, Counter, HeadStart)
    keys = [field.alias or key for model in models for key, field in model.model_fields.items()]
    assert [key for key in [*keys, *counts()] if not re.search(f'[`"]{key}[`"]', page)] == []
