import json
from pathlib import Path

import pytest

from tests.maps.validation.support import ring, route, write


@pytest.fixture
def score(mapkit):
    def run(data, *held):
        write(Path("map.json"), data)
        players = [{"name": "Red", "routes": held}, {"name": "Blue"}]
        return mapkit("score", "map.json", write(Path("end.json"), {"players": players}), "--json")

    return run


def test_a_map_with_too_few_tickets_to_deal_can_be_scored(score):
    result = score(ring(tickets=[]), ["Arvika", "Kil"])
    assert result.exit_code == 0
    assert json.loads(result.stdout)["players"][0]["points"]["routes"] == 4
    assert "[too-few-tickets]" in result.stderr


def test_any_other_error_in_the_map_stops_the_score(score):
    data = ring()
    data["routes"].append(route("Arvika", "Sunne", 20))
    result = score(data, ["Arvika", "Sunne"])
    assert (result.exit_code, result.stdout) == (1, "")
    assert "map.json" in result.stderr


@pytest.mark.parametrize("color", ["gray", "Grey", "grå"])
def test_a_tracks_colour_may_be_typed_as_in_a_spreadsheet(score, color):
    assert score(ring(), ["Arvika", "Kil", color]).exit_code == 0
