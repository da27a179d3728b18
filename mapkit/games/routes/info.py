"""Counts and structure."""

from collections import Counter
from typing import Any

import networkx as nx

from mapkit.games.routes.model.decks import tickets_in_play
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import GRAY
from mapkit.games.routes.network import Network


def info(loaded: LoadedRoutes) -> dict[str, Any]:
    map, routes = loaded.map, loaded.map.routes
    tickets = tickets_in_play(map, loaded.rules.values()).values()
    graph = Network(map).graph
    spaces = dict.fromkeys([*loaded.rules[max(loaded.rules)].cards.colors, GRAY], 0)
    for route in routes:
        spaces[route.color] += route.length
    lengths = Counter(route.length for route in routes)
    every = loaded.rules.values()
    return {
        "cities": len(map.cities),
        "routes": len(routes),
        "spaces": sum(spaces.values()),
        "tickets": len(tickets),
        "city_pairs": graph.number_of_edges(),
        "doubles": sum(len(graph.edges[pair]["tracks"]) > 1 for pair in graph.edges),
        "ferries": sum(route.locomotives > 0 for route in routes),
        "specials": dict(Counter(route.special for route in routes if route.special)),
        "connected_pieces": nx.number_connected_components(graph),
        "routes_by_length": {str(length): lengths[length] for length in sorted(lengths)},
        "spaces_by_color": spaces,
        "tickets_by_deck": dict(Counter(ticket.deck for ticket in map.tickets)),
        "problem_tickets": sum(ticket.problem is not None for ticket in tickets),
        "bonus_lines": [line.name for line in map.bonus_lines],
        "countries": [country.name for country in map.countries],
        "districts": [district.name for district in map.districts],
        "regions": dict(Counter(city.region for city in map.cities if city.region)),
        "tags": dict(Counter(tag for e in (*map.cities, *routes, *tickets) for tag in e.tags)),
        "offers": dict(Counter(name for route in routes for name in route.offers)),
        "tokens": {city.name: city.tokens for city in map.cities if city.tokens},
        "counters": list(dict.fromkeys(name for rules in every for name in rules.counters)),
        "on_claim": list(dict.fromkeys(name for rules in every for name in rules.on_claim)),
        "awards": list(dict.fromkeys(name for rules in every for name in rules.scoring)),
    }
