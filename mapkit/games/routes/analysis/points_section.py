"""The report's section on points: what each rule pays, to whom, and whether it decides games."""

from collections.abc import Iterator

from mapkit.documents.wording import counted, listed
from mapkit.games.routes.analysis.outcomes import Outcomes, Payoff
from mapkit.games.routes.analysis.rule_outcomes import ClaimOutcome, RuleOutcomes
from mapkit.play.analysis import Cell, ReportTable, Section
from mapkit.play.statistics import Rate, rate

_UNKNOWN = rate(0, 0)
_EFFECTS = {
    "extra_cards": "pays {:.1f} cards more",
    "extra_trains": "gives up {:.1f} trains",
    "draw": "draws {:.1f} cards",
    "pay": "owes {:.1f} {}",
    "gain": "is due {:.1f} {}",
}


def points_section(rules: RuleOutcomes) -> Section:
    makers = (_sources, _awards, _races, _claims, _counters, _stations, _problems)
    tables = [table for make in makers if (table := make(rules)).rows]
    return Section("Where points come from", " ".join(_notes(rules.outcomes)), tables)


def _notes(outcomes: Outcomes) -> Iterator[str]:
    yield (
        "Points are a player's mean, and each share of players stands beside how often those "
        "players win. A rule decides a game if, with the same moves, the winner would be another "
        "without its points."
    )
    if (stalls := outcomes.in_games("stalled")).value:
        yield f"{stalls} of games ({stalls.interval()}) stall before trains run out."
    if (inexact := outcomes.in_games("inexact")).value:
        yield (
            f"In {inexact} of games a score is inexact: the search for a longest path, or for the "
            "best use of stations, was cut short."
        )


def _rates(payoff: Payoff) -> tuple[Rate, Rate]:
    return payoff.happens, payoff.wins


def _sources(rules: RuleOutcomes) -> ReportTable:
    rows: list[list[Cell]] = [
        [payer.label, payer.points, *_rates(payer.payoff), payer.decides]
        for payer in rules.sources.values()
    ]
    columns = ("Source", "Points", "Players with any", "They win", "Games decided")
    return ReportTable("A player's score", columns, rows)


def _awards(rules: RuleOutcomes) -> ReportTable:
    rows: list[list[Cell]] = [
        [
            award.payer.label + ("" if award.is_valued else " (the planner cannot value it)"),
            award.mean_count,
            award.payer.points,
            award.payer.paid,
            award.payer.payoff.wins,
            award.payer.decides,
        ]
        for award in rules.awards
        if award.is_named
    ]
    columns = ("Award", "Count", "Points", "Games in which it pays", "Those paid win")
    return ReportTable("Awards", (*columns, "Games decided"), rows)


def _races(rules: RuleOutcomes) -> ReportTable:
    rows: list[list[Cell]] = [
        [award.payer.label, place, points, *_rates(payoff)]
        for award in rules.awards
        for place, (points, payoff) in enumerate(award.places, 1)
    ]
    return ReportTable("Races", ("Award", "Place", "Points", "Games", "That player wins"), rows)


def _claims(rules: RuleOutcomes) -> ReportTable:
    labels = {counter.name: counter.label for counter in rules.counters}
    rows: list[list[Cell]] = [
        [
            claim.label,
            claim.claims,
            _due(claim, labels),
            *_rates(claim.users),
            claim.payer.decides if claim.payer else _UNKNOWN,
        ]
        for claim in rules.claims
    ]
    columns = ("Rule", "Claims", "In a game, a player", "Players who use it", "They win")
    return ReportTable("On claiming", (*columns, "Games decided"), rows)


def _due(claim: ClaimOutcome, labels: dict[str, str]) -> str:
    words = [
        _EFFECTS[kind].format(mean, labels.get(counter or ""))
        for (kind, counter), mean in claim.due.items()
    ]
    due = listed(words) + (" at most" if words and claim.at_most else "")
    return listed(filter(None, [due, claim.payer and f"scores {claim.payer.points}"])) or "–"


def _counters(rules: RuleOutcomes) -> ReportTable:
    rows: list[list[Cell]] = [
        [c.label, c.held, *_rates(c.holders), c.leaders.wins, c.runs_out or _UNKNOWN]
        for c in rules.counters
    ]
    columns = ("Counter", "Held", "Players with any", "They win", "Whoever has most wins")
    shown = None if any(counter.runs_out for counter in rules.counters) else -1
    columns_shown = (*columns, "Games in which it runs out")[:shown]
    return ReportTable("Counters at the end", columns_shown, [row[:shown] for row in rows])


def _stations(rules: RuleOutcomes) -> ReportTable:
    outcomes = rules.outcomes
    rows: list[list[Cell]] = [
        [f"Built {counted(built, 'station')}", *_rates(payoff)]
        for built, payoff in enumerate(rules.stations)
    ]
    if rows:
        rows.append(["A station saved a ticket", *_rates(outcomes.payoff("station_paid"))])
    times = outcomes.counts["station_city"]
    favourites = sorted((c for c in range(len(times)) if times[c]), key=lambda c: -times[c])[:3]
    where = f", built most in {listed(outcomes.map.cities[c].name for c in favourites)}"
    return ReportTable(
        "Stations" + (where if favourites else ""), ("", "Players", "They win"), rows
    )


def _problems(rules: RuleOutcomes) -> ReportTable:
    sets = rules.problem_sets
    open_ended = rules.outcomes.problem_tickets >= len(sets)
    rows: list[list[Cell]] = [
        [f"{held}{' or more' * (open_ended and held + 1 == len(sets))}", points, *_rates(payoff)]
        for held, (points, payoff) in enumerate(sets)
    ]
    return ReportTable(
        "Problem tickets", ("Held at the end", "Points", "Players", "They win"), rows
    )
