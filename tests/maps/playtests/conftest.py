import json
from itertools import combinations, cycle, product

import pytest

from mapkit.maps.load import load_map

COLORS = ("red", "orange", "yellow", "green", "blue", "purple", "white", "black", "gray")


def _name(cell):
    return f"{'ABCDE'[cell[0]]}{cell[1] + 1}"


def _steps(cell, other):
    return abs(cell[0] - other[0]) + abs(cell[1] - other[1])


@pytest.fixture
def grid():
    """A sound map to spoil: cities A1 to E4 on a grid, 3 spaces apart, with 28 fair tickets."""
    cells, colors = list(product(range(5), range(4))), cycle(COLORS)
    pairs = list(combinations(cells, 2))
    journeys = [pair for pair in pairs if 2 <= _steps(*pair) <= 4][::4][:28]
    return {
        "name": "Grid",
        "ruleset": "classic",
        "rules": {"trains": 25, "players": {"min": 2, "max": 3}},
        "cities": [{"name": _name(c), "x": 195 + 100 * c[0], "y": 110 + 100 * c[1]} for c in cells],
        "routes": [
            {"from": _name(a), "to": _name(b), "length": 3, "color": next(colors)}
            for a, b in pairs
            if _steps(a, b) == 1
        ],
        "tickets": [
            {"from": _name(a), "to": _name(b), "points": 3 * _steps(a, b)} for a, b in journeys
        ],
    }


@pytest.fixture
def save(tmp_path):
    def save(data, name="map.json"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(data), encoding="utf-8")
        return path

    return save


@pytest.fixture
def load(save):
    return lambda data: load_map(save(data))
