"""Seeded route maps and rules that mix every block, with extreme settings among them."""

import json
import random
from functools import cache
from itertools import combinations
from pathlib import Path

from mapkit.documents.errors import InvalidFile
from mapkit.documents.json.source import Source
from mapkit.maps.load import load_source

COLORS = ["red", "orange", "yellow", "green", "blue", "purple", "white", "black"]


@cache
def valid_map(seed):
    """The first map from this seed that has no errors."""
    rng = random.Random(seed)
    for _ in range(200):
        try:
            return load_source(Source.parse(json.dumps(any_map(rng)), Path("map.json")))
        except InvalidFile:
            continue
    raise AssertionError("the generator makes no valid maps")


def any_rules(rng, colors):
    def coin():
        return rng.random() < 0.5

    def maybe(value):
        return value if coin() else None

    def deal(decks):
        counts = {deck: rng.randint(1, 3) if deck == "regular" else 1 for deck in decks}
        return {"deal": counts, "keep": rng.randint(0, 1), "rejects": rng.choice(["under", "out"])}

    row = rng.choice([0, 2, 5, 5])
    return {
        "players": {"min": rng.choice([1, 2, 2]), "max": rng.choice([2, 3, 4, 8])},
        "trains": rng.randint(9, 18),
        "cards": {
            "colors": dict.fromkeys(COLORS) | {color: rng.choice([5, 8, 12]) for color in colors},
            "locomotives": rng.choice([2, 4, 14, 30]),
            "hand": rng.randint(0, 3),
            "draw": rng.choice([1, 2, 2, 3]),
        },
        "face_up": {
            "size": row,
            "locomotive_takes_turn": coin(),
            "redeal_at": maybe(rng.randint(1, row)) if row else None,
        },
        "locomotives": {
            "wild_on_routes": coin(),
            "wild_on_ferries": coin(),
            "wild_on_stations": coin(),
            "ferry_substitute": maybe(3),
        },
        "doubles": {"open_from": rng.randint(2, 5), "open_on_bonus_lines": coin()},
        "specials": {
            name: {
                "reveal": rng.choice([0, 1, 3, 6]),
                "revealed_locomotives_count": coin(),
                "locomotives_wild": maybe(coin()),
                "substitute": maybe(rng.randint(2, 4)),
            }
            for name in ("pass", "toll")
        },
        "tickets": {"setup": deal(["regular", "long"]), "draw": deal(["regular"])},
        "problem_tickets": {"points": [-4, -8, 10], "last_is_each": coin()},
        "stations": maybe({"count": rng.randint(0, 3), "costs": [1, 2, 3], "unbuilt_points": 4}),
        "awards": {
            "longest_path": maybe(10),
            "most_tickets": maybe(15),
            "grand_tours": maybe([5, 10, 20]),
            "marked_cities": maybe(2),
            "districts": coin(),
        },
        "tie_breaks": rng.sample(["most_tickets", "fewest_stations", "longest_path"], 2),
        "ending": {"trains": rng.randint(0, 3), "idle_rounds": rng.choice([2, 20])},
    }


def any_map(rng):
    colors = rng.sample(COLORS, rng.randint(1, 8))
    inland = [f"Town {letter}" for letter in "ABCDEFGHIJ"[: rng.randint(4, 10)]]
    pairs = [(inland[n - 1], inland[n]) for n in range(len(inland))]
    pairs += rng.choices(list(combinations(inland, 2)), k=rng.randint(2, 12))
    pairs += [(rng.choice(inland), end) for end in ("North", "North", "South", "Cape", "Cape")]

    def track(start, end):
        length = rng.choice([1, 1, 2, 2, 3, 4])
        entry = {"from": start, "to": end, "length": length, "color": rng.choice([*colors, "gray"])}
        if rng.random() < 0.2:
            entry["locomotives"] = rng.randint(1, min(2, length))
        if rng.random() < 0.3:
            entry["special"] = rng.choice(["pass", "toll"])
        return entry

    def ticket():
        start, *ends = rng.sample([*inland, "Abroad", "Cape"], 3)
        kind = rng.random()
        if kind < 0.15:
            return {"problem": "Snow."}
        if kind < 0.3:
            goals = [{"to": end, "points": rng.randint(1, 9)} for end in ends]
            return {"from": start, "destinations": goals}
        return {"from": start, "to": ends[0], "points": rng.randint(1, 12)}

    return {
        "name": "Generated",
        "ruleset": "classic",
        "rules": any_rules(rng, colors),
        "cities": [
            *({"name": name, "marked": rng.random() < 0.3} for name in [*inland, "North", "South"]),
            {"name": "Cape", "dead_end": True},
        ],
        "routes": [track(*pair) for pair in pairs],
        "countries": [{"name": "Abroad", "ends": ["North", "South"]}],
        "districts": [{"name": n, "cities": rng.sample(inland, 3), "points": 5} for n in "PQ"],
        "bonus_lines": [
            {"name": f"Line {n}", "via": inland[n : n + 3], "awards": [10, 5]} for n in range(2)
        ],
        "tickets": [ticket() for _ in range(rng.randint(10, 30))]
        + [ticket() | {"deck": "long"} for _ in range(rng.choice([0, 8]))],
    }


