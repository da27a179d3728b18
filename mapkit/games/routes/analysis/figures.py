"""A route playtest's figures: as JSON, and as the measures that `compare` tests."""

from collections.abc import Iterator
from typing import Any

from mapkit.games.routes.analysis.compared_entries import either_way, lasting_name
from mapkit.games.routes.analysis.outcomes import Journey, Outcomes, Payoff
from mapkit.games.routes.analysis.rule_outcomes import (
    AwardOutcome,
    ClaimOutcome,
    CounterOutcome,
    Payer,
    RuleOutcomes,
)
from mapkit.games.routes.rules.awards import STANDARD_SOURCES
from mapkit.play.analysis import Measure
from mapkit.play.statistics import rate


def figures(rules: RuleOutcomes) -> dict[str, Any]:
    outcomes = rules.outcomes
    return {
        "ticket_completion": outcomes.completion,
        "mean_tickets_kept": outcomes.tickets_kept,
        "stall_rate": outcomes.in_games("stalled"),
        "inexact_rate": outcomes.in_games("inexact"),
        "sources": {source: _payer(payer) for source, payer in rules.sources.items()},
        "awards": [_award(award) for award in rules.awards],
        "on_claim": [_claim(claim) for claim in rules.claims],
        "counters": [_counter(counter) for counter in rules.counters],
        "tickets": [_ticket(j, outcomes.line.at(j.points)) for j in outcomes.journeys],
        "routes": [_track(outcomes, track) for track in range(len(outcomes.map.routes))],
        "bonus_lines": [
            {"name": a.payer.name, "win_rate": a.places[0][1].happens, "awards": _places(a)}
            for a in rules.awards_under("bonus_lines")
        ],
        "stations": _stations(rules),
        "problem_sets": [
            {"held": held, "points": points, **_payoff(payoff)}
            for held, (points, payoff) in enumerate(rules.problem_sets)
        ],
        "districts": [
            {"name": a.payer.name, **_payoff(a.counted)} for a in rules.awards_under("districts")
        ],
    }


def _payer(payer: Payer) -> dict[str, Any]:
    return {"mean_points": payer.points, **_payoff(payer.payoff), "decides_rate": payer.decides}


def _award(award: AwardOutcome) -> dict[str, Any]:
    return {
        "name": award.payer.name,
        "source": award.in_force.source,
        **_payer(award.payer),
        "paid_rate": award.payer.paid,
        "mean_count": award.mean_count,
        "places": _places(award),
        "valued": award.is_valued,
    }


def _places(award: AwardOutcome) -> list[dict[str, Any]]:
    return [{"points": points, **_payoff(payoff)} for points, payoff in award.places]


def _claim(claim: ClaimOutcome) -> dict[str, Any]:
    due: dict[str, Any] = {"extra_cards": 0.0, "extra_trains": 0.0, "draw": 0.0}
    due |= {"pay": {}, "gain": {}}
    for (kind, counter), mean in claim.due.items():
        due[kind] = mean if counter is None else due[kind] | {counter: mean}
    return {
        "name": claim.name,
        "mean_claims": claim.claims,
        **_payoff(claim.users),
        **due,
        "at_most": claim.at_most,
        "mean_points": claim.payer.points if claim.payer else 0.0,
        "decides_rate": claim.payer.decides if claim.payer else rate(0, 0),
    }


def _counter(counter: CounterOutcome) -> dict[str, Any]:
    return {
        "name": counter.name,
        "mean_held": counter.held,
        **_payoff(counter.holders),
        "leader_win_rate": counter.leaders.wins,
        "run_out_rate": counter.runs_out or rate(0, 0),
    }


def _payoff(payoff: Payoff) -> dict[str, Any]:
    return {"rate": payoff.happens, "holder_win_rate": payoff.wins}


def _ticket(journey: Journey, expected: float) -> dict[str, Any]:
    return {
        "from": journey.ticket.start,
        "to": "/".join(end for end, _ in journey.ticket.goals),
        "via": journey.ticket.via,
        "points": journey.points,
        "deck": journey.ticket.deck,
        "index": journey.index,
        "kept": journey.times_kept,
        "keep_rate": journey.kept,
        "completion_rate": journey.completed,
        "holder_win_rate": journey.holder_wins,
        "expected_win_rate": expected,
        "blocked_by": journey.blocker.name if journey.blocker else None,
    }


def _track(outcomes: Outcomes, track: int) -> dict[str, Any]:
    route, stretch = outcomes.map.routes[track], outcomes.stretch_of(track)
    return {
        "from": route.start,
        "to": route.end,
        "color": route.color,
        "length": route.length,
        "claim_rate": outcomes.in_games("track_claimed", track),
        "pair_claim_rate": stretch.claimed,
        "need_rate": stretch.needed,
        "block_rate": stretch.blocked,
    }


def _stations(rules: RuleOutcomes) -> dict[str, Any] | None:
    if not rules.stations:
        return None
    return {
        "pay_rate": rules.outcomes.payoff("station_paid").happens,
        "built": [{"count": n, **_payoff(payoff)} for n, payoff in enumerate(rules.stations)],
    }


def headlines(outcomes: Outcomes) -> Iterator[Measure]:
    yield Measure("Tickets completed", outcomes.completion)
    yield Measure("Tickets a player", outcomes.tickets_kept)


def measures(rules: RuleOutcomes) -> Iterator[Measure]:
    outcomes = rules.outcomes
    yield Measure("Games that stall", outcomes.in_games("stalled"))
    for source, payer in rules.sources.items():
        name = payer.label.lower() if source in STANDARD_SOURCES else source
        yield Measure(f"Points from {name}", payer.points)
    for journey in outcomes.journeys:
        name = f"Ticket {lasting_name(journey.ticket)}"
        yield Measure(f"{name} is kept", journey.kept)
        yield Measure(f"{name} is completed", journey.completed)
        yield Measure(f"{name}'s holder wins", journey.holder_wins)
    # Not `needed`: where a player owns two equal paths, the file's order picks the one counted.
    for stretch in outcomes.stretches:
        yield Measure(f"Route {either_way(stretch.start, stretch.end)} is claimed", stretch.claimed)
    yield from _rule_measures(rules)


def _rule_measures(rules: RuleOutcomes) -> Iterator[Measure]:
    for award in (award for award in rules.awards if award.is_named):
        name = award.payer.name
        for place, (_, payoff) in enumerate(award.places, 1):
            yield Measure(f"{name} pays place {place}", payoff.happens)
        if not award.places:
            kind = "District " if award.in_force.source == "districts" else ""
            yield Measure(f"{kind}{name} scores", award.payer.payoff.happens)
        yield Measure(f"{name} decides the game", award.payer.decides)
    for claim in rules.claims:
        yield Measure(f"Players that {claim.name} applies to", claim.users.happens)
    for counter in rules.counters:
        yield Measure(f"Counter {counter.name} at the end", counter.held)
    for built, payoff in enumerate(rules.stations):
        yield Measure(f"Players with stations built: {built}", payoff.happens)
    for held, (_, payoff) in enumerate(rules.problem_sets):
        yield Measure(f"Players with problem tickets held: {held}", payoff.happens)
