from copy import deepcopy
from dataclasses import replace
from functools import reduce
from pathlib import Path

import pytest

from mapkit.documents import shipped
from mapkit.games.routes.art.rules.rule_text import RuleText
from mapkit.games.routes.art.rules.rulebook import route_rulebook
from mapkit.games.routes.art.style import route_style
from mapkit.games.routes.model.rules import RouteRules
from mapkit.tasks.printing.exports import render, with_print
from mapkit.tasks.printing.printables import Printables
from tests.paper.measuring import text_of
from tests.tasks.printing.maps import every_block, loaded, small_map, with_a_line


def rules_text(game):
    return repr(route_rulebook(RuleText(game, route_style(game).words), [], []))


def settings_in(data, path=()):
    for key, value in data.items():
        yield from settings_in(value, (*path, key)) if isinstance(value, dict) else [(*path, key)]


def changed(value):
    if isinstance(value, bool):
        return not value
    if isinstance(value, list):
        return [changed(value[0]), *value[1:]] if isinstance(value[0], int) else value[1:]
    return {"under": "out", None: 2}.get(value) or value + 1


def test_changing_any_setting_changes_the_rulebook():
    game = loaded(every_block())
    rules = game.rules[2].model_dump()
    # The player counts are the keys of `game.rules`, and no route has these lengths.
    idle = {("players", "min"), ("players", "max"), *(("route_points", n) for n in "12456789")}
    special = {"label": "Wade", "locomotives_wild": False, "open_from": 2}

    def text_with(data):
        return rules_text(replace(game, rules={2: RouteRules.model_validate(data)}))

    before, unworded = text_with(rules), []
    for path in set(settings_in(rules)) - idle:
        data = deepcopy(rules)
        parent = reduce(dict.get, path[:-1], data)
        parent[path[-1]] = special[path[-1]] if path[-1] in special else changed(parent[path[-1]])
        if path == ("stations", "count"):
            parent["costs"].append(3)
        if text_with(data) == before:
            unworded.append(path)
    assert unworded == []


def test_a_rule_that_differs_by_player_count_names_the_counts():
    text = rules_text(loaded(with_a_line(by_players={"4": {"cards": {"hand": 3}, "trains": 9}})))
    assert "Deal 4 train cards to each player (only with 2 or 3 players). Deal 3 train" in text
    assert "closed to everyone (only with 2 or 3 players)." in text
    assert "second player to do so scores 5 points (only with 4 players)." in text
    assert "['Trains', '10', '10', '9']" in text


def test_a_rule_that_some_counts_do_without_says_so_once():
    stations = {"count": 1, "costs": [1, 2], "unbuilt_points": 0}
    by_players = {"2": {"stations": {"count": 0}}, "4": {"stations": {"count": 2}}}
    text = rules_text(loaded(with_a_line(stations=stations, by_players=by_players)))
    assert "Only with 3 or 4 players. Put one of your stations in any city that has none." in text
    assert "Your first costs 1 card. Your second costs 2 cards of one colour (only with 4" in text


def test_a_block_that_the_map_does_not_use_is_left_out():
    text = rules_text(loaded(small_map(ruleset="nordic"))).lower()
    assert "most tickets" in text
    assert not [word for word in ("tunnel", "ferr", "double", "station", "grand") if word in text]


@pytest.mark.parametrize("language", ["en", "sv"])
def test_every_shipped_route_ruleset_can_be_worded(language):
    for name, path in shipped.rulesets().items():
        if '"game": "routes"' in path.read_text(encoding="utf-8"):
            game = with_print(loaded(small_map(ruleset=name) | {"rules": {}}), language=language)
            assert f"'{game.rules[2].trains}'" in rules_text(game)


def test_the_rulesets_paragraphs_its_variants_and_the_maps_notes_and_credits_are_printed():
    topics = {"first_player": {"en": "Youngest starts.", "sv": "Yngst börjar."}}
    topics |= {"borrow": "Borrow trains.", "credit": "after an idea", "manners": "No sulking."}
    variants = {"quick": {"description": "Fewer trains.", "trains": 9}}
    data = small_map({"rulebook": topics, "variants": variants}, notes=["One note.", "Another."])
    data["print"]["credits"] = "Drawn by us."
    text = text_of(render(loaded(data, "quick"), "rulebook", "r.pdf").files[Path("r.pdf")])
    order = [
        "Borrow trains.",
        "Set-up",
        "Trains 9",
        "Youngest starts.",
        "Your turn",
        "variant quick",
    ]
    order += [
        "Fewer trains.",
        "No sulking.",
        "One note.",
        "Another.",
        "after an idea",
        "Drawn by us.",
    ]
    assert sorted(order, key=text.index) == order
    assert "Yngst börjar." in repr(
        Printables(with_print(loaded(data), language="sv")).rulebook.sections[2]
    )
