"""Renaming and removing a city that an award or a ticket's stops name."""

from pathlib import Path

from mapkit.games.routes.remove_city import remove_city
from tests.maps.validation.support import findings, read, ring, write


def line(*via):
    return {"scoring": {"line": {"count": "line", "via": list(via), "each": 3}}}


def test_rename_follows_an_awards_cities_into_every_layer(mapkit):
    def rules(city):
        amended = {"by_players": {"2": {"scoring": {"line": {"via": [city, "Arvika"]}}}}}
        return line(city, "Sunne") | amended | {"variants": {"other": amended}}

    result = mapkit("rename", write(Path("map.json"), ring(rules=rules("Kil"))), "Kil", "Kile")
    assert (read(Path("map.json"))["rules"], result.stderr) == (rules("Kile"), "")


def test_rename_says_where_a_ruleset_file_still_names_the_city(mapkit):
    ruleset = write(Path("ours.json"), {"extends": ring()["ruleset"]} | line("Kil", "Sunne"))
    result = mapkit("rename", write(Path("map.json"), ring(ruleset="ours.json")), "Kil", "Väse")
    assert result.stderr.startswith("ours.json:")
    assert 'the ruleset still names "Kil"' in result.stderr
    assert read(ruleset)["scoring"] == line("Kil", "Sunne")["scoring"]


def test_a_ticket_outlives_its_last_stop_and_a_line_its_end():
    data = ring(rules=line("Kil", "Sunne", "Torsby"))
    data["tickets"][0]["via"] = ["Kil"]
    remove_city(data, 1)
    assert data["tickets"] == ring()["tickets"][:1]
    assert data["rules"] == line("Sunne", "Torsby")


def test_an_award_with_one_city_left_goes_with_all_that_names_it():
    amended = {"by_players": {"2": {"scoring": {"line": {"each": 5}}}}}
    data = ring(rules=line("Kil", "Sunne") | amended | {"tie_breaks": ["line", "most_tickets"]})
    remove_city(data, 1)
    assert (data["rules"]["scoring"], data["rules"]["tie_breaks"]) == ({}, ["most_tickets"])
    assert not [finding for finding in findings(data) if finding.pointer.startswith("/rules")]
