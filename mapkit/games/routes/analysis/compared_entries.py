"""The entries of a route map in words, without what has no bearing on play."""

from collections.abc import Iterator

from mapkit.documents.wording import counted, listed
from mapkit.games.routes.model.map import REGULAR_DECK, City, Entry, Route, RouteMap, Ticket
from mapkit.games.routes.model.names import way_name
from mapkit.play.analysis import Part


def either_way(start: str, end: str) -> str:
    """A name that stays the same when the two ends swap places."""
    return way_name(*sorted((start, end)))


def lasting_name(ticket: Ticket) -> str:
    goals = ticket.goals
    return (
        either_way(ticket.start or "", goals[0][0])
        if len(goals) == 1 and not ticket.via
        else ticket.name
    )


def parts(map: RouteMap) -> Iterator[Part]:
    for city in map.cities:
        yield Part("city", city.name, _city(city) or "plain")
    for route in map.routes:
        yield Part("route", either_way(route.start, route.end), _track(route))
    for ticket in map.tickets:
        yield Part("ticket", lasting_name(ticket) if ticket.goals else "(problem)", _ticket(ticket))
    for line in map.bonus_lines:
        cities, awards = min(line.via, line.via[::-1]), ", ".join(str(a) for a in line.awards)
        yield Part("bonus line", line.name, f"{way_name(*cities)} for {awards} points")
    for country in map.countries:
        yield Part("country", country.name, ", ".join(sorted(country.ends)))
    for district in map.districts:
        points = counted(district.points, "point")
        yield Part("district", district.name, f"{', '.join(sorted(district.cities))} for {points}")


def _described(entry: Entry, *traits: object) -> str:
    tags = entry.tags and f"tagged {listed(sorted(set(entry.tags)))}"
    return ", ".join(str(trait) for trait in (*traits, tags) if trait)


def _city(city: City) -> str:
    return _described(
        city,
        city.marked and "marked",
        city.dead_end and "dead end",
        city.region and f"in {city.region}",
        city.tokens and counted(city.tokens, "token"),
    )


def _track(route: Route) -> str:
    return _described(
        route,
        f"{route.length} {route.color}",
        route.locomotives and counted(route.locomotives, "locomotive"),
        route.special,
        route.amount and f"amount {route.amount}",
        route.offers and f"offers {listed(sorted(set(route.offers)), 'or')}",
    )


def _ticket(ticket: Ticket) -> str:
    points = " or ".join(counted(points, "point") for _, points in ticket.goals)
    return _described(
        ticket,
        points,
        (ticket.deck != REGULAR_DECK or not points) and f"{ticket.deck} deck",
        ticket.loss != ticket.lowest_points and f"penalty {ticket.loss}",
    )
