import pytest

from mapkit.games.tiles.analysis.analyst import TileAnalyst
from mapkit.maps.load import load_source
from mapkit.maps.simulate import simulate
from mapkit.play.report.page import report_page
from mapkit.play.tally import Tally
from tests.games.tiles.support import HAMLET, buildings, line, load, source


@pytest.fixture(scope="module")
def lopsided():
    """Line 2's terminals are neighbours, with its one stop just below them."""
    town = source(
        board={"rows": 5, "columns": 8},
        buildings=buildings(A=(2, 3), B=(5, 4)),
        lines=[line("1", ("left", 3), ("right", 3)), line("2", ("top", 1), ("top", 3))],
    )
    return simulate(load_source(town), 2, games=60, jobs=1)


def test_a_line_that_is_far_shorter_than_the_other_is_the_first_finding(lopsided):
    worst = lopsided.findings()[0]
    assert worst.code == "uneven-line"
    advice = {finding.pointers: finding.suggestion for finding in lopsided.findings()}
    assert "further from" in advice["/lines/1",]
    assert "nearer to" in advice["/lines/0",]


def test_every_deal_and_every_win_is_counted_once(lopsided):
    figures = lopsided.to_json()
    for group in ("lines", "route_cards", "pairings"):
        entries = figures[group]
        assert sum(entry["dealt"] for entry in entries) == 120
        wins = sum(entry["dealt"] * entry["win_rate"] for entry in entries)
        assert wins == pytest.approx(60 * (1 - figures["draw_rate"]), abs=0.1)


def test_the_report_shows_lines_cards_and_the_board(lopsided):
    page = report_page(lopsided)
    for text in (
        "Win rate by line",
        "Win rate by route card",
        "Line 2 with card 1",
        'data-letter="A"',
    ):
        assert text in page


@pytest.mark.parametrize(
    ("games", "codes"), [(20, set()), (2000, {"uneven-pairing", "uneven-line"})]
)
def test_a_lead_is_a_finding_only_when_noise_cannot_explain_it(games, codes):
    won = [games * share // 20 for share in (7, 7, 3, 3)]
    counts = {"dealt": [games // 2] * 4, "joined": won, "won": won}
    findings = TileAnalyst(load()).findings(Tally(2, games, counts=counts))
    assert {finding.code for finding in findings} == codes


def test_parts_change_with_what_bears_on_play_and_not_with_the_looks():
    def parts(**changes):
        return set(TileAnalyst(load(**changes)).parts())

    renamed = [building | {"name": "Mill"} for building in HAMLET["buildings"]]
    assert parts(buildings=renamed) == parts()
    moved = parts(buildings=buildings(A=(4, 3), B=(4, 4))) - parts()
    assert [(part.kind, part.name) for part in moved] == [("building", "A")]
