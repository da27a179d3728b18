"""Maps that other people typed have known faults, and validate finds those."""

import json

import pytest


@pytest.fixture
def validated(mapkit, outside_maps):
    def run(folder):
        assert mapkit("import", outside_maps / folder, "-o", "map.json").exit_code == 0
        result = mapkit("validate", "map.json", "--format", "json", "--strict")
        by_code = {}
        for finding in json.loads(result.stdout)["findings"]:
            by_code.setdefault(finding["code"], []).append(finding)
        return result.exit_code, by_code

    return run


def warned_of(findings):
    return " ".join(finding["message"] for finding in findings if finding["severity"] == "warning")


def test_the_usa_map_passes_strict_with_a_note_on_five_tickets(validated):
    exit_code, found = validated("usa-rob217")
    assert (exit_code, len(found["ticket-points"])) == (0, 5)


def test_a_ticket_exposes_a_mistyped_route_in_europe(validated):
    tickets = validated("europe-leonsi7")[1]["ticket-points"]
    assert len(tickets) == 7
    assert "Palermo-Constantinople is worth 8, but its shortest path is 10" in warned_of(tickets)


def test_a_map_of_routes_alone_has_no_tickets_to_deal(validated):
    found = validated("europe-alphajuliet")[1]
    assert list(found) == ["too-few-tickets"]
    assert "no tickets to deal" in found["too-few-tickets"][0]["message"]


def test_a_ticket_in_beleriand_is_worth_too_little(validated):
    tickets = validated("fan-beleriand")[1]["ticket-points"]
    assert "Taur-im-Duinath is worth 8, but its shortest path is 12" in warned_of(tickets)


def test_canada_has_a_route_typed_twice_and_two_unequal_doubles(validated):
    found = validated("fan-canada")[1]
    [twice] = found["duplicate-route"]
    assert "Arviat-Coral Harbour" in twice["message"]
    assert len(found["unequal-double"]) == 2
