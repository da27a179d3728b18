"""Every problem is reported in one run, and each cause only once."""

from pathlib import Path

import pytest

from mapkit.documents.errors import InvalidFile
from mapkit.documents.json.formatting import format_json
from mapkit.documents.json.source import Source
from mapkit.maps.load import load_source
from mapkit.maps.validation.validate import findings_of_text
from tests.maps.validation.support import codes, findings, ring, route, ticket


def test_a_sound_map_has_no_findings():
    assert codes(ring()) == []


def test_faults_of_every_pass_are_found_together():
    data = ring(rules={"cards": {"hand": "4"}})
    data["cities"] += [{"name": "Hagfors", "lat": "north"}]
    data["routes"][0]["length"] = "3"
    data["routes"][1] |= {"to": "Sunnne", "colour": "red"}
    data["tickets"] += [ticket("Kil", "Atlantis", 3), ticket("Sunne", "Arvika", 5)]
    text = format_json(data).replace("{", "{ // draft", 1)
    assert [finding.code for finding in findings_of_text(text, Path("map.json"))] == [
        *("json-syntax", "isolated-city", "wrong-type", "wrong-type", "unknown-city"),
        *("unknown-key", "unknown-city", "duplicate-ticket", "wrong-type"),
    ]


def test_an_unknown_ruleset_hides_no_unknown_city_and_blames_no_special():
    data = ring(ruleset="europa")
    data["routes"][0] |= {"to": "Kill", "special": "tunnel"}
    assert codes(data) == ["unknown-ruleset", "unknown-city"]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda data: data["cities"][2].update(name="Sunnne"), "unknown-city"),
        (lambda data: data["cities"].pop(2), "unknown-city"),
        (lambda data: data["cities"].clear(), "unknown-city"),
        (lambda data: data["cities"][2].pop("name"), "missing-key"),
        (lambda data: data["cities"].__setitem__(2, "Sunne"), "wrong-type"),
        (lambda data: data["cities"][2].update(nmae=data["cities"][2].pop("name")), "unknown-key"),
        (lambda data: data.pop("cities"), "missing-key"),
        (lambda data: data.update(rutes=data.pop("routes")), "unknown-key"),
        (lambda data: data.update(routes=None), "wrong-type"),
        (lambda data: data.update(tickets={}), "wrong-type"),
        (lambda data: data["routes"][1].update(to="Atlantis"), "unknown-city"),
        (lambda data: data["routes"][1].pop("to"), "missing-key"),
        (lambda data: data["routes"][1].update(length=-2), "bad-value"),
        (lambda data: data["routes"].__setitem__(1, []), "wrong-type"),
        (lambda data: data["tickets"][0].update(points="5"), "wrong-type"),
        (
            lambda data: data["tickets"][0].update(worth=data["tickets"][0].pop("points")),
            "unknown-key",
        ),
        (lambda data: data["tickets"][0].update(deck="regluar"), "unknown-deck"),
        (lambda data: [each.update(color="pink") for each in data["routes"]], "unknown-color"),
        (lambda data: data.update(rules={"trains": 1}), "instant-ending"),
        (lambda data: data.update(rules={"trains": None}), "missing-key"),
        (lambda data: data.update(rules={"players": {"max": 9}}), "limit"),
        (lambda data: data.update(rules=[]), "wrong-type"),
        (lambda data: data.update(ruleset=7), "wrong-type"),
        (lambda data: data.update(game="rutes"), "bad-value"),
        (lambda data: data.update(format=2, wormholes=[]), "newer-format"),
    ],
)
def test_one_cause_gives_one_finding(change, code):
    data = ring(bonus_lines=[{"name": "Fryken", "via": ["Kil", "Sunne", "Torsby"], "awards": [5]}])
    change(data)
    assert codes(data) == [code]


def test_a_slip_in_the_only_route_to_a_city_does_not_also_strand_it():
    data = ring()
    data["cities"].append({"name": "Hagfors"})
    data["tickets"].append(ticket("Kil", "Hagfors", 4))
    for typed in ("Hagfros", "Q"):
        assert codes(data | {"routes": [*data["routes"], route("Sunne", typed, 2)]}) == [
            "unknown-city"
        ]


