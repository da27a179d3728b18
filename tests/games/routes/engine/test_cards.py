from mapkit.play.chance import Chance
from tests.games.routes.support import LOCO, Table, draft

COLORS = ("orange", "yellow", "green", "blue", "purple", "white", "black")


def deck(red, locomotives):
    return {"cards": {"colors": {"red": red} | dict.fromkeys(COLORS), "locomotives": locomotives}}


def test_set_up_deals_four_cards_each_and_five_face_up():
    seen = draft(["A B 1"]).game(3).start(Chance(1)).view(0).to_json()
    assert [(player["cards"], player["trains"]) for player in seen["players"]] == [(4, 45)] * 3
    assert None not in seen["face_up"]
    assert seen["deck"] + seen["discards"] == 110 - 12 - 5


def test_a_draw_is_two_cards_and_a_gap_is_refilled_at_once():
    table = Table(row="red blue blue blue blue")
    table.stack("green")
    table.play("take red")
    assert table.seen()["face_up"][0] == "green"
    assert (table.state.current_player, table.moves("claim")) == (0, [])
    table.play("take green")
    assert table.seen()["hand"] == {"red": 1, "green": 1}
    assert table.state.current_player == 1


def test_a_face_up_locomotive_ends_the_turn():
    table = Table(row="*")
    table.play("take locomotive")
    assert (table.state.current_player, table.seen()["hand"]) == (1, {LOCO: 1})


def test_a_face_up_locomotive_cannot_be_the_second_pick():
    table = Table(row="*")
    table.play("draw from")
    assert table.moves("take locomotive") == []


def test_a_blind_locomotive_is_an_ordinary_card():
    table = Table()
    table.stack("* *")
    table.draw_two()
    assert table.seen()["hand"] == {LOCO: 2}


def test_rules_can_make_a_face_up_locomotive_an_ordinary_pick():
    table = Table(row="* * * red red", ruleset="nordic")
    table.play("take locomotive", "take locomotive")
    assert table.seen()["hand"] == {LOCO: 2}


def test_rules_can_set_how_many_cards_a_draw_is():
    table = Table(rules={"cards": {"draw": 3}})
    table.play("draw from", "draw from", "draw from")
    assert (table.seen()["hand"], table.state.current_player) == ({"black": 3}, 1)


def test_three_locomotives_at_set_up_are_dealt_again():
    seen = Table(row="* * * red red blue blue blue blue blue").seen()
    assert (seen["face_up"], seen["discards"]) == (["blue"] * 5, 5)


def test_a_refill_that_makes_three_locomotives_is_dealt_again():
    table = Table(row="* * red red red")
    table.stack("* blue blue blue blue blue")
    table.play("take red")
    assert table.seen()["face_up"] == ["blue"] * 5


def test_there_is_no_redeal_when_no_better_row_exists():
    seen = Table(row="* * * red red", rules=deck(red=2, locomotives=9)).seen()
    assert (seen["face_up"].count(LOCO), seen["discards"]) == (3, 0)


def test_redeals_stop_after_ten_in_a_row():
    seen = Table(row="* " * 60, rules=deck(red=20, locomotives=60)).seen()
    assert (seen["face_up"], seen["discards"]) == ([LOCO] * 5, 50)


def test_the_row_can_be_drawn_from_when_deck_and_discards_are_empty():
    table = Table(rules=deck(red=5, locomotives=0))
    assert table.moves() == [f"take red from slot {slot}" for slot in range(1, 6)]


def test_the_turn_ends_with_one_card_when_no_second_is_legal():
    table = Table(rules=deck(red=1, locomotives=1))
    table.play("take red")
    assert table.state.current_player == 1


def test_gaps_are_refilled_from_the_discards_at_the_end_of_the_turn():
    table = Table(["A B 2"], rules=deck(red=5, locomotives=0))
    table.play(*["take red"] * 4)
    assert table.seen()["face_up"].count("red") == 1
    table.claim(1)
    assert table.seen()["face_up"].count("red") == 3


def test_an_empty_deck_is_rebuilt_from_the_discards():
    table = Table(["A B 2"], hands=("red red", ""), rules=deck(red=7, locomotives=0))
    table.claim(1)
    assert (table.seen()["deck"], table.seen()["discards"]) == (0, 2)
    table.draw_two()
    assert table.seen(1)["hand"] == {"red": 2}
