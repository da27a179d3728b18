import pytest

from mapkit.games.columns.terminal import ColumnTerminal
from mapkit.play.chance import Chance
from mapkit.play.protocols import IllegalAction
from tests.games.columns.support import leave_in_pile, legal, load, play, position

HAND = "blue 2, red 3, red 8, green 10, conductor"
COLUMNS = ["horse: red 4", "steam: green 1", "horse: green 2"]
TERMINAL = ColumnTerminal()


def meant(state, typed):
    return state.action_name(TERMINAL.read(state.view(0), typed))


def announced(state, name):
    return TERMINAL.announce(state.view(0), state.parse_action(name))


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("p r3", "passenger red 3"),
        ("  PASS  Green 10 ", "passenger green 10"),
        ("p c y", "passenger conductor in the yellow row"),
        ("s r8", "station red 8 in column 1"),
        ("s b2", "station blue 2 in a new column"),
        ("s r3 new", "station red 3 in a new column"),
        ("s g10 3", "station green 10 in column 3"),
        ("s c 2", "station conductor in column 2"),
        ("i conductor", "income conductor"),
        ("e", "end turn"),
    ],
)
def test_a_person_can_cut_every_word_short(typed, name):
    assert meant(position(HAND, columns=COLUMNS), typed) == name


def test_every_action_can_be_typed_by_its_name():
    state = play(position(HAND, columns=COLUMNS), "station blue 2 in a new column")
    assert [meant(state, name) for name in legal(state)] == legal(state)


@pytest.mark.parametrize("typed", ["b", "b h", "buy horse 4", "b 4"])
def test_a_purchase_needs_only_what_is_not_obvious(typed):
    state = play(position(HAND, columns=COLUMNS), "station blue 2 in a new column")
    assert meant(state, typed) == "buy horse for column 4"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "name a command"),
        ("jump", "no command"),
        ("p", "name a card"),
        ("p c", "name a colour"),
        ("p pink 3", 'no colour is named "pink"'),
        ("p r11", "there is no red 11"),
        ("i r4", "you hold no red 4"),
        ("i r3 r8", "one card at a time"),
        ("s r3", 'must rise.*add "new"'),
        ("s g10", "columns 2 and 3"),
        ("s r8 2", "one colour"),
        ("s r8 ²", "is no column"),
        ("b horse", "needs a column"),
        ("station red 3 in column 1", "must rise"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_reason(typed, reason):
    with pytest.raises(IllegalAction, match=reason):
        meant(position(HAND, columns=COLUMNS), typed)


def test_the_screen_shows_the_hand_the_columns_and_what_each_row_pays():
    state = position(HAND, columns=COLUMNS, theirs=["steam: red 7, conductor"], rows={"red": 3})
    screen = " ".join(TERMINAL.show(state.view(0), ["North", "South"]).split())
    assert "A full row pays North South blue [....] 0 0 red [###.] 2 6" in screen
    assert "South: score 0, money 15, hand 6 1. red 7 C steam, 2 x 3 = 6" in screen
    assert f"Your hand: {HAND}" in screen


def test_income_is_announced_without_its_card():
    state = position(HAND)
    assert announced(state, "income red 3") == announced(state, "income conductor")


def test_a_scoring_is_announced_with_what_it_pays():
    state = position(HAND, columns=COLUMNS, theirs=["steam: red 7"], rows={"red": 3})
    assert announced(state, "passenger red 3").endswith("scoring 1 pays 2 against 6")


@pytest.mark.parametrize("when", ["last_card_taken", "card_needed"])
@pytest.mark.parametrize("pile", [1, 2, 3])
def test_a_reshuffle_is_announced_just_when_it_happens(when, pile):
    state = position("red 1, red 2, red 3, red 4", rules={"reshuffle": {"when": when}})
    leave_in_pile(state, pile)
    told = "half their money" in announced(state, "end turn")
    assert told == (play(state, "end turn").money != [12, 15])


def test_a_colour_with_a_digit_in_its_name_can_be_typed():
    state = load(colors=[{"name": "Line 1"}, {"name": "Line 2"}]).game(2).start(Chance(1))
    state.hands[0] = [14]
    assert meant(state, "p line 2 5") == "passenger Line 2 5"
