"""For each primitive, a planner that knows a weighty rule against one that is blind to it.

Usage: python benchmarks/own_rules.py MAP [GAMES [RULE...]]

The blind planner obeys the rule, and gives it no weight. The map gets tags, regions, amounts,
offers and tokens by a fixed pattern, and is played under `classic` by two players.
"""

import json
import sys
from pathlib import Path

from mapkit.documents.json.source import Source
from mapkit.games.routes.bots.planner import Planner
from mapkit.games.routes.bots.style import Style
from mapkit.games.routes.network import Network
from mapkit.maps.load import load_map, load_source

SOME, FIRMS = {"tag": "some"}, ("a", "b", "c")
# Two players seldom fail a ticket or lose a way, so these weigh only with two against two.
RISKY = {"trains": 28, "tickets": {"setup": {"deal": {"regular": 5}, "keep": 1}}}
CROWDED = ("failed_tickets", "penalty", "stations_left", "pay, no award")


def award(count, **keys):
    return {"scoring": {"prize": {"count": count, **keys}}}


def claim(counters=None, **keys):
    return {"on_claim": {"twist": keys}, "counters": counters or {}}


def majorities(**counter):
    awards = {f: {"count": "counter", "of": f, "by_rank": [15], "ties": "earliest"} for f in FIRMS}
    return {"counters": {firm: {"stock": 9, **counter} for firm in FIRMS}, "scoring": awards}


def rules_to_try(line):
    coins, loans = {"coins": {"start": 25}}, {"coins": {"start": 30, "instead": "loans"}}
    savings = award("counter", of="coins", each=2)
    return {
        "routes, each": award("routes", where=SOME, each=6),
        "routes, by_rank": award("routes", where=SOME, by_rank=[40]),
        "routes, first": award("routes", where=SOME, first=[40], at_least=4),
        "routes, below zero": award("routes", where=SOME, each=-8),
        "spaces, table": award("spaces", where=SOME, table=[n * n // 8 for n in range(1, 25)]),
        "longest_path": award("longest_path", by_rank=[40]),
        "longest_path, where": award("longest_path", where={"length": [1, 2]}, each=4),
        "cities": award("cities", where=SOME, each=8),
        "cities, best_network": award("cities", within="best_network", by_rank=[40]),
        "monopolies": award("monopolies", each=20),
        "regions": award("regions", within="each_network", table=[0, 2, 6, 12, 24, 40, 60, 80]),
        "tickets": award("tickets", where=SOME, each=15),
        "failed_tickets": award("failed_tickets", each=-60) | RISKY,
        "grand_tours": award("grand_tours", each=20),
        "problem_tickets": award("problem_tickets", each=20)
        | {"problem_tickets": {"points": [-5]}},
        "link": award("link", between=["near", "far"], first=[40, 10]),
        "group": award("group", where={"tag": "three"}, each=35),
        "line": award("line", via=line, first=[35, 10]),
        "trains_left": award("trains_left", each=5),
        "stations_left": award("stations_left", each=25)
        | {"stations": {"count": 3, "costs": [1, 1, 1], "unbuilt_points": 0}},
        "none": award("routes", where={"tag": "rare"}, each=1, none=-30),
        "extra_cards": claim(where=SOME, extra_cards=4),
        "extra_trains": claim(where=SOME, extra_trains=8),
        "points": claim(where=SOME, points=8),
        "draw": claim(where=SOME, draw=4),
        "gain, counter": claim(coins, where=SOME, gain={"coins": 4}) | savings,
        "pay": claim(coins, pay={"coins": "amount"}, pay_to="twin") | savings,
        "pay, no award": claim({"coins": {"start": 8}}, where=SOME, pay={"coins": 4}),
        "instead, unless": claim(loans | {"loans": {}}, pay={"coins": "amount"})
        | award("counter", of="coins", by_rank=[40], rank_zero=True, unless="loans"),
        "shared, while": claim(
            {"fast": {"stock": 16}}, where=SOME, shared=True, gain={"fast": 1}, **{"while": "fast"}
        ),
        "offers": majorities(secret=True),
        "tokens": majorities(),
        "kinds": {"counters": majorities()["counters"]}
        | award("kinds", of=FIRMS, table=[0, 0, 40]),
        "penalty": RISKY,
        "penalty of 0": RISKY,
        "via": {},
    }


def marked(loaded, name):
    """The map's data, with what the rule of this name needs."""
    data = json.loads(json.dumps(loaded.source.data))
    network, names = Network(loaded.map), [city.name for city in loaded.map.cities]
    start = max(names, key=lambda city: network.distance(names[0], city))
    by_distance = sorted(names, key=lambda city: network.distance(start, city))
    for city in data["cities"]:
        rank = by_distance.index(city["name"])
        picks = {"some": rank % 4 == 1, "near": rank < 3, "far": rank >= len(names) - 4}
        picks["three"] = rank in (6, 12, 18)
        city["tags"] = [tag for tag, has in picks.items() if has]
        city |= {"region": f"region {8 * rank // len(names)}"}
        city |= {"tokens": 1} if name == "tokens" and rank % 3 else {}
    for index, route in enumerate(data["routes"]):
        route["tags"] = ["some"] * (index % 4 == 1) + ["rare"] * (index % 25 == 2)
        route["amount"] = 1 + index % 4
        if name in ("offers", "kinds") and index % (3 if name == "offers" else 9) == 0:
            route["offers"] = [FIRMS[index // 9 % 3], FIRMS[index // 18 % 3]][: 1 + index % 2]
    for index, ticket in enumerate(data["tickets"]):
        ticket["tags"] = ["some"] * (index % 3 == 0)
        if name.startswith("penalty"):
            ticket["penalty"] = 60 * (index % 2) if name == "penalty" else 0
        if name == "via":
            ticket["via"] = [next(c for c in names[index % 9 :] if c not in ticket.values())]
    data["tickets"] += [{"problem": "Snow."}] * 8 * (name == "problem_tickets")
    return data | {"ruleset": "classic"}, network.path(by_distance[6], by_distance[18])


def with_rule(loaded, name):
    data, line = marked(loaded, name)
    data["rules"] = {"awards": {"longest_path": None}} | rules_to_try(line)[name]
    return load_source(Source.parse(json.dumps(data), Path("map.json")))


def contest(loaded, games, bots):
    """The wins and the mean lead of the bots at even places. Each deal is played from two seats."""
    runner, wins, lead = loaded.family.runner(loaded.game(len(bots))), 0, 0
    for number in range(games):
        shift = number % 2
        state = runner.play(bots[shift:] + bots[:shift], number // 2)
        winners, scores = state.winners(), state.scores()
        lead += (sum(scores[shift::2]) - sum(scores[1 - shift :: 2])) * 2 / len(bots)
        wins += sum(seat % 2 == shift for seat in winners) / len(winners)
    return wins / games, lead / games


def main(map, games="2000", *names):
    loaded, games = load_map(map), int(games)
    print(f"Wins and lead of the one that knows the rule; noise is ±{0.98 / games**0.5:.1%} at 95%")
    for name in names or rules_to_try([]):
        players = 4 if name in CROWDED else 2
        bots = [Planner(Style(is_blind=seat % 2)) for seat in range(players)]
        wins, lead = contest(with_rule(loaded, name), games, bots)
        print(f"{name:<24}{wins:>7.1%}{lead:>+7.1f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
