"""One test for each rule of the game, and for each setting of the points that it leaves open."""

from collections import Counter

import pytest

from mapkit.play.chance import Chance
from mapkit.play.protocols import IllegalAction
from tests.games.columns.support import (
    leave_in_pile,
    legal,
    load,
    play,
    position,
    set_money,
    snapshot,
)

SEVEN = "horse: red 1, red 2, red 3, red 4, red 5, red 6, red 7"
FULL_HAND = "red 1, red 2, red 3, red 4, red 5, red 6"


def refused(state, name, reason):
    before = snapshot(state)
    assert name not in legal(state)
    with pytest.raises(IllegalAction, match=reason):
        play(state, name)
    assert snapshot(state) == before


def without_spare_cards(state):
    leave_in_pile(state, 0)
    set_money(state, 0, 1)
    set_money(state, 1, 1)
    return state


def test_the_deck_has_112_stations_and_8_conductors():
    game = load().game(2)
    copies = Counter(game.card_names[card] for card in game.deck)
    assert len(game.deck) == 120
    assert copies["conductor"] == 8
    for color in ("blue", "red", "green", "yellow"):
        assert [copies[f"{color} {number}"] for number in range(1, 11)] == [2, *[3] * 8, 2]


def test_stations_score_by_their_number_and_conductors_nothing():
    game = load().game(2)
    assert game.points_of[:10] == [1, 1, 1, 1, 1, 1, 2, 2, 2, 3]
    assert game.points_of[game.conductor] == 0


def test_a_setting_gives_the_nine_three_points():
    state = position("red 1", columns=["horse: red 9"], rules={"points": {"9": 3}})
    assert state.game.worth(state.columns[0][0]) == 6


def test_set_up_deals_12_and_15_money_two_hands_of_6_and_three_trams():
    view = load().game(2).start(Chance(5)).view(0).to_json()
    assert [(seat["money"], seat["hand"]) for seat in view["players"]] == [(12, 6), (15, 6)]
    assert (view["draw_pile"], view["supply"], view["tram_stack"]) == (81, ["horse"] * 3, 13)


def test_trams_come_as_5_horses_4_steam_and_7_electric():
    game = load().game(2)
    terms = [(game.multipliers[tram], game.prices[tram]) for tram in game.tram_stack]
    assert terms == [(2, 5)] * 5 + [(3, 10)] * 4 + [(4, 15)] * 7


def test_a_turn_starts_with_a_passenger():
    state = position("red 1, blue 2", step_one=True)
    assert legal(state) == ["passenger blue 2", "passenger red 1"]
    for name in ("station red 1 in a new column", "income red 1", "end turn"):
        refused(state, name, "starts with a passenger")


def test_a_turn_has_two_passengers_at_most():
    state = play(position(FULL_HAND, step_one=True), "passenger red 1", "passenger red 2")
    refused(state, "passenger red 3", "the most is 2")


def test_a_conductor_rides_in_any_row():
    state = position("conductor", step_one=True)
    colors = ("blue", "red", "green", "yellow")
    assert legal(state) == [f"passenger conductor in the {color} row" for color in colors]
    play(state, "passenger conductor in the green row")
    assert state.view(1).to_json()["rows"]["green"] == ["conductor"]


def test_only_a_card_in_the_hand_can_be_played():
    refused(position("red 1"), "income red 2", "you hold no red 2")


def test_a_fourth_passenger_scores_its_colour_for_both_and_the_row_is_discarded():
    state = position(
        "red 1, red 2",
        columns=["horse: red 3", "steam: red 7", "horse: blue 3"],
        theirs=["electric: red 10"],
        rows={"red": 2},
        step_one=True,
    )
    assert play(state, "passenger red 1").scores() == [0, 0]
    assert play(state, "passenger red 2").scores() == [2 + 6, 12]
    assert (state.rows[1], state.piles.discards.size, len(state.scorings)) == ((), 4, 1)
    assert len(state.columns[0]) == 3


@pytest.mark.parametrize(
    ("column", "score"),
    [
        ("steam: red 1, red 2, red 5, red 6", 12),
        ("horse: red 2, conductor, red 3, red 4, red 7", 10),
        ("horse: red 3, red 5, red 8, red 10", 14),
    ],
)
def test_the_worked_examples_score_as_the_rules_say(column, score):
    state = position("red 9", columns=[column], rows={"red": 3})
    assert play(state, "passenger red 9").scores() == [score, 0]


def test_a_steam_tram_and_a_horse_tram_cost_15_cards():
    state = position("red 1, blue 1", money=16)
    state.supply = (0, 1, 1)
    play(state, "station red 1 in a new column", "station blue 1 in a new column")
    play(state, "buy steam for column 1", "buy horse for column 2")
    assert (state.money[0], state.piles.discards.size) == (1, 15)


