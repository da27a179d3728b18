import json

import pytest

from mapkit.games.routes.cookbook import recipes
from tests.studio.support import MAP, codes


def in_force(state, *path):
    values = state["routes"]["by_players"].values()
    for key in path:
        values = [each.get(key) for each in values]
    return list(values)


@pytest.mark.parametrize("kind", ["reset_rule", "set_rule", "set"])
def test_a_special_outlasts_its_only_setting(studio, kind):
    studio.edit("set_rule", path=["specials", "bog"], value={})
    studio.edit("set_rule", path=["specials", "bog", "reveal"], value=2)
    path = ["rules"] * (kind == "set") + ["specials", "bog", "reveal"]
    assert studio.edit(kind, path=path)["data"]["rules"]["specials"] == {"bog": {}}
    assert studio.edit("set_rule", path=["specials", "bog"])["text"] == MAP


def test_a_setting_that_cannot_be_off_is_reset_and_never_null(studio):
    assert in_force(studio.edit("set_rule", path=["trains"]), "trains") == [45, 45]
    state = studio.edit("reset_rule", path=["cards", "colors", "red"], must_stay=True)
    assert in_force(state, "cards", "colors", "red") == [12, 12]
    state = studio.edit("set_rule", path=["cards", "colors", "brown"], value=9)
    details = {"path": ["cards", "colors", "brown"], "must_stay": True}
    refusal = studio.refusal("edit", revision=state["revision"], kind="reset_rule", details=details)
    assert '"brown" needs a value' in refusal
    assert "null" not in studio.call("state")["text"]


def test_a_value_for_any_number_of_players_holds_for_them_all(start):
    studio = start("rydsgard")
    before = studio.edit("set_rule", path=["trains"], value=33, players=3)
    assert in_force(before, "trains") == [40, 33, 30]
    assert in_force(studio.edit("set_rule", path=["trains"], value=40), "trains") == [40] * 3
    assert in_force(studio.edit("reset_rule", path=["trains"]), "trains") == [40, 35, 30]


@pytest.mark.parametrize(
    "fault", [{"cards": {"hand": -1}}, {"by_players": 7}, {"scoring": {"a": 1}}]
)
def test_one_wrong_rule_hides_none_of_the_others(studio, fault):
    data = json.loads(MAP)
    state = studio.change("text", text=json.dumps(data | {"rules": data["rules"] | fault}))
    assert codes(state) and state["players"] == [2, 3]
    assert (in_force(state, "trains"), state["routes"]["specials"]) == ([8, 8], ["tunnel"])


def test_every_recipe_on_offer_is_added_with_words_for_its_rules(start):
    studio = start("starter")
    offered = {each["wish"] for each in studio.call("forms")["cookbook"]}
    assert len(offered) >= 20
    for recipe in (recipe for recipe in recipes() if recipe.wish in offered):
        state = studio.edit("add_recipe", wish=recipe.wish)
        assert bool(state["notes"]) == (len(recipe.adds) > 1), recipe.wish
        for section, worded in state["routes"]["worded"].items():
            assert worded.keys() == recipe.adds["rules"].get(section, {}).keys(), recipe.wish
        assert not studio.change("undo")["can_undo"]


def test_a_recipe_replaces_no_rule_of_the_designers(studio):
    state = studio.edit("set_rule", path=["counters", "coins"], value={"start": 9})
    details = {"wish": "I want tolls, paid in coins"}
    refusal = studio.refusal("edit", revision=state["revision"], kind="add_recipe", details=details)
    assert refusal == 'the rules have "coins" already'
