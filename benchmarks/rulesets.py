"""Planner games a second under each shipped route ruleset, beside `classic` on the same map.

Usage: python benchmarks/rulesets.py MAP

The map is given what each ruleset scores: amounts, tags, regions, offers, tokens and tunnels. It
keeps its colours.
"""

import json
import sys
from pathlib import Path
from statistics import median
from time import process_time

from own_rules import marked

from mapkit.documents import shipped
from mapkit.documents.json.source import Source
from mapkit.maps.load import load_map, load_source

GAMES, ROUNDS = 100, 5


def under(loaded, name):
    pieces = {"cards": {"colors": loaded.rules[2].cards.colors}}
    data = marked(loaded, "")[0] | {"ruleset": name, "rules": pieces}
    rules = load_source(Source.parse(json.dumps(data), Path("map.json")), draft=True).rules[2]
    stocks = [counter for counter, each in rules.counters.items() if each.stock]
    tags = [entry.where.tag for entry in rules.on_claim.values() if entry.where and entry.where.tag]
    # Stocks that no claim gives out are shares if they are secret, and otherwise tokens.
    are_shares = any(rules.counters[counter].secret for counter in stocks)
    for index, route in enumerate(data["routes"]):
        route["tags"] = tags * (index % 5 == 0)
        route["offers"] = stocks[index % 7 :][:3] if are_shares else []
        if rules.specials and index % 6 == 0:
            route["special"] = next(iter(rules.specials))
    for index, city in enumerate(data["cities"]):
        city |= {
            "marked": index % 3 == 0,
            "tokens": int(bool(stocks) and not are_shares and not tags),
        }
    loaded = load_source(Source.parse(json.dumps(data), Path("map.json")), draft=True)
    return loaded.family.runner(loaded.game(2)), [loaded.family.bots()["planner"]() for _ in "ab"]


def seconds(runner, bots):
    start = process_time()
    for seed in range(GAMES):
        runner.observe(runner.play(bots, seed))
    return process_time() - start


def main(map):
    loaded = load_map(map)
    classic = under(loaded, "classic")
    print("Ruleset          Times as slow as classic")
    for name, path in shipped.rulesets().items():
        if json.loads(path.read_bytes())["game"] == "routes":
            own = under(loaded, name)
            ratio = median(seconds(*own) / seconds(*classic) for _ in range(ROUNDS))
            print(f"{name:<17}{ratio:.1f}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