def test_steps_come_in_order():
    state = play(position(FULL_HAND), "station red 1 in a new column")
    refused(state, "passenger red 2", "too late for passengers")
    refused(play(state, "income red 2"), "station red 3 in column 1", "too late for stations")
    refused(play(state, "buy horse for column 1"), "income red 3", "too late for income")


def test_a_column_has_one_colour():
    refused(position("blue 5", columns=["horse: red 1"]), "station blue 5 in column 1", "is red")


def test_numbers_rise_strictly_and_gaps_are_allowed():
    state = position("red 3, red 4, red 9", columns=["horse: red 4"])
    refused(state, "station red 3 in column 1", "must rise")
    refused(state, "station red 4 in column 1", "must rise")
    assert play(state, "station red 9 in column 1").columns[0][0].top == 9


def test_a_conductor_does_not_restart_the_numbers():
    state = position("red 3", columns=["horse: red 4, conductor"])
    refused(state, "station red 3 in column 1", "has reached 4")


def test_a_player_may_open_several_columns_of_one_colour():
    state = position("red 1, red 2", columns=["horse: red 1"])
    play(state, "station red 1 in a new column", "station red 2 in a new column")
    assert [column.color for column in state.columns[0]] == [1, 1, 1]


def test_a_player_builds_only_on_their_own_columns():
    refused(position("red 5", theirs=["horse: red 1"]), "station red 5 in column 1", "no column 1")


def test_a_ten_closes_its_column():
    refused(position("red 10", columns=["horse: red 10"]), "station red 10 in column 1", "closed")


def test_a_column_takes_any_number_of_conductors_even_when_closed():
    state = position("conductor, conductor", columns=["horse: red 10, conductor"])
    play(state, "station conductor in column 1", "station conductor in column 1")
    assert len(state.columns[0][0].cards) == 4


def test_a_setting_keeps_conductors_out_of_closed_columns():
    rules = {"conductors": {"join_closed": False}}
    state = position("conductor", columns=["horse: red 10"], rules=rules)
    refused(state, "station conductor in column 1", "closed")


def test_a_conductor_cannot_open_a_column():
    refused(position("conductor"), "station conductor in a new column", "cannot open")


def test_a_column_that_a_conductor_may_open_takes_its_first_stations_colour():
    state = position("conductor, red 1, blue 2", rules={"conductors": {"open_column": True}})
    play(state, "station conductor in a new column", "station red 1 in column 1")
    refused(state, "station blue 2 in column 1", "is red")


def test_the_eighth_card_scores_that_column_alone_and_only_once():
    others = ["horse: red 5"]
    state = position("conductor, red 10", columns=[SEVEN, *others], theirs=others)
    assert play(state, "station conductor in column 1").scores() == [16, 0]
    assert play(state, "station red 10 in column 1").scores() == [16, 0]
    assert state.score_sheet()[0] == {"total": 16, "points": {"scorings": 0, "extra_tours": 16}}


def test_an_extra_tour_is_not_among_the_scorings_that_end_the_game():
    state = position("red 8", columns=[SEVEN], rules={"ending": {"scorings": 1}})
    assert play(state, "station red 8 in column 1").scores() == [20, 0]
    assert not state.is_over


def test_an_extra_tour_without_a_tram_scores_nothing():
    state = position("red 1, red 2", rules={"extra_tour": 2})
    play(state, "station red 1 in a new column", "station red 2 in column 1")
    assert play(state, "buy horse for column 1").scores() == [0, 0]


def test_rules_without_an_extra_tour_have_none():
    state = position("red 8", columns=[SEVEN], rules={"extra_tour": None})
    assert play(state, "station red 8 in column 1").scores() == [0, 0]


def test_income_pays_for_a_tram_in_the_same_turn():
    state = play(position("red 1, red 2", money=4), "station red 1 in a new column")
    refused(state, "buy horse for column 1", "costs 5, and your money is 4")
    play(state, "income red 2", "buy horse for column 1")
    assert (state.money[0], state.hand) == (0, [])


def test_a_tram_needs_a_column_that_has_none():
    state = position("red 1", columns=["horse: blue 1"])
    refused(state, "buy horse for column 1", "has a tram already")
    refused(state, "buy horse for column 2", "no column 2")


def test_only_trams_in_the_supply_are_sold():
    state = play(position("red 1"), "station red 1 in a new column")
    refused(state, "buy steam for column 1", "supply")


def test_the_supply_is_refilled_only_at_clean_up():
    state = position(FULL_HAND, money=30)
    play(state, *(f"station red {number} in a new column" for number in (1, 2, 3, 4)))
    play(state, *(f"buy horse for column {place}" for place in (1, 2, 3)))
    refused(state, "buy horse for column 4", "supply")
    assert play(state, "end turn").view(0).to_json()["supply"] == ["horse", "horse", "steam"]


