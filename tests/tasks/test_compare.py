import copy
import json
import subprocess
import threading

import pytest

from mapkit.maps.simulate import simulate
from mapkit.tasks.compare import compare


@pytest.fixture
def compared(grid, load):
    """Compare the grid as it was with the grid as the test has left it."""
    before = load(copy.deepcopy(grid))
    return lambda games=1, seed=0: compare(before, load(grid), games=games, seed=seed, jobs=1)


def test_a_map_compared_with_itself_shows_nothing(mapkit, grid, save):
    result = mapkit("compare", save(grid), save(grid), "--games", 100)
    assert result.exit_code == 0
    assert "No differences" in result.stdout and "No change in play" in result.stdout


def test_a_harmless_edit_gives_other_games_and_shows_nothing(grid, compared):
    for entries in ("cities", "routes", "tickets"):
        grid[entries].reverse()
    for entry in grid["routes"] + grid["tickets"]:
        entry["from"], entry["to"] = entry["to"], entry["from"]
    grid["cities"][0]["x"] += 5
    grid["notes"] = "Tidied."
    comparison = compared(100)
    assert comparison.before.tally.scores != comparison.after.tally.scores
    assert len(comparison.tested()) > 110
    assert comparison.differences == comparison.changes() == comparison.new_findings() == []


def test_noise_seldom_passes_for_a_change(grid, compared):
    grid["tickets"].reverse()
    assert sum(bool(compared(200, seed).moved()) for seed in range(8)) <= 1


def test_routes_tickets_and_rules_that_differ_are_listed(grid, compared):
    grid["routes"][0]["length"] = 4
    grid["routes"].append({"from": "B1", "to": "A1", "length": 3, "locomotives": 1})
    del grid["tickets"][0]
    grid["rules"]["trains"] = 24
    assert [str(difference) for difference in compared().differences] == [
        "~ route A1-A2: 3 red -> 4 red",
        "+ route A1-B1: 3 gray, 1 locomotive",
        "- ticket A1-A3: 6 points",
        "~ rule trains: 25 -> 24",
    ]


def test_a_rule_for_one_player_count_is_played_at_that_count(grid, compared):
    grid["rules"]["by_players"] = {"2": {"trains": 20}}
    comparison = compared()
    assert [str(d) for d in comparison.differences] == ["~ rule trains with 2 players: 25 -> 20"]
    assert comparison.after.tally.players == 2


def test_a_real_change_is_found_with_the_fault_that_it_brings(grid, compared):
    grid["tickets"][0]["points"] = 40
    comparison = compared(400)
    change = {change.name: change for change in comparison.changes()}["Ticket A1-A3's holder wins"]
    assert change.after.value > change.before.value + 0.2
    assert [advice.code for advice in comparison.new_findings()] == ["overpaid-ticket"]


@pytest.fixture
def repository(grid, save, tmp_path):
    """maps/map.json extends two rulesets. Since the commit, the older has lost five trains."""
    save({"extends": "classic", **grid.pop("rules")}, "base.json")
    save({"extends": "../base.json"}, "maps/house.json")
    save(grid | {"ruleset": "house.json"}, "maps/map.json")
    save(grid | {"cities": []}, "maps/broken.json")
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for words in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Start"]):
        subprocess.run(["git", *words], cwd=tmp_path, check=True, capture_output=True)
    save({"extends": "classic", "trains": 20, "players": {"min": 2, "max": 3}}, "base.json")
    return tmp_path


@pytest.mark.parametrize(
    "name", ["HEAD:maps/map.json", "HEAD:maps", "HEAD:./map.json", "HEAD:map.json"]
)
def test_a_map_in_git_has_the_rulesets_of_its_revision(mapkit, repository, monkeypatch, name):
    monkeypatch.chdir(repository / "maps")
    result = mapkit("compare", name, "map.json", "--games", 1, "--json")
    assert json.loads(result.stdout)["differences"] == [
        {"kind": "rule", "name": "trains", "before": "25", "after": "20"}
    ]


@pytest.mark.parametrize(
    "name, reason",
    [
        ("v9:maps/map.json", 'no revision "v9"'),
        ("HEAD:maps/other.json", "no such map at that revision"),
        ("HEAD:../map.json", "no such map at that revision"),
        ("HEAD:maps/broken.json", "HEAD:maps/broken.json:1:"),
    ],
)
def test_a_wrong_revision_or_path_is_named_as_typed(mapkit, repository, name, reason):
    result = mapkit("compare", "maps", name)
    assert result.exit_code == 1
    assert reason in result.stderr


def test_a_stopped_comparison_holds_the_same_first_games_of_both_versions(grid, load):
    before, stop = load(copy.deepcopy(grid)), threading.Event()
    grid["tickets"][0]["points"] = 40
    after = load(grid)

    def progress(done, games):
        if done > 20:
            stop.set()

    stopped = compare(before, after, games=10**9, jobs=1, progress=progress, stop=stop)
    games = stopped.before.tally.games
    assert "stopped early" in stopped.summary()
    assert stopped.before.tally == simulate(before, games=games, jobs=1).tally
    assert stopped.after.tally == simulate(after, games=games, jobs=1).tally
