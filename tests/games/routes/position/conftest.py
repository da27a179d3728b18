import json
from pathlib import Path

import pytest

from mapkit.documents.json.source import Source
from mapkit.maps.load import load_source


def _entry(text, amount):
    """ "AB3" is A to B, 3 long or worth 3."""
    return {"from": text[0], "to": text[1], amount: int(text[2:])}


@pytest.fixture
def small_map():
    """A map whose cities are letters. Spare tickets along its first route make up the deal."""

    def build(ruleset, routes, tickets="", cities=None, **keys):
        tracks = [_entry(r, "length") if isinstance(r, str) else r for r in _items(routes)]
        journeys = [_entry(t, "points") if isinstance(t, str) else t for t in _items(tickets)]
        tracks.append({"from": tracks[0]["from"], "to": "Spare", "length": 1})
        spare = [{"from": "Spare", "to": tracks[0]["from"], "points": 1}] * 25
        names = sorted({track[end] for track in tracks for end in ("from", "to")})
        return {
            "name": "Letters",
            "ruleset": ruleset,
            "cities": [{"name": name, **(cities or {}).get(name, {})} for name in names],
            "routes": tracks,
            "tickets": journeys + spare,
            **keys,
        }

    return build


def _items(given):
    parts = [given] if isinstance(given, str) else given
    return [item for part in parts for item in (part.split() if isinstance(part, str) else [part])]


@pytest.fixture
def score():
    """Score players, each given as {"routes": "AB BC", "tickets": "AC", "stations": "B"}."""

    def run(data, *players, variants=(), **keys):
        loaded = load_source(Source.parse(json.dumps(data), Path("map.json")), variants)
        seats = []
        for name, player in zip(
            ("Red", "Blue", "Green", "Pink", "Teal", "Tan"), players, strict=False
        ):
            held = {
                key: list(map(list, _items(player.get(key, "")))) for key in ("routes", "tickets")
            }
            seats.append(
                {"name": name} | player | held | {"stations": list(player.get("stations", ""))}
            )
        position = Source.parse(json.dumps({"players": seats, **keys}), Path("end.json"))
        result = loaded.family.score_position(loaded, position)
        return result | {"totals": [player["total"] for player in result["players"]]}

    return run
