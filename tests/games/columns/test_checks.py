"""Each check fires just past its limit, and not at it. tests/broken holds a map for each code."""

import pytest

from mapkit.maps.validation.validate import findings_of
from tests.games.columns.support import example, source_of


def found(**changes):
    findings = findings_of(source_of(example(**changes)))
    return {(finding.code, finding.severity, finding.pointer) for finding in findings}


def priced(price):
    return [{"name": "gilded", "copies": 1, "multiplier": 9, "price": price}]


def test_the_example_and_its_variant_have_no_findings():
    assert found() == set()


def test_a_deal_may_take_the_whole_deck_but_no_more():
    assert found(rules={"starting_money": [54]}) == set()
    expected = {("deal-too-large", "error", "/rules/starting_money")}
    assert found(rules={"starting_money": [54, 55]}) == expected


def test_a_deck_too_small_to_deal_is_one_finding_and_not_a_cascade():
    few = {"stations": [{"number": 1, "copies": 1}], "conductors": 0, "rules": {"extra_tour": None}}
    assert {code for code, severity, _ in found(**few) if severity == "error"} == {"deal-too-large"}


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (30, set()),
        (31, {("tight-deck", "warning", "/rules/passengers/row")}),
        (36, {("tight-deck", "warning", "/rules/passengers/row")}),
        (37, {("unreachable-ending", "error", "/rules/passengers/row")}),
    ],
)
def test_a_row_longer_than_a_colour_and_the_conductors_never_scores(row, expected):
    assert found(rules={"passengers": {"row": row}}) == expected


def test_the_last_money_card_of_each_player_never_reaches_a_row():
    one_color = {"colors": [{"name": "red"}], "trams": priced(1)}
    rules = {"passengers": {"row": 35}}
    stuck = found(**one_color, rules=rules | {"starting_money": [1]})
    assert ("unreachable-ending", "error", "/rules/passengers/row") in stuck
    free = found(**one_color, rules=rules | {"starting_money": [0]})
    assert "unreachable-ending" not in {code for code, _, _ in free}


@pytest.mark.parametrize(("price", "severity"), [(80, None), (105, "warning"), (113, "error")])
def test_a_tram_is_unaffordable_past_what_the_deck_lets_a_player_hold(price, severity):
    expected = {("unaffordable-tram", severity, "/trams/0/price")} if severity else set()
    assert found(trams=priced(price)) == expected


def test_a_tram_is_unaffordable_past_what_a_short_game_lets_a_player_earn():
    rules = {"ending": {"scorings": 1}}
    # The rows hold 12 passengers, so six turns of five cards, less one for the column.
    assert found(trams=priced(15 + 6 * 5 - 1), rules=rules) == set()
    expected = {("unaffordable-tram", "error", "/trams/0/price")}
    assert found(trams=priced(15 + 6 * 5), rules=rules) == expected


def test_an_extra_tour_may_need_every_number_and_every_conductor():
    assert found(rules={"extra_tour": 18}) == set()
    expected = {("unreachable-extra-tour", "warning", "/rules/extra_tour")}
    assert found(rules={"extra_tour": 19}) == expected


def test_every_repeat_is_reported_at_its_second_entry():
    data = example()
    twice = {table: [*data[table], data[table][0]] for table in ("colors", "stations", "trams")}
    pointers = {pointer for code, _, pointer in found(**twice) if code == "duplicate-component"}
    assert pointers == {"/colors/4/name", "/stations/10/number", "/trams/3/name"}
