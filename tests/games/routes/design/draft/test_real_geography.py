import json
from collections import Counter
from pathlib import Path

import pytest

from mapkit.games.routes.design.draft.landscape import Landscape
from mapkit.games.routes.design.draft.lengths import mixed_lengths
from mapkit.games.routes.design.draft.regions import regions_of
from mapkit.games.routes.design.proposal import load_draft
from mapkit.games.routes.design.tickets import propose_tickets
from mapkit.games.routes.face.draft import draft_map, read_towns
from mapkit.games.routes.model.map import City
from mapkit.maps.validation.validate import findings_of_text

INPUTS, PATH = Path(__file__).with_name("inputs"), Path("map.json")


def towns_in(name):
    return read_towns(INPUTS / name).data["cities"]


def tracks_between(draft, *ends):
    return [route for route in draft.data["routes"] if {route["from"], route["to"]} == {*ends}]


@pytest.fixture(scope="module")
def japan():
    return draft_map(towns_in("japan-towns.csv"), PATH, ruleset="europe")


def test_draft_of_japan_passes_strict_validation(japan):
    findings = findings_of_text(json.dumps(japan.data), PATH)
    assert [finding.message for finding in findings if finding.severity != "note"] == []


def test_main_line_is_whole_and_mostly_double(japan):
    line = ["Tokyo", "Shizuoka", "Nagoya", "Kyoto", "Osaka", "Okayama", "Hiroshima", "Shimonoseki"]
    tracks = [len(tracks_between(japan, *line[n : n + 2])) for n in range(len(line) - 1)]
    assert min(tracks) >= 1
    assert tracks.count(2) >= 4


def test_coastal_railway_is_no_ferry_and_a_strait_has_one(japan):
    assert "locomotives" not in tracks_between(japan, "Akita", "Niigata")[0]
    assert tracks_between(japan, "Aomori", "Hakodate")[0]["locomotives"]
    assert tracks_between(japan, "Matsuyama", "Oita")[0]["locomotives"]


def test_tunnels_are_in_the_mountains_and_not_on_the_plain(japan):
    assert tracks_between(japan, "Kofu", "Matsumoto")[0]["special"] == "tunnel"
    assert "special" not in tracks_between(japan, "Tokyo", "Mito")[0]


def test_invented_routes_are_named_and_real_ones_are_not(japan):
    (invented,) = (change.why for change in japan.changes if "invented" in change.what)
    assert "Matsuyama-Oita" in invented
    assert "Osaka-Okayama" not in invented


def test_japan_is_turned_and_has_a_published_mix_of_lengths(japan):
    assert 15 <= japan.data["print"]["rotation"] <= 35
    lengths = Counter(route["length"] for route in japan.data["routes"])
    assert len(lengths) >= 5
    assert max(lengths.values()) <= 0.45 * lengths.total()


def test_routes_that_all_suit_one_length_are_mixed_but_a_given_length_stays():
    suited = {(0, town): 1.6 + town / 50 for town in range(1, 41)}
    lengths = mixed_lengths(suited, dict.fromkeys(suited, 1), {(0, 40): 1}, 5)
    counts = Counter(lengths.values())
    assert sorted(counts) == [1, 2, 3, 4, 5]
    assert max(counts.values()) <= 17
    assert lengths[0, 40] == 1


def test_regions_are_the_real_ones_of_a_useful_size():
    towns = [City(**town) for town in towns_in("japan-towns.csv")]
    names, real = regions_of(towns, Landscape(towns))
    regions = dict(zip((town.name for town in towns), names, strict=True))
    assert real
    assert regions["Kochi"] == regions["Takamatsu"] == "Shikoku" != regions["Okayama"]


def test_one_city_gets_plain_land_and_is_told_why():
    draft = draft_map(towns_in("stockholm-towns.csv")[:8], PATH, ruleset="new-york")
    assert draft.data["print"]["coast"] is False
    assert any("too coarse" in line for line in draft.lines())
    assert not any("locomotives" in route for route in draft.data["routes"])


def test_populations_are_read_however_their_thousands_are_parted(tmp_path):
    rows = 'name;lat;lon;Einwohner\nA;50;8;1.234.567\nB;51;9;"12,500"\nC;52;7;8 000\nD;53;9;?\n'
    (tmp_path / "towns.csv").write_text(rows, encoding="utf-8")
    read = read_towns(tmp_path / "towns.csv")
    assert [town.get("population") for town in read.data["cities"]] == [1234567, 12500, 8000, None]
    assert any("population is no number" in line for line in read.account)


def test_big_cities_get_more_tickets(japan):
    large = {"Tokyo", "Osaka", "Nagoya", "Sapporo", "Fukuoka"}
    cities = [
        city | {"population": 10**6 if city["name"] in large else 10**4}
        for city in japan.data["cities"]
    ]
    deck = propose_tickets(load_draft(japan.data | {"cities": cities, "tickets": []}, PATH))
    uses = Counter(ticket[end] for ticket in deck.data["tickets"] for end in ("from", "to"))
    assert len(uses) == len(cities)
    small = (uses.total() - sum(uses[city] for city in large)) / (len(cities) - len(large))
    assert sum(uses[city] for city in large) / len(large) > 1.7 * small
