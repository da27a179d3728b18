import pytest

from tests.games.routes.support import Table, route, ticket

TICKETS = [f"A B {points}" for points in range(1, 9)]
NO_CARDS = {"face_up": {"size": 0}, "cards": {"locomotives": 0}}
OTHERS = dict.fromkeys(("orange", "yellow", "green", "blue", "purple", "white", "black"))


def offered(table):
    return [entry["ticket"] + 1 for entry in table.seen(table.state.current_player)["offer"]]


def test_three_tickets_are_dealt_and_at_least_two_kept():
    table = Table(tickets=TICKETS)
    assert offered(table) == [1, 2, 3]
    assert sorted(move.count("ticket") for move in table.moves()) == [2, 2, 2, 3]
    table.play("keep", "keep")
    assert (table.state.turns, table.state.current_player) == (0, 0)


def test_rejects_go_under_the_pile_in_order():
    table = Table(tickets=TICKETS)
    table.play("keep", "keep", "draw tickets")
    assert offered(table) == [7, 8, 3]
    assert len(table.moves()) == 7
    table.play("keep ticket 7", "draw tickets")
    assert offered(table) == [6, 8, 3]


@pytest.mark.parametrize("ruleset", ["europe", "rydsgard", "oresund-runt"])
def test_set_up_rejects_can_leave_the_game_while_later_ones_return(ruleset):
    table = Table(tickets=TICKETS, ruleset=ruleset)
    table.play("keep", "keep", "draw tickets")
    assert offered(table) == [7, 8]
    table.play("keep ticket 7", "draw tickets")
    assert offered(table) == [8]
    table.play("keep")
    assert table.moves("draw tickets") == []


def test_one_long_ticket_is_dealt_and_the_others_are_never_drawn():
    long = [ticket("A B 20", deck="long")] * 3
    table = Table(tickets=[*TICKETS, *long], ruleset="europe")
    assert offered(table) == [1, 2, 3, 9]
    table.play("keep", "keep", "draw tickets")
    assert offered(table) == [7, 8]


def test_a_problem_ticket_counts_toward_those_that_must_be_kept():
    table = Table(tickets=[{"problem": "Snow."}, *TICKETS], ruleset="rydsgard")
    assert "keep ticket 1 (problem), ticket 2 (A-B)" in table.moves()


def test_at_two_trains_everyone_has_one_more_turn_that_player_too():
    table = Table(["A B 2"], hands=("", "red red", ""), rules={"trains": 4})
    table.draw_two()
    table.claim(1)
    table.draw_two(2)
    assert (table.state.is_over, table.state.current_player) == (False, 1)
    table.draw_two()
    assert (table.state.is_over, table.state.turns, table.moves()) == (True, 5, [])


def test_passing_is_allowed_only_with_no_other_action_and_a_round_of_it_ends_the_game():
    rules = NO_CARDS | {"cards": {"colors": OTHERS | {"red": 2}, "locomotives": 0}}
    table = Table(["A B 3"], rules=rules)
    assert "pass" not in table.moves()
    table.draw_two()
    assert table.moves() == ["pass"]
    table.play("pass")
    assert not table.state.is_over
    table.play("pass")
    assert table.state.is_over


def test_twenty_rounds_of_nothing_end_the_game():
    rules = NO_CARDS | {"cards": {"colors": OTHERS | {"red": 9}, "locomotives": 0}}
    tunnel = route("A B 1", special="tunnel")
    table = Table([tunnel], hands=("red", "red"), rules=rules, ruleset="europe")
    while not table.state.is_over:
        table.play("claim", "withdraw")
    assert table.state.turns == 40


def test_a_bonus_line_pays_in_order_of_finishing_and_a_detour_does_not_count():
    routes = ["A B 1", "A B 1", "A B 1", "A C 1", "C B 1"]
    line = {"name": "Line", "via": ["A", "B"], "awards": [10, 5]}
    table = Table(routes, hands=["red red"] * 4, ruleset="rydsgard", bonus_lines=[line])
    table.claim(4)
    table.draw_two()
    for track in (1, 2, 5, 3):
        table.claim(track)
    assert [entry["points"]["bonus_lines"] for entry in table.state.score_sheet()] == [0, 0, 10, 5]
