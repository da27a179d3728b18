"""Seeded towns and rules of every shape."""

from itertools import count
from random import Random

from mapkit.documents.errors import InvalidFile
from mapkit.maps.load import load_source
from tests.games.tiles.support import line, source

TRACKS = ["NS", "EW", "NE", "NW", "SE", "SW"]


def some_town(random):
    rows, columns = random.randint(2, 6), random.randint(2, 6)
    squares = [(row, column) for row in range(1, rows + 1) for column in range(1, columns + 1)]
    letters = "ABÅ"[: random.randint(0, 3)]
    places = [
        (side, at)
        for side, length in (("top", columns), ("bottom", columns), ("left", rows), ("right", rows))
        for at in range(random.randint(1, 1 + (length > 2)), length, 2)
    ]
    random.shuffle(places)
    names = [str(name) for name in range(1, min(len(places) // 2, 3) + 1)]
    return {
        "format": 1,
        "game": "tiles",
        "name": "Somewhere",
        "rules": some_rules(random, random.randint(1, len(names))),
        "board": {"rows": rows, "columns": columns},
        "buildings": [
            {"letter": letter, "row": row, "column": column}
            for letter, (row, column) in zip(letters, random.sample(squares, 3), strict=False)
        ],
        "lines": [line(name, places.pop(), places.pop()) for name in names],
        "route_cards": [
            {"stops": {n: random.sample(letters, random.randint(0, len(letters))) for n in names}}
            for _ in names
        ],
    }


def some_rules(random, players):
    def flag():
        return random.random() < 0.5

    tiles = {
        f"odd{number}": {
            "tracks": random.sample(TRACKS, random.randint(1, 6)),
            "pile": random.randint(0, 8),
            "trees": flag(),
        }
        for number in range(random.randint(0, 3))
    }
    for name in ("straight", "curve", "fork_left", "fork_right", "y", "triangle", "trident"):
        tiles[name] = {"pile": random.choice([0, 1, 6])}
    return {
        "players": {"min": players, "max": players},
        "tiles": tiles,
        "hand": {
            "start": {"straight": random.randint(0, 3), "curve": random.randint(0, 2)},
            "size": random.randint(1, 6),
            "face_up": flag(),
            "leftovers": random.choice(["after_pile", "at_once", "never"]),
        },
        "turn": {"actions": random.randint(1, 3), "may_pass": flag()},
        "exchange": {"needs_trees": flag(), "reuse_at_once": flag(), "pairs": flag()},
        "dice": {
            "count": random.randint(1, 4),
            "faces": random.choices([1, 2, 7, "H", "signal", "tool"], k=random.randint(1, 8)),
        },
        "trip": {"halts_at_terminals": flag(), "through_own_terminals": flag()},
        "ending": {"pass_rounds": random.randint(1, 2), "trip_rounds": random.randint(1, 12)},
    }


def valid_town(seed):
    for attempt in count():
        try:
            return load_source(source(some_town(Random(f"{seed} {attempt}"))))
        except InvalidFile:
            continue
    return None
