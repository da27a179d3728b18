"""The published Nederland board, as somebody else typed it, played with its tolls."""

import json

import pytest

from mapkit.maps.load import load_map
from mapkit.play.chance import Chance


@pytest.fixture
def nederland(mapkit, outside_maps):
    folder = outside_maps / "nederland-cr7boulos"
    assert mapkit("import", folder, "--ruleset", "nederland", "-o", "map.json").exit_code == 0
    return "map.json"


def test_its_tolls_explain_the_points_of_nearly_all_its_tickets(mapkit, nederland):
    found = json.loads(mapkit("validate", nederland, "--format", "json").stdout)["findings"]
    assert not [finding for finding in found if finding["severity"] == "error"]
    dear = [f for f in found if (f["code"], f["severity"]) == ("ticket-points", "warning")]
    assert len(dear) <= 7


@pytest.mark.parametrize("players", [2, 5])
def test_each_claim_takes_its_toll_or_gives_a_loan(nederland, players):
    loaded = load_map(nederland)
    state, bot = loaded.game(players).start(Chance(players)), loaded.family.bots()["random"]()
    bot.start(1)
    purses = [{"coins": 30, "loans": 0} for _ in range(players)]
    while not state.is_over:
        view = state.view(state.current_player)
        action, purse = bot.choose(view), purses[view.player]
        if (facts := view.describe(action))["kind"] == "claim":
            toll = loaded.map.routes[facts["track"]].amount
            purse |= (
                {"coins": purse["coins"] - toll}
                if toll <= purse["coins"]
                else {"loans": purse["loans"] + 1}
            )
        state.apply(action)
    assert [player["counters"] for player in state.score_sheet()] == purses
    assert all(purse["coins"] < 30 for purse in purses)


def test_a_game_of_planners_replays(mapkit, nederland):
    played = mapkit("play", nederland, "--players", "planner,planner,planner", "--record", "g.json")
    replayed = mapkit("replay", "g.json").stdout
    assert "toll-bonus" in replayed
    assert replayed.splitlines()[-8:] == played.stdout.splitlines()[-8:]
