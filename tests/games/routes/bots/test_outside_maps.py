"""Figures on real maps. Those for random play come from two other engines that agree on them."""

import pytest

import mapkit as api
from tests.games.routes.bots.test_planner import needs_speed

pytestmark = needs_speed


@pytest.fixture
def imported(mapkit, outside_maps):
    def load(folder):
        assert mapkit("import", outside_maps / folder, "-o", "map.json").exit_code == 0
        return api.load("map.json")

    return load


@pytest.mark.parametrize(("players", "turns", "score"), [(2, 99.4, -51.6), (4, 188.8, -29.1)])
def test_random_play_on_the_usa_map_matches_other_engines(imported, players, turns, score):
    figures = api.simulate(imported("usa-rob217"), players, games=5000, bots=["random"], jobs=1)
    assert figures["mean_turns"] == pytest.approx(turns, abs=1.5)
    assert figures["mean_score"] == pytest.approx(score, abs=1.5)


@pytest.mark.parametrize(("players", "score"), [(2, 110), (4, 100)])
def test_the_planner_is_strong_on_the_usa_map(imported, players, score):
    figures = api.simulate(imported("usa-rob217"), players, games=500, jobs=1)
    assert figures["mean_score"] >= score
    assert figures["ticket_completion"] >= 0.88


def test_the_planner_completes_most_tickets_in_europe(imported):
    assert api.simulate(imported("europe-leonsi7"), games=100, jobs=1)["ticket_completion"] >= 0.8
