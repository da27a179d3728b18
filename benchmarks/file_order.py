"""Whether the order of a map file steers the planner, on a grid that is full of equal paths."""

import json
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import mapkit

SIDE, TICKETS, GAMES = 5, 20, 6000


def journey(x, y, u, v):
    return {"from": f"Q {x} {y}", "to": f"Q {u} {v}"}


def grid():
    places = list(product(range(SIDE), repeat=2))
    routes = [
        journey(x, y, *other) | {"length": 2}
        for x, y in places
        for other in ((x + 1, y), (x, y + 1))
        if other in places
    ]
    random, tickets = Random(1), {}
    while len(tickets) < TICKETS:
        x, y, u, v = (random.randrange(SIDE) for _ in range(4))
        if (steps := abs(x - u) + abs(y - v)) > 2:
            tickets[frozenset([(x, y), (u, v)])] = journey(x, y, u, v) | {"points": 2 * steps}
    cities = [{"name": f"Q {x} {y}"} for x, y in places]
    return {"cities": cities, "routes": routes, "tickets": list(tickets.values())}


def play(direction, seed):
    """Each track's claim rate, in the grid's own order, and the share of tickets completed."""
    data = {"name": "Grid", "rules": {"players": {"max": 2}, "trains": 24}}
    data |= {key: entries[::direction] for key, entries in grid().items()}
    with TemporaryDirectory() as folder:
        path = Path(folder, "map.json")
        path.write_text(json.dumps(data), encoding="utf-8")
        figures = mapkit.simulate(path, 2, games=GAMES, seed=seed, jobs=1)
    rates = [route["claim_rate"] for route in figures["routes"]]
    return rates[::direction], figures["ticket_completion"]


def main():
    first, completed = play(1, 0)
    print(f"As written: {completed:.1%} of tickets completed")
    for change, direction, seed in (("Another seed", 1, 1), ("Reversed", -1, 2)):
        rates, completed = play(direction, seed)
        moved = 100 * max(abs(a - b) for a, b in zip(first, rates, strict=True))
        print(f"{change}: {completed:.1%}, and claim rates move by up to {moved:.1f} points")


if __name__ == "__main__":
    main()
