"""Each effect of claiming a route, in games of a few moves."""

import pytest

from tests.games.routes.support import Table, route

HANDS = ("red red red red red", "blue blue blue blue")
COINS = {"coins": {"start": 3}}
DOUBLE = [route("A B 2", amount=2), route("A B 2", amount=2), route("B C 1", amount=2)]


def game(routes=DOUBLE, cities=None, tickets=(), **rules):
    rules = {"doubles": {"open_from": 2}} | rules
    return Table(routes, hands=HANDS, rules=rules, cities=cities, tickets=tickets)


def of_players(table, key):
    return [player[key] for player in table.seen()["players"]]


def held(table, counter):
    return [table.seen(seat)["players"][seat]["counters"][counter] for seat in (0, 1)]


@pytest.mark.parametrize(
    ("quantity", "cards"), [(1, 2), ("length", 2), ("amount", 3), ({"per": "amount", "each": 2}, 5)]
)
def test_extra_cards_are_of_the_colour_paid_and_take_no_trains(quantity, cards):
    table = game(on_claim={"snow": {"extra_cards": quantity}})
    assert table.payments(3) == {f"{cards} red"}
    table.claim(3)
    assert (of_players(table, "trains"), of_players(table, "route_points")) == ([44, 45], [1, 0])


def test_entries_add_up_on_the_routes_that_they_pick():
    long = {"where": {"length": [2, 9]}, "extra_cards": 1, "points": -3}
    table = game(on_claim={"snow": {"extra_cards": 1, "points": "length"}, "long": long})
    assert (table.payments(1), table.payments(3)) == ({"4 red"}, {"2 red"})
    table.claim(1)
    assert of_players(table, "rule_points") == [{"snow": 2, "long": -3}, {}]


def test_extra_trains_leave_the_supply_and_must_be_there():
    table = game(on_claim={"steep": {"extra_trains": "amount"}}, trains=6, ending={"trains": 0})
    table.claim(3)
    table.draw_two()
    assert of_players(table, "trains") == [3, 6]
    assert not table.moves("claim")


def test_a_claim_can_draw_cards():
    table = game(on_claim={"mail": {"draw": 2}})
    table.claim(3)
    assert table.seen()["hand"] == {"red": 4, "black": 2}


@pytest.mark.parametrize(("pay_to", "coins"), [("bank", [1, 1]), ("twin", [3, 1])])
def test_a_toll_goes_to_the_bank_or_to_the_twins_owner(pay_to, coins):
    table = game(counters=COINS, on_claim={"toll": {"pay": {"coins": "amount"}, "pay_to": pay_to}})
    table.claim(1)
    table.claim(2)
    assert held(table, "coins") == coins
    assert bool(table.moves("claim track 3")) == (pay_to == "twin")


def test_a_player_who_cannot_pay_takes_a_loan_and_the_bank_pays_the_twin():
    counters = {"coins": {"start": 3, "instead": "loans"}, "loans": {}}
    table = game(counters=counters, on_claim={"toll": {"pay": {"coins": 2}, "pay_to": "twin"}})
    for track in (3, 2, 1):
        table.claim(track)
    assert (held(table, "coins"), held(table, "loans")) == ([1, 3], [1, 0])


def test_a_toll_is_due_before_the_gain():
    table = game(counters=COINS, on_claim={"trade": {"pay": {"coins": 4}, "gain": {"coins": 9}}})
    assert not table.moves("claim")


def test_gaining_stops_when_the_stock_runs_out_and_so_does_a_rule_that_lasts_for_it():
    grant = {"gain": {"grants": 2}, "points": 5, "extra_cards": 1, "while": "grants"}
    table = game(counters={"grants": {"stock": 3}}, on_claim={"grant": grant})
    table.claim(1)
    table.claim(2)
    assert (held(table, "grants"), table.payments(3)) == ([2, 1], {"1 red"})
    table.claim(3)
    assert of_players(table, "rule_points") == [{"grant": 5}] * 2


def test_a_shared_track_serves_everyone_and_takes_and_scores_nothing():
    deal = {"setup": {"deal": {"regular": 1}, "keep": 1}}
    rules = {"on_claim": {"fast": {"shared": True}}, "tickets": deal}
    table = Table(DOUBLE, hands=HANDS, rules=rules, tickets=["B C 4", "B C 4"])
    table.play("keep", "keep")
    table.claim(3)
    assert (of_players(table, "trains"), table.state.scores()) == ([45, 45], [4, 4])


def test_the_claimer_chooses_among_the_offers_that_are_left():
    routes = [route(text, offers=["ore", "wood"]) for text in ("A B 1", "B C 1", "C D 1")]
    table = game(routes, counters={"ore": {"stock": 1, "secret": True}, "wood": {"stock": 1}})
    table.claim(1)
    assert table.moves() == ["choose ore", "choose wood"]
    table.play("choose ore")
    table.claim(2)
    table.claim(3)
    assert (held(table, "ore"), held(table, "wood")) == ([1, 0], [0, 1])
    assert table.seen(1)["players"][0]["counters"] == {"wood": 0}


def test_the_claimer_takes_a_token_from_each_end_that_has_one():
    counters = {"ore": {"stock": 2}, "wood": {"stock": 1}}
    table = game(["A B 1", "B C 1", "B D 1"], {"B": {"tokens": 3}}, counters=counters)
    assert table.seen()["tokens"] == {"B": {"ore": 2, "wood": 1}}
    table.claim(1)
    table.play("choose wood")
    table.claim(2)
    assert table.seen()["tokens"] == {"B": {"ore": 1}}
    assert (held(table, "ore"), held(table, "wood")) == ([0, 1], [1, 0])


def test_the_last_round_waits_for_a_stock_to_run_low():
    rules = {
        "trains": 3,
        "counters": {"grants": {"stock": 2}},
        "on_claim": {"grant": {"where": {"length": [1, 1]}, "gain": {"grants": 1}}},
        "ending": {"stocks": {"grants": 1}},
    }
    table = game(**rules)
    table.claim(1)
    assert table.seen()["last_turns"] is None
    table.claim(3)
    assert table.seen()["last_turns"] == 2


def test_a_seat_starts_with_more_cards_and_points():
    table = Table(rules={"seats": {"2": {"cards": 2, "points": 3}}})
    assert (of_players(table, "cards"), table.state.scores()) == ([0, 2], [0, 3])
