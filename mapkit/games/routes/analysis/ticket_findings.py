"""Findings about tickets: those that pay too much, that fail, and that sway the game."""

from collections.abc import Iterator
from statistics import median

from mapkit.documents.wording import counted
from mapkit.games.routes.analysis.outcomes import Journey, Outcomes, trend
from mapkit.play.analysis import Advice, capped

# Published decks pay a point or two over the shortest path, so less than this is no fault.
_OVERPAID_TIMES, _OVERPAID_POINTS = 1.5, 3
# How far a ticket must surely stand from the rest of the deck.
_COMPLETION_MARGIN = 0.1
_WIN_MARGIN = 0.04
_LOW_COMPLETION = 0.7
_SELDOM_KEPT = 0.05


def findings(outcomes: Outcomes, explained: set[Journey]) -> Iterator[Advice]:
    """At most one for a ticket, and none where a finding about a route explains its failures."""
    journeys = outcomes.journeys
    prices = _usual_prices(journeys)
    overpaid = {journey for journey in journeys if _is_overpaid(journey, prices[journey])}
    # Long tickets win more on any map, so each is judged against others of its price.
    slope, intercept = trend([j for j in journeys if j not in overpaid and j not in explained])
    least_completion = _least_completion(journeys)
    looked_at = 4 * len(journeys)  # Each ticket faces four tests.
    for journey in journeys:
        expected = intercept + slope * journey.points
        if journey in overpaid and journey.completed.above(0.4, len(overpaid)):
            yield _overpaid(journey, prices[journey], intercept + slope * prices[journey])
        elif journey in explained or journey in overpaid:
            continue
        elif journey.completed.below(least_completion, looked_at):
            yield _hard(outcomes, journey)
        elif journey.holder_wins.above(expected + _WIN_MARGIN, looked_at):
            yield _swaying(journey, expected, "gift-ticket", "Lower its points")
        elif journey.holder_wins.below(expected - _WIN_MARGIN, looked_at):
            yield _swaying(journey, expected, "trap-ticket", "Raise its points")
        elif journey.kept.below(_SELDOM_KEPT, looked_at):
            yield _unwanted(journey)
    if outcomes.completion.below(_LOW_COMPLETION) and not outcomes.tally.has_played("random"):
        yield _hard_deck(outcomes)


def _usual_prices(journeys: list[Journey]) -> dict[Journey, int]:
    """What each ticket would pay at this deck's own usual points a space."""
    rates = [journey.points / journey.spaces for journey in journeys if journey.spaces]
    usual = median(rates) if rates else 1
    return {journey: round(usual * journey.spaces) for journey in journeys}


def _is_overpaid(journey: Journey, price: int) -> bool:
    least_excess = min(_OVERPAID_POINTS, 2 * max(price, 1))
    return journey.points >= max(price * _OVERPAID_TIMES, price + least_excess)


def _least_completion(journeys: list[Journey]) -> float:
    """From the median, which the hard tickets themselves do not drag down."""
    usual = median([journey.completed.value for journey in journeys if journey.times_kept] or [0])
    return min(usual - _COMPLETION_MARGIN, _LOW_COMPLETION)


def _pointers(journey: Journey) -> tuple[str, ...]:
    return (f"/tickets/{journey.index}",)


def _overpaid(journey: Journey, price: int, expected: float) -> Advice:
    wins, times = journey.holder_wins, journey.points / max(price, 1)
    return Advice(
        "overpaid-ticket",
        capped(min(0.3 * (times - 1), 0.6) + 0.015 * (journey.points - price), 0.95),
        f"{journey.name} is a gift: it pays {journey.points} points for a path of "
        f"{counted(journey.spaces, 'space')}.",
        f"It is completed {journey.completed} of the time ({journey.completed.interval()}), and "
        f"its holder wins {wins} of games ({wins.interval()}), against {_share(expected)} for "
        "other tickets of that length.",
        f"Make it worth about {counted(price, 'point')}.",
        _pointers(journey),
    )


def _hard(outcomes: Outcomes, journey: Journey) -> Advice:
    completed, blocker = journey.completed, journey.blocker
    message = (
        f"{journey.name} is completed in {completed} of games with "
        f"{counted(outcomes.players, 'player')}"
    )
    evidence = (
        f"The 95% interval is {completed.interval()}, against {outcomes.completion} for all "
        f"tickets. It was kept {journey.times_kept:,} times"
    )
    if blocker:
        share = journey.blockers[blocker] / (journey.times_kept - journey.times_completed)
        message += f"; {blocker.name} is what blocks it."
        evidence += f", and that route was shut to its holder in {share:.0%} of its failures."
        suggestion = f"Add a track beside {blocker.name} or a way round it, or move the ticket."
    else:
        message += "; time or trains run out."
        evidence += f", its path is {journey.spaces} spaces, and no one route is to blame."
        suggestion = "Shorten the ticket, or the routes along it."
    weight = capped(outcomes.completion.value - completed.value, 0.6)
    return Advice("hard-ticket", weight, message, evidence, suggestion, _pointers(journey))


def _swaying(journey: Journey, expected: float, code: str, remedy: str) -> Advice:
    wins = journey.holder_wins
    return Advice(
        code,
        capped(1.2 * abs(wins.value - expected), 0.6),
        f"Whoever keeps {journey.name} wins {wins} of games, where "
        f"{counted(journey.points, 'point')} usually give {_share(expected)}.",
        f"The 95% interval is {wins.interval()}. It was kept {journey.times_kept:,} times, and "
        f"completed {journey.completed} of the time.",
        f"{remedy} a little, or move one of its ends.",
        _pointers(journey),
    )


def _unwanted(journey: Journey) -> Advice:
    return Advice(
        "unwanted-ticket",
        0.15,
        f"{journey.name} is kept only {journey.kept} of the times that it is dealt.",
        f"The 95% interval is {journey.kept.interval()}. It pays "
        f"{counted(journey.points, 'point')} for a path of {counted(journey.spaces, 'space')}.",
        "Raise its points, or replace it.",
        _pointers(journey),
    )


def _hard_deck(outcomes: Outcomes) -> Advice:
    completion = outcomes.completion
    return Advice(
        "hard-deck",
        min(0.9, 1.5 * (0.85 - completion.value)),
        f"Only {completion} of the tickets kept are completed.",
        f"The 95% interval is {completion.interval()}; a roomy map gives 80% or more.",
        "Add doubles where players are blocked most, shorten the tickets, or give more trains.",
    )


def _share(expected: float) -> str:
    return f"{min(max(expected, 0), 1):.0%}"
