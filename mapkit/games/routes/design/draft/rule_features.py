"""Gives a draft what its ruleset needs besides routes and journeys, so that no rule lies idle."""

import json
from pathlib import Path
from random import Random

import networkx as nx

from mapkit.documents.wording import counted
from mapkit.games.routes.design.proposal import Change, Json
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.network import Network

_SPECIAL_SHARE = 0.15
# Where special routes are the only use for locomotives, a map needs more of them.
_SPECIAL_SHARE_FOR_LOCOMOTIVES = 0.3
_MARKED_SHARE = 0.5
_DISTRICT_SIZE = 3
_JOURNEYS_A_PROBLEM = 5


def add_rule_features(loaded: LoadedRoutes, data: Json, seed: int) -> list[Change]:
    """Add to `data`, which is a copy of the loaded map's."""
    rules, chance = loaded.rules[max(loaded.rules)], Random(seed)
    network = Network(loaded.map)
    changes = _special_routes(data, rules, network, chance)
    if rules.awards.marked_cities and not any(city.marked for city in loaded.map.cities):
        changes.append(_mark_cities(data, network))
    if rules.awards.districts:
        changes.append(_districts(data, network))
    if rules.problem_tickets:
        changes.append(_problem_tickets(data, chance))
    return changes


def _special_routes(
    data: Json, rules: RouteRules, network: Network, chance: Random
) -> list[Change]:
    """Costs that turn cards over lie together, as tunnels do in a range of hills."""
    name = next((name for name, special in rules.specials.items() if special.reveal), None)
    if name is None:
        return []
    share = _SPECIAL_SHARE if rules.locomotives.wild_on_routes else _SPECIAL_SHARE_FOR_LOCOMOTIVES
    graph = network.graph
    hops = nx.single_source_shortest_path_length(graph, chance.choice(list(graph)))
    dry = [
        e for e in graph.edges if "locomotives" not in data["routes"][graph.edges[e]["tracks"][0]]
    ]
    dry.sort(key=lambda ends: hops[ends[0]] + hops[ends[1]] + 4 * chance.random())
    chosen = dry[: round(share * len(dry))]
    for ends in chosen:
        for track in graph.edges[ends]["tracks"]:
            data["routes"][track]["special"] = name
    why = "the rules have them; they are placed by chance, so move them to where they belong"
    return [Change(f'{counted(len(chosen), "route")} with the cost "{name}"', why)]


def _mark_cities(data: Json, network: Network) -> Change:
    ranked = sorted(data["cities"], key=lambda city: network.graph.degree[city["name"]])
    marked = ranked[: round(_MARKED_SHARE * len(ranked))]
    for city in marked:
        city["marked"] = True
    why = "the rules score them, and the towns with the fewest routes need the visitors"
    return Change(counted(len(marked), "marked city", "marked cities"), why)


def _districts(data: Json, network: Network) -> Change:
    """Groups of neighbours, taken from the edge of the map inward so that few are left over."""
    left = network.graph.copy()
    districts = []
    while left:
        cities = [min(left, key=lambda city: left.degree[city])]
        spaces = 0
        while len(cities) < _DISTRICT_SIZE:
            steps = [(left[a][b]["length"], b) for a in cities for b in left[a] if b not in cities]
            if not steps:
                break
            length, city = min(steps)
            cities.append(city)
            spaces += length
        left.remove_nodes_from(cities)
        if spaces:
            districts.append({"name": cities[0], "cities": cities, "points": spaces})
    data["districts"] = districts
    why = "the rules score them; each is worth the spaces that join it"
    return Change(counted(len(districts), "district"), why)


def _problem_tickets(data: Json, chance: Random) -> Change:
    news = json.loads(Path(__file__).with_name("news.json").read_bytes())
    count = min(len(news), len(data["cities"]), len(data["tickets"]) // _JOURNEYS_A_PROBLEM)
    for item, city in zip(news, chance.sample(data["cities"], count), strict=False):
        words = {language: text.format(town=city["name"]) for language, text in item.items()}
        data["tickets"].append({"problem": words})
    return Change(counted(count, "problem ticket"), "the rules have them; write your own news")
