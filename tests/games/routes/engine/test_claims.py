import pytest

from mapkit import IllegalAction
from tests.games.routes.support import LOCO, Table, route

DOUBLE = ["A B 1", "A B 1", "B C 1"]


def tunnel(hand, turned, track="A B 2 red", **settings):
    settings = {"ruleset": "europe"} | settings
    table = Table([route(track, special="tunnel")], hands=(hand, ""), **settings)
    table.stack(turned)
    return table


def test_a_coloured_route_takes_its_colour_and_locomotives_are_wild():
    table = Table(["A B 2 red"], hands=("red red blue blue * *", ""))
    assert table.payments() == {"2 red", "1 red + 1 locomotive", "2 locomotive"}


def test_a_gray_route_takes_any_one_colour():
    assert Table(["A B 2"], hands=("red red blue blue green", "")).payments() == {"2 red", "2 blue"}


def test_a_claim_spends_cards_and_trains_and_scores_by_length():
    table = Table(["A B 4 red"], hands=("red red red * blue", ""))
    table.claim(1)
    seen = table.seen()
    assert (seen["hand"], seen["owners"], seen["discards"]) == ({"blue": 1}, [0], 4)
    assert (seen["players"][0]["trains"], seen["players"][0]["route_points"]) == (41, 7)


def test_a_route_needs_as_many_trains_as_it_is_long():
    table = Table(["A B 4"], hands=("red red red red", ""), rules={"trains": 3})
    assert table.payments() == set()


@pytest.mark.parametrize(("players", "is_open"), [(2, False), (3, False), (4, True)])
def test_a_double_is_open_only_with_four_players(players, is_open):
    table = Table(DOUBLE, hands=["red"] * players)
    table.claim(1)
    assert bool(table.payments(2)) is is_open


def test_no_player_holds_both_tracks_of_a_double():
    table = Table(DOUBLE, hands=("red red", "", "", ""))
    table.claim(1)
    table.draw_two(3)
    assert (table.payments(2), table.payments(3)) == (set(), {"1 red"})


def test_a_variant_keeps_only_a_bonus_lines_doubles_open():
    table = Table(
        [*DOUBLE, "B C 1"],
        hands=("red red", "red"),
        ruleset="rydsgard",
        variants=["open-main-line"],
        bonus_lines=[{"name": "Line", "via": ["A", "B"], "awards": [10, 5]}],
    )
    table.claim(1)
    assert table.payments(2)
    table.claim(3)
    assert not table.payments(4)


def test_a_ferry_takes_a_locomotive_for_each_symbol():
    table = Table([route("A B 3", locomotives=1)], hands=("red red red * *", ""))
    assert table.payments() == {"2 red + 1 locomotive", "1 red + 2 locomotive"}


def test_a_tunnel_with_no_match_is_built_at_once_and_the_turned_cards_are_discarded():
    table = tunnel("red red", "blue green green")
    table.claim(1)
    assert (table.seen()["owners"], table.seen()["discards"]) == ([0], 5)


def test_revealed_colour_and_locomotive_each_raise_a_tunnels_cost():
    table = tunnel("red red red red * blue", "red * green")
    table.claim(1, "2 red")
    assert set(table.moves()) == {"pay 2 red", "pay 1 red + 1 locomotive", "withdraw"}
    table.play("pay 2 red")
    assert (table.seen()["owners"], table.seen()["hand"]) == ([0], {"blue": 1, LOCO: 1})


def test_a_tunnel_paid_in_locomotives_counts_and_takes_only_locomotives():
    table = tunnel("* * * red", "red red *")
    table.claim(1, "2 locomotive")
    assert table.moves() == ["pay 1 locomotive", "withdraw"]


def test_withdrawing_from_a_tunnel_returns_the_cards_and_ends_the_turn():
    table = tunnel("red red", "red blue blue")
    table.claim(1)
    table.play("withdraw")
    seen = table.seen()
    assert (seen["hand"], seen["owners"], seen["discards"]) == ({"red": 2}, [None], 3)
    assert table.state.current_player == 1


def test_rules_can_stop_a_turned_locomotive_from_counting():
    rules = {"specials": {"tunnel": {"revealed_locomotives_count": False}}}
    table = tunnel("red red", "* * blue", rules=rules)
    table.claim(1)
    assert table.seen()["owners"] == [0]


def test_a_tunnel_turns_what_there_is_and_never_the_cards_laid_down():
    colors = dict.fromkeys(("orange", "yellow", "green", "blue", "purple", "white", "black"))
    table = tunnel(
        "red red", "", rules={"cards": {"colors": colors | {"red": 8}, "locomotives": 0}}
    )
    table.claim(1)
    assert table.seen()["payment"]["revealed"] == {"red": 1}


def test_a_landowner_is_a_tunnel_under_another_name():
    table = Table([route("A B 1 red", special="landowner")], hands=("red", ""), ruleset="rydsgard")
    table.stack("* blue blue")
    table.claim(1)
    assert table.moves() == ["withdraw"]


@pytest.mark.parametrize(
    ("ruleset", "wild_on"), [("nordic", [False, True, True]), ("switzerland", [False, True, False])]
)
def test_rules_say_where_locomotives_are_wild(ruleset, wild_on):
    routes = ["A B 2", route("B C 2", special="tunnel"), route("C D 2", locomotives=1)]
    table = Table(routes, hands=("* *", ""), ruleset=ruleset)
    assert ["2 locomotive" in table.payments(track) for track in (1, 2, 3)] == wild_on


def test_any_three_cards_stand_for_a_ferrys_locomotive_one_an_action():
    ferry = route("A B 2 red", locomotives=1)
    table = Table([ferry], hands=("red blue green white", ""), ruleset="nordic")
    assert table.payments() == {"1 red"}
    table.claim(1)
    assert table.moves() == ["substitute green", "substitute blue", "substitute white"]
    table.play("substitute", "substitute", "substitute")
    assert (table.seen()["owners"], table.seen()["hand"]) == ([0], {})


def test_substitutes_must_all_be_in_hand():
    ferry = route("A B 2 red", locomotives=1)
    assert not Table([ferry], hands=("red blue green", ""), ruleset="nordic").payments()


def test_any_four_cards_stand_for_one_on_a_long_haul():
    haul = route("A B 9 red", special="long-haul")
    table = Table([haul], hands=("red " * 8 + "blue green * *", ""), ruleset="nordic")
    assert table.payments() == {"8 red"}
    table.claim(1)
    table.play(*["substitute"] * 4)
    assert table.seen()["players"][0]["route_points"] == 27


def test_stations_cost_one_two_and_three_cards_and_need_a_free_city():
    table = Table(["A B 9", "C D 9"], hands=("red " * 7, "blue"), ruleset="europe")
    for city, cost in zip("ABC", (1, 2, 3), strict=True):
        table.play(f"build a station in {city} with {cost} red")
        assert table.moves(f"build a station in {city}") == []
        table.draw_two()
    assert table.moves("build") == []


def test_an_illegal_action_gives_its_reason():
    table = Table(DOUBLE, hands=("red", "red"))
    first, second = (table.state.parse_action(table.moves(f"claim track {n}")[0]) for n in (1, 2))
    table.state.apply(first)
    with pytest.raises(IllegalAction, match="is taken"):
        table.state.apply(first)
    with pytest.raises(IllegalAction, match="closes the other"):
        table.state.apply(second)