def test_clean_up_turns_columns_without_a_tram_into_money_and_draws_up_to_6():
    state = position("red 1, red 2, blue 9", columns=["horse: green 1"])
    play(state, "station red 1 in a new column", "station red 2 in column 2", "end turn")
    assert (state.money[0], len(state.columns[0]), len(state.hands[0])) == (14, 1, 6)
    assert (state.current_player, state.turns, state.piles.draw_pile.size) == (1, 1, 76)


def test_taking_the_last_card_halves_all_money_rounded_down_and_reshuffles():
    state = position("red 1, red 2, red 3, red 4, red 5")
    leave_in_pile(state, 1)
    state.piles.discards.add(0)
    play(state, "end turn")
    assert state.money == [6, 8]
    assert (state.piles.draw_pile.size, state.piles.discards.size) == (1 + 6 + 7, 0)


def test_a_setting_puts_off_the_reshuffle_until_a_card_is_needed():
    rules = {"reshuffle": {"when": "card_needed"}}
    state = position("red 1, red 2, red 3, red 4, red 5", rules=rules)
    leave_in_pile(state, 1)
    assert play(state, "end turn").money == [12, 15]
    state.apply(state.legal_actions()[0])
    assert play(state, "end turn").money == [6, 8]


def test_with_nothing_to_reshuffle_a_player_draws_what_there_is():
    state = without_spare_cards(position("red 1"))
    state.piles.discards.add(0)
    play(state, "end turn")
    assert (len(state.hands[0]), state.is_over) == (2, False)


def test_a_setting_ends_the_game_when_there_is_nothing_to_reshuffle():
    state = position("red 1", rules={"reshuffle": {"nothing_left": "end_game"}})
    assert play(without_spare_cards(state), "end turn").is_over


def test_an_empty_hand_skips_the_passenger():
    state = position("red 1")
    state.hands[1] = []
    assert legal(play(state, "end turn")) == ["end turn"]
    assert len(play(state, "end turn").hands[1]) == 6


def test_a_setting_ends_the_game_at_an_empty_hand():
    state = position("red 1", rules={"passengers": {"empty_hand": "end_game"}})
    state.hands[1] = []
    assert play(state, "end turn").is_over


@pytest.mark.parametrize(("setting", "scores"), [("end", [0, 0]), ("final_scoring", [4, 9])])
def test_the_game_ends_when_neither_player_can_play(setting, scores):
    rules = {"ending": {"out_of_cards": setting}}
    state = position("", columns=["horse: red 7"], theirs=["steam: blue 10"], rules=rules)
    state.hands[1] = []
    play(without_spare_cards(state), "end turn")
    assert (state.is_over, state.scores()) == (True, scores)


def test_the_tenth_scoring_ends_the_game_at_once_and_the_higher_total_wins():
    state = position("red 1, red 2", theirs=["horse: red 5"], step_one=True)
    for scoring in range(1, 11):
        assert not state.is_over
        state.rows[1], state.hands[0], state.passengers_played = (10, 10, 10), [10, 11], 0
        assert len(play(state, "passenger red 1").scorings) == scoring
    assert (state.is_over, state.scores(), state.winners()) == (True, [0, 20], [1])
    refused(state, "passenger red 2", "over")


def test_a_tie_is_a_shared_win():
    assert position("red 1").winners() == [0, 1]


@pytest.mark.parametrize(
    ("tie_breaks", "winner"), [(["most_money", "most_trams"], 1), (["most_trams", "most_money"], 0)]
)
def test_tie_breaks_decide_in_their_order(tie_breaks, winner):
    state = position("red 1", columns=["horse: red 1"], rules={"tie_breaks": tie_breaks})
    assert state.winners() == [winner]
    state.totals[1 - winner] = 1
    assert state.winners() == [1 - winner]


def test_the_house_variant_changes_the_money_and_the_rows():
    state = load(["rush-hour"]).game(2).start(Chance(1))
    assert state.money == [17, 20]
    state.rows[1], state.hands[0] = (10, 10), [10]
    assert len(play(state, "passenger red 1").scorings) == 1


def test_the_last_starting_money_holds_for_further_seats():
    state = load(rules={"players": {"max": 3}}).game(3).start(Chance(1))
    assert state.money == [12, 15, 15]


@pytest.mark.parametrize(
    "name",
    [
        "",
        "passenger conductor",
        "income red 11",
        "station red 1 in column 0",
        "buy bus for column 1",
    ],
)
def test_a_name_that_is_no_action_is_refused(name):
    with pytest.raises(IllegalAction):
        position("red 1").parse_action(name)
