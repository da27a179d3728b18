import json
from html.parser import HTMLParser

import pytest

from mapkit.documents import shipped
from mapkit.maps.load import load_map
from mapkit.maps.simulate import simulate
from mapkit.play.report.page import report_page


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, text):
        self.text += text


def rates_without_interval(data):
    if isinstance(data, list):
        return [key for entry in data for key in rates_without_interval(entry)]
    if not isinstance(data, dict):
        return []
    rates = [key for key in data if key.endswith("rate") and key != "expected_win_rate"]
    own = [key for key in rates if f"{key}_interval" not in data]
    return own + rates_without_interval(list(data.values()))


def test_the_json_has_the_promised_figures(mapkit, grid, save):
    result = mapkit("simulate", save(grid), "--players", 2, "--games", 50, "--json")
    figures = json.loads(result.stdout)
    assert (figures["games"], len(figures["seats"]), len(figures["routes"])) == (50, 2, 31)
    assert figures["mean_turns"] > 20
    sources = [source["mean_points"] for source in figures["sources"].values()]
    assert sum(sources) == pytest.approx(figures["mean_score"], abs=1e-4)
    tickets = figures["tickets"]
    assert [(t["from"], t["to"]) for t in tickets] == [
        (t["from"], t["to"]) for t in grid["tickets"]
    ]
    completed = sum(t["kept"] * t["completion_rate"] for t in tickets if t["kept"])
    assert completed / sum(t["kept"] for t in tickets) == pytest.approx(
        figures["ticket_completion"], abs=1e-4
    )
    assert rates_without_interval(figures) == []


def test_a_ticket_that_nobody_kept_has_no_holder_win_rate(grid, load):
    tickets = simulate(load(grid), games=1).to_json()["tickets"]
    assert {t["holder_win_rate"] for t in tickets if not t["kept"]} == {None}


@pytest.mark.parametrize(
    "requirement, exit_code, message",
    [
        ("mean_turns>=1", 0, ""),
        ("routes[A1-A2].claim_rate<=1", 0, ""),
        ("mean_turns<1", 1, "mean_turns<1 is not met: mean_turns is"),
        ("seats[*].win_rate>1", 1, "seats[2].win_rate is"),
        ("mean_turn>=1", 2, 'did you mean "mean_turns"'),
        ("mean_turns", 2, "not of the form"),
    ],
)
def test_require_decides_the_exit_code(mapkit, grid, save, requirement, exit_code, message):
    options = "--games", 10, "--require", "games==10", "--require", requirement
    result = mapkit("simulate", save(grid), *options)
    assert result.exit_code == exit_code
    assert message in result.stderr
    assert ("10 bot games" in result.stdout) == (exit_code != 2)


@pytest.mark.parametrize(
    "options, exit_code",
    [(("--players", 5), 1), (("--games", 0), 2), (("--jobs", 0), 2), (("--bots", "a,,b"), 2)],
)
def test_an_impossible_run_is_refused(mapkit, grid, save, options, exit_code):
    result = mapkit("simulate", save(grid), *options)
    assert (result.exit_code, result.stdout) == (exit_code, "")


def test_the_report_never_replaces_a_map(mapkit, grid, save):
    path = save(grid)
    assert mapkit("simulate", path, "--games", 1, "--report", path).exit_code == 2
    assert json.loads(path.read_bytes()) == grid


def test_the_report_is_one_page_in_which_names_stay_text(mapkit, grid, save, tmp_path):
    name = '<img src=x onerror="1"></svg>&amp; 東京'
    data = json.loads(json.dumps(grid | {"name": "B2"}).replace('"B2"', json.dumps(name)))
    pages = []
    for _ in range(2):
        mapkit("simulate", save(data), "--games", 40, "--report", "report.html")
        pages.append((tmp_path / "report.html").read_bytes())
    page = Page(pages[0].decode())
    assert pages[0] == pages[1]
    assert name in page.text and "These are bot games" in page.text
    assert not {"img", "script", "link"} & set(page.tags)
    links = [value for key, value in page.attributes if key.endswith(("href", "src"))]
    assert all(link.startswith(("#", "data:")) for link in links)
    assert sum(key == "data-route" for key, _ in page.attributes) == 3 * len(grid["routes"])


@pytest.mark.parametrize("example", shipped.examples())
def test_one_game_of_any_example_gives_valid_json_and_no_finding(example):
    figures = simulate(load_map(example), 2, games=1).to_json()
    assert json.loads(json.dumps(figures, allow_nan=False))["findings"] == []


def test_the_report_says_how_often_each_kind_of_bonus_pays(grid, load):
    grid["ruleset"] = "europe"
    grid["rules"] |= {"problem_tickets": {"points": [-4, -8, 10]}, "awards": {"districts": True}}
    grid["tickets"] += [{"problem": "Leaves on the line."}] * 3
    grid["bonus_lines"] = [{"name": "Spine", "via": ["B2", "C2", "D2"], "awards": [10]}]
    grid["districts"] = [{"name": "Corner", "cities": ["A1", "A2"], "points": 5}]
    playtest = simulate(load(grid), 2, games=60, bots=["planner", "builder"])
    figures, text = playtest.to_json(), Page(report_page(playtest)).text
    for title in ("Spine", "A station saved a ticket", "Problem tickets", "Corner", "by style"):
        assert title in text
    assert [entry["points"] for entry in figures["problem_sets"]] == [0, -4, -8, 10]
    for players in (figures["problem_sets"], figures["stations"]["built"]):
        assert sum(entry["rate"] for entry in players) == pytest.approx(1, abs=1e-5)
    sources, won = figures["sources"], figures["bonus_lines"][0]["win_rate"]
    assert 0 < sources["bonus_lines"]["mean_points"] == pytest.approx(10 * won / 2, abs=1e-4)
    joined = figures["districts"][0]["rate"]
    assert 0 < sources["districts"]["mean_points"] == pytest.approx(5 * joined, abs=1e-4)
    assert rates_without_interval(figures) == []


def test_the_summary_lists_a_bot_that_never_wins(grid, load):
    playtest = simulate(load(grid), 2, games=6, bots=["planner", "random"])
    assert playtest.tally.win_rate(bot="random").value == 0
    assert "random wins" in playtest.summary()
    assert "nobody wins" not in playtest.summary()


@pytest.mark.parametrize("bot", ["planner", "random"])
def test_findings_from_random_play_come_with_a_warning(grid, load, bot):
    playtest = simulate(load(grid), games=2, bots=bot)
    for text in (playtest.summary(), report_page(playtest)):
        assert ("say little about balance" in text) == (bot == "random")
