"""What bot games say about a column game: the first player's edge, and what trams earn."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf, sqrt
from typing import Any

from mapkit.games.columns.model.loaded import LoadedColumns
from mapkit.games.columns.model.map import Tram
from mapkit.play.analysis import Advice, Measure, Part, RateChart, ReportTable, Section
from mapkit.play.statistics import Estimate, Rate, rate
from mapkit.play.tally import Tally

# Something that comes up in fewer games than this might as well not be in the box.
SELDOM = 0.1
# More games than this that stop for lack of cards are worth a word.
OFTEN_SHORT = 0.02


@dataclass(frozen=True)
class TramFigures:
    index: int
    tram: Tram
    sold: Rate
    bought: Estimate
    earned: Estimate
    cards: Estimate
    scorings_left: Estimate

    @property
    def earned_for_money(self) -> Estimate | None:
        earned, price = self.earned, self.tram.price
        return Estimate(earned.value / price, earned.error / price, earned.count) if price else None


class ColumnAnalyst:
    def __init__(self, loaded: LoadedColumns) -> None:
        self.map = loaded.map
        self.has_extra_tours = all(rules.extra_tour is not None for rules in loaded.rules.values())

    def figures(self, tally: Tally) -> dict[str, Any]:
        return {
            "first_player_edge": _mean(tally, "edge"),
            "mean_extra_tours": _mean(tally, "extra_tours"),
            "mean_reshuffles": _mean(tally, "reshuffles"),
            "out_of_cards_rate": _rate(tally, "out_of_cards"),
            "trams": [
                {
                    "name": kind.tram.name,
                    "buy_rate": kind.sold,
                    "mean_bought": kind.bought,
                    "mean_earned": kind.earned,
                    "earned_per_money": kind.earned_for_money,
                }
                for kind in self._trams(tally)
            ],
        }

    def headlines(self, tally: Tally) -> Iterator[Measure]:
        if tally.players > 1:
            yield Measure("First player's edge in points", _mean(tally, "edge"))

    def measures(self, tally: Tally) -> Iterator[Measure]:
        yield Measure("Extra tours a game", _mean(tally, "extra_tours"))
        yield Measure("Reshuffles a game", _mean(tally, "reshuffles"))
        yield Measure("Games that run out of cards", _rate(tally, "out_of_cards"))
        for kind in self._trams(tally):
            yield Measure(f"Trams bought a game: {kind.tram.name}", kind.bought)
            yield Measure(f"Points that a tram earns: {kind.tram.name}", kind.earned)

    def findings(self, tally: Tally) -> Iterator[Advice]:
        kinds = self._trams(tally)
        for kind in kinds:
            if kind.sold.below(SELDOM, len(kinds)):
                yield _unsold(kind)
            elif advice := _underpaid(kind, kinds):
                yield advice
        short, tours = _rate(tally, "out_of_cards"), _rate(tally, "any_extra_tour")
        if short.above(OFTEN_SHORT):
            yield Advice(
                "cards-run-out",
                min(1.0, 0.2 + short.value),
                f"{short} of games stop for lack of cards, before the last scoring.",
                f"The 95% interval is {short.interval()}. Cards in columns never come back.",
                "Add station cards, or use fewer trams or fewer scorings.",
                ("/stations",),
            )
        if self.has_extra_tours and tours.below(SELDOM):
            yield Advice(
                "extra-tour-rare",
                0.15,
                f"Only {tours} of games have an extra tour.",
                f"The 95% interval is {tours.interval()}.",
                'Lower "extra_tour" in the rules, or add conductors.',
            )

    def sections(self, tally: Tally) -> Iterator[Section]:
        if tally.players > 1:
            yield _edge_section(tally)
        yield _tram_section(self._trams(tally))
        rows: list[tuple[str, Estimate]] = [
            ("Extra tours a game", _mean(tally, "extra_tours")),
            ("A player's points from extra tours", _mean(tally, "extra_tour_points")),
            ("Reshuffles a game", _mean(tally, "reshuffles")),
            ("Games that run out of cards", _rate(tally, "out_of_cards")),
        ]
        yield Section(
            "Extra tours and the draw pile",
            "Each reshuffle costs every player half their money.",
            [ReportTable("Over all games", ["Figure", "Value"], rows)],
        )

    def parts(self) -> Iterator[Part]:
        for color in self.map.colors:
            yield Part("colour", color.name, "a passenger row and its stations")
        for station in self.map.stations:
            yield Part("station", str(station.number), f"{station.copies} of each colour")
        yield Part("cards", "conductors", str(self.map.conductors))
        for tram in self.map.trams:
            terms = f"{tram.copies} copies, multiplier {tram.multiplier}, price {tram.price}"
            yield Part("tram", tram.name, terms)
        yield Part("cards", "order of trams", ", ".join(tram.name for tram in self.map.trams))

    def _trams(self, tally: Tally) -> list[TramFigures]:
        means = ("bought", "earned", "cards", "scorings_left")
        return [
            TramFigures(
                index,
                tram,
                _rate(tally, f"sold {index}"),
                *(_mean(tally, f"{name} {index}") for name in means),
            )
            for index, tram in enumerate(self.map.trams)
        ]


def _rate(tally: Tally, name: str) -> Rate:
    return rate(tally.counts.get(name, [0])[0], tally.games)


def _mean(tally: Tally, name: str) -> Estimate:
    """An amount for each tram or player. Those of one game go together, so games are the trials."""
    amount, among, squares, products, among_squares, games = tally.counts.get(name, [0] * 6)
    if games < 2:
        return Estimate(amount / among if among else 0.0, inf, games)
    each = amount / among
    spread = max(0.0, squares - 2 * each * products + each * each * among_squares)
    return Estimate(each, sqrt(spread * games / (games - 1)) / among, games)


def _unsold(kind: TramFigures) -> Advice:
    return Advice(
        "tram-unsold",
        0.3,
        f'The tram "{kind.tram.name}" is bought in only {kind.sold} of games.',
        f"The 95% interval is {kind.sold.interval()}.",
        "Lower its price, or put fewer trams ahead of it in the stack.",
        (f"/trams/{kind.index}",),
    )


def _underpaid(kind: TramFigures, kinds: list[TramFigures]) -> Advice | None:
    """Names the best of the cheaper trams that surely earn more than this one."""
    better = [
        other
        for other in kinds
        if other.tram.price < kind.tram.price
        and other.earned.minus(kind.earned).above(0, len(kinds) ** 2)
    ]
    if not better:
        return None
    best = max(better, key=lambda other: other.earned.value)
    return Advice(
        "tram-earns-less",
        0.2 * (1 - kind.earned.value / best.earned.value),
        f'The tram "{kind.tram.name}" earns {kind.earned} points, less than the cheaper '
        f'"{best.tram.name}" with {best.earned}.',
        f"The 95% intervals are {kind.earned.interval()} and {best.earned.interval()}. They are "
        f"bought with {kind.scorings_left} and {best.scorings_left} scorings left.",
        "If it should matter more, lower its price, raise its multiplier, or put fewer trams "
        "ahead of it in the stack.",
        (f"/trams/{kind.index}",),
    )


def _edge_section(tally: Tally) -> Section:
    edge, wins = _mean(tally, "edge"), tally.win_rate(seat=0)
    if edge.above(0) or edge.below(0):
        side = "ahead of" if edge.value > 0 else "behind"
        verdict = f"The first player ends {abs(edge.value):.1f} points {side} the others."
    else:
        verdict = "These games show no edge in points that noise does not explain."
    return Section(
        "The first player's edge",
        f'{verdict} "starting_money" in the rules is what evens the seats.',
        [
            ReportTable(
                "The first player", ["Win rate", "Lead at the end, in points"], [(wins, edge)]
            )
        ],
    )


def _tram_section(kinds: list[TramFigures]) -> Section:
    columns = ["Tram", "Price", "Multiplier", "Bought a game", "Points earned"]
    columns += ["Points for each money card", "Scorings left when bought", "Cards in its column"]
    rows = [
        (
            kind.tram.name,
            kind.tram.price,
            kind.tram.multiplier,
            kind.bought,
            kind.earned,
            kind.earned_for_money,
            kind.scorings_left,
            kind.cards,
        )
        for kind in kinds
    ]
    sold = [(kind.tram.name, kind.sold) for kind in kinds]
    return Section(
        "What each kind of tram earns",
        "A tram earns all that its column scores, extra tours included. One that comes on sale "
        "late has fewer scorings left to earn in.",
        [
            ReportTable("For one tram", columns, rows),
            RateChart("Games in which one is bought", sold),
        ],
    )
