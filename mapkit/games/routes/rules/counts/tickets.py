"""Counts of a player's tickets."""

from mapkit.games.routes.rules.count import Count, Lowered, Scope, ones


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


TICKETS = Count("tickets", "completed", _completed, "tickets")
FAILED_TICKETS = Count("failed_tickets", "failed", _journeys, "tickets")
GRAND_TOURS = Count("grand_tours", "joined_twice", _journeys, "tickets")
PROBLEM_TICKETS = Count("problem_tickets", "held", _problems, "tickets")
