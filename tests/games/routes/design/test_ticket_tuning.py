"""Tuning against playtests whose traps and gifts are planted, so that the right answer is known."""

from types import SimpleNamespace

import pytest

from mapkit.documents.errors import InvalidFile
from mapkit.games.routes.design import ticket_tuning
from mapkit.games.routes.design.tickets import propose_tickets
from mapkit.games.routes.network import Network


@pytest.fixture
def deck(grid, draft):
    return propose_tickets(draft(grid)).data


@pytest.fixture
def tune(monkeypatch, draft):
    def run(data, edge_of, holders=5000):
        def simulate(loaded, players, **_):
            tickets = [
                {
                    "index": index,
                    "kept": holders,
                    "holder_win_rate": 1 / players + edge_of(ticket),
                    "expected_win_rate": 1 / players,
                }
                for index, ticket in enumerate(loaded.map.tickets)
            ]
            return SimpleNamespace(interrupted=False, to_json=lambda: {"tickets": tickets})

        monkeypatch.setattr(ticket_tuning, "simulate", simulate)
        return ticket_tuning.tune_tickets(draft(data))

    return run


def only(entry, edge):
    return lambda ticket: edge * ((ticket.start, ticket.end) == (entry["from"], entry["to"]))


def test_fair_deck_is_left_alone(tune, deck):
    proposal = tune(deck, lambda _: 0.02)
    assert (proposal.data, proposal.changes) == (deck, [])


@pytest.mark.parametrize(("edge", "verdict"), [(0.15, "a gift"), (-0.15, "a trap")])
def test_unfair_ticket_gives_way_to_one_as_long(tune, deck, draft, edge, verdict):
    *others, longest = deck["tickets"]
    proposal = tune(deck, only(longest, edge))
    *kept, new = proposal.data["tickets"]
    assert kept == others
    assert new != longest
    assert abs(new["points"] - longest["points"]) <= 2
    assert new["points"] == Network(draft(deck).map).distance(new["from"], new["to"])
    assert [change.why.split(";")[0] for change in proposal.changes] == [verdict]


def test_edge_that_chance_explains_changes_nothing(tune, deck):
    assert tune(deck, only(deck["tickets"][0], 0.1), holders=10).changes == []


def test_fixed_ticket_is_named_but_never_changed(tune, deck):
    deck["tickets"][0] |= {"fixed": True, "points": 30}
    proposal = tune(deck, only(deck["tickets"][0], 0.3))
    assert proposal.data == deck
    assert "(fixed): a gift" in proposal.summary[-1]


def test_ticket_far_from_its_shortest_path_is_repriced(tune, deck):
    fair = dict(deck["tickets"][3])
    deck["tickets"][3]["points"] *= 3
    assert tune(deck, lambda _: 0).data["tickets"][3] == fair


def test_map_that_cannot_be_played_cannot_be_tuned(tune, deck):
    with pytest.raises(InvalidFile):
        tune(deck | {"tickets": deck["tickets"][:2]}, lambda _: 0)
