"""A map for any shipped ruleset, worked out from its settings, so a new one needs no entry here."""

import json
from itertools import cycle
from pathlib import Path

from mapkit.documents import shipped
from mapkit.documents.json.source import Source
from mapkit.maps.load import load_map, load_source
from mapkit.maps.validation.run import Validation

SIDE = 6


def map_for_ruleset(name, variants=()):
    validation = Validation(Source.read(shipped.rulesets()[name]))
    if validation.family.name == "routes":
        data = _route_map(validation.check(variants).rules)
    else:
        examples = (load_map(example) for example in shipped.examples())
        own = [example for example in examples if example.family is validation.family]
        data = max(own, key=lambda example: max(example.player_counts)).source.data
    text = json.dumps(data | {"ruleset": name, "rules": {}})
    return load_source(Source.parse(text, Path("map.json")), variants)


def _route_map(by_players):
    """A grid with every colour, special cost and deck of the rules, and something of each award."""
    rules = by_players[max(by_players)]
    colors = cycle([*rules.cards.colors, "gray"])
    lengths = cycle(sorted(map(int, rules.route_points))[:3])
    specials = cycle([None, None, None, *rules.specials])
    grid = [[f"Town {row}-{column}" for column in range(SIDE)] for row in range(SIDE)]
    lanes = [*grid, *zip(*grid, strict=True)]
    pairs = [(lane[at], lane[at + 1]) for lane in lanes for at in range(SIDE - 1)]
    length_of = {pair: next(lengths) for pair in pairs}
    routes = [
        {"from": a, "to": b, "length": length_of[a, b], "color": next(colors)}
        | {
            "special": next(specials),
            "locomotives": int(index % 9 == 8 and rules.cards.locomotives > 0),
        }
        for index, (a, b) in enumerate(pairs + pairs[::4])
    ]
    journeys = cycle((lane[at], lane[at + 2]) for lane in lanes for at in range(SIDE - 2))
    decks = dict.fromkeys(deck for each in by_players.values() for deck in each.tickets.decks)
    tickets = [
        dict(zip(("from", "to"), next(journeys), strict=True), points=4, deck=deck)
        for deck in decks
        for _ in range(60)
    ]
    if all(each.problem_tickets for each in by_players.values()):
        tickets += [{"problem": "Snow.", "deck": deck} for deck in decks for _ in range(3)]
    return {
        "name": "Grid",
        "cities": [{"name": name, "marked": name in grid[2]} for row in grid for name in row],
        "routes": routes,
        "countries": [{"name": "Abroad", "ends": grid[-1][:2]}],
        "districts": [{"name": "Centre", "cities": grid[2][2:4], "points": 3}],
        "bonus_lines": [{"name": "Main line", "via": grid[1][:3], "awards": [5]}],
        "tickets": tickets,
    }
