import pytest

from mapkit.play.figures import BadRequirement, Requirement, as_json
from mapkit.play.statistics import mean, rate

FIGURES = {
    "map": "Two Towns",
    "completion": 0.85,
    "completion_interval": [0.83, 0.87],
    "sources": {"routes": 60, "tickets": 40},
    "seats": [{"win_rate": 0.55}, {"win_rate": 0.45}],
    "bots": [{"name": "my.bots:Keen", "win_rate": 0.9}],
    "tickets": [
        {"from": "St. Olof", "to": "Höör", "win_rate": 0.2},
        {"from": "Lund", "to": "Höör", "win_rate": None},
    ],
    "findings": [],
}


def failures(text):
    return Requirement.parse(text).failures(FIGURES)


@pytest.mark.parametrize(
    "text",
    [
        "completion>=0.85",
        " completion > 80% ",
        "completion_interval[0]>0.8",
        "sources.routes==60",
        "sources.*!=0",
        "seats[1].win_rate<0.5",
        "seats.1.win_rate<0.5",
        "seats[-1].win_rate<0.5",
        "bots[my.bots:Keen].win_rate>=0.9",
        "tickets[hoor-st. olof].win_rate<=0.2",
        "tickets[*].win_rate>0.1",
        "findings[*].weight<0.5",
    ],
)
def test_a_requirement_reaches_any_figure(text):
    assert failures(text) == []


def test_a_failure_names_each_entry_that_falls_short():
    assert failures("seats[*].win_rate<0.5") == ["seats[0].win_rate is 0.55"]
    assert failures("tickets.win_rate>0.3") == ["tickets[St. Olof-Höör].win_rate is 0.2"]


def test_a_figure_with_no_value_meets_no_requirement():
    assert "no value" in failures("tickets[1].win_rate>=0")[0]


@pytest.mark.parametrize(
    "text, reason",
    [
        ("completion", "not of the form"),
        ("completion=>0.8", "not of the form"),
        ("seats[0.win_rate>0", "not of the form"),
        ("completion>=high", "not a number"),
        ("completion!=nan", "not a number"),
        ("complection>0", 'did you mean "completion"'),
        ("seats[2].win_rate>0", 'no entry "2"'),
        ("map>0", "not a number"),
        ("seats>0", "not a number"),
        ("completion.low>0", 'has no "low"'),
    ],
)
def test_a_requirement_that_names_no_figure_is_refused(text, reason):
    with pytest.raises(BadRequirement, match=reason):
        failures(text)


def test_an_estimate_stands_beside_its_interval_at_any_depth():
    seat = as_json({"seats": [{"wins": rate(50, 100)}]})["seats"][0]
    assert seat == {"wins": 0.5, "wins_interval": pytest.approx([0.4038, 0.5962], abs=1e-4)}


def test_what_is_not_known_is_null():
    assert as_json({"a": rate(0, 0), "b": mean(7, 49, 1)}) == {
        "a": None,
        "a_interval": None,
        "b": 7,
        "b_interval": None,
    }
