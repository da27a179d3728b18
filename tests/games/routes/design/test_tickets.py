import pytest

from mapkit.documents.errors import MapkitError
from mapkit.games.routes.design.tickets import propose_tickets
from mapkit.games.routes.network import Network
from mapkit.maps.load import load_map


def named(tickets):
    return {ticket[end] for ticket in tickets for end in ("from", "to") if end in ticket}


def test_new_deck_covers_the_cities_and_is_priced_by_shortest_path(grid, draft):
    tickets = propose_tickets(draft(grid)).data["tickets"]
    network = Network(draft(grid).map)
    assert len({frozenset((t["from"], t["to"])) for t in tickets}) == len(tickets) == 33
    assert named(tickets) == {city["name"] for city in grid["cities"]}
    assert all(t["points"] == network.distance(t["from"], t["to"]) for t in tickets)


@pytest.mark.parametrize("trains", [24, 45])
def test_lengths_run_from_short_to_about_half_a_players_trains(grid, draft, trains):
    tickets = propose_tickets(draft(grid | {"rules": {"trains": trains}})).data["tickets"]
    points = [ticket["points"] for ticket in tickets]
    assert min(points) <= trains / 5
    assert abs(max(points) - trains / 2) <= 2
    assert len(set(points)) >= trains / 4


def test_added_tickets_go_to_cities_without_one_and_the_old_stay(grid, draft):
    old = [{"from": "Akby", "to": "Falwick", "points": 99, "x-mine": True}]
    proposal = propose_tickets(draft(grid | {"tickets": old}), add=5)
    assert proposal.data["tickets"][:1] == old
    assert len(named(proposal.data["tickets"])) == 12
    assert all("had no ticket" in change.why for change in proposal.changes)


def test_full_deck_needs_no_more(grid, draft):
    assert propose_tickets(draft(propose_tickets(draft(grid)).data)).changes == []


def test_replacing_a_deck_spares_fixed_and_problem_tickets(grid, draft):
    spared = [{"from": "Akby", "to": "Corby", "points": 1, "fixed": True}, {"problem": "Snow."}]
    old = {"from": "Akby", "to": "Dunby", "points": 99}
    data = grid | {"ruleset": "rydsgard", "tickets": [old, *spared]}
    tickets = propose_tickets(draft(data), replace=True).data["tickets"]
    assert tickets[:2] == spared
    assert old not in tickets


def test_deck_dealt_only_at_the_start_takes_the_longest_tickets(grid, draft):
    tickets = propose_tickets(draft(grid | {"ruleset": "europe"})).data["tickets"]
    long = [ticket["points"] for ticket in tickets if ticket.get("deck") == "long"]
    assert len(long) == 6
    assert min(long) >= max(ticket["points"] for ticket in tickets if "deck" not in ticket) - 1


def test_border_ends_get_no_tickets_of_their_own():
    loaded = load_map("slovenia")
    tickets = propose_tickets(loaded, replace=True).data["tickets"]
    assert not named(tickets) & loaded.map.dead_ends()


def test_tiny_map_gets_every_journey_once_and_says_so(grid, draft):
    proposal = propose_tickets(draft(grid | {"routes": grid["routes"][:2]}), add=10)
    assert len(proposal.data["tickets"]) == 3
    assert "only 3 more journeys" in proposal.summary[-1]


def test_no_ticket_joins_two_pieces_of_a_map(grid, draft):
    rows = draft(grid | {"routes": grid["routes"][:30]})
    tickets = propose_tickets(rows).data["tickets"]
    assert all(Network(rows.map).distance(t["from"], t["to"]) for t in tickets)


def test_tickets_need_routes(grid, draft):
    with pytest.raises(MapkitError, match="tickets need routes"):
        propose_tickets(draft(grid | {"routes": []}))


def test_the_seed_alone_decides_the_deck(grid, draft):
    first, again, other = (propose_tickets(draft(grid), seed).data for seed in (1, 1, 2))
    assert first == again != other
