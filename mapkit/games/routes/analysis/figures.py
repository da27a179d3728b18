"""A route playtest's figures: as JSON, and as the measures that `compare` tests."""

from collections.abc import Iterator
from typing import Any

from mapkit.games.routes.analysis.compared_entries import either_way, lasting_name
from mapkit.games.routes.analysis.outcomes import Journey, Outcomes, Payoff, trend
from mapkit.play.analysis import Measure


def source_name(source: str) -> str:
    return source.replace("_", " ").replace("stations", "unbuilt stations")


def figures(outcomes: Outcomes) -> dict[str, Any]:
    map, (slope, intercept) = outcomes.map, trend(outcomes.journeys)
    return {
        "ticket_completion": outcomes.completion,
        "mean_tickets_kept": outcomes.tickets_kept,
        "stall_rate": outcomes.in_games("stalled"),
        "inexact_rate": outcomes.in_games("inexact"),
        "sources": {
            source: {"mean_points": points, **_payoff(payoff)}
            for source, (points, payoff) in outcomes.sources.items()
        },
        "tickets": [_ticket(j, intercept + slope * j.points) for j in outcomes.journeys],
        "routes": [_track(outcomes, track) for track in range(len(map.routes))],
        "bonus_lines": [_line(outcomes, line) for line in range(len(map.bonus_lines))],
        "stations": _stations(outcomes),
        "problem_sets": [
            {"held": held, "points": points, **_payoff(payoff)}
            for held, (points, payoff) in enumerate(outcomes.problem_sets)
        ],
        "districts": [
            {"name": map.districts[district].name, **_payoff(payoff)}
            for district, payoff in outcomes.districts.items()
        ],
    }


def _payoff(payoff: Payoff) -> dict[str, Any]:
    return {"rate": payoff.happens, "holder_win_rate": payoff.wins}


def _ticket(journey: Journey, expected: float) -> dict[str, Any]:
    return {
        "from": journey.ticket.start,
        "to": "/".join(end for end, _ in journey.ticket.goals),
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


def _line(outcomes: Outcomes, index: int) -> dict[str, Any]:
    line, places = outcomes.map.bonus_lines[index], outcomes.line_places(index)
    awards = zip(line.awards, places, strict=False)
    return {
        "name": line.name,
        "win_rate": places[0].happens,
        "awards": [{"points": points, **_payoff(payoff)} for points, payoff in awards],
    }


def _stations(outcomes: Outcomes) -> dict[str, Any] | None:
    if not outcomes.stations:
        return None
    return {
        "pay_rate": outcomes.payoff("station_paid").happens,
        "built": [{"count": n, **_payoff(payoff)} for n, payoff in enumerate(outcomes.stations)],
    }


def headlines(outcomes: Outcomes) -> Iterator[Measure]:
    yield Measure("Tickets completed", outcomes.completion)
    yield Measure("Tickets a player", outcomes.tickets_kept)


def measures(outcomes: Outcomes) -> Iterator[Measure]:
    yield Measure("Games that stall", outcomes.in_games("stalled"))
    for source, (points, _) in outcomes.sources.items():
        yield Measure(f"Points from {source_name(source)}", points)
    for journey in outcomes.journeys:
        name = f"Ticket {lasting_name(journey.ticket)}"
        yield Measure(f"{name} is kept", journey.kept)
        yield Measure(f"{name} is completed", journey.completed)
        yield Measure(f"{name}'s holder wins", journey.holder_wins)
    # Not `needed`: where a player owns two equal paths, the file's order picks the one counted.
    for stretch in outcomes.stretches:
        yield Measure(f"Route {either_way(stretch.start, stretch.end)} is claimed", stretch.claimed)
    yield from _bonus_measures(outcomes)


def _bonus_measures(outcomes: Outcomes) -> Iterator[Measure]:
    for index, line in enumerate(outcomes.map.bonus_lines):
        for place, payoff in enumerate(outcomes.line_places(index), 1):
            yield Measure(f"{line.name} pays place {place}", payoff.happens)
    for built, payoff in enumerate(outcomes.stations):
        yield Measure(f"Players with stations built: {built}", payoff.happens)
    for held, (_, payoff) in enumerate(outcomes.problem_sets):
        yield Measure(f"Players with problem tickets held: {held}", payoff.happens)
    for district, payoff in outcomes.districts.items():
        yield Measure(f"District {outcomes.map.districts[district].name} scores", payoff.happens)
