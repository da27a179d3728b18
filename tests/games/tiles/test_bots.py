import pytest

from mapkit.games.tiles.bots.planner import Planner
from mapkit.games.tiles.bots.plans import WayPlanner
from mapkit.maps.load import load_map
from mapkit.play.game_runner import GameRunner
from mapkit.play.random_bot import RandomBot
from tests.games.tiles.support import MAIN_STREET, empty_the_pile, give, load, play, position, throw


def choice(state):
    return state.action_name(Planner().choose(state.view(state.current_player)))


def without(tiles, *places):
    return {place: tracks for place, tracks in tiles.items() if place not in places}


def test_the_planner_beats_random_from_either_seat():
    runner = GameRunner(load_map("lillstad").game(2))
    wins = 0
    for seed in range(20):
        bots = [Planner(), RandomBot()] if seed % 2 == 0 else [RandomBot(), Planner()]
        wins += runner.play(bots, seed).winners() == [seed % 2]
    assert wins >= 18


@pytest.mark.parametrize(("variants", "players"), [((), 2), (("long",), 3), (("1995",), 5)])
def test_planners_finish_linie_1(variants, players):
    state = GameRunner(load_map("linie-1", variants).game(players)).play(
        [Planner() for _ in range(players)], seed=1
    )
    assert state.winners()


def test_the_planner_fills_the_last_gap():
    state = position(without(MAIN_STREET, "3,3"), hand="curve straight")
    assert choice(state) == "place straight EW at 3,3"


def test_the_planner_exchanges_a_tile_that_is_in_the_way():
    state = position(MAIN_STREET | {"3,3": "NW+NE"}, hand="curve triangle")
    assert choice(state) == "exchange triangle EW+NE+NW at 3,3"


def test_the_planner_takes_the_leftover_tile_that_it_needs():
    state = position(MAIN_STREET | {"3,3": "NW+NE"}, hand="")
    empty_the_pile(state)
    state.table.leftovers = [name in ("diamond", "triangle") for name in state.game.tiles.names]
    play(state, "pass")
    assert choice(state) == "take triangle"


def test_the_planner_uses_the_die_that_goes_furthest_and_keeps_to_the_way():
    state = position(MAIN_STREET | {"3,3": "EW+NW", "2,3": "NS"})
    play(state, "start at left 2-3")
    state.chance.coming = ["1", "H", "tool"]
    play(state, "roll")
    assert choice(state) == "use H"
    play(state, "use H")
    throw(state, 2)
    assert choice(state) == "drive to 3,4"


@pytest.mark.parametrize(("first", "then"), [(1, "stop"), (2, "roll")])
def test_the_planner_risks_the_tool_only_when_there_is_little_to_lose(first, then):
    state = position(MAIN_STREET, rules={"dice": {"count": 2, "faces": [1, 2, *["tool"] * 8]}})
    give(state, 1, "")
    play(state, "start at left 2-3")
    throw(state, first)
    assert choice(state) == then


def test_the_shortest_way_counts_each_tile_and_the_far_terminal():
    game = load().game(2)
    lengths = [WayPlanner(game, game.errand(n, 0)).fewest_spaces(game.empty_board) for n in (0, 1)]
    assert lengths == [6, 8]
