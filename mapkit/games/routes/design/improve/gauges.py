"""The figures by which an edit is judged. Each can be read on the map before and after it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from math import inf, sqrt
from statistics import fmean

from mapkit.games.routes.analysis.map_findings import deck_hole
from mapkit.games.routes.analysis.outcomes import Journey, Outcomes, Stretch
from mapkit.games.routes.analysis.profile import commonest_length
from mapkit.games.routes.analysis.published import FIVE_BOARDS
from mapkit.games.routes.analysis.rule_outcomes import Payer, RuleOutcomes
from mapkit.play.statistics import Estimate, Rate, rate

_UNKNOWN = rate(0, 0)


@dataclass(frozen=True)
class Gauge:
    name: str
    read: Callable[[RuleOutcomes], Estimate]
    # What it would be on a map without the fault.
    goal: float


def _journeys(outcomes: Outcomes, like: Collection[Journey]) -> list[Journey]:
    """The tickets in the same places of the file, whatever journeys they hold now."""
    places = {journey.index for journey in like}
    return [j for j in outcomes.journeys if j.index in places and j.times_kept]


def _subject(journeys: Collection[Journey]) -> str:
    return "the ticket's" if len(journeys) == 1 else "these tickets'"


def completion(journeys: Collection[Journey], goal: float) -> Gauge:
    def read(rules: RuleOutcomes) -> Rate:
        found = _journeys(rules.outcomes, journeys)
        return rate(sum(j.times_completed for j in found), sum(j.times_kept for j in found))

    return Gauge(f"{_subject(journeys)} completion", read, goal)


def edge(journeys: Collection[Journey]) -> Gauge:
    def read(rules: RuleOutcomes) -> Estimate:
        edges = [rules.outcomes.edge(journey) for journey in _journeys(rules.outcomes, journeys)]
        if not edges:
            return Estimate(0, inf, 0)
        error = sqrt(sum(edge.error**2 for edge in edges)) / len(edges)
        return Estimate(fmean(e.value for e in edges), error, sum(e.count for e in edges))

    return Gauge(f"{_subject(journeys)} distance from the deck's line", read, 0)


def of_ticket(name: str, journey: Journey, read: Callable[[Journey], Rate], goal: float) -> Gauge:
    def of_it(rules: RuleOutcomes) -> Rate:
        return next(
            (read(j) for j in rules.outcomes.journeys if j.index == journey.index), _UNKNOWN
        )

    return Gauge(name, of_it, goal)


def of_stretch(name: str, stretch: Stretch, read: Callable[[Stretch], Rate], goal: float) -> Gauge:
    def of_it(rules: RuleOutcomes) -> Rate:
        stretches, ends = rules.outcomes.stretches, {stretch.start, stretch.end}
        return next((read(s) for s in stretches if {s.start, s.end} == ends), _UNKNOWN)

    return Gauge(name, of_it, goal)


def of_rule(name: str, rule: str | None, read: Callable[[Payer], Estimate], goal: float) -> Gauge:
    def of_it(rules: RuleOutcomes) -> Estimate:
        payer = rules.payer_named(rule)
        return read(payer) if payer else _UNKNOWN

    return Gauge(name, of_it, goal)


def _middle_third(rules: RuleOutcomes) -> Rate:
    return Rate(deck_hole(rules.outcomes)[2], 0, inf)


def _commonest_length(rules: RuleOutcomes) -> Rate:
    return Rate(commonest_length(rules.outcomes.map)[1], 0, inf)


def _widest_gap(rules: RuleOutcomes) -> Estimate:
    low, high, _ = deck_hole(rules.outcomes)
    return Estimate(high - low, 0, inf)


def blocking(goal: float) -> Gauge:
    return Gauge("the share of tickets that meet a shut route", lambda r: r.outcomes.hindered, goal)


ALL_COMPLETED = Gauge("the completion of all tickets", lambda r: r.outcomes.completion, 1)
STALLS = Gauge("the share of games that stall", lambda r: r.outcomes.in_games("stalled"), 0)
SEATS = Gauge(
    "the furthest seat's distance from an even share", lambda r: r.outcomes.tally.furthest_seat, 0
)
MIDDLE_THIRD = Gauge(
    "the share of tickets in the middle third",
    _middle_third,
    FIVE_BOARDS["middle_tickets_share"][1],
)
WIDEST_GAP = Gauge("the widest step between tickets' values", _widest_gap, 1)
COMMONEST_LENGTH = Gauge(
    "the share of the commonest length", _commonest_length, FIVE_BOARDS["commonest_length_share"][0]
)
