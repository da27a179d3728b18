"""Whether the routes hold the map together."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

import networkx as nx

from mapkit.documents.findings.finding import Check, Fault
from mapkit.documents.wording import counted, listed
from mapkit.games.routes.checks.map_facts import DISTANCES, JOURNEYS, NETWORK, MapFacts

NO_ROUTES = Check("no-routes", "error", "The map has no routes.", reads=NETWORK)
ISOLATED_CITY = Check("isolated-city", "error", "A city has no route.", reads=NETWORK)
DISCONNECTED = Check("disconnected", "error", "The map is in several pieces.", reads=NETWORK)
BOTTLENECK = Check(
    "bottleneck",
    "warning",
    "Many tickets need one single track. A note where they are a small part of the deck.",
    reads=(*DISTANCES, *JOURNEYS),
)

_CITIES_NAMED = 60
# The fewest tickets behind one track that are worth a note, and a warning.
_TICKETS_NOTED = 3
_TICKETS_WARNED_OF = 4
_SHARE_WARNED_OF = 0.15


def check(facts: MapFacts) -> Iterator[Fault]:
    if not facts.map.routes:
        yield NO_ROUTES.at(("routes",), "the map has no routes; add some between its cities")
        return
    yield from _pieces(facts)
    if not facts.loose:
        yield from _bottlenecks(facts)


def _pieces(facts: MapFacts) -> Iterator[Fault]:
    piece_of = facts.network.piece_of
    pieces: dict[int, dict[str, int]] = {}
    for index, city in enumerate(facts.map.cities):
        pieces.setdefault(piece_of[city.name], {}).setdefault(city.name, index)
    excused = _maybe_joined(facts, piece_of)
    strays = [pieces[number] for number in sorted(pieces) if number and number not in excused]
    for piece in strays:
        if len(piece) == 1:
            [(name, index)] = piece.items()
            message = f"{name} has no route to another city; add one, or remove the city"
            yield ISOLATED_CITY.at(("cities", index, "name"), message)
    if apart := [piece for piece in strays if len(piece) > 1]:
        names = "; ".join(
            f"({number}) {listed(piece, most=_CITIES_NAMED)}"
            for number, piece in enumerate([pieces[0], *apart], start=1)
        )
        message = f"the map is in {len(apart) + 1} pieces, so add routes between them: {names}"
        yield DISCONNECTED.at(("cities", min(apart[0].values()), "name"), message)


def _maybe_joined(facts: MapFacts, piece_of: dict[str, int]) -> set[int]:
    """The pieces that a track with an unknown end may have been meant to join to the rest."""
    if not facts.loose:
        return set()
    ends = [end for route in facts.loose for end in (route.start, route.end)]
    ends += [facts.likely[end] for end in ends if end in facts.likely]
    for start, goals in facts.journeys.values():
        ends += [start, *(end for end, _ in goals)]
    return {piece_of[end] for end in ends if end in piece_of}


def _bottlenecks(facts: MapFacts) -> Iterator[Fault]:
    bridges = map(frozenset, nx.bridges(facts.network.graph))
    single = {pair for pair in bridges if len(facts.pairs.tracks[pair]) == 1}
    needed_by: Counter[frozenset[str]] = Counter()
    for number, (start, goals) in facts.journeys.items() if single else ():
        legs = [[end for end, _ in goals], *([stop] for stop in facts.map.tickets[number].via)]
        needed_by.update({pair for ends in legs for pair in _needed(single, facts, start, ends)})
    for pair, tickets in needed_by.items():
        if tickets < _TICKETS_NOTED:
            continue
        [index] = facts.pairs.tracks[pair]
        many = tickets >= max(_TICKETS_WARNED_OF, _SHARE_WARNED_OF * len(facts.journeys))
        message = (
            f"whoever takes the single track {facts.map.routes[index].name} cuts off "
            f"{counted(tickets, 'ticket')} of {len(facts.journeys)}; double it, or add a way round"
        )
        yield BOTTLENECK.at(("routes", index), message, "warning" if many else "note")


def _needed(
    bridges: set[frozenset[str]], facts: MapFacts, start: str, goals: list[str]
) -> set[frozenset[str]]:
    """The bridges that have every start of a ticket on one side, and every end on the other."""
    starts = facts.places[start]
    ends = [city for place in goals for city in facts.places[place]]
    for pair in [(starts[0], end) for end in ends] + [(ends[0], city) for city in starts[1:]]:
        known = bridges and facts.cities.keys() >= set(pair)
        path = (known and facts.network.path(*pair)) or []
        bridges = bridges.intersection(map(frozenset, pairwise(path)))
    return bridges
