"""What a playtest says about a game of any family: seats, bots, scores, length and draws."""

from collections.abc import Iterator, Sequence
from typing import Any

from mapkit.play.analysis import (
    NOTABLE,
    Advice,
    Block,
    Histogram,
    Measure,
    RateChart,
    ReportTable,
    Section,
)
from mapkit.play.tally import Tally

# How far a win rate may stand from an even share before it is worth a designer's time.
_SEAT_MARGIN = 0.05
# The furthest that a seat stands from it on published boards.
_PUBLISHED_SEAT = 0.07
_STYLE_MARGIN = 0.1
_MOST_DRAWS = 0.1


def figures(tally: Tally, bots: Sequence[str]) -> dict[str, Any]:
    return {
        "mean_turns": tally.mean_turns,
        "mean_score": tally.mean_score,
        "draw_rate": tally.draw_rate,
        "seats": [
            {"win_rate": tally.win_rate(seat=seat), "mean_score": tally.points_a_game(seat=seat)}
            for seat in range(tally.players)
        ],
        "bots": [
            {
                "name": bot,
                "win_rate": tally.win_rate(bot=bot),
                "mean_score": tally.points_a_game(bot=bot),
            }
            for bot in bots
        ],
    }


def headlines(tally: Tally) -> list[Measure]:
    score = [Measure("Mean score", tally.mean_score)] if _has_points(tally) else []
    return [*score, Measure("Turns a game", tally.mean_turns)]


def _has_points(tally: Tally) -> bool:
    """A race scores only 1 for its winner, which the win rates say already."""
    return not tally.scores.keys() <= {0, 1}


def measures(tally: Tally, bots: Sequence[str]) -> Iterator[Measure]:
    yield Measure("Games that nobody wins", tally.draw_rate)
    for seat in range(tally.players):
        yield Measure(f"Seat {seat + 1} wins", tally.win_rate(seat=seat))
    for bot in bots if len(bots) > 1 else ():
        yield Measure(f"{bot} wins", tally.win_rate(bot=bot))


def findings(tally: Tally, styles: Sequence[str], head_start: str = "") -> Iterator[Advice]:
    """`styles` are the built-in bots at the table, since a user's bot says nothing of the map."""
    yield from _uneven_seats(tally, head_start)
    yield from _ruling_style(tally, styles)
    draws = tally.draw_rate
    if draws.above(_MOST_DRAWS) and "random" not in styles:
        yield Advice(
            "many-draws",
            min(0.9, draws.value * 1.2),
            f"Nobody wins {draws} of games.",
            f"The 95% interval is {draws.interval()}.",
            "Make the goal easier to reach, or give players more to build with.",
        )


def _uneven_seats(tally: Tally, head_start: str) -> Iterator[Advice]:
    even, seats = tally.even_share, range(tally.players)
    rates = [tally.win_rate(seat=seat) for seat in seats]
    if not any(
        rate.above(even + _SEAT_MARGIN, len(rates)) or rate.below(even - _SEAT_MARGIN, len(rates))
        for rate in rates
    ):
        return
    best = max(seats, key=lambda seat: rates[seat].value)
    worst = min(seats, key=lambda seat: rates[seat].value)
    spread = rates[best].value - rates[worst].value
    remedy = f"Give seat {worst + 1} {head_start}, or take" if head_start else "Take"
    yield Advice(
        "uneven-seats",
        min(
            0.95,
            max(spread, NOTABLE + spread / 4)
            if tally.furthest_seat.above(_PUBLISHED_SEAT)
            else spread,
        ),
        f"Seat {best + 1} wins {rates[best]} of games, and seat {worst + 1} only {rates[worst]}.",
        f"An even share is {even:.0%}; the 95% intervals are {rates[best].interval()} "
        f"and {rates[worst].interval()}.",
        f"{remedy} turns to begin over several games.",
    )


def _ruling_style(tally: Tally, styles: Sequence[str]) -> Iterator[Advice]:
    """The planner is meant to win. When a one-sided style beats it, the map rewards that side."""
    if "planner" not in styles:
        return
    planner = tally.win_rate(bot="planner")
    for style in styles:
        rate = tally.win_rate(bot=style)
        lead = rate.minus(planner)
        if lead.above(_STYLE_MARGIN, len(styles)):
            yield Advice(
                "ruling-style",
                min(0.6, lead.value * 0.7),
                f"The {style} style wins {rate} of its games, and the planner only {planner}.",
                f"The 95% intervals are {rate.interval()} and {planner.interval()}.",
                f"Lower the points that the {style} lives on, or raise the others.",
            )


def sections(tally: Tally, bots: Sequence[str]) -> Iterator[Section]:
    seats = [(f"Seat {seat + 1}", tally.win_rate(seat=seat)) for seat in range(tally.players)]
    blocks: list[Block] = [RateChart("Win rate by seat", seats, tally.even_share)]
    if len(bots) > 1:
        rows = [(bot, tally.win_rate(bot=bot), tally.points_a_game(bot=bot)) for bot in bots]
        blocks.append(ReportTable("Win rate by style", ("Bot", "Wins", "Mean score"), rows))
    text = "Seat 1 moves first, and a shared win is split."
    if len(bots) > 1:
        text += " The bots take every seat in turn."
    if tally.draws:
        text += f" Nobody wins {tally.draw_rate} of games ({tally.draw_rate.interval()})."
    yield Section("Who wins", text, blocks)
    scores = [Histogram("Final scores", tally.scores)] if _has_points(tally) else []
    yield Section(
        "Scores and length" if scores else "Length",
        "Turns are those of all players together, without the set-up.",
        [*scores, Histogram("Turns in a game", tally.turns)],
    )
