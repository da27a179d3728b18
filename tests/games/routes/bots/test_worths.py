"""The planner values rules by their primitives. `benchmarks/own_rules.py` measures by how much."""

import pytest

from mapkit.games.routes.bots.fixed_worths import cannot_value
from tests.games.routes.bots.test_planner import choice, with_ticket
from tests.games.routes.support import Table, draft, route, ticket

NORTH = {"tag": "north"}
SHARES = {"a": {"stock": 5}, "b": {"stock": 5}}
# Two ways from A to C that are alike but for the rule.
WAYS = [route("A N 2 red", tags=["north"]), "N C 2 red", "A S 2 red", "S C 2 red"]


def claims_north(rules, routes=WAYS, **more):
    hands = ("red red red red red red red", "")
    table = with_ticket(routes, "A C 4", {"trains": 8} | rules, hands=hands, **more)
    return "N" in choice(table).split("(")[1]


def award(count, **keys):
    return {"scoring": {"prize": {"count": count, **keys}}}


def twist(**keys):
    return {"on_claim": {"twist": {"where": NORTH, **keys}}}


COINS = {"counters": {"coins": {"start": 9}}} | award("counter", of="coins", each=2)


@pytest.mark.parametrize(
    ("rules", "is_good"),
    [
        (award("routes", where=NORTH, each=5), True),
        (award("routes", where=NORTH, each=-5), False),
        (award("spaces", where=NORTH, by_rank=[20]), True),
        (award("routes", where=NORTH, first=[20]), True),
        (award("routes", where=NORTH, each=0, none=-20), True),
        (award("cities", where=NORTH, each=8), True),
        (award("line", via=["A", "N", "C"], each=20), True),
        (twist(points=5), True),
        (twist(points=-5), False),
        (twist(draw=3), True),
        (twist(extra_cards=3), False),
        (twist(extra_trains=5), False),
        (twist(gain={"coins": 3}) | COINS, True),
        (twist(pay={"coins": 3}) | COINS, False),
    ],
)
def test_it_takes_the_way_that_the_rules_favour(rules, is_good):
    assert claims_north(rules, cities={"N": {"tags": ["north"]}}) == is_good


@pytest.mark.parametrize("stop", "NS")
def test_it_goes_by_way_of_a_tickets_stop(stop):
    table = with_ticket(WAYS, ticket("A C 4", via=[stop]), hands=("red red red red", ""))
    assert stop in choice(table).split("(")[1]


@pytest.mark.parametrize("firm", SHARES)
def test_it_chooses_the_share_that_pays(firm):
    rules = {"counters": SHARES} | award("counter", of=firm, by_rank=[10])
    table = Table([route("A B 1", offers=["a", "b"]), "B C 2"], hands=("red", ""), rules=rules)
    table.claim(1)
    assert choice(table) == f"choose {firm}"


@pytest.mark.parametrize(("points", "is_valued"), [(10, True), (-10, False)])
def test_it_knows_that_it_cannot_steer_clear_of_a_goal(points, is_valued):
    tables = draft(WAYS, rules=award("line", via=["A", "N"], each=points)).game(2).tables
    assert [cannot_value(each) for each in tables.awards] == [False, False, not is_valued]
