"""Every award in force as a count and a payout: the designer's own, and the standard ones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mapkit.documents.findings.finding import JsonPath
from mapkit.games.routes.model.awards import Award
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.model.where import Where
from mapkit.games.routes.rules.count import Count, Lowered, Scope, counts
from mapkit.games.routes.rules.where import picked

# The keys of a score sheet's `points` that no rule of a designer's may be named, in their order.
STANDARD_SOURCES = (
    *("routes", "tickets_won", "tickets_lost", "problem_tickets", "stations", "bonus_lines"),
    *("marked_cities", "districts", "longest_path_bonus", "most_tickets_bonus", "grand_tours"),
)
SEATS = "seats"
# Each standard tie-break: the source whose award decides, and whether by its points or its count.
STANDARD_TIE_BREAKS = {
    "most_tickets": ("most_tickets_bonus", False),
    "fewest_stations": ("stations", False),
    "longest_path_bonus": ("longest_path_bonus", True),
    "longest_path": ("longest_path_bonus", False),
}


@dataclass(frozen=True)
class AwardInForce(Scope):
    name: str
    # The key that its points add up under. A designer's own award is its own source.
    source: str
    # Where it is stated: in the rules, or for a bonus line or a district, in the map.
    path: JsonPath
    in_rules: bool = True

    @property
    def count(self) -> Count:
        return counts()[self.award.count]

    @property
    def is_own(self) -> bool:
        return self.path[0] == "scoring"

    @property
    def pays(self) -> bool:
        return bool(self.award.payouts or self.award.none)

    @property
    def has_order(self) -> bool:
        """Whether it matters who reached the count first."""
        award = self.award
        return award.first is not None or (award.by_rank is not None and award.ties == "earliest")

    @property
    def is_secret(self) -> bool:
        """Whether only the player knows their count, until the end."""
        own = [c for name, c in self.rules.counters.items() if name in self.award.counters]
        return self.count.picks == "tickets" or any(counter.secret for counter in own)

    @cached_property
    def lowered(self) -> Lowered:
        return self.count.lower(self)


def awards_in_force(map: RouteMap, rules: RouteRules) -> list[AwardInForce]:
    """Bonus lines come first, so that a line has the same number here as in the map."""
    own = (
        AwardInForce(map, rules, award, _picked(map, award), name, name, ("scoring", name))
        for name, award in rules.scoring.items()
    )
    return [*_of_the_map(map, rules), *_of_the_rules(map, rules), *own]


def sources_of(awards: Sequence[AwardInForce], rules: RouteRules) -> list[str]:
    """The keys of a score sheet's `points`: all that this map and these rules can pay under."""
    paying = [award.source for award in awards if award.pays]
    standard = {*STANDARD_SOURCES[:3], *paying, *(["districts"] if rules.awards.districts else [])}
    sources = [source for source in STANDARD_SOURCES if source in standard] + paying
    sources += [name for name, entry in rules.on_claim.items() if entry.points != 0]
    sources += [SEATS] if any(seat.points for seat in rules.seats.values()) else []
    return list(dict.fromkeys(sources))


def _picked(map: RouteMap, award: Award) -> list[int]:
    picks = counts()[award.count].picks
    return picked(map, picks, award.where) if picks else []


def _stated(**keys: Any) -> Award:
    """Unchecked, as the standard settings allow larger payouts than an own award does."""
    return Award.model_construct(**keys)


def _of_the_map(map: RouteMap, rules: RouteRules) -> Iterator[AwardInForce]:
    for index, line in enumerate(map.bonus_lines):
        award = _stated(count="line", via=line.via, first=line.awards)
        path = ("bonus_lines", index)
        yield AwardInForce(map, rules, award, (), line.name, "bonus_lines", path, False)
    numbers = {city.name: number for number, city in enumerate(map.cities)}
    for index, district in enumerate(map.districts if rules.awards.districts else ()):
        award, path = _stated(count="group", each=district.points), ("districts", index)
        cities = [numbers[city] for city in district.cities if city in numbers]
        yield AwardInForce(map, rules, award, cities, district.name, "districts", path, False)


def _of_the_rules(map: RouteMap, rules: RouteRules) -> Iterator[AwardInForce]:
    """The longest path and the tickets are counted even unpaid: every score sheet shows them."""

    def standard(source: str, path: JsonPath, count: str, **keys: Any) -> AwardInForce:
        award = _stated(count=count, **keys)
        return AwardInForce(map, rules, award, _picked(map, award), source, source, path)

    awards, problems = rules.awards, rules.problem_tickets
    if any(not ticket.goals for ticket in map.tickets):
        table, each = (problems.points, problems.last_is_each) if problems else ([0], False)
        key = "problem_tickets"
        yield standard(key, (key,), key, table=table, last_is_each=each)
    if rules.stations and rules.stations.count:
        path = ("stations", "unbuilt_points")
        yield standard("stations", path, "stations_left", each=rules.stations.unbuilt_points)
    if each_city := awards.marked_cities:
        path, marked = ("awards", "marked_cities"), Where(marked=True)
        yield standard("marked_cities", path, "cities", where=marked, each=each_city)
    for key, count in (("longest_path", "longest_path"), ("most_tickets", "tickets")):
        prize = getattr(awards, key)
        yield standard(f"{key}_bonus", ("awards", key), count, by_rank=[prize] if prize else None)
    if tours := awards.grand_tours:
        yield standard("grand_tours", ("awards", "grand_tours"), "grand_tours", table=tours)
