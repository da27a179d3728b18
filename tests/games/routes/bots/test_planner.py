import pytest

import mapkit
from mapkit.compiled import runs_interpreted
from mapkit.documents import shipped
from mapkit.maps.load import load_map
from tests.games.routes.support import Table, route

ONE_EACH = {
    "tickets": {"setup": {"deal": {"regular": 1}, "keep": 1}},
    "awards": {"longest_path": 0},
}
needs_speed = pytest.mark.skipif(runs_interpreted("routes"), reason="needs the compiled engine")
ROUTE_MAPS = [name for name in shipped.examples() if load_map(name).family.name == "routes"]


def choice(table, bot="planner"):
    player = table.loaded.family.bots()[bot]()
    player.start(1)
    return table.state.action_name(player.choose(table.state.view(table.state.current_player)))


def with_ticket(routes, ticket, rules=None, **more):
    table = Table(routes, tickets=[ticket, ticket], rules=ONE_EACH | (rules or {}), **more)
    table.play("keep", "keep")
    return table


def test_it_keeps_tickets_that_share_a_way_and_rejects_one_that_does_not():
    routes = ["A B 3", "B C 3", "C X 6", "X Y 2", "Y Z 2"]
    table = Table(routes, tickets=["A C 6", "X Z 3", "A B 3", *["A B 1"] * 3])
    assert choice(table) == "keep ticket 1 (A-C), ticket 3 (A-B)"


def test_it_takes_the_colour_that_its_plan_needs():
    table = with_ticket(["A B 4 red", "B C 4 blue"], "A B 4", row="blue blue red blue green")
    assert choice(table) == "take red from slot 3"


def test_it_claims_the_track_that_has_no_detour_first():
    routes = ["A B 2 red", "A X 1", "X B 2", "B C 2 blue"]
    table = with_ticket(routes, "A C 4", hands=("red red blue blue", ""))
    assert choice(table).startswith("claim track 4")


def test_it_replans_when_its_way_is_taken():
    routes = ["A B 1 red", "A C 2 blue", "C B 2 green"]
    table = with_ticket(routes, "A B 9", hands=("blue blue", "red"))
    bot = table.loaded.family.bots()["planner"]()
    bot.choose(table.state.view(0))
    table.draw_two()
    table.claim(1)
    assert table.state.action_name(bot.choose(table.state.view(0))).startswith("claim track 2")


def test_it_builds_a_station_when_it_is_cut_off():
    table = with_ticket(["A B 1", "B C 9"], "A B 9", hands=("", "red"), ruleset="europe")
    table.draw_two()
    table.claim(1)
    assert choice(table).startswith("build a station")


def test_it_waits_for_a_spare_card_before_it_tries_a_tunnel():
    routes = [route("A B 2 red", special="tunnel")]
    table = with_ticket(routes, "A B 9", hands=("red red", ""), row="red", ruleset="europe")
    assert choice(table).startswith("take red")


def test_it_takes_a_face_up_locomotive_for_a_ferry():
    table = with_ticket([route("A B 3", locomotives=2)], "A B 9", hands=("red", ""), row="*")
    assert choice(table).startswith("take locomotive")


def test_on_its_last_turn_it_finishes_a_ticket_rather_than_take_a_longer_route():
    routes = ["A B 1 red", "C D 3 blue", "E F 4"]
    hands = ("red blue blue blue", "green " * 4)
    table = with_ticket(routes, "A B 9", {"trains": 6}, hands=hands)
    table.draw_two()
    table.claim(3)
    assert choice(table).startswith("claim track 1")


def test_it_keeps_three_problem_tickets_together_and_not_one_alone():
    problem = {"problem": "Snow."}
    three = Table(tickets=[problem] * 3 + ["A B 1"] * 30, ruleset="rydsgard")
    one = Table(tickets=[problem] + ["A B 1"] * 30, ruleset="rydsgard")
    assert (choice(three).count("problem"), choice(one).count("problem")) == (3, 0)


@pytest.mark.parametrize(
    "bonus",
    [
        {"bonus_lines": [{"name": "Line", "via": ["A", "B"], "awards": [10]}]},
        {"districts": [{"name": "Mid", "cities": ["A", "B"], "points": 10}], "ruleset": "london"},
    ],
)
def test_it_goes_for_a_bonus_that_pays_for_its_tracks(bonus):
    table = Table(["A B 1 blue", "C D 3 green"], hands=("blue green green green", ""), **bonus)
    assert choice(table).startswith("claim track 1")


def test_it_closes_a_ring_for_a_grand_tour():
    routes = ["A B 1 red", "A C 1 blue", "C B 1 blue", "D E 2 green"]
    rules = {"awards": {"grand_tours": [20]}}
    table = with_ticket(routes, "A B 1", rules, hands=("red blue blue green green", ""))
    table.claim(1)
    table.draw_two()
    assert choice(table).endswith("1 blue")


def test_the_blocker_takes_the_link_between_a_rivals_networks():
    routes = ["A B 1 red", "B C 1 blue", "C D 1 red", "E F 6 green"]
    table = Table(routes, hands=("red red", "blue"))
    table.claim(1)
    table.draw_two()
    table.claim(3)
    assert choice(table, "blocker").startswith("claim track 2")
    assert not choice(table, "planner").startswith("claim")


@needs_speed
@pytest.mark.parametrize("name", ROUTE_MAPS)
def test_it_completes_most_tickets_on_every_shipped_map(name):
    assert mapkit.simulate(name, games=200, jobs=1)["ticket_completion"] >= 0.8


@needs_speed
def test_the_styles_differ_in_how_many_tickets_they_keep():
    def kept(bot):
        figures = mapkit.simulate("oresund-runt", 2, games=100, bots=[bot], jobs=1)
        return sum(ticket["kept"] for ticket in figures["tickets"])

    assert kept("builder") < kept("planner") < kept("collector")