def test_a_ticket_between_two_pieces_of_a_map_adds_no_finding():
    data = ring()
    data["cities"] += [{"name": "Hagfors"}, {"name": "Ekshärad"}]
    data["routes"].append(route("Hagfors", "Ekshärad", 2))
    data["tickets"] += [ticket("Kil", "Hagfors", 4), ticket("Kil", "Ekshärad", 4)]
    assert codes(data) == ["disconnected"]


@pytest.mark.parametrize("value", ["3", True, 3.5, None, [3]])
def test_only_a_whole_number_is_a_length(value):
    data = ring()
    data["routes"][0]["length"] = value
    assert codes(data) == ["wrong-type"]


def test_a_whole_number_may_be_written_with_a_point():
    data = ring(format=1.0, rules={"trains": 5.0})
    data["routes"][0]["length"] = 3.0
    assert codes(data) == []


def test_names_are_compared_after_unicode_normalisation():
    text = format_json(ring()).replace("Kil", "A\u030amål", 1).replace("Kil", "Åmål")
    assert findings_of_text(text, Path("map.json")) == []


def test_remarks_are_allowed_on_every_object():
    remarks = {"notes": "Check this.", "x-source": {"page": 3}, "$schema": "any"}
    data = ring(rules={"cards": {"colors": remarks} | remarks} | remarks, **remarks)
    data["routes"][0] |= remarks
    assert codes(data) == []


@pytest.mark.parametrize(
    ("key", "size", "limit"),
    [
        ("cities", 1001, 1000),
        ("cities", 10_001, 1000),
        ("routes", 5001, 5000),
        ("notes", 10_001, 10_000),
    ],
)
def test_a_list_past_its_limit_is_refused_as_a_whole(key, size, limit):
    [finding] = findings(ring() | {key: [0] * size})
    assert finding.message == f'"{key}" has {size:,} entries, past the limit of {limit:,}'


def test_a_draft_loads_with_errors_in_play_but_not_with_errors_in_its_names():
    def draft(data):
        return load_source(Source.parse(format_json(data), Path("map.json")), draft=True)

    assert [finding.code for finding in draft(ring(tickets=[])).findings] == ["too-few-tickets"]
    with pytest.raises(InvalidFile, match="unknown-city"):
        draft(ring(tickets=[ticket("Kil", "Oslo", 3)]))


def test_a_check_is_switched_off_for_the_file_or_for_one_entry():
    tickets = [ticket("Arvika", "Sunne", 15), ticket("Kil", "Torsby", 14)]
    assert codes(ring(tickets=tickets, ignore=["ticket-points"])) == []
    tickets[0]["ignore"] = ["ticket-points"]
    assert [finding.pointer for finding in findings(ring(tickets=tickets))] == ["/tickets/1/points"]


def test_either_of_two_entries_can_switch_off_what_is_said_of_both():
    data = ring()
    data["tickets"][0]["ignore"] = ["duplicate-ticket"]
    data["tickets"].append(ticket("Sunne", "Arvika", 5))
    assert codes(data) == []


def test_an_error_cannot_be_ignored():
    assert codes(ring(tickets=[], ignore=["too-few-tickets"])) == ["too-few-tickets", "bad-ignore"]


def test_a_city_that_is_renamed_only_in_the_list_is_one_fault():
    data = ring()
    data["cities"][1]["name"] = "Munkfors"
    (error,) = (finding for finding in findings(data) if finding.severity == "error")
    assert error.code == "unknown-city"
    assert 'did you mean "Munkfors"' in error.message


def test_a_misspelt_special_of_another_ruleset_names_that_ruleset():
    data = ring()
    data["routes"][0]["special"] = "landower"
    (finding,) = findings(data)
    assert '"rydsgard" has "landowner"' in finding.message


def test_a_name_that_was_decoded_wrongly_hides_no_unknown_city():
    data = ring()
    data["cities"][1]["name"] = "\ufffd"
    assert "unknown-city" in [finding.code for finding in findings(data)]
