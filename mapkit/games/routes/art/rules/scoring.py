"""The rules of scoring, at one player count."""

from collections.abc import Iterator, Sequence

from mapkit.games.routes.model.map import BonusLine, RouteMap
from mapkit.games.routes.model.names import WIDE_DASH, way_name
from mapkit.games.routes.model.pairs import Pairs
from mapkit.games.routes.model.rules import ProblemTickets, RouteRules
from mapkit.paper.printed_words import Wording


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def plain(points: int) -> str:
    return signed(points).lstrip("+")


def steps(points: Sequence[int]) -> list[tuple[str, str]]:
    """A table of scores by how many are held; its last entry holds for more too."""
    last = len(points)
    return [(f"{n}+" if n == last else str(n), signed(p)) for n, p in enumerate(points, 1)]


def problem_steps(problems: ProblemTickets, say: Wording) -> list[tuple[str, str]]:
    *table, (held, points) = steps(problems.points)
    return [*table, (held, say("rules.each", points=points) if problems.last_is_each else points)]


class Scoring:
    """Each rule yields its sentences, and none where the map makes no use of it."""

    def __init__(self, map: RouteMap, say: Wording) -> None:
        self.map = map
        self.say = say
        self.pairs = Pairs(map)
        self.marked = [city.printed_name for city in map.cities if city.marked]
        self._printed = {city.name: city.printed_name for city in map.cities}

    def name(self, place: str) -> str:
        return self._printed.get(place, place)

    def points(self, count: int) -> str:
        return self.say("points", count=count if count >= 0 else plain(count))

    def tickets(self, rules: RouteRules, players: int) -> Iterator[str]:
        map, say = self.map, self.say
        if any(ticket.goals for ticket in map.tickets):
            yield say("rules.ticket")
        if any(len(ticket.goals) > 1 for ticket in map.tickets):
            yield say("rules.ticket.several")
        if map.countries:
            yield say("rules.ticket.countries")
        if ends := [city.printed_name for city in map.cities if city.dead_end]:
            yield say("rules.ticket.dead_ends", cities=say.join(ends, "or"))

    def problems(self, rules: RouteRules, players: int) -> Iterator[str]:
        problems = rules.problem_tickets
        if problems and any(ticket.problem for ticket in self.map.tickets):
            yield self.say("rules.problems")
            yield self.say("rules.problems.score", scores=self._by_count(problems.points, problems))
            counted = "completed" if problems.count_as_completed else "not_completed"
            yield self.say(f"rules.problems.{counted}")

    def _by_count(self, points: Sequence[int], problems: ProblemTickets | None = None) -> str:
        table = problem_steps(problems, self.say) if problems else steps(points)
        keys = ["rules.step"] * (len(table) - 1) + ["rules.last_step"]
        return self.say.join(
            self.say(key, count=count, points=score)
            for count, (key, (_, score)) in enumerate(zip(keys, table, strict=True), 1)
        )

    def line(self, line: BonusLine, rules: RouteRules, players: int) -> Iterator[str]:
        yield self.say("rules.line", cities=way_name(*map(self.name, line.via), dash=WIDE_DASH))
        finishers = self.pairs.most_finishers(line, rules, players)
        for place, points in enumerate(line.awards[:finishers], 1):
            nth = self.say(f"nth.{place}")
            yield self.say("rules.line.award", nth=nth, points=self.points(points))

    def stations(self, rules: RouteRules, players: int) -> Iterator[str]:
        if rules.stations and rules.stations.count and rules.stations.unbuilt_points:
            yield self.say("rules.unbuilt", points=self.points(rules.stations.unbuilt_points))

    def longest_path(self, rules: RouteRules, players: int) -> Iterator[str]:
        if points := rules.awards.longest_path:
            yield self.say("rules.longest_path", points=self.points(points))
        if points or "longest_path" in rules.tie_breaks:
            yield self.say("rules.longest_path.how")

    def most_tickets(self, rules: RouteRules, players: int) -> Iterator[str]:
        if points := rules.awards.most_tickets:
            yield self.say("rules.most_tickets", points=self.points(points))

    def grand_tours(self, rules: RouteRules, players: int) -> Iterator[str]:
        if points := rules.awards.grand_tours:
            yield self.say("rules.grand_tours")
            yield self.say("rules.grand_tours.score", scores=self._by_count(points))

    def marked_cities(self, rules: RouteRules, players: int) -> Iterator[str]:
        if self.marked and (points := rules.awards.marked_cities):
            yield self.say("rules.marked_cities", points=self.points(points))
            yield self.say("rules.marked_cities.list", cities=self.say.join(self.marked))

    def districts(self, rules: RouteRules, players: int) -> Iterator[str]:
        if self.map.districts and rules.awards.districts:
            yield self.say("rules.districts")

    def winning(self, rules: RouteRules, players: int) -> Iterator[str]:
        say = self.say
        idle = {
            "fewest_stations": not rules.station_count,
            "longest_path_bonus": not rules.awards.longest_path,
        }
        breaks = [
            say(f"rules.tie.{measure}") for measure in rules.tie_breaks if not idle.get(measure)
        ]
        yield say("rules.win")
        if breaks:
            yield say("rules.tie", breaks=say("rules.tie.then").join(breaks))
        yield say("rules.tie.still_shared" if breaks else "rules.tie.shared")
