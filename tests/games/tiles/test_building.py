import pytest

from mapkit.play.protocols import IllegalAction
from tests.games.tiles.support import (
    MAIN_STREET,
    buildings,
    empty_the_pile,
    give,
    hand_of,
    options,
    play,
    position,
    seen,
    throw,
)

TWO_STRAIGHTS = {"2,3": "EW", "3,3": "EW"}
PAIR = "exchange fork_left EW+SE at 2,3 and fork_left EW+NW at 3,3"


def test_a_tile_may_lie_apart_from_all_other_track():
    state = position()
    play(state, "place straight NS at 2,3")
    assert seen(state)["board"] == {"2,3": {"tile": "straight", "tracks": ["NS"], "signs": []}}


@pytest.mark.parametrize(
    ("tiles", "action", "reason"),
    [
        ({}, "place straight NS at 1,3", "north would run off the board .rule A"),
        ({}, "place straight NS at 3,2", "south would run into building A .rule B"),
        ({}, "place straight EW at 4,2", "cover building A .rule C"),
        ({"2,3": "EW"}, "place curve NE at 2,4", "blank west edge .* tile at 2,3 .rule D"),
        ({}, "place straight NS at 2,1", "blank west edge .* terminal at left 2-3 .rule D"),
        ({"2,3": "EW"}, "place straight NS at 3,3", "blank edge of the tile at 2,3 .rule E"),
        ({"2,3": "EW"}, "place straight EW at 2,3", "a tile lies at 2,3 already"),
        ({}, "place cross NS+EW at 2,3", "the hand holds no cross"),
        ({}, "exchange straight EW at 2,3", "no tile to exchange"),
        ({}, "pass", "who can lay a tile must"),
        ({}, "roll", "time to lay a tile"),
    ],
)
def test_an_illegal_tile_is_refused_with_the_rule_that_it_breaks(tiles, action, reason):
    state = position(tiles)
    assert action not in options(state)
    with pytest.raises(IllegalAction, match=reason):
        play(state, action)


def test_a_track_may_leave_the_board_into_a_terminal():
    assert "place straight NS at 1,2" in options(position())


def test_a_turn_is_two_actions_and_then_the_hand_is_refilled():
    state = position()
    state.chance.coming = ["y", "cross"]
    play(state, "place straight EW at 2,2")
    assert (state.current_player, len(hand_of(state))) == (0, 4)
    play(state, "place straight EW at 2,3")
    assert (state.current_player, state.turns, seen(state)["pile"]) == (1, 1, 99)
    assert hand_of(state) == ["straight", "curve", "curve", "y", "cross"]


def test_the_hand_size_and_the_actions_in_a_turn_are_settings():
    state = position(rules={"hand": {"size": 7}, "turn": {"actions": 1}})
    assert len(hand_of(state)) == 7
    play(state, "place straight EW at 2,2")
    assert (state.current_player, len(hand_of(state))) == (1, 7)


@pytest.mark.parametrize("face_up", [True, False])
def test_hands_lie_face_up_unless_the_rules_hide_them(face_up):
    other = seen(position(rules={"hand": {"face_up": face_up}}))["players"][1]
    assert set(other) == ({"hand_size", "hand"} if face_up else {"hand_size"})


def test_only_the_first_tile_beside_a_building_gets_its_sign_and_corners_do_not_count():
    town = buildings(A=(2, 3), B=(4, 4))
    state = position({"3,2": "NS", "2,2": "NS", "1,3": "EW"}, buildings=town)
    signs = {place: tile["signs"] for place, tile in seen(state)["board"].items()}
    assert signs == {"3,2": [], "2,2": ["A"], "1,3": []}


def test_a_tile_between_two_buildings_gets_both_signs():
    state = position({"3,3": "NS"}, buildings=buildings(A=(3, 2), B=(3, 4)))
    assert seen(state)["board"]["3,3"]["signs"] == ["A", "B"]


def test_an_exchange_leaves_the_sign_and_gives_the_old_tile_for_the_second_action():
    state = position({"3,2": "EW"}, hand="triangle")
    play(state, "exchange triangle EW+NE+NW at 3,2")
    assert seen(state)["board"]["3,2"]["signs"] == ["A"]
    assert hand_of(state) == ["straight"]
    assert "place straight EW at 3,3" in options(state)


def test_rules_can_keep_the_old_tile_for_the_next_turn():
    state = position({"3,2": "EW"}, hand="triangle", rules={"exchange": {"reuse_at_once": False}})
    play(state, "exchange triangle EW+NE+NW at 3,2")
    with pytest.raises(IllegalAction, match="cannot be laid in the same turn"):
        play(state, "place straight EW at 3,3")
    empty_the_pile(state)
    play(state, "pass")
    assert hand_of(state) == ["straight"]


