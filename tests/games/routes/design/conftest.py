from pathlib import Path

import pytest

from mapkit.games.routes.design.proposal import load_draft

SYLLABLES = ["Ak", "Bel", "Cor", "Dun", "Es", "Fal"], ["by", "holm", "minster", "wick", "thorpe"]


@pytest.fixture
def grid():
    """The data of a map of 6 by 5 cities, with no colours or tickets; its top row is double."""
    names = [[start + end for end in SYLLABLES[1]] for start in SYLLABLES[0]]
    pairs = [(names[x][y], names[x + 1][y]) for y in (0, 0, 1, 2, 3, 4) for x in range(5)]
    pairs += [(names[x][y], names[x][y + 1]) for x in range(6) for y in range(4)]
    return {
        "name": "Grid",
        "cities": [{"name": name} for column in names for name in column],
        "routes": [{"from": a, "to": b, "length": 2 + len(a + b) % 4} for a, b in pairs],
    }


@pytest.fixture
def draft():
    return lambda data: load_draft(data, Path("map.json"))
