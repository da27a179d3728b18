"""Tickets: their form, whether they can be dealt and completed, and their points."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf

from mapkit.documents.findings.finding import Check, Fault, JsonPath
from mapkit.documents.wording import counted, listed, shown, with_players
from mapkit.games.routes.checks.map_facts import COSTS, DISTANCES, JOURNEYS, NETWORK, MapFacts
from mapkit.games.routes.model.map import RouteMap, Ticket
from mapkit.games.routes.model.names import way_name
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.network import Network

TICKET_SHAPE = Check(
    "ticket-shape", "error", "A ticket is not one journey, one choice or one problem.", True, ()
)
TOO_FEW_TICKETS = Check(
    "too-few-tickets",
    "error",
    "There are not enough tickets to deal.",
    reads=("tickets/deck", "rules/tickets", "rules/players"),
)
UNSCORED_PROBLEM = Check(
    "unscored-problem",
    "error",
    "The map has problem tickets, and the rules no points for them.",
    reads=("rules/problem_tickets",),
)
IMPOSSIBLE_TICKET = Check(
    "impossible-ticket",
    "error",
    "A player's trains cannot complete a ticket. A warning if another of its ends is in reach.",
    reads=(*NETWORK, "rules/trains", *COSTS),
    softens=True,
)
TICKET_TO_ITSELF = Check(
    "ticket-to-itself", "warning", "A ticket ends where it starts, or names a stop twice.", reads=()
)
DUPLICATE_TICKET = Check("duplicate-ticket", "warning", "A ticket is typed twice.", reads=JOURNEYS)
TICKET_POINTS = Check(
    "ticket-points",
    "warning",
    "A ticket's points are far from its shortest path. A note where they are near it.",
    reads=(*DISTANCES, *COSTS),
)

# Published decks add a point or two to long tickets, and hardly ever take any off.
_POINTS_OVER = 3
_POINTS_UNDER = 2
_SHARE_OFF = 0.2


def check_shapes(map: RouteMap) -> Iterator[Fault]:
    for index, ticket in enumerate(map.tickets):
        if message := _misshapen(ticket):
            yield TICKET_SHAPE.at(("tickets", index), message)


def check_against_rules(facts: MapFacts) -> Iterator[Fault]:
    yield from _check_supply(facts)
    problems = [index for index, t in facts.tickets.items() if t.problem is not None]
    counts = facts.counts_where(lambda rules, _: rules.problem_tickets is None)
    if problems and counts:
        message = (
            f"the rules give problem tickets no points{facts.when(counts)}; add a table such as "
            '"problem_tickets": {"points": [-4, -8, 10]} to them'
        )
        yield UNSCORED_PROBLEM.at(("tickets", problems[0], "problem"), message)
    if not facts.loose:
        networks = {n: facts.network_by(costs.trains_to_use) for n, costs in facts.costs.items()}
        for index in facts.journeys:
            yield from _check_reach(facts, networks, index)


def check_deck(facts: MapFacts) -> Iterator[Fault]:
    first: dict[object, int] = {}
    priced = facts.network_by(facts.costs[max(facts.costs)].prices)
    for index, (start, goals) in facts.journeys.items():
        name, via = facts.map.tickets[index].name, facts.map.tickets[index].via
        if any(end == start for end, _ in goals):
            message = f"the ticket {name} ends where it starts; change one end"
            yield TICKET_TO_ITSELF.at(("tickets", index), message)
            continue
        for place, stop in enumerate(via):
            if stop in (start, *via[:place], facts.map.tickets[index].end):
                message = f"the ticket {name} names {stop} twice; change or remove the stop"
                yield TICKET_TO_ITSELF.at(("tickets", index, "via", place), message)
        ways = frozenset(frozenset((start, *via, end)) for end, _ in goals)
        earlier = first.setdefault(ways, index)
        if earlier != index:
            message = f"the ticket {name} is typed twice; remove one, or change an end"
            yield DUPLICATE_TICKET.at(("tickets", index), message, also=[("tickets", earlier)])
        if not facts.loose:
            yield from _check_points(facts, priced, index)


def _misshapen(ticket: Ticket) -> str | None:
    values = {
        "from": ticket.start,
        "to": ticket.end,
        "points": ticket.points,
        "destinations": ticket.destinations,
        "problem": ticket.problem,
    }
    given = [key for key, value in values.items() if value is not None]
    kind, needed = "a ticket", ["from", "to", "points"]
    if "problem" in given:
        kind, needed = "a problem ticket", ["problem"]
    elif "destinations" in given:
        kind, needed = 'a ticket with "destinations"', ["from", "destinations"]
    if missing := [shown(key) for key in needed if key not in given]:
        return f"{kind} needs {listed(missing)}; add what is missing"
    if "problem" in given:
        given += ["via"] * bool(ticket.via) + ["penalty"] * (ticket.penalty is not None)
    extra = [shown(key) for key in given if key not in needed]
    return f"{kind} takes no {listed(extra, 'or')}; remove what does not belong" if extra else None


def _check_supply(facts: MapFacts) -> Iterator[Fault]:
    decks = Counter(ticket.deck for ticket in facts.tickets.values())
    # The tickets of a deck that the rules do not know may be the missing ones.
    strays = sum(size for deck, size in decks.items() if deck not in facts.decks)
    shortages = {
        count: shortage
        for count, rules in facts.rules.items()
        if (shortage := _shortage(rules, count, decks, strays))
    }
    if shortages:
        yield TOO_FEW_TICKETS.at(("tickets",), shortages[max(shortages)])


def _shortage(rules: RouteRules, players: int, decks: Counter[str], strays: int) -> str | None:
    setup = rules.tickets.setup
    dealt = {deck: size for deck, size in setup.deal.items() if size and decks[deck]}
    wanted = any(setup.deal.values()) or any(rules.tickets.draw.deal.values())
    if wanted and not decks:
        return "there are no tickets to deal; add some, or let mapkit tickets propose a deck"
    for deck, size in dealt.items():
        if decks[deck] + strays < size * players:
            return (
                f"the {shown(deck)} deck has {counted(decks[deck], 'ticket')}, but "
                f"{size * players} are dealt {with_players([players])}; add tickets, "
                'or lower "players" or the deal in the rules'
            )
    each = sum(dealt.values())
    if not strays and each < max(setup.keep, 1) <= sum(setup.deal.values()):
        empty = listed(shown(deck) for deck, size in setup.deal.items() if size and not decks[deck])
        return (
            f"a player is dealt {counted(each, 'ticket')} and must keep {setup.keep}, "
            f"as there are none in {empty}; add some, or change the deal in the rules"
        )
    return None


def _check_reach(facts: MapFacts, networks: dict[int, Network], index: int) -> Iterator[Fault]:
    """`networks` measure in trains, by player count."""
    start, goals = facts.journeys[index]
    ways = {end: (start, *facts.map.tickets[index].via, end) for end, _ in goals}
    # For each end, the trains that it needs at the player counts where it is out of reach.
    beyond: dict[str, dict[int, float]] = {}
    for end, way in ways.items():
        for count, network in networks.items():
            needed = (network.distance_via(way) or [inf])[0]
            if needed > facts.rules[count].trains:
                beyond.setdefault(end, {})[count] = needed
    if not beyond:
        return
    hopeless = len(beyond) == len(ways)
    end = min(beyond, key=lambda end: min(beyond[end].values()))
    counts, name = list(beyond[end]), way_name(*ways[end])
    if (needed := beyond[end][counts[0]]) != inf:
        message = (
            f"the ticket {name} needs {needed} trains, but a player has only "
            f"{facts.rules[counts[0]].trains}{facts.when(counts)}; "
            'shorten the journey, or raise "trains"'
        )
    elif _in_one_piece(facts, ways[end]):
        message = f"every path for the ticket {name} runs through a dead end; add a route"
    else:
        return  # The map is in pieces, and that is reported.
    yield IMPOSSIBLE_TICKET.at(("tickets", index), message, "error" if hopeless else "warning")


def _in_one_piece(facts: MapFacts, places: Sequence[str]) -> bool:
    is_sure = not any(path[0] == "countries" for path in facts.doubtful)
    return is_sure and facts.network.in_one_piece([facts.places[place] for place in places])


def _check_points(facts: MapFacts, priced: Network, index: int) -> Iterator[Fault]:
    """Any value from the spaces alone to the spaces with their extra costs is a fair one."""
    start, goals = facts.journeys[index]
    ticket = facts.map.tickets[index]
    trains = min(rules.trains for rules in facts.rules.values())
    has_shared = not all(facts.costs[max(facts.costs)].trains_to_use)
    for place, (end, points) in enumerate(goals):
        way = (start, *ticket.via, end)
        spaces, price = facts.network.distance_via(way), priced.distance_via(way)
        if not spaces or not price or (spaces[0] > trains and not has_shared):
            continue
        distance = min(max(points, spaces[0]), price[1])
        if distance == points:
            continue
        allowed = _POINTS_OVER if points > distance else _POINTS_UNDER
        far = abs(points - distance) >= max(allowed, _SHARE_OFF * distance)
        if distance > spaces[1]:
            detail = " with its extra costs"
        elif ticket.via:
            detail = " through its stops"
        else:
            via = (facts.network.path(start, end) or [])[1:-1]
            detail = f" (via {', '.join(via)})" if far and 0 < len(via) <= 8 else ""
        advice = "check its points, and the routes' lengths" if far else "fine, if that is meant"
        message = (
            f"the ticket {way_name(*way)} is worth {points}, "
            f"but its shortest path is {distance}{detail}; {advice}"
        )
        inner: JsonPath = ("destinations", place) if ticket.destinations else ()
        path = ("tickets", index, *inner, "points")
        yield TICKET_POINTS.at(path, message, "warning" if far else "note")
