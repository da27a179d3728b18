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


@pytest.fixture
def trading():
    rules = {
        "counters": {
            "coins": {"label": "Gold", "start": 5},
            "ore": {"label": "Iron ore", "stock": 4, "secret": True},
            "wood": {"stock": 4},
            "mail": {"stock": 2},
        },
        "on_claim": {"toll": {"pay": {"coins": "amount"}, "extra_cards": 1, "points": 2}},
        "scoring": {
            "miner": {"label": "Miner", "count": "counter", "of": "ore", "by_rank": [9, 4]},
            "race": {"count": "routes", "first": [7]},
        },
    }
    routes = [route("A B 1", amount=2, offers=["ore", "wood"]), route("B C 2")]
    return Table(routes, hands=("red red", ""), rules=rules, cities={"C": {"tokens": 2}})


def unwrapped(text):
    return " ".join(text.split())


def test_a_person_sees_counters_tokens_standings_and_what_a_route_does(trading):
    screen = unwrapped(shown(trading))
    assert (
        "2 gray: A-B (with 1 extra card, pay 2 Gold, +2 points, offers Iron ore or wood)" in screen
    )
    assert "Holds: Gold 5" in screen
    assert "In stock: wood 4 On the cities: C: mail 2" in screen
    assert "Miner (9/4 by rank): Red 0, Blue ?" in screen


@pytest.mark.parametrize("typed", ["1", "choose 1", "take 1", "iron", "choose ore"])
def test_a_person_chooses_by_number_or_name(trading, typed):
    trading.claim(1)
    assert "[1] Iron ore" in shown(trading)
    assert read(trading, typed) == "choose ore"
    with pytest.raises(IllegalAction, match='"Iron ore", "wood"'):
        read(trading, "draw")


def test_a_secret_counter_is_in_no_announcement_and_on_no_other_screen(trading):
    trading.claim(1)
    view = trading.state.view(0)
    said = [terminal(trading).announce(view, action) for action in view.legal_actions()]
    assert said == ["takes one in secret from the offer", "takes 1 wood from the offer"]
    trading.play("choose ore")
    other = unwrapped(terminal(trading).show(trading.state.view(1), ["Red", "Blue"]))
    assert "Iron ore" not in other
    assert "Miner (9/4 by rank): Red ?, Blue 0" in other
    assert "race (7 to the first): Red 1, Blue 0; reached by Red" in other
    trading.draw_two()
    assert "Holds: Gold 3, Iron ore 1" in shown(trading)
