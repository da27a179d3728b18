"""A map's profile: the figures by which it is set beside published boards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import sqrt

from mapkit.games.routes.analysis.outcomes import Journey, Outcomes
from mapkit.games.routes.analysis.published import FIVE_BOARDS, published_range
from mapkit.games.routes.model.map import RouteMap
from mapkit.play.analysis import Trait
from mapkit.play.statistics import Estimate, Rate, mean_of, rate
from mapkit.play.tally import Tally

STRONGER, NEWCOMER = "planner", "casual"
_SECONDS_A_TURN, _MINUTES_BESIDES = 20, 5
_SHARE, _WHOLE, _TENTHS, _HUNDREDTHS = ".0%", ".0f", ".1f", ".2f"


def profile(outcomes: Outcomes, mixed: Tally | None) -> Iterator[Trait]:
    """`mixed` holds games between planners and casual bots, if any were played."""
    players = outcomes.players
    for name, label, figure, form in _figures(outcomes, mixed):
        value = (figure.value if figure.count else None) if isinstance(figure, Estimate) else figure
        published = published_range(name, players)
        boards = 0 if published is None else 5 if name in FIVE_BOARDS else 2
        error = figure.error if isinstance(figure, Estimate) else 0
        yield Trait(name, label, value, published, boards, form, error)
    fewest, most = (_minutes(turns * players) for turns in FIVE_BOARDS["turns_a_player"])
    label = (
        f"Minutes to play, at {_SECONDS_A_TURN} seconds a turn and {_MINUTES_BESIDES} minutes "
        "to set up and score"
    )
    minutes = _minutes(outcomes.tally.mean_turns.value)
    yield Trait("playing_minutes", label, minutes, (fewest, most), 5, _WHOLE)


def _minutes(turns: float) -> int:
    return round(turns * _SECONDS_A_TURN / 60 + _MINUTES_BESIDES)


def _figures(
    outcomes: Outcomes, mixed: Tally | None
) -> Iterator[tuple[str, str, Estimate | float | None, str]]:
    tally, journeys = outcomes.tally, outcomes.journeys
    label = "Tracks of the commonest length"
    yield "commonest_length_share", label, commonest_length(outcomes.map)[1], _SHARE
    lengths = len({route.length for route in outcomes.map.routes})
    yield "different_lengths", "Different lengths", lengths, _WHOLE
    shares = thirds([journey.points for journey in journeys])
    for third, share in zip(("low", "middle", "top"), shares, strict=True):
        label = f"Tickets in the {third} third of the highest value"
        yield f"{third}_tickets_share", label, share if journeys else None, _SHARE
    low, high = widest_gap([journey.points for journey in main_deck(journeys)])
    yield "widest_ticket_gap", "Widest step between tickets' values", high - low, _WHOLE
    yield "tickets_kept", "Tickets kept by a player", outcomes.tickets_kept, _TENTHS
    yield "tickets_completed", "Kept tickets completed", outcomes.completion, _SHARE
    yield "tickets_blocked", "Kept tickets with a route shut to them", outcomes.hindered, _SHARE
    gaps = [abs(outcomes.edge(journey).value) for journey in journeys if journey.times_kept]
    label = "Furthest ticket from the deck's line"
    yield "furthest_ticket", label, max(gaps, default=None), _HUNDREDTHS
    yield "furthest_seat", "Furthest seat from an even share", tally.furthest_seat, _HUNDREDTHS
    label = "Games with a runner-up within 10% of the winner"
    yield "close_games", label, outcomes.in_games("close"), _SHARE
    label = "Games that the stronger bot wins"
    yield "stronger_bot_wins", label, stronger_wins(mixed) if mixed else None, _SHARE
    label = "A newcomer's score beside a planner's"
    yield "newcomer_score", label, newcomer_score(mixed) if mixed else None, _SHARE
    yield "turns_a_player", "Turns a player", tally.mean_turns.value / outcomes.players, _WHOLE


def commonest_length(map: RouteMap) -> tuple[int, float]:
    """The length, and its share of the tracks."""
    ((length, tracks),) = Counter(route.length for route in map.routes).most_common(1)
    return length, tracks / len(map.routes)


def thirds(points: Sequence[int]) -> list[float]:
    top = max(points, default=0)
    found = Counter((3 * value > top) + (3 * value > 2 * top) for value in points)
    return [found[third] / max(len(points), 1) for third in range(3)]


def main_deck(journeys: Sequence[Journey]) -> list[Journey]:
    """A deck of long tickets is meant to stand apart from it."""
    sizes = Counter(journey.ticket.deck for journey in journeys)
    return [j for j in journeys if j.ticket.deck == sizes.most_common(1)[0][0]]


def widest_gap(points: Sequence[int]) -> tuple[int, int]:
    """The two neighbouring values that lie furthest apart."""
    return max(pairwise(sorted(points)), key=lambda pair: pair[1] - pair[0], default=(0, 0))


def stronger_wins(mixed: Tally) -> Rate:
    """Each kind of bot takes half of the seats over the games, so luck alone would give 50%."""
    wins = mixed.win_rate(bot=STRONGER)
    return rate(wins.value * wins.count, mixed.games)


def newcomer_score(mixed: Tally) -> Estimate | None:
    newcomer, stronger = (mixed.points_a_game(bot=bot) for bot in (NEWCOMER, STRONGER))
    if newcomer is None or stronger is None or stronger <= 0:
        return None
    # Each of the two means rests on half of the scores.
    error = 2 * mean_of(mixed.scores).error * sqrt((1 + (newcomer / stronger) ** 2) / 2)
    return Estimate(newcomer / stronger, error / stronger, mixed.games)
