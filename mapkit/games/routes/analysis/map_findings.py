"""Findings about a map as a whole, where its profile lies outside that of published boards."""

from collections.abc import Iterator

from mapkit.documents.wording import counted, with_players
from mapkit.games.routes.analysis import profile
from mapkit.games.routes.analysis.outcomes import Outcomes
from mapkit.games.routes.analysis.published import FIVE_BOARDS, published_range
from mapkit.games.routes.analysis.ticket_prices import TicketPrices
from mapkit.play.analysis import NOTABLE, Advice, capped
from mapkit.play.statistics import FEWEST_TRIALS, rate
from mapkit.play.tally import Tally

_MOST_STALLS = 0.05
_LOW_COMPLETION = 0.7
# A dull map can be played, so a fault that skews its games comes first.
_DULL = 0.295
# How far outside the published range a share must lie, as a small map has few lengths and tickets.
_LEEWAY = 0.1
# A hole is a step between values of more than this many points, and this share of the highest.
_HOLE_POINTS, _HOLE_SHARE = 3, 0.25
# A map is too easy where blocking is under this share of the least on a published board.
_EASY = 0.6
# And players then complete over this share of their tickets; or however blocked, nearly all.
_MOST_COMPLETED, _ALL_COMPLETED = 0.94, 0.995


def findings(outcomes: Outcomes, mixed: Tally | None) -> Iterator[Advice]:
    yield from _even_lengths(outcomes)
    yield from _deck_hole(outcomes)
    if outcomes.tally.has_played("random"):
        return  # It aims at no ticket, and drags games out.
    yield from _stalls(outcomes)
    yield from _hard_deck(outcomes)
    yield from _too_easy(outcomes)
    if mixed:
        yield from _harsh(outcomes, mixed)


def _between(low: float, high: float) -> str:
    return f"{low:.0%} to {high:.0%}"


def _even_lengths(outcomes: Outcomes) -> Iterator[Advice]:
    length, share = profile.commonest_length(outcomes.map)
    usual = FIVE_BOARDS["commonest_length_share"]
    tracks = len(outcomes.map.routes)
    # Among few tracks, one length can well have most.
    if share > usual[1] + _LEEWAY and rate(share * tracks, tracks).bounds()[0] > usual[1]:
        yield Advice(
            "even-lengths",
            capped(NOTABLE + (share - usual[1] - _LEEWAY) / 8, _DULL),
            f"{share:.0%} of the tracks are {counted(length, 'space')} long.",
            f"On published boards the commonest length has {_between(*usual)}. With one length, "
            "there is little to choose between saving cards and claiming at once.",
            "Shorten the routes between near cities, and lengthen those between far ones.",
        )


def deck_hole(outcomes: Outcomes) -> tuple[int, int, float]:
    """The main deck's widest step, and the share of tickets in the middle third.

    A mispriced ticket is a finding of its own, and counts here at its usual price.
    """
    fair = TicketPrices(outcomes.journeys).fair
    low, high = profile.widest_gap([fair(j) for j in profile.main_deck(outcomes.journeys)])
    return low, high, profile.thirds([fair(journey) for journey in outcomes.journeys])[1]


def _deck_hole(outcomes: Outcomes) -> Iterator[Advice]:
    low, high, middle = deck_hole(outcomes)
    points, usual = [j.points for j in outcomes.journeys], FIVE_BOARDS["middle_tickets_share"]
    # A few long tickets may stand apart from the rest, as they do on published boards.
    splits = min(sum(p <= low for p in points), sum(p >= high for p in points)) > len(points) / 6
    has_gap = splits and high - low > max(_HOLE_POINTS, _HOLE_SHARE * max(points))
    is_thin = len(points) >= FEWEST_TRIALS and middle < usual[0] - _LEEWAY
    if has_gap or is_thin:
        gap = f"No ticket is worth between {low} and {high} points."
        yield Advice(
            "deck-hole",
            capped(NOTABLE + max(usual[0] - middle, 0) / 8, _DULL),
            gap if has_gap else "Few tickets are of middling value.",
            f"{middle:.0%} of the tickets lie in the middle third of the highest value, against "
            f"{_between(*usual)} on published boards.",
            "Swap some short and some long tickets for middling ones.",
        )


def _stalls(outcomes: Outcomes) -> Iterator[Advice]:
    stalls = outcomes.in_games("stalled")
    if stalls.above(_MOST_STALLS):
        yield Advice(
            "games-stall",
            min(0.9, 0.2 + stalls.value / 2),
            f"{stalls} of games stall before anyone runs out of trains.",
            f"The 95% interval is {stalls.interval()}. Nobody has a useful move left.",
            "Add routes or doubles, or give each player fewer trains.",
        )


def _hard_deck(outcomes: Outcomes) -> Iterator[Advice]:
    completion = outcomes.completion
    if completion.below(_LOW_COMPLETION):
        yield Advice(
            "hard-deck",
            min(0.9, max(NOTABLE, 1.5 * (0.85 - completion.value))),
            f"Only {completion} of the tickets kept are completed.",
            f"The 95% interval is {completion.interval()}; published boards give "
            f"{_between(*FIVE_BOARDS['tickets_completed'])}.",
            "Add doubles where players are blocked most, shorten the tickets, or give more trains.",
        )


def _too_easy(outcomes: Outcomes) -> Iterator[Advice]:
    usual, blocked = published_range("tickets_blocked", outcomes.players), outcomes.hindered
    completion, completed = outcomes.completion, FIVE_BOARDS["tickets_completed"]
    is_free = usual and blocked.below(_EASY * usual[0]) and completion.above(_MOST_COMPLETED)
    if usual and (is_free or completion.above(_ALL_COMPLETED)):
        yield Advice(
            "too-easy",
            capped(NOTABLE + max(1 - blocked.value / usual[0], 0) / 25, _DULL),
            f"The map is too easy {with_players([outcomes.players])}: {completion} of the tickets "
            f"kept are completed, and {blocked} meet a shut route.",
            f"The 95% intervals are {completion.interval()} and {blocked.interval()}. Published "
            f"boards give {_between(*completed)}, and {_between(*usual)}.",
            "Take a track from the busiest doubles, drop some routes, or lengthen the tickets.",
        )


def _harsh(outcomes: Outcomes, mixed: Tally) -> Iterator[Advice]:
    usual = published_range("newcomer_score", outcomes.players)
    score = profile.newcomer_score(mixed)
    if usual and score and score.below(usual[0] - _LEEWAY):
        yield Advice(
            "harsh-on-beginners",
            capped(usual[0] - score.value, 0.24),
            f"A newcomer scores only {score.value:.0%} of what a planner does.",
            f"That is the casual bot, in {counted(mixed.games, 'bot game')} against planners. On "
            f"published boards it scores {_between(*usual)}.",
            "Add doubles where players are blocked most, or shorten the tickets.",
        )
