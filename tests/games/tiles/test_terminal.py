from itertools import combinations

import pytest

from mapkit.games.tiles.engine.tiles import TileSet
from mapkit.games.tiles.engine.tracks import TRACK_NAMES
from mapkit.games.tiles.terminal import TileTerminal
from mapkit.games.tiles.terminal.screen import board_text, hand_text
from mapkit.play.protocols import IllegalAction
from tests.games.tiles.support import MAIN_STREET, load, play, position, throw

PICTURE = r"""
         1    2    3    4    5
         .=2==.         .=2==.

 1       .    .    .    .    .        1


 2   .-  .    .    .--  .    .  -.    2
     1             |             1
     |      A     /   B          |
 3   '--(1)----------------------'    3

            #####     #####
 4       .  # A #  .  # B #  .        4
            #####     #####

         1    2    3    4    5
"""


def read(state, typed):
    return state.action_name(TileTerminal(state.game).read(state.view(0), typed))


def test_the_board_is_drawn_with_its_tracks_signs_and_trams():
    state = position(MAIN_STREET | {"3,3": "EW+NW", "2,3": "SE"})
    play(state, "start at left 2-3")
    throw(state, 1)
    assert board_text(state.table) == PICTURE.strip("\n").split("\n")


def test_no_two_sets_of_tracks_are_drawn_alike():
    pictures, rules = set(), load().rules[2]
    for count in range(1, 7):
        for tracks in combinations(TRACK_NAMES, count):
            tile = rules.tiles["straight"].model_copy(update={"tracks": list(tracks)})
            tiles = TileSet(rules.model_copy(update={"tiles": {"one": tile}}))
            pictures.add(tuple(line[2:9] for line in hand_text(tiles, [1])[1:4]))
    assert len(pictures) == 63


def test_a_person_sees_their_own_errand_and_not_the_others():
    state = position()
    shown = TileTerminal(state.game).show(state.view(0), ["Red", "Blue"])
    assert "line 1 (left 2-3 to right 2-3; stops: A, B)" in shown
    assert "line 2" not in shown
    assert max(map(len, shown.splitlines())) <= 80


@pytest.mark.parametrize(
    "typed", ["a2 2,3", " A2  2 3 ", "place a2 at 2, 3", "place straight EW at 2,3"]
)
def test_a_tile_is_named_by_its_mark_or_in_full(typed):
    assert read(position(), typed) == "place straight EW at 2,3"


def test_a_tile_on_a_taken_square_is_an_exchange_and_two_make_a_pair():
    state = position({"2,3": "EW", "3,3": "EW"}, hand="fork_left fork_left", variants=["1995"])
    assert read(state, "c2 2,3") == "exchange fork_left EW+NW at 2,3"
    pair = "exchange fork_left EW+SE at 2,3 and fork_left EW+NW at 3,3"
    assert read(state, "c2 3,3 and c4 2,3") == pair


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("a1 1,3", "rule A"),
        ("a1 9,9", "off the board, which has 4 rows and 5 columns"),
        ("z9 1,1", "no tile is marked"),
        ("j1 2,3", "the hand holds no cross"),
        ("1,3", "at 1,3 you can lay a2, b1, b4"),
        ("4,2", "none of yours fits"),
        ("a2 1,3 and a2 3,3", "only neighbouring tiles"),
        ("", "type a tile"),
        ("a2 " + "9" * 5000 + ",1", "type a tile"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_played_is_refused_with_the_reason(typed, reply):
    with pytest.raises(IllegalAction, match=reply):
        read(position(), typed)


def test_a_choice_is_made_by_any_word_that_only_it_has():
    state = position(MAIN_STREET)
    assert read(state, "right") == "start at right 2-3"
    with pytest.raises(IllegalAction, match='"start at left 2-3" or "start at right 2-3"'):
        read(state, "start")
    play(state, "start at left 2-3")
    assert read(state, "") == "roll"
    state.chance.coming = ["1", "H", "tool"]
    play(state, "roll")
    assert read(state, "h") == "use H"


def test_a_start_is_announced_with_both_cards_and_the_way():
    state = position(MAIN_STREET)
    told = TileTerminal(state.game).announce(state.view(0), state.legal_actions()[0])
    assert "stops: A, B" in told
    assert told.endswith("3,1 3,2 3,3 3,4 3,5 right 2-3")


def test_a_person_is_refused_and_can_try_again_at_the_command_line(mapkit):
    result = mapkit("play", "linie-1", "--players", "human,random", input="a1 1,1\na2 6,6\n")
    assert "run off the board (rule A)" in result.output
    assert "places straight EW at 6,6" in result.output
