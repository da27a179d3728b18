"""Gives a drafted board its trains and tickets, and eases them until planners can do well on it."""

import copy

from mapkit.documents.wording import counted, with_players
from mapkit.games.routes.design.draft.rule_features import add_ticket_features
from mapkit.games.routes.design.proposal import Change, Proposal, revised
from mapkit.games.routes.design.tickets import propose_tickets
from mapkit.games.routes.design.train_count import fitted_to_trains
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.maps.simulate import simulate

_GAMES = 100
# On the published boards it is 91% or more, and a hundred games can flatter a map a little.
_ENOUGH_COMPLETED = 0.92
# The longest ticket as a share of a player's trains: the usual one first, and then easier decks.
_LONGEST_SHARES = (0.5, 0.43, 0.36, 0.3)
# Where no deck is good enough, a shorter one must be completed clearly more often.
_WORTH_OF_LENGTH = 0.3
_SHORTEST_DECK, _DECKS_TRIED = 4, 4
# The published games on small boards open their doubles for this many players.
_SMALL_TABLE = 3


def made_playable(loaded: LoadedRoutes, seed: int) -> Proposal:
    changes: list[Change] = []
    shares, tried = list(_LONGEST_SHARES), []
    while shares:
        game = _game(loaded, changes, shares[0], seed)
        played = revised(loaded, game.data)
        completed = _completion(played, seed)
        if not changes and _needs_open_doubles(loaded, played, completed):
            rules = loaded.map.rules | {"doubles": {"open_from": _SMALL_TABLE}}
            loaded = revised(loaded, loaded.source.data | {"rules": rules})
            what = f"doubles open {with_players([_SMALL_TABLE])}"
            changes = [Change(what, "the map is too tight without them")]
            continue
        players = min(completed, key=completed.__getitem__)
        tried.append(
            (completed[players] + _WORTH_OF_LENGTH * shares[0], completed[players], players, game)
        )
        shares = [] if completed[players] >= _ENOUGH_COMPLETED else shares[1:]
    # The last try is the first that was good enough, if any was.
    best = max(tried, key=lambda attempt: attempt[0])
    _, rate, players, game = tried[-1] if tried[-1][1] >= _ENOUGH_COMPLETED else best
    result = (
        f"In {_GAMES} bot games {with_players([players])}, "
        f"planners completed {rate:.0%} of their tickets."
    )
    return Proposal(game.data, game.changes, [result])


def _needs_open_doubles(
    loaded: LoadedRoutes, played: LoadedRoutes, completed: dict[int, float]
) -> bool:
    rules = loaded.rules.get(_SMALL_TABLE)
    if rules is None or not rules.doubles.close(_SMALL_TABLE):
        return False
    lost_trains = played.rules[_SMALL_TABLE].trains < rules.trains
    return lost_trains or completed.get(_SMALL_TABLE, 1) < _ENOUGH_COMPLETED


def _game(loaded: LoadedRoutes, changes: list[Change], share: float, seed: int) -> Proposal:
    trains = fitted_to_trains(loaded)
    loaded = revised(loaded, trains.data)
    fewest = min(rules.trains for rules in loaded.rules.values())
    deck = _well_mixed(loaded, seed, max(_SHORTEST_DECK, round(share * fewest)))
    points = [ticket["points"] for ticket in deck.data["tickets"]]
    why = f"each is worth its shortest path, from {min(points)} to {max(points)} points"
    if share < _LONGEST_SHARES[0]:
        why += "; they are shorter than usual, since longer ones were blocked too often"
    tickets = Change(counted(len(deck.changes), "ticket"), why)
    data = copy.deepcopy(deck.data)
    furnished = list(add_ticket_features(loaded, data, seed))
    return Proposal(data, [*changes, *trains.changes, tickets, *furnished], [])


def _well_mixed(loaded: LoadedRoutes, seed: int, longest: int) -> Proposal:
    """A map may lack journeys of some length, so a few decks are tried for the published mix."""
    decks = []
    for attempt in range(_DECKS_TRIED):
        deck = propose_tickets(loaded, seed + 1000 * attempt, longest=longest)
        glance = simulate(revised(loaded, deck.data), min(loaded.rules), games=2, seed=0, jobs=1)
        miss = sum(
            max(each["published"][0] - each["value"], each["value"] - each["published"][1], 0)
            for each in glance.to_json()["profile"]
            if each["name"].endswith("_tickets_share")
            and each["published"]
            and each["value"] is not None
        )
        decks.append((miss, deck))
        if not miss:
            break
    return min(decks, key=lambda each: each[0])[1]


def _completion(loaded: LoadedRoutes, seed: int) -> dict[int, float]:
    """At the hardest counts: a full table, and the most players for whom doubles close."""
    closed = [count for count, rules in loaded.rules.items() if rules.doubles.close(count)]
    playtests = {
        count: simulate(loaded, count, games=_GAMES, seed=seed, jobs=1)
        for count in sorted({max(loaded.rules), *closed[-1:]})
    }
    return {count: each.to_json()["ticket_completion"] or 0.0 for count, each in playtests.items()}
