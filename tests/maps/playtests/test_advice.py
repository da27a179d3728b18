"""Suggestions that were played, and the search for the edits that help most."""

import json
from threading import Event

import pytest

from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.games.routes.analysis.published import TWO_BOARDS
from mapkit.games.routes.design.improve import route_edits
from mapkit.games.routes.design.improve.edits import edited, extra_cards
from mapkit.games.routes.design.improve.new_routes import NewRoutes
from mapkit.games.routes.design.improve.ticket_edits import Swaps
from mapkit.games.routes.design.improve.trials import rules_of
from mapkit.games.routes.design.proposal import revised
from mapkit.games.routes.face.improve import improve, patched
from mapkit.games.routes.network import Network
from mapkit.maps.simulate import simulate

FEW = {"games": 200, "jobs": 1}


@pytest.fixture
def sound(grid):
    """The grid with routes of several lengths, and tickets that are priced by them."""
    for number, route in enumerate(grid["routes"]):
        route["length"] = (2, 3, 4, 3, 2)[number % 5]
    for city in grid["cities"]:
        city["sketch"] = [city.pop("x"), city.pop("y")]
    return grid


@pytest.fixture
def priced(load):
    def priced(data):
        network = Network(load(data).map)
        for ticket in data["tickets"]:
            ticket["points"] = network.distance(ticket["from"], ticket["to"])
        return data

    return priced


@pytest.fixture
def cut_off(sound, priced):
    cut = [("D1", "E1"), ("D3", "E3"), ("D4", "E4")]
    sound["routes"] = [r for r in sound["routes"] if (r["from"], r["to"]) not in cut]
    return priced(sound)


def warnings(loaded):
    return [finding.code for finding in loaded.findings if finding.severity != "note"]


def test_a_suggestion_is_played_only_when_asked(sound, priced, load):
    priced(sound)["tickets"][5]["points"] *= 3
    loaded = load(sound)
    assert simulate(loaded, 2, **FEW).findings()[0].patch is None
    advice = simulate(loaded, 2, **FEW, advise=True).findings()[0]
    mended = patched(sound, advice.patch)
    assert mended["tickets"][5]["points"] * 3 == sound["tickets"][5]["points"]
    (trial,) = advice.trials
    assert trial.helped and trial.after < trial.before
    assert f"went from {trial.before:.0%} to {trial.after:.0%}" in advice.suggestion


def test_a_report_has_patches_in_its_json(mapkit, cut_off, save, load):
    options = "--players", 2, "--games", 100, "--jobs", 1, "--json", "--report", "report.html"
    worst = json.loads(mapkit("simulate", save(cut_off), *options).stdout)["findings"][0]
    assert worst["code"] == "cut-off-region"
    mended = load(patched(cut_off, worst["patch"]))
    assert not [
        a for a in simulate(mended, 2, **FEW).findings() if "D2-E2 is the only" in a.message
    ]


def test_where_nothing_helps_the_finding_says_so(sound, priced, load):
    priced(sound)["tickets"][5] |= {"points": 40, "fixed": True}
    advice = simulate(load(sound), 2, **FEW, advise=True).findings()[0]
    assert advice.patch is None and "nothing is known to help" in advice.suggestion


def test_a_swamping_award_is_scaled_down(sound, priced, load):
    priced(sound)["rules"]["scoring"] = {"long": {"count": "longest_path", "by_rank": [200]}}
    advice = simulate(load(sound), 2, **FEW, advise=True).findings()[0]
    assert patched(sound, advice.patch)["rules"]["scoring"]["long"]["by_rank"] < [30]


def test_an_award_that_nobody_wins_is_brought_within_reach(sound, priced, load):
    priced(sound)["rules"]["scoring"] = {"many": {"count": "routes", "at_least": 13, "table": [5]}}
    findings = simulate(load(sound), 2, games=600, jobs=1, advise=True).findings()
    (advice,) = (advice for advice in findings if advice.code == "hard-award")
    assert patched(sound, advice.patch)["rules"]["scoring"]["many"]["at_least"] < 11


def test_a_sound_map_is_left_alone(sound, priced, load):
    # Three players choke on the middle of the grid.
    priced(sound)["rules"]["players"]["max"] = 2
    assert not [a for a in simulate(load(sound), games=1000, jobs=1).findings() if a.is_notable]
    proposal = improve(load(sound), **FEW)
    assert (proposal.data, proposal.changes) == (sound, [])
    assert "no edit is needed" in proposal.summary[0]


