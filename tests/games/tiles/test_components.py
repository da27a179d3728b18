from pathlib import Path

import pytest

from mapkit.maps.load import load_map
from mapkit.play.chance import Chance
from tests.games.tiles.support import hand_of, seen

FORKS = "fork_left fork_right"
# Each tile's distinct turns, and every tile that keeps its tracks and adds more.
TILES = {
    "straight": (2, f"{FORKS} triangle trident cross z_left z_right"),
    "curve": (4, f"{FORKS} y double_curve triangle trident diamond z_left z_right"),
    "fork_left": (4, "triangle trident z_left"),
    "fork_right": (4, "triangle trident z_right"),
    "y": (4, "triangle trident diamond"),
    "double_curve": (2, "diamond z_left z_right"),
    "triangle": (4, ""),
    "trident": (4, ""),
    "diamond": (1, ""),
    "cross": (1, ""),
    "z_left": (2, ""),
    "z_right": (2, ""),
}
WITH_TREES = {"triangle", "trident", "diamond", "cross", "z_left", "z_right"}


@pytest.fixture(scope="module")
def linie():
    return load_map("linie-1")


def successors(tiles):
    return {
        name: {tiles.names[new] for new in tiles.successors(kind)}
        for kind, name in enumerate(tiles.names)
    }


def test_tiles_turn_but_do_not_flip(linie):
    tiles = linie.game(2).tiles
    turns = {name: len(tiles.turns(kind)) for kind, name in enumerate(tiles.names)}
    assert turns == {name: count for name, (count, _) in TILES.items()}


def test_a_tile_can_become_only_one_with_trees(linie):
    expected = {name: set(new.split()) & WITH_TREES for name, (_, new) in TILES.items()}
    assert successors(linie.game(2).tiles) == expected


def test_in_1995_a_tile_can_become_any_that_extends_it():
    tiles = load_map("linie-1", ["1995"]).game(2).tiles
    assert successors(tiles) == {name: set(new.split()) for name, (_, new) in TILES.items()}


def test_the_box_holds_126_tiles_of_which_25_are_starting_tiles(linie):
    info = linie.family.info(linie)
    assert (info["tiles"], info["starting_tiles"], info["tiles_with_trees"]) == (126, 25, 24)
    assert (info["rows"], info["columns"], info["buildings"], info["lines"]) == (12, 12, 12, 6)


def test_everyone_starts_with_three_straights_two_curves_and_cards_of_their_own(linie):
    state = linie.game(5).start(Chance(3))
    assert seen(state)["pile"] == 101
    assert all(hand_of(state, seat) == ["straight"] * 3 + ["curve"] * 2 for seat in range(5))
    sheet = state.score_sheet()
    assert len({row["line"] for row in sheet}) == len({row["route_card"] for row in sheet}) == 5


@pytest.mark.parametrize(
    ("variants", "stops_by_players"),
    [((), [2, 2, 2, 2]), (("long",), [3, 3, 3, 3]), (("1995",), [3, 3, 2, 2])],
)
def test_the_variant_and_the_player_count_choose_the_number_of_stops(variants, stops_by_players):
    loaded = load_map("linie-1", variants)
    for players, stops in enumerate(stops_by_players, 2):
        sheet = loaded.game(players).start(Chance(players)).score_sheet()
        assert {len(row["stops"]) for row in sheet} == {stops}


def test_a_format_1_town_and_ruleset_keep_their_meaning():
    loaded = load_map(Path(__file__).with_name("format-1"), ["short"])
    assert not loaded.findings
    state = loaded.game(2).start(Chance(1))
    assert hand_of(state).count("straight") >= 2
    assert len(hand_of(state)) == 4
    assert seen(state)["pile"] == 26
    assert loaded.rules[3].dice.faces == [1, 2, "H", "signal", "tool"]
    assert [str(end) for end in loaded.map.lines[0].terminals] == ["left 2-3", "right 2-3"]
    assert state.game.errand(2, 0).stops == 0b10
