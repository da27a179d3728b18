import json
import math
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

import networkx as nx
import pytest
import shapely
from scipy.stats import spearmanr

from mapkit.documents.errors import MapkitError
from mapkit.games.routes.design.draft.from_towns import draft_map
from mapkit.maps.validation.validate import findings_of_text

PATH = Path("north-sea_coast/map.json")


def towns(places):
    chance = Random(0)
    return [
        {"name": "".join(chance.sample("abcdefghiklmnoprstuvy", 8)), "lat": lat, "lon": lon}
        for lat, lon in places
    ]


def scattered(count, lat, lon, height, width):
    chance = Random(count)
    return [(lat + height * chance.random(), lon + width * chance.random()) for _ in range(count)]


REGIONS = {
    "inland": scattered(30, 50, 18, 2, 4),
    "clustered": scattered(8, 48, 2, 0.1, 0.1) + scattered(10, 45, 0, 4, 6),
    "long and thin": scattered(18, -38, -71, 14, 0.6),
    "one straight line": [(50, 10 + step / 4) for step in range(15)],
    "two on one spot": [*scattered(13, 50, 18, 2, 4), (51, 20), (51, 20)],
    "across the date line": scattered(8, 66, 176, 2, 3.9) + scattered(7, 66, -180, 2, 3),
}


def problems(data):
    findings = findings_of_text(json.dumps(data), PATH)
    return [finding.message for finding in findings if finding.severity != "note"]


def with_places(data, key=lambda city: (city["lat"], city["lon"])):
    places = {city["name"]: key(city) for city in data["cities"]}
    return [(route, places[route["from"]], places[route["to"]]) for route in data["routes"]]


@pytest.fixture(scope="module")
def inland():
    return draft_map(towns(REGIONS["inland"]), PATH).data


@pytest.mark.parametrize("region", list(REGIONS)[1:])
def test_draft_of_an_awkward_region_passes_strict_validation(region):
    assert problems(draft_map(towns(REGIONS[region]), PATH).data) == []


def test_draft_is_whole_and_named_after_its_folder(inland):
    assert problems(inland) == []
    assert inland["name"] == "North Sea Coast"
    assert all({"lat", "lon", "x", "y"} <= city.keys() for city in inland["cities"])


def test_routes_do_not_cross_and_each_has_a_way_round(inland):
    lines = [shapely.LineString(ends) for _, *ends in with_places(inland)]
    assert not any(one.crosses(other) for one, other in combinations(lines, 2))
    assert not nx.has_bridges(nx.Graph((r["from"], r["to"]) for r in inland["routes"]))


def test_lengths_follow_distance(inland):
    routes = with_places(inland, lambda city: (city["lat"], city["lon"] * 0.63))
    lengths, distances = zip(*((r["length"], math.dist(a, b)) for r, a, b in routes), strict=True)
    assert spearmanr(lengths, distances).statistic > 0.85


def test_proportions_resemble_the_published_maps(inland):
    tracks = Counter((route["from"], route["to"]) for route in inland["routes"])
    assert 1.7 <= len(tracks) / 30 <= 2.2
    assert 0.2 <= sum(count == 2 for count in tracks.values()) / len(tracks) <= 0.4
    assert 250 <= sum(route["length"] for route in inland["routes"]) <= 340
    assert len(inland["tickets"]) == 33
    assert not any("locomotives" in route for route in inland["routes"])


def test_routes_between_islands_are_ferries_and_routes_on_them_are_not():
    sardinia, corsica = scattered(9, 39.4, 8.8, 1.4, 0.6), scattered(6, 41.8, 8.95, 0.7, 0.3)
    data = draft_map(towns(sardinia + corsica), PATH).data
    for route, (one_lat, _), (other_lat, _) in with_places(data):
        assert ("locomotives" in route) == ((one_lat < 41.3) != (other_lat < 41.3))


@pytest.mark.parametrize(
    ("ruleset", "uses"),
    [
        ("europe", ['"special": "tunnel"', '"deck": "long"']),
        ("rydsgard", ['"special": "landowner"', '"problem"']),
        ("new-york", ['"marked": true']),
        ("london", ['"districts"']),
        ("nederland", ['"amount"']),
        ("pennsylvania", ['"offers"', '"jersey-central"']),
        ("germany", ['"tokens"']),
        ("italy", ['"region"']),
        ("japan", ['"bullet"']),
        ("legendary-asia", ['"amount"']),
    ],
)
def test_draft_uses_the_blocks_of_its_ruleset(ruleset, uses):
    data = draft_map(towns(scattered(16, 50, 18, 2, 3)), PATH, ruleset=ruleset).data
    assert problems(data) == []
    assert all(text in json.dumps(data) for text in uses)


def test_map_too_small_for_its_trains_gets_fewer_and_says_why():
    proposal = draft_map(towns(scattered(15, 50, 18, 2, 3)), PATH)
    assert proposal.data["rules"]["by_players"]["5"]["trains"] < 45
    assert any("trains each with 5 players" in change.what for change in proposal.changes)


def test_towns_from_a_drawing_need_no_coordinates():
    drawn = [
        {"name": town["name"], "sketch": [town["lat"], town["lon"]]}
        for town in towns(scattered(15, 0, 0, 900, 600))
    ]
    assert problems(draft_map(drawn, PATH).data) == []


def test_the_seed_alone_decides_the_draft():
    few = towns(scattered(8, 50, 18, 2, 3))
    first, again, other = (draft_map(few, PATH, seed=seed).data for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("given", "options", "message"),
    [
        (towns([(50, 18)]), {}, "takes 5 to 150 towns"),
        ([*towns(REGIONS["inland"]), {"name": "Kraków"}], {}, "no coordinates for Kraków"),
        (towns(REGIONS["inland"]), {"ruleset": "eurpe"}, 'did you mean "europe"'),
        (towns(REGIONS["inland"]), {"ruleset": "trambahn"}, "no ruleset for routes"),
    ],
)
def test_draft_that_cannot_be_made_names_the_cause(given, options, message):
    with pytest.raises(MapkitError, match=message):
        draft_map(given, PATH, **options)