TAGS = ["north", "coast", "old"]
PLAIN_COUNTS = ["longest_path", "monopolies", "group", "trains_left", "stations_left"]
PLAIN_COUNTS += ["tickets", "failed_tickets", "grand_tours", "problem_tickets"]


@cache
def map_with_own_rules(seed):
    """The first map from this seed that has no errors, with a random mix of every primitive."""
    rng = random.Random(seed)
    for _ in range(300):
        try:
            data = with_own_rules(any_map(rng), rng)
            return load_source(Source.parse(json.dumps(data), Path("map.json")))
        except InvalidFile:
            continue
    raise AssertionError("the generator makes no valid maps")


def with_own_rules(data, rng):
    def some(choices, share=0.4):
        return [choice for choice in choices if rng.random() < share]

    stocked = {
        name: {"stock": rng.choice([1, 3, 9]), "secret": rng.random() < 0.4} for name in "abc"
    }
    coins = {"start": rng.randint(2, 9), "secret": rng.random() < 0.3}
    coins |= {"instead": rng.choice([None, "loans", "loans", "c"]), "stock": rng.choice([None, 80])}
    counters = {"coins": coins, "loans": {}, **stocked}
    has_tokens = rng.random() < 0.5
    for key in ("cities", "routes", "tickets"):
        for index, entry in enumerate(data[key]):
            entry["tags"] = [TAGS[index]] if index < len(TAGS) else some(TAGS)
    for city in data["cities"]:
        city |= {"region": rng.choice("XYZ"), "tokens": rng.randint(0, 2) * has_tokens}
    data["cities"][0]["region"] = "X"
    for route in data["routes"]:
        route |= {"amount": rng.randint(0, 2), "offers": some("ab", 0.3)}
    for ticket in some((t for t in data["tickets"] if "points" in t), 0.3):
        others = [c["name"] for c in data["cities"][:4] if c["name"] not in ticket.values()]
        ticket |= rng.choice([{"penalty": rng.randint(0, 20)}, {"via": others[:1]}])
    rules = data["rules"]
    rules["counters"] = counters
    rules["scoring"] = {f"award {n}": any_award(data, rng) for n in range(rng.randint(1, 6))}
    rules["on_claim"] = {f"effect {n}": any_effect(rng) for n in range(rng.randint(0, 4))}
    rules["seats"] = {seat: {"cards": rng.randint(0, 1), "points": 2} for seat in some("12")}
    rules["tie_breaks"] += some(rules["scoring"])
    rules["ending"]["stocks"] = {name: rng.randint(0, 1) for name in some("abc", 0.2)}
    for deal in rules["tickets"].values():
        deal["rejects"] = rng.choice(["under", "out", "discard", "shuffle"])
    return data


def any_award(data, rng):
    by_network = {"within": rng.choice(["all", "best_network", "each_network"])}
    where = {"where": rng.choice([None, {"tag": rng.choice(TAGS)}, {"not_tag": "old"}])}
    award = rng.choice(
        [
            *({"count": count, **where} for count in PLAIN_COUNTS if "_left" not in count),
            *({"count": count} for count in PLAIN_COUNTS if "_left" in count),
            *({"count": count, **where, **by_network} for count in ("routes", "spaces", "cities")),
            {"count": "regions", "double_regions": ["X"], **by_network},
            {"count": "link", "between": rng.sample(TAGS, rng.randint(2, 3))},
            {"count": "line", "via": data["bonus_lines"][0]["via"]},
            *({"count": "counter", "of": name} for name in ("coins", "a", "b")),
            {"count": "kinds", "of": ["a", "b", "c"]},
        ]
    )
    prizes = [rng.randint(-5, 20) for _ in range(rng.randint(1, 3))]
    payouts = [{"each": prizes[0]}, {"table": prizes, "last_is_each": rng.random() < 0.3}]
    if award.get("within") != "each_network":
        ties = {"ties": rng.choice(["shared", "earliest"]), "rank_zero": rng.random() < 0.3}
        payouts += [{"by_rank": prizes, **ties}, {"first": prizes, "at_least": rng.randint(1, 2)}]
    extras = rng.choice([{}, {}, {"none": -7}, {"unless": "loans"}])
    return award | rng.choice(payouts) | extras


def any_effect(rng):
    def quantity():
        return rng.choice([1, 2, "length", "amount", {"per": "amount", "each": 2}])

    effects = {key: quantity() for key in ("extra_cards", "extra_trains", "points", "draw")}
    effects |= {"shared": True, "gain": {rng.choice(["coins", "a", "c"]): quantity()}}
    effects |= {"pay": {"coins": quantity()}}
    entry = dict(rng.sample(sorted(effects.items()), rng.randint(1, 3)))
    entry |= {"pay_to": rng.choice(["bank", "twin"])} if "pay" in entry else {}
    where = rng.choice([None, {"tag": "coast"}, {"city_tag": "north"}, {"length": [1, 2]}])
    return entry | {"where": where, "while": rng.choice([None, None, "a", "c"])}
