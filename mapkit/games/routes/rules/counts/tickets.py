"""Counts of a player's tickets."""

from collections.abc import Callable, Iterator

from mapkit.games.routes.rules.count import Count, Lowered, Obstacle, Prospect, Scope, ones


def _journeys(scope: Scope) -> Lowered:
    tickets = scope.map.tickets
    return Lowered(ones(len(tickets), [n for n in scope.picked if tickets[n].goals]))


def _problems(scope: Scope) -> Lowered:
    tickets = scope.map.tickets
    return Lowered(ones(len(tickets), [n for n in scope.picked if not tickets[n].goals]))


def _completed(scope: Scope) -> Lowered:
    problems = scope.rules.problem_tickets
    if problems and problems.count_as_completed:
        return Lowered(ones(len(scope.map.tickets), scope.picked))
    return _journeys(scope)


def _few(lower: Callable[[Scope], Lowered], noun: str) -> Callable[[Prospect], Iterator[Obstacle]]:
    def obstacles(prospect: Prospect) -> Iterator[Obstacle]:
        most = sum(lower(prospect).weights)
        dealt, drawn = prospect.rules.tickets.setup.deal, prospect.rules.tickets.draw.deal
        if not any(drawn.values()) and most > sum(dealt.values()):
            return prospect.at_most(
                sum(dealt.values()), "too few tickets are dealt, and none drawn"
            )
        return prospect.at_most(most, f"the map has {'no more' if most else 'no'} such {noun}")

    return obstacles


def _few_tours(prospect: Prospect) -> Iterator[Obstacle]:
    """Each path leaves an end by a track of its own, and is no shorter than the best."""
    network = prospect.own_network

    def has_two_ways(place: str) -> bool:
        return sum(len(network.graph.adj.get(city, ())) for city in network.places[place]) > 1

    def is_tour(start: str, end: str) -> bool:
        if not {start, end} <= network.places.keys() or (way := network.distance(start, end)) == 0:
            return True
        is_short = way is not None and 2 * way <= prospect.rules.trains
        return is_short and has_two_ways(start) and has_two_ways(end)

    tickets = (prospect.map.tickets[number] for number in prospect.picked)
    most = sum(any(is_tour(str(t.start), end) for end, _ in t.goals) for t in tickets)
    return prospect.at_most(most, "too few of its tickets have two paths within a player's trains")


def _failed_at_start(scope: Scope) -> int:
    counts_all = all(_journeys(scope).weights)
    setup = scope.rules.tickets.setup
    return setup.keep if counts_all and any(setup.deal.values()) else 0


TICKETS = Count(
    "tickets", "completed", _completed, "tickets", obstacles=_few(_completed, "tickets")
)
FAILED_TICKETS = Count(
    "failed_tickets",
    "failed",
    _journeys,
    "tickets",
    obstacles=_few(_journeys, "tickets"),
    at_start=_failed_at_start,
    can_fall=lambda _: True,
)
GRAND_TOURS = Count("grand_tours", "joined_twice", _journeys, "tickets", obstacles=_few_tours)
PROBLEM_TICKETS = Count(
    "problem_tickets", "held", _problems, "tickets", obstacles=_few(_problems, "problem tickets")
)