def test_improve_mends_the_worst_faults_and_says_why(cut_off, load):
    cut_off["tickets"][5]["points"] *= 3
    loaded, steps = load(cut_off), []
    proposal = improve(loaded, changes=2, progress=lambda *step: steps.append(step), **FEW)
    assert sorted(change.what.split()[0] for change in proposal.changes) == ["add", "reprice"]
    assert all("After the edits" in change.why for change in proposal.changes)
    assert proposal.summary[0].startswith("Confirmed on fresh seeds")
    assert warnings(revised(loaded, proposal.data)) == []
    assert steps == sorted(steps) and steps[-1][0] == steps[-1][1]


@pytest.mark.parametrize("only, other", [("tickets", "routes"), ("routes", "tickets")])
def test_improve_keeps_to_one_half_when_told(cut_off, load, only, other):
    cut_off["tickets"][5]["points"] *= 3
    data = improve(load(cut_off), changes=1, only=only, **FEW).data
    assert data[only] != cut_off[only] and data[other] == cut_off[other]


def test_a_stopped_search_says_that_nothing_is_confirmed(cut_off, load):
    stop = Event()
    proposal = improve(load(cut_off), progress=lambda *_: stop.set(), stop=stop, **FEW)
    assert proposal.data == cut_off and proposal.summary[0].startswith("Stopped early")


def test_a_map_that_cannot_be_played_cannot_be_improved(sound, load):
    draft = revised(load(sound), sound | {"tickets": sound["tickets"][:2]})
    with pytest.raises(InvalidFile):
        improve(draft)


def test_no_edit_touches_a_fixed_route_or_brings_a_warning(sound, priced, load):
    priced(sound)["routes"][0]["fixed"] = True
    loaded, (fixed, free) = load(sound), ((r["from"], r["to"]) for r in sound["routes"][:2])
    assert edited(loaded, route_edits.double(free))
    assert edited(loaded, route_edits.double(fixed)) is None
    assert edited(loaded, route_edits.add(("A2", "D2"), 1)) is None  # A ticket would be overpriced.


def test_a_new_route_crosses_none_and_runs_through_no_city(sound, load):
    sound["routes"].append({"from": "A1", "to": "B2", "length": 4})
    names = [city["name"] for city in sound["cities"]]
    ways = {ends for ends, _ in NewRoutes(load(sound).map).between(["A2"], names)}
    assert ways == {("A2", "B3")}


def test_a_patch_that_no_longer_fits_is_refused(sound, priced, load):
    loaded = load(priced(sound))
    patch = route_edits.drop(("A1", "A2")).patch_for(loaded)
    with pytest.raises(MapkitError, match="no longer fits"):
        patched(patched(sound, patch), patch)


def test_a_card_for_a_seat_keeps_the_other_settings(sound, load):
    sound["rules"]["by_players"] = {"3": {"trains": 22}}
    once, _ = edited(load(sound), extra_cards(3, 3, 1))
    twice, _ = edited(once, extra_cards(3, 3, 1))
    assert twice.source.data["rules"]["by_players"] == {
        "3": {"trains": 22, "seats": {"3": {"cards": 2}}}
    }


def test_a_swap_keeps_its_worth_its_deck_and_the_important_cities(sound, priced, load):
    priced(sound)["ruleset"] = "europe"
    tickets = sound["tickets"]
    for ticket in sorted(tickets, key=lambda ticket: -ticket["points"])[:4]:
        ticket["deck"] = "long"
    next(city for city in sound["cities"] if city["name"] == "A1")["population"] = 10**6
    loaded = load(sound)
    outcomes = rules_of(simulate(loaded, 2, games=20)).outcomes
    swaps, made = Swaps(loaded, outcomes, 0), 0
    named = {ticket[end] for ticket in tickets for end in ("from", "to")}
    shortest_long = min(ticket["points"] for ticket in tickets if "deck" in ticket)
    for journey in outcomes.journeys:
        for swap in swaps.like(journey):
            deck, made = patched(sound, swap.patch_for(loaded))["tickets"], made + 1
            old, new = tickets[journey.index], deck[journey.index]
            assert abs(new["points"] - old["points"]) <= 2
            assert "deck" in new or new["points"] <= max(shortest_long - 1, old["points"])
            assert {ticket[end] for ticket in deck for end in ("from", "to")} >= named
            assert "A1" in new.values() or "A1" not in old.values()
    assert made > 50


def test_a_newcomer_far_below_the_published_range_is_a_finding(sound, priced, load, monkeypatch):
    def codes():
        return [advice.code for advice in simulate(load(sound), 2, games=800, jobs=1).findings()]

    priced(sound)
    assert "harsh-on-beginners" not in codes()
    monkeypatch.setitem(TWO_BOARDS, "newcomer_score", {2: (1.2, 1.3)})
    assert "harsh-on-beginners" in codes()