@pytest.mark.parametrize(
    ("tiles", "action", "reason"),
    [
        ({"2,3": "EW"}, "exchange fork_left EW+SE at 2,3", "only a tile with trees"),
        ({"2,3": "NS+EW"}, "exchange triangle EW+NE+NW at 2,3", "with trees is never replaced"),
        ({"2,3": "NS"}, "exchange triangle EW+NE+NW at 2,3", "keep every old track.* lacks NS"),
        ({"1,3": "EW"}, "exchange triangle EW+NE+NW at 1,3", "rule A"),
        (TWO_STRAIGHTS, "exchange triangle EW+NE+NW at 3,3", "rule E"),
        (TWO_STRAIGHTS, PAIR, "one tile at a time"),
    ],
)
def test_an_illegal_exchange_is_refused_with_the_rule_that_it_breaks(tiles, action, reason):
    state = position(tiles, hand="triangle fork_left fork_left")
    assert action not in options(state)
    with pytest.raises(IllegalAction, match=reason):
        play(state, action)


def test_in_1995_any_tile_that_adds_a_track_replaces_another():
    state = position({"2,3": "EW"}, hand="fork_left straight", variants=["1995"])
    assert "exchange fork_left EW+SE at 2,3" in options(state)
    with pytest.raises(IllegalAction, match="must add a track"):
        play(state, "exchange straight EW at 2,3")


def test_in_1995_two_neighbours_are_exchanged_together_as_both_actions():
    state = position(TWO_STRAIGHTS, hand="fork_left fork_left", variants=["1995"])
    assert PAIR in options(state)
    empty_the_pile(state)
    play(state, PAIR)
    assert (state.current_player, hand_of(state)) == (1, ["straight", "straight"])


def test_a_pair_needs_both_tiles_in_hand_and_both_actions_left():
    with pytest.raises(IllegalAction, match="only one fork_left"):
        play(position(TWO_STRAIGHTS, hand="fork_left", variants=["1995"]), PAIR)
    state = position(TWO_STRAIGHTS, hand="fork_left fork_left straight", variants=["1995"])
    with pytest.raises(IllegalAction, match="takes two actions"):
        play(state, "place straight EW at 2,2", PAIR)


def test_a_player_with_no_second_action_passes_it_and_draws():
    state = position(hand="straight")
    play(state, "place straight EW at 2,2")
    assert options(state) == ["pass"]
    play(state, "pass")
    assert len(hand_of(state)) == 5


@pytest.mark.parametrize("rounds", [1, 2])
def test_a_full_round_of_passes_is_a_draw(rounds):
    state = position(rules={"turn": {"may_pass": True}, "ending": {"pass_rounds": rounds}})
    play(state, "pass", "place straight EW at 2,2", "pass", *["pass"] * (2 * rounds - 1))
    assert not state.is_over
    play(state, "pass")
    assert (state.is_over, state.winners(), state.scores()) == (True, [], [0, 0])


def test_passes_are_no_draw_while_somebody_can_start_or_is_driving():
    state = position(dict(list(MAIN_STREET.items())[:4]), hand="straight")
    empty_the_pile(state)
    give(state, 1, "")
    play(state, "place straight EW at 3,5", "pass", "pass", "start at left 2-3")
    for _ in range(3):
        throw(state, "tool")
        play(state, "pass")
    assert not state.is_over


def second_player_refills(pile_is_empty, variants=(), **changes):
    state = position(MAIN_STREET, hand="cross y y", variants=variants, **changes)
    play(state, "start at left 2-3")
    throw(state, 1)
    if "stop" in options(state):
        play(state, "stop")
    if pile_is_empty:
        empty_the_pile(state)
    play(state, "place straight EW at 2,2", "place straight EW at 2,3")
    return state


def test_a_drivers_tiles_stay_put_while_the_pile_lasts():
    state = second_player_refills(pile_is_empty=False)
    assert (state.current_player, seen(state)["leftovers"]) == (0, ["y", "y", "cross"])


def test_a_drivers_tiles_may_be_drawn_once_the_pile_is_empty():
    state = second_player_refills(pile_is_empty=True)
    assert options(state) == ["take y", "take cross", "pass"]
    play(state, "take cross", "take y")
    assert (state.current_player, seen(state)["leftovers"]) == (0, ["y"])
    assert hand_of(state, 1)[-2:] == ["y", "cross"]


def test_in_1995_a_drivers_tiles_may_be_drawn_at_once():
    state = second_player_refills(pile_is_empty=False, variants=["1995"])
    assert options(state) == ["take y", "take cross", "draw"]
    play(state, "draw", "take cross")
    assert (state.current_player, seen(state)["pile"]) == (0, 100)


def test_rules_can_take_a_drivers_tiles_out_of_the_game():
    state = second_player_refills(pile_is_empty=True, rules={"hand": {"leftovers": "never"}})
    assert (state.current_player, len(hand_of(state, 1))) == (0, 3)
