"""A deck that only a variant deals from."""

import json
from pathlib import Path

import pytest

from mapkit.documents import shipped
from mapkit.maps.load import load_map
from mapkit.maps.simulate import simulate

MAP = Path("map.json")


@pytest.fixture(params=[0, None])
def data(request, mapkit):
    """The starter map with a second deck: its first tickets again, each worth 5 more."""
    data = json.loads(shipped.examples()["starter"].read_bytes())
    old = [t | {"deck": "old", "points": t["points"] + 5} for t in data["tickets"][:12]]
    deal = {"deal": {"regular": request.param, "old": 3}}
    data["rules"]["variants"] = {"old": {"tickets": {"setup": deal, "draw": deal}}}
    data["tickets"] += old
    return data


def saved(data):
    MAP.write_text(json.dumps(data), encoding="utf-8")
    return MAP


def codes(mapkit, data):
    found = json.loads(mapkit("validate", saved(data), "--format", "json").stdout)["findings"]
    return [finding["code"] for finding in found if finding["severity"] != "note"]


def test_it_is_checked_only_under_its_variant(mapkit, data):
    assert codes(mapkit, data) == []
    assert "ticket-points" in [finding.code for finding in load_map(MAP, ["old"]).findings]
    assert codes(mapkit, data | {"tickets": data["tickets"][:-8]}) == ["too-few-tickets"]


def test_it_never_makes_up_for_a_short_deck(mapkit, data):
    assert "too-few-tickets" in codes(mapkit, data | {"tickets": data["tickets"][-14:]})


def test_a_misspelt_deck_is_still_unknown(mapkit, data):
    data["tickets"][-1]["deck"] = "oldd"
    assert "unknown-deck" in codes(mapkit, data)
    assert 'did you mean "old"' in mapkit("validate", MAP).stdout


@pytest.mark.parametrize("variants, deck", [([], "regular"), (["old"], "old")])
def test_only_one_deck_is_dealt_and_printed(data, variants, deck):
    loaded, size = load_map(saved(data), variants), 12 if variants else len(data["tickets"]) - 12
    playtest = simulate(loaded, 2, games=20)
    tickets = playtest.to_json()["tickets"]
    assert [ticket["deck"] for ticket in tickets] == [deck] * size
    assert sum(t["kept"] for t in tickets) == sum(playtest.tally.counts["ticket_kept"])
    decks = loaded.family.printer(loaded).decks()
    assert [len(each.cards) for each in decks if each.key.startswith("tickets")] == [size]


@pytest.mark.parametrize("variant", [(), ("--variant", "old")])
def test_a_record_replays(mapkit, data, variant):
    mapkit("play", saved(data), "--players", "planner,planner", "--record", "game.json", *variant)
    assert mapkit("replay", "game.json").exit_code == 0


def test_a_position_scores_the_tickets_of_both_decks(mapkit, data):
    both, only_old = data["tickets"][0], data["tickets"].pop(1)
    held = [[ticket["from"], ticket["to"]] for ticket in (both, only_old)]
    players = [{"name": "A", "tickets": held}, {"name": "B"}]
    Path("end.json").write_text(json.dumps({"players": players}), encoding="utf-8")
    score = json.loads(mapkit("score", saved(data), "end.json", "--json").stdout)
    lost = both["points"] + only_old["points"] + 5
    assert score["players"][0]["points"]["tickets_lost"] == -lost


def test_a_new_deck_leaves_it_alone(mapkit, data):
    assert mapkit("tickets", saved(data), "--replace", "--write").exit_code == 0
    tickets = json.loads(MAP.read_bytes())["tickets"]
    assert [ticket for ticket in tickets if "deck" in ticket] == data["tickets"][-12:]
