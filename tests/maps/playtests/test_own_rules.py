"""What a playtest says about a designer's own rules."""

import pytest

from mapkit.maps.simulate import simulate
from mapkit.play.report.page import report_page
from mapkit.tasks.compare import compare


@pytest.fixture
def ruled(grid):
    for city in grid["cities"]:
        city["tags"] = [city["name"][0]]
    for route in grid["routes"][:10]:
        route |= {"tags": ["toll"], "amount": 2}
    grid["rules"] |= {
        "counters": {"coins": {"label": "Coins", "start": 30}},
        "on_claim": {
            "toll": {"where": {"tag": "toll"}, "pay": {"coins": "amount"}},
            "view": {"where": {"city_tag": "E"}, "points": 2},
        },
        "scoring": {
            "across": {"label": "Across", "count": "link", "between": ["A", "D"], "first": [6, 3]},
            "savings": {"count": "counter", "of": "coins", "by_rank": [4]},
            "spare": {"count": "trains_left"},
        },
        "tie_breaks": ["spare"],
    }
    return grid


@pytest.fixture
def found(grid, load):
    def found(**award):
        grid["rules"]["scoring"] = {"own": award}
        playtest = simulate(load(grid), 2, games=500, jobs=1)
        return {advice.code: advice for advice in playtest.findings() if advice.rule == "own"}

    return found


def by_name(entries):
    return {entry["name"]: entry for entry in entries}


def test_each_rule_has_its_figures_and_they_agree(ruled, load):
    playtest = simulate(load(ruled), 2, games=60)
    figures = playtest.to_json()
    sources, awards, claims = figures["sources"], figures["awards"], by_name(figures["on_claim"])
    assert {"across", "savings", "spare", "view"} <= sources.keys()
    total = sum(source["mean_points"] for source in sources.values())
    assert total == pytest.approx(figures["mean_score"], abs=1e-4)
    first, second = by_name(awards)["across"]["places"]
    paid = (6 * first["rate"] + 3 * second["rate"]) / 2
    assert 0 < sources["across"]["mean_points"] == pytest.approx(paid, abs=1e-4)
    view, toll, (coins,) = claims["view"], claims["toll"], figures["counters"]
    assert 0 < view["mean_points"] == pytest.approx(2 * view["mean_claims"], abs=1e-4)
    assert 0 < toll["pay"]["coins"] == pytest.approx(30 - coins["mean_held"], abs=1e-4)
    assert by_name(awards)["savings"]["mean_count"] == pytest.approx(coins["mean_held"])
    page = report_page(playtest)
    for words in ("Across", "Games decided", "On claiming", "Counters at the end", "owes"):
        assert words in page


def test_a_rule_decides_the_games_that_have_other_winners_without_it(ruled, load):
    loaded = load(ruled)
    runner = loaded.family.runner(loaded.game(3))
    bots, decided = [loaded.family.bots()["planner"]() for _ in range(3)], 0
    for seed in range(80):
        state = runner.play(bots, seed)
        runner.observe(state)
        sheets = zip(state.scores(), state.score_sheet(), strict=True)
        rest = [(total - s["points"]["across"], s["counts"]["spare"]) for total, s in sheets]
        decided += [p for p in range(3) if rest[p] == max(rest)] != list(state.winners())
    source = runner.game.tables.ids.sources.index("across")
    assert runner.counts()["payer_decided"][source] == decided > 0


def test_an_award_that_nobody_wins_is_a_finding(found):
    advice = found(count="routes", at_least=12, each=1)["hard-award"]
    assert advice.is_notable and advice.pointers == ("/rules/scoring/own",)


def test_an_award_that_pays_everyone_alike_is_a_finding(found):
    assert found(count="routes", table=[5]).keys() == {"easy-award"}


@pytest.mark.parametrize("prize, codes", [(5, set()), (100, {"swamping-award"})])
def test_an_award_worth_more_than_all_the_rest_swamps_the_game(found, prize, codes):
    assert found(count="longest_path", by_rank=[prize], ties="earliest").keys() == codes


def test_the_report_says_where_the_planner_cannot_value_an_award(grid, load):
    grid["rules"]["scoring"] = {"flops": {"count": "failed_tickets", "each": 3}}
    playtest = simulate(load(grid), 2, games=4)
    assert by_name(playtest.to_json()["awards"])["flops"]["valued"] is False
    for text in (playtest.summary(), report_page(playtest)):
        assert "The planner cannot value flops" in text


def test_a_ticket_with_stops_is_priced_and_played_by_its_whole_journey(grid, load):
    grid["cities"].append({"name": "Spur"})
    grid["routes"].append({"from": "C2", "to": "Spur", "length": 2})
    grid["tickets"][0] = {"from": "B2", "to": "B3", "via": ["Spur", "D2"], "points": 11}
    playtest = simulate(load(grid), 2, games=700, jobs=1)
    assert playtest.to_json()["routes"][31]["need_rate"] > 0.02
    subjects = {pointer for a in playtest.findings() if a.is_notable for pointer in a.pointers}
    assert subjects.isdisjoint({"/tickets/0", "/routes/31"})


def test_a_shared_track_cuts_nobody_off(grid, load):
    cut = [("D1", "E1"), ("D3", "E3"), ("D4", "E4")]
    grid["routes"] = [route for route in grid["routes"] if (route["from"], route["to"]) not in cut]
    next(r for r in grid["routes"] if (r["from"], r["to"]) == ("D2", "E2"))["tags"] = ["fast"]
    grid["rules"]["on_claim"] = {"fast": {"where": {"tag": "fast"}, "shared": True}}
    findings = simulate(load(grid), 2, games=300, jobs=1).findings()
    assert not [advice for advice in findings if "D2-E2" in advice.message]


def test_compare_sees_the_keys_of_own_rules(ruled, load):
    before = load(ruled)
    ruled["cities"][0] |= {"region": "West", "tags": ["A", "port"]}
    ruled["routes"][0]["amount"] = 3
    ruled["tickets"][0]["penalty"] = 1
    ruled["tickets"][1]["via"] = ["C3"]
    ruled["rules"]["scoring"]["savings"]["by_rank"] = [9]
    differences = "\n".join(map(str, compare(before, load(ruled), games=2).differences))
    for words in ("in West, tagged A and port", "amount 3", "penalty 1", "-C3-", "[4] -> [9]"):
        assert words in differences
