import pytest

from mapkit.play.protocols import IllegalAction
from tests.games.tiles.support import (
    MAIN_STREET,
    give,
    line,
    options,
    play,
    position,
    seen,
    throw,
    tram_at,
)

STARTS = ["start at left 2-3", "start at right 2-3"]
# From 3,1 up to line 2's terminal, through it, and down again to 3,2.
DETOUR = MAIN_STREET | {
    "3,1": "NW",
    "2,1": "NS+SW",
    "1,1": "NS",
    "1,2": "NS",
    "2,2": "NS",
    "3,2": "NE",
}
# A fork at 3,3, whose branch ends at 2,3.
SIDING = MAIN_STREET | {"3,3": "EW+NW", "2,3": "NS"}
# Row 2 is a second way out of the left terminal, and joins row 3 at 3,3, facing west.
HAIRPIN = {"3,1": "EW", "3,2": "EW", "2,1": "EW", "2,2": "EW", "2,3": "SW"}


def driving(tiles=MAIN_STREET, start=STARTS[0], **changes):
    state = position(tiles, **changes)
    give(state, 1, "")
    state.pile.clear()
    state.table.pile_size = 0
    play(state, start)
    state.table.leftovers[:] = [0] * len(state.table.leftovers)
    return state


def next_turn(state):
    if "stop" in options(state):
        play(state, "stop")
    play(state, "pass")


def test_a_complete_line_starts_from_either_terminal_and_builds_no_more():
    state = position(MAIN_STREET)
    assert options(state) == STARTS
    with pytest.raises(IllegalAction, match="the trip must start"):
        play(state, "place straight EW at 2,2")


def test_a_line_that_is_completed_during_a_turn_starts_in_the_next():
    state = position({place: "EW" for place in MAIN_STREET if place != "3,3"})
    play(state, "place straight EW at 3,3")
    assert not set(STARTS) & set(options(state))
    play(state, "place straight EW at 2,2", "place straight EW at 2,3", "place straight EW at 2,4")
    assert options(state) == STARTS


def test_starting_reveals_both_cards():
    state = position(MAIN_STREET)
    assert "line" not in seen(state, 1)["players"][0]
    play(state, STARTS[0])
    driver = seen(state, 1)["players"][0]
    assert (driver["line"], driver["route_card"], driver["stops"]) == ("1", 1, ["A", "B"])
    assert options(state) == ["roll"]


def test_joined_terminals_are_not_enough_without_every_stop():
    row_two = {f"2,{column}": "EW" for column in range(1, 6)}
    assert options(position(row_two | {"3,2": "EW", "3,4": "EW"})) != STARTS


def test_a_tram_must_cross_the_very_tile_that_has_the_sign():
    town = [{"letter": "A", "row": 4, "column": 2}, {"letter": "B", "row": 2, "column": 3}]
    assert options(position(MAIN_STREET | {"2,2": "NW"}, buildings=town)) == STARTS
    assert options(position({"2,2": "NW"} | MAIN_STREET, buildings=town)) != STARTS


def test_tracks_that_meet_only_in_a_sharp_turn_do_not_join():
    bend = MAIN_STREET | {"2,3": "NS"}
    assert options(position(bend | {"3,3": "NW+NE"})) != STARTS
    assert options(position(bend | {"3,3": "NW+NE+EW"})) == STARTS


def test_a_tram_cannot_turn_at_a_crossing():
    corner = {"3,1": "EW", "3,2": "EW", "3,3": "EW", "2,4": "SE", "2,5": "EW"}
    cards = [{"stops": {"1": ["A"], "2": ["A"]}}] * 2
    town = {"route_cards": cards, "buildings": [{"letter": "A", "row": 4, "column": 2}]}
    assert options(position(corner | {"3,4": "NS+EW"}, **town)) != STARTS
    assert options(position(corner | {"3,4": "NW"}, **town)) == STARTS


def test_another_lines_terminal_is_driven_through_as_one_space():
    state = driving(DETOUR, STARTS[1])
    throw(state, "H")
    throw(state, "H")
    throw(state, 2)
    next_turn(state)
    throw(state, 2)
    assert tram_at(state) == "1,1"


@pytest.mark.parametrize("allowed", [True, False])
def test_a_trams_own_terminal_is_driven_through_only_where_the_rules_say(allowed):
    # Line 1 must pass A's sign, which is on a loop that leads back into the left terminal.
    tiles = HAIRPIN | {"2,3": "EW+SW", "3,3": "NW", "2,4": "EW", "2,5": "EW"}
    cards = [{"stops": {"1": ["A"], "2": ["B"]}}] * 2
    state = position(tiles, route_cards=cards, rules={"trip": {"through_own_terminals": allowed}})
    assert (options(state) == STARTS) == allowed


def test_three_dice_then_two_then_one_and_one_is_used_each_time():
    state = driving()
    state.chance.coming = ["1", "signal", "1", "signal", "tool", "1"]
    play(state, "roll")
    assert (seen(state)["rolled"], options(state)) == ([1, "signal", 1], ["use 1", "use signal"])
    play(state, "use 1")
    assert options(state) == ["roll", "stop"]
    play(state, "roll")
    assert seen(state)["rolled"] == ["signal", "tool"]
    play(state, "use signal")
    assert tram_at(state) == "3,1"
    play(state, "roll", "use 1")
    assert (tram_at(state), state.current_player) == ("3,2", 1)


