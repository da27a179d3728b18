import pytest

from mapkit.maps.simulate import simulate
from mapkit.play.report.page import report_page
from mapkit.tasks.compare import compare
from tests.games.columns.support import example, load


def playtest(games=100, **changes):
    return simulate(load(**changes), 2, games=games, jobs=1)


def codes(result):
    return {advice.code for advice in result.findings()}


def test_what_the_trams_earn_adds_up_to_the_scores():
    result = playtest(30).to_json()
    earned = sum(tram["mean_bought"] * tram["mean_earned"] for tram in result["trams"])
    assert earned == pytest.approx(2 * result["mean_score"], rel=0.001)
    horse = result["trams"][0]
    assert horse["earned_per_money"] == pytest.approx(horse["mean_earned"] / 5, rel=0.001)


def test_a_rich_first_player_shows_as_an_edge():
    result = playtest(60, rules={"starting_money": [40, 0]})
    assert result.to_json()["first_player_edge_interval"][0] > 20
    assert "points ahead of" in report_page(result)


def test_a_tram_at_the_bottom_of_too_high_a_stack_is_found_unsold():
    trams = example()["trams"]
    trams[1]["copies"] = 40
    result = playtest(trams=trams)
    assert [a.pointers for a in result.findings() if a.code == "tram-unsold"] == [("/trams/2",)]
    assert result.to_json()["trams"][2]["mean_earned"] is None


def test_a_dear_tram_that_earns_less_than_a_cheap_one_is_found():
    cheap = {"name": "cheap", "copies": 4, "multiplier": 6, "price": 3}
    dear = {"name": "dear", "copies": 4, "multiplier": 2, "price": 6}
    assert "tram-earns-less" in codes(playtest(40, trams=[cheap, dear]))
    fair = [cheap | {"multiplier": 1}, dear | {"multiplier": 6}]
    assert "tram-earns-less" not in codes(playtest(40, trams=fair))


def test_a_deck_that_columns_use_up_is_found():
    free = [{"name": "free", "copies": 60, "multiplier": 2, "price": 0}]
    stations = [{"number": number, "copies": 1} for number in range(1, 11)]
    rules = {"starting_money": [0], "ending": {"scorings": 30}}
    assert "cards-run-out" in codes(playtest(25, trams=free, stations=stations, rules=rules))


def test_an_extra_tour_out_of_reach_is_found():
    assert "extra-tour-rare" in codes(playtest(70, rules={"extra_tour": 17}))


def test_compare_names_a_changed_tram_and_what_it_did():
    trams = example()["trams"]
    trams[0]["multiplier"] = 6
    summary = compare(load(), load(trams=trams), 2, games=40, jobs=1).summary()
    assert "multiplier 6" in summary
    assert "Points that a tram earns: horse" in summary
