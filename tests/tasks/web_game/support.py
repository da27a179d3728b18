"""A small map with one of every kind of rule, and ways to play it."""

import json
import random
from pathlib import Path

from mapkit.maps.load import load_map
from mapkit.tasks.web_game.session import GameSession, Seat

PYODIDE = Path(__file__).parents[3] / "node_modules" / "pyodide"
ANN, BO, BOT = Seat(name="Ann"), Seat(name="Bo"), Seat(name="Bot", bot="planner")
TOWNS = {"Ash": (80, 80), "Birch": (150, 80), "Cedar": (220, 80), "Dale": (185, 141)}
TOWNS |= {"Elm": (115, 141), "Fir": (150, 202)}
_MARKUP = "<img src=x onerror=alert(1)>"


def _route(start, end, **keys):
    return {"from": start, "to": end, "length": 2, **keys}


def every_rule(**rules):
    extras = {
        "Ash": {"tags": ["west"], "tokens": 2},
        "Cedar": {"tags": ["east"], "tokens": 2, "label": "Cedar <b>"},
        "Fir": {"marked": True},
    }
    return {
        "name": f"Six Towns {_MARKUP}",
        "ruleset": "europe",
        "rules": {
            "players": {"max": 3},
            "trains": 6,
            "doubles": {"open_from": 2},
            "tickets": {"setup": {"deal": {"regular": 2}, "keep": 1}},
            "problem_tickets": {"points": [-3, 5]},
            "awards": {"districts": True, "marked_cities": 2},
            "counters": {
                "coins": {"start": 3},
                "red": {"label": "Red passengers", "stock": 2},
                "blue": {"label": "Blue passengers", "stock": 2},
                "oak": {"label": "Oak shares", "stock": 5, "secret": True},
                "yew": {"label": "Yew shares", "stock": 5, "secret": True},
            },
            "on_claim": {
                "toll": {"pay": {"coins": "amount"}, "pay_to": "twin"},
                "snow": {"where": {"tag": "snow"}, "extra_cards": 1, "points": 2, "draw": 1},
                "express": {"where": {"tag": "express"}, "shared": True},
            },
            "scoring": {
                "across": {"count": "link", "between": ["west", "east"], "first": [7, 3]},
                "savings": {"count": "counter", "of": "coins", "each": 1},
                "oak": {"count": "counter", "of": "oak", "by_rank": [5], "ties": "earliest"},
                "yew": {"count": "counter", "of": "yew", "each": 2},
                "riders": {"count": "kinds", "of": ["red", "blue"], "table": [1, 4]},
            },
            "seats": {"2": {"points": 1}},
            **rules,
        },
        "print": {"coast": False, "theme": "low-ink", "board_size": [300, 280]},
        "cities": [
            {"name": name, "x": x, "y": y, **extras.get(name, {})} for name, (x, y) in TOWNS.items()
        ],
        "routes": [
            _route("Ash", "Birch", amount=2, color="red"),
            _route("Ash", "Birch", amount=2, color="blue"),
            _route("Birch", "Cedar", offers=["oak", "yew"]),
            _route("Cedar", "Dale", special="tunnel", offers=["oak", "yew"]),
            _route("Dale", "Elm", tags=["express"]),
            _route("Elm", "Ash", tags=["snow"]),
            _route("Birch", "Elm", offers=["oak", "yew"]),
            _route("Birch", "Dale", offers=["oak", "yew"]),
            _route("Elm", "Fir"),
            _route("Dale", "Fir"),
        ],
        "bonus_lines": [{"name": "South Line", "via": ["Elm", "Fir", "Dale"], "awards": [6]}],
        "districts": [{"name": "Midlands", "cities": ["Birch", "Elm"], "points": 3}],
        "tickets": [
            {"from": "Ash", "to": "Cedar", "points": 4},
            {"from": "Ash", "to": "Dale", "points": 4},
            {"from": "Elm", "to": "Cedar", "points": 4},
            {"from": "Ash", "to": "Fir", "points": 4},
            {"from": "Birch", "to": "Fir", "points": 4, "penalty": 1},
            {"from": "Fir", "to": "Cedar", "points": 4},
            {"problem": f"Leaves on the line {_MARKUP}"},
        ],
    }


def written(folder, data=None):
    path = folder / "map.json"
    path.write_text(json.dumps(data or every_rule()), encoding="utf-8")
    return path


def begun(path, seats=(ANN, BOT), seed=1):
    return GameSession.begin(load_map(str(path)), seats, seed, "abc123")


def any_action(actions, dice):
    """Mostly a claim, so that a game is short and much happens in it."""
    claims = [action for action in actions if action["kind"] in ("claim", "pay")]
    return dice.choice(claims if claims and dice.random() < 0.8 else actions)["action"]


def played_out(session, seed=0):
    """Yields the mover after each of the people's moves."""
    dice, state = random.Random(seed), session.match.state
    while not state.is_over:
        mover = state.current_player
        action = any_action(session.seen_by(mover)["own"]["actions"], dice)
        session.move(mover, session.moment, action)
        yield mover