def test_a_driver_may_stop_after_any_die():
    state = driving()
    throw(state, 2)
    play(state, "stop")
    assert (tram_at(state), state.current_player) == ("3,2", 1)


def test_h_moves_to_anyones_next_stop_sign_and_then_to_the_finish():
    state = driving(route_cards=[{"stops": {"1": ["B"], "2": ["A"]}}] * 2)
    for halt in ("3,2", "3,4", "right 2-3"):
        throw(state, "H")
        assert tram_at(state) == halt
    assert state.winners() == [0]


@pytest.mark.parametrize(("moves", "back_to"), [([1], "left 2-3"), ([2], "3,2"), ([2, 1], "3,2")])
def test_the_tool_goes_back_to_the_last_sign_or_the_start_and_ends_the_turn(moves, back_to):
    state = driving()
    for face in moves:
        throw(state, face)
    throw(state, "tool")
    assert (tram_at(state), state.current_player) == (back_to, 1)


def test_the_first_to_arrive_wins_at_once_with_no_exact_count():
    state = driving(rules={"dice": {"faces": [5, 4]}})
    throw(state, 5)
    assert not state.is_over
    throw(state, 4)
    assert (state.is_over, state.winners(), state.scores(), options(state)) == (
        True,
        [0],
        [1, 0],
        [],
    )


def test_the_driver_chooses_at_a_junction_and_the_move_goes_on():
    state = driving(SIDING)
    throw(state, 2)
    throw(state, 2)
    assert options(state) == ["drive to 3,4", "drive to 2,3"]
    play(state, "drive to 3,4")
    assert (tram_at(state), options(state)) == ("3,4", ["roll", "stop"])


def test_a_driver_who_can_no_longer_finish_restarts_with_no_stops_passed():
    state = driving(SIDING)
    throw(state, 2)
    throw(state, 2)
    play(state, "drive to 2,3")
    assert seen(state)["players"][0]["tram"] == {"at": "left 2-3", "from": "left 2-3", "passed": []}
    assert state.current_player == 1


def test_the_far_terminal_is_no_finish_before_every_stop_is_passed():
    state = driving(MAIN_STREET | {f"2,{column}": "EW" for column in range(1, 6)})
    throw(state, "H")
    play(state, "drive to 2,1")
    assert (state.is_over, tram_at(state)) == (False, "left 2-3")


def test_trams_never_block_each_other():
    lines = [line("1", ("left", 3), ("right", 3)), line("2", ("left", 1), ("right", 1))]
    town = [{"letter": "A", "row": 4, "column": 3}]
    cards = [{"stops": {"1": ["A"], "2": ["A"]}}] * 2
    tiles = MAIN_STREET | {"3,2": "EW+NE", "3,4": "EW+NW"}
    tiles |= {"2,1": "EW", "2,2": "SW", "2,4": "SE", "2,5": "EW"}
    state = position(tiles, lines=lines, buildings=town, route_cards=cards)
    for start in ("start at left 3-4", "start at left 1-2"):
        play(state, start)
        throw(state, "H")
        play(state, "stop")
    assert tram_at(state, 0) == tram_at(state, 1) == "3,3"


def test_a_tram_stays_on_a_tile_that_is_exchanged_under_it():
    state = driving()
    throw(state, 2)
    play(state, "stop")
    give(state, 1, "triangle")
    play(state, "exchange triangle EW+NE+NW at 3,2", "place straight NS at 2,2")
    throw(state, 1)
    assert (tram_at(state), options(state)) == ("3,2", ["drive to 3,3", "drive to 2,2"])


def test_h_halts_after_a_lap_that_has_no_stop_sign():
    ring = {"2,2": "NE+EW", "2,3": "NW+EW", "1,2": "SE", "1,3": "SW"}
    lines = [line("1", ("left", 2), ("right", 2)), line("2", ("top", 4), ("bottom", 4))]
    state = driving(
        ring | {"2,1": "EW", "2,4": "EW", "2,5": "EW"},
        lines=lines,
        buildings=[],
        route_cards=[{"stops": {"1": [], "2": []}}] * 2,
    )
    throw(state, "H")
    play(state, "drive to 1,3")
    assert (tram_at(state), options(state)) == ("2,3", ["roll", "stop"])


def test_a_race_in_which_nobody_arrives_in_time_is_a_draw():
    state = driving(rules={"ending": {"trip_rounds": 3}})
    for _ in range(3):
        assert not state.is_over
        throw(state, "signal")
        next_turn(state)
    assert (state.is_over, state.winners()) == (True, [])


def test_in_1995_one_die_is_rolled_once():
    state = driving(variants=["1995"])
    assert [state.game.faces[face] for face in state.game.die.contents()] == [1, 2, 3, 4, "H", "H"]
    throw(state, 3)
    assert (tram_at(state), state.current_player) == ("3,3", 1)


@pytest.mark.parametrize(("variants", "halt"), [((), "3,2"), (("1995",), "top 1-2")])
def test_h_halts_at_a_terminal_only_in_1995(variants, halt):
    state = driving(DETOUR, variants=variants)
    throw(state, "H")
    play(state, "drive to 3,1")
    while "drive to 1,1" in options(state):
        play(state, "drive to 1,1")
    assert tram_at(state) == halt
