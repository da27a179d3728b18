"""A small route map that is quick to print."""

import json
from copy import deepcopy
from pathlib import Path

from mapkit.documents.json.source import Source
from mapkit.maps.load import load_source

AWKWARD = '<b>&" Ø'
_SPOTS = {
    "Alby": (60, 60),
    AWKWARD: (160, 60),
    "Cedra": (260, 60),
    "Dala": (260, 160),
    "Eke": (160, 160),
}
_LINKS = [
    ("Alby", AWKWARD),
    (AWKWARD, "Cedra"),
    ("Cedra", "Dala"),
    ("Dala", "Eke"),
    ("Eke", AWKWARD),
]
_JOURNEYS = [
    ("Alby", "Cedra", 6),
    ("Alby", "Dala", 9),
    ("Alby", "Eke", 6),
    (AWKWARD, "Dala", 6),
    ("Cedra", "Eke", 6),
]
_LINE = {"name": "North Line", "via": ["Alby", AWKWARD], "awards": [10, 5, 2]}
_MAP = {
    "name": f"Map {AWKWARD}",
    "ruleset": "classic",
    "rules": {
        "players": {"max": 2},
        "trains": 10,
        "cards": {
            "colors": dict.fromkeys(["orange", "yellow", "green", "purple", "white", "black"])
        },
        "tickets": {"setup": {"deal": {"regular": 2}, "keep": 1}},
    },
    "print": {"board_size": [320, 220], "coast": False},
    "cities": [{"name": name, "x": x, "y": y} for name, (x, y) in _SPOTS.items()],
    "routes": [{"from": start, "to": end, "length": 3} for start, end in _LINKS],
    "tickets": [{"from": start, "to": end, "points": points} for start, end, points in _JOURNEYS],
}


def small_map(rules=(), **keys):
    data = deepcopy(_MAP)
    data["rules"].update(rules)
    return data | keys


def with_a_line(**rules):
    data = small_map({"players": {"max": 4}, **rules}, bonus_lines=[_LINE])
    data["routes"].append(data["routes"][0])
    return data


def every_block():
    awards = {"most_tickets": 15, "grand_tours": [5, 10], "marked_cities": 2, "districts": True}
    data = with_a_line(
        awards=awards,
        stations={"count": 2, "costs": [1, 2], "unbuilt_points": 4},
        problem_tickets={"points": [-4, 3], "last_is_each": True},
        specials={"ford": {"reveal": 2, "substitute": 4}},
    )
    data["rules"]["tickets"]["setup"]["deal"]["long"] = 1
    data["cities"][3] |= {
        "marked": True,
        "label": "Llanfairpwllgwyngyllgogerychwyrndrobwll and Beyond",
    }
    data["routes"][2] |= {"special": "ford", "locomotives": 1}
    data["countries"] = [{"name": "Westland", "ends": ["Alby"]}]
    data["districts"] = [{"name": "South", "cities": ["Dala", "Eke"], "points": 3}]
    choices = [{"to": "Westland", "points": 6}, {"to": "Dala", "points": 3}]
    data["tickets"] += [
        {"from": "Eke", "destinations": choices},
        {"problem": "Leaves on the line halt all trains. " * 5},
        {"from": "Cedra", "to": "Westland", "points": 6, "deck": "long"},
    ]
    return data


def loaded(data, *variants):
    return load_source(Source.parse(json.dumps(data), Path("map.json")), variants, draft=True)


def save(data, name="map.json"):
    Path(name).write_text(json.dumps(data), encoding="utf-8")
    return name


def own_rules():
    """A map with most of what a designer can state."""
    data = small_map(
        {
            "players": {"max": 3},
            "counters": {
                "coins": {"start": 30, "instead": "loans"},
                "loans": {"stock": 9},
                "shares": {"stock": 4, "secret": True},
                "red-guests": {"stock": 5, "in_bag": True},
            },
            "on_claim": {
                "toll": {"pay": {"coins": "amount"}, "pay_to": "twin"},
                "snow": {"where": {"city_tag": "west"}, "extra_cards": 2, "points": 1},
                "metro": {"where": {"tag": "metro"}, "shared": True, "while": "shares"},
            },
            "scoring": {
                "coast-to-coast": {"count": "link", "between": ["west", "east"], "first": [7, 3]},
                "savings": {"count": "counter", "of": "coins", "by_rank": [12, 6]},
                "lands": {"count": "regions", "table": [0, 4, 9]},
                "express": {"count": "tickets", "where": {"tag": "express"}, "each": 2},
                "ring": {"count": "line", "via": ["Cedra", "Dala", "Eke"], "each": 5},
            },
            "seats": {"2": {"cards": 1, "points": 2}},
            "ending": {"stocks": {"red-guests": 1}},
            "tie_breaks": ["savings"],
        }
    )
    for city, region in zip(data["cities"], ["Moor", "Moor", "Vale", "Vale", "Fen"], strict=True):
        city["region"] = region
    data["cities"][0]["tags"], data["cities"][3]["tags"] = ["west"], ["east", "idle"]
    data["cities"][4]["tokens"] = 3
    data["routes"][1] |= {"amount": 4, "offers": ["shares"]}
    data["routes"][2]["amount"] = 17
    data["routes"][4]["tags"] = ["metro"]
    data["tickets"][0] |= {"via": ["Eke"], "penalty": 11, "tags": ["express"]}
    return data
