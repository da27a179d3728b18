import pytest

from mapkit import IllegalAction
from tests.games.routes.support import Table, route


def terminal(table):
    return table.loaded.family.terminal(table.game)


def read(table, typed):
    view = table.state.view(table.state.current_player)
    return view.action_name(terminal(table).read(view, typed))


def shown(table):
    return terminal(table).show(table.state.view(0), ["Red", "Blue"])


@pytest.fixture
def table():
    routes = [
        {"from": "Malmö", "to": "New York", "length": 2},
        {"from": "New York", "to": "Saint-Denis", "length": 2, "color": "red"},
        {"from": "New York", "to": "Saint-Denis", "length": 2, "color": "blue", "id": "upper"},
        {"from": "Malmö", "to": "York", "length": 6},
    ]
    return Table(routes, hands=("red red blue blue *", "green"), row="white", ruleset="europe")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("claim malmo new york red", "claim track 1 (Malmö-New York) with 2 red"),
        ("New York - MALMÖ blue", "claim track 1 (Malmö-New York) with 2 blue"),
        (
            "claim new saint red 1 locomotives",
            "claim track 2 (New York-Saint-Denis) with 1 red + 1",
        ),
        ("claim Saint-Denis, New York upper", "claim track 3 (New York-Saint-Denis) with 2 blue"),
        ("station york red", "build a station in York with 1 red"),
        ("take white", "take white from slot 1"),
        ("take 2", "take black from slot 2"),
        ("draw", "draw from the deck"),
    ],
)
def test_a_person_names_a_move_in_their_own_words(table, typed, meant):
    assert read(table, typed).startswith(meant)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("claim malmo new york", "say how to pay: 2 red or 2 blue"),
        ("claim malmo york", "do not pay"),
        ("claim malmo paris", "name one route"),
        ("claim york saint-denis", "no route joins York and Saint-Denis"),
        ("take 9", "face-up card"),
        ("tickets", "no tickets are left"),
        ("pass", "only when nothing else"),
        ("pay", "a turn starts by"),
        ("clam", 'did you mean "claim"'),
        ("", "type a move"),
    ],
)
def test_a_move_that_is_unclear_or_illegal_is_refused_with_the_reason(table, typed, reason):
    with pytest.raises(IllegalAction, match=reason):
        read(table, typed)


def test_a_person_sees_their_hand_their_progress_and_what_they_can_afford():
    table = Table(["A B 1 red", "B C 4"], tickets=["A C 5"] * 6, hands=("red", "green"))
    table.play("keep", "keep")
    screen = shown(table)
    assert "Your hand: 1 red" in screen
    assert "needs 5 more trains, on A-B, B-C" in screen
    assert "1 red: *A-B" in screen
    assert "green" not in screen


def test_a_person_sees_what_a_tunnel_turned_over_and_can_pay():
    table = Table([route("A B 1", special="tunnel")], hands=("red red", ""), ruleset="europe")
    table.stack("red blue blue")
    table.claim(1)
    assert "Turned over: 1 red + 2 blue" in shown(table)
    assert read(table, "pay") == "pay 1 red"


def test_the_log_does_not_tell_which_tickets_were_kept():
    table = Table(tickets=["A B 1"] * 6)
    action = table.state.legal_actions()[0]
    assert terminal(table).announce(table.state.view(0), action) == "keeps 2 of 3 tickets"
