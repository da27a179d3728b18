"""How often a planted fault heads the findings, and how often `compare` cries wolf.

python benchmarks/findings.py [MAP...]
"""

import copy
import random
import sys
from dataclasses import replace
from itertools import combinations

import networkx as nx

from mapkit.documents.errors import MapkitError
from mapkit.games.routes.network import Network
from mapkit.maps.load import load_map, load_source
from mapkit.maps.simulate import simulate
from mapkit.tasks.compare import compare

TRIALS = 4
GAMES = 1_000


def overpaid_ticket(data, network, dice):
    index = dice.choice([i for i, ticket in enumerate(data["tickets"]) if "to" in ticket])
    ticket = data["tickets"][index]
    ticket["points"] = 3 * network.distance(ticket["from"], ticket["to"])
    return f"/tickets/{index}"


def region_behind_one_track(data, network, dice):
    """Three or four cities, which three tickets or more lead to, lose all ways in but one."""
    while True:
        start = dice.choice(list(network.graph))
        region = set(list(nx.bfs_tree(network.graph, start))[: dice.choice((3, 4))])
        rest = network.graph.subgraph(set(network.graph) - region)
        if nx.is_connected(rest) and len(crossing(data["tickets"], region)) >= 3:
            break
    ways_in = crossing(data["routes"], region)
    data["routes"] = [route for route in data["routes"] if route not in ways_in]
    data["routes"].append(dice.choice(ways_in))
    return f"/routes/{len(data['routes']) - 1}"


def crossing(entries, region):
    return [e for e in entries if "to" in e and (e["from"] in region) != (e["to"] in region)]


def route_to_nowhere(data, network, dice):
    data["cities"].append({"name": "Nowhere"})
    return add_route(data, dice.choice(list(network.graph)), "Nowhere", dice.randint(1, 4))


def long_way_round(data, network, dice):
    """The longest kind of route, between the nearest cities that have none."""
    apart = [pair for pair in combinations(network.graph, 2) if pair not in network.graph.edges]
    start, end = dice.choice(sorted(apart, key=lambda pair: network.distance(*pair))[:5])
    return add_route(data, start, end, max(6, network.distance(start, end) + 2))


def add_route(data, start, end, length):
    data["routes"].append({"from": start, "to": end, "length": length})
    return f"/routes/{len(data['routes']) - 1}"


def shuffled(data, network, dice):
    for entries in ("cities", "routes", "tickets"):
        dice.shuffle(data[entries])


def edited(loaded, edit, dice):
    """An edit that leaves the map unplayable, as by cutting a bonus line, is tried afresh."""
    for _ in range(100):
        data = copy.deepcopy(loaded.source.data)
        pointer = edit(data, Network(loaded.map), dice)
        try:
            return load_source(replace(loaded.source, data=data)), pointer
        except MapkitError as error:
            refusal = error
    raise refusal


def trials(loaded, edit):
    for trial in range(TRIALS):
        players = loaded.player_counts[trial % len(loaded.player_counts)]
        yield players, trial, *edited(loaded, edit, random.Random(trial))


def on_top(loaded, plant):
    hits = 0
    for players, seed, planted, pointer in trials(loaded, plant):
        findings = simulate(planted, players, games=GAMES, seed=seed).findings()
        hits += bool(findings) and pointer in findings[0].pointers
    return hits


def quiet(loaded):
    return sum(
        not compare(loaded, same, players, games=GAMES, seed=seed).moved()
        for players, seed, same, _ in trials(loaded, shuffled)
    )


def main(names):
    plants = (overpaid_ticket, region_behind_one_track, route_to_nowhere, long_way_round)
    print(f"Out of {TRIALS} trials of {GAMES:,} games:")
    print(f"{'':20}", *(plant.__name__ for plant in plants), "quiet_when_shuffled", sep="  ")
    for name in names:
        loaded = load_map(name)
        hits = [f"{on_top(loaded, plant):{len(plant.__name__)}}" for plant in plants]
        print(f"{loaded.map.name:20.20}", *hits, f"{quiet(loaded):19}", sep="  ", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or ["rydsgard", "oresund-runt"])
