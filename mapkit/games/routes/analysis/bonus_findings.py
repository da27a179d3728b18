"""Findings about what else scores, and about how games end."""

from collections.abc import Iterator

from mapkit.games.routes.analysis.outcomes import Outcomes
from mapkit.games.routes.analysis.route_findings import SELDOM
from mapkit.play.analysis import Advice

# A bonus line is a race when it is won in between these shares of games.
_RARELY, _NEARLY_ALWAYS = 0.1, 0.95
_MOST_STALLS = 0.05


def findings(outcomes: Outcomes) -> Iterator[Advice]:
    if outcomes.tally.has_played("random"):
        return  # It aims at no bonus, and drags games out.
    yield from _lines(outcomes)
    yield from _districts(outcomes)
    stalls = outcomes.in_games("stalled")
    if stalls.above(_MOST_STALLS):
        yield Advice(
            "games-stall",
            min(0.9, 0.2 + stalls.value / 2),
            f"{stalls} of games stall before anyone runs out of trains.",
            f"The 95% interval is {stalls.interval()}. Nobody has a useful move left.",
            "Add routes or doubles, or give each player fewer trains.",
        )


def _lines(outcomes: Outcomes) -> Iterator[Advice]:
    lines = outcomes.map.bonus_lines
    for index, line in enumerate(lines):
        won, pointers = outcomes.line_places(index)[0].happens, (f"/bonus_lines/{index}",)
        evidence = f"The 95% interval is {won.interval()}."
        if won.below(_RARELY, len(lines)):
            yield Advice(
                "hard-bonus-line",
                0.25 - won.value,
                f"{line.name} is finished in only {won} of games.",
                evidence,
                "Shorten it, double its tracks, or raise its award.",
                pointers,
            )
        elif won.above(_NEARLY_ALWAYS, len(lines)):
            yield Advice(
                "easy-bonus-line",
                0.1,
                f"{line.name} is finished in {won} of games.",
                evidence,
                "Lengthen it, or lower its award, if it is meant to be a feat.",
                pointers,
            )


def _districts(outcomes: Outcomes) -> Iterator[Advice]:
    districts = outcomes.districts
    for index, payoff in districts.items():
        if payoff.happens.below(SELDOM / outcomes.players, len(districts)):
            yield Advice(
                "hard-district",
                0.15,
                f"Only {payoff.happens} of players join {outcomes.map.districts[index].name}.",
                f"The 95% interval is {payoff.happens.interval()}.",
                "Take a city out of it, or raise its points.",
                (f"/districts/{index}",),
            )
