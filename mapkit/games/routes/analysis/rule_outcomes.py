"""What each award, claiming rule and counter came to in a playtest."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from math import sqrt

from mapkit.documents.model import Words, in_language
from mapkit.games.routes.analysis.outcomes import Outcomes, Payoff
from mapkit.games.routes.analysis.rule_counts import entry_tracks
from mapkit.games.routes.bots.fixed_worths import cannot_value
from mapkit.games.routes.rules.awards import SEATS, STANDARD_SOURCES, AwardInForce
from mapkit.play.statistics import Estimate, Rate


@dataclass(frozen=True)
class Payer:
    """A source of points, or one award."""

    name: str
    label: str
    points: Estimate
    # The players who get any points from it.
    payoff: Payoff
    # The games in which it pays somebody, and in which it pays everybody the same.
    paid: Rate
    even: Rate
    # The games that would have had other winners without its points.
    decides: Rate
    # How far it sets its best player apart, against how far all other points do.
    sway: Estimate


@dataclass(frozen=True)
class AwardOutcome:
    in_force: AwardInForce
    payer: Payer
    mean_count: float
    # The players whose count is above 0.
    counted: Payoff
    # For a race: each prize, and the games in which it is won.
    places: list[tuple[int, Payoff]]
    is_valued: bool

    @property
    def is_named(self) -> bool:
        """Whether the designer named it. A standard award is the whole of its source."""
        return self.in_force.is_own or not self.in_force.in_rules


@dataclass(frozen=True)
class ClaimOutcome:
    name: str
    label: str
    # The players who claim a route that it applies to.
    users: Payoff
    # A player's mean: of such claims, and of each effect by its kind and counter.
    claims: float
    due: dict[tuple[str, str | None], float]
    # Whether these are upper limits, since they include claims made after its stock ran out.
    at_most: bool
    payer: Payer | None


@dataclass(frozen=True)
class CounterOutcome:
    name: str
    label: str
    held: Estimate
    holders: Payoff
    leaders: Payoff
    runs_out: Rate | None


def _label(name: str, label: Words | None) -> str:
    if name in (*STANDARD_SOURCES, SEATS) and not label:
        return name.replace("_", " ").replace("stations", "unbuilt stations").capitalize()
    return in_language(label, "en") if label else name


class RuleOutcomes:
    def __init__(self, outcomes: Outcomes) -> None:
        self.outcomes, self.rules, self.ids = outcomes, outcomes.rules, outcomes.tables.ids

    @cached_property
    def sources(self) -> dict[str, Payer]:
        """An own award that only breaks ties is among them, with no points."""
        paying = {name: self._payer(at, name) for at, name in enumerate(self.ids.sources)}
        return paying | {a.payer.name: a.payer for a in self.awards if a.in_force.is_own}

    @cached_property
    def awards(self) -> list[AwardOutcome]:
        awards = enumerate(self.ids.awards)
        return [
            self._award(number, award) for number, award in awards if award.pays or award.is_own
        ]

    def payer_named(self, name: str | None) -> Payer | None:
        payers = self.sources | {award.payer.name: award.payer for award in self.awards}
        return payers.get(name or "")

    def awards_under(self, source: str) -> list[AwardOutcome]:
        return [award for award in self.awards if award.in_force.source == source]

    @cached_property
    def claims(self) -> list[ClaimOutcome]:
        entries = zip(self.rules.on_claim, entry_tracks(self.outcomes.tables), strict=True)
        return [self._claim(number, *entry) for number, entry in enumerate(entries)]

    @cached_property
    def counters(self) -> list[CounterOutcome]:
        outcomes = self.outcomes
        return [
            CounterOutcome(
                name,
                _label(name, counter.label),
                held=outcomes.for_a_player("counter", number),
                holders=outcomes.payoff("counter_held", number),
                leaders=outcomes.payoff("counter_led", number),
                runs_out=outcomes.in_games("counter_gone", number) if counter.stock else None,
            )
            for number, (name, counter) in enumerate(self.rules.counters.items())
        ]

    @property
    def stations(self) -> list[Payoff]:
        """Players by how many stations they built; empty where the rules have none."""
        count = self.rules.station_count
        return [self.outcomes.payoff("stations_built", n) for n in range(count + 1) if count]

    @property
    def problem_sets(self) -> list[tuple[int, Payoff]]:
        """The points and the players for each number of problem tickets; the last is "or more"."""
        outcomes, problems = self.outcomes, self.outcomes.problem_tickets
        sizes = range(min(problems + 1, len(outcomes.counts["problems_held"])) if problems else 0)
        awards = [outcomes.tables.awards[n] for n in self.ids.awards_under("problem_tickets")]
        return [(awards[0].paid_for(n), outcomes.payoff("problems_held", n)) for n in sizes]

    def _payer(self, at: int, name: str) -> Payer:
        outcomes, own = self.outcomes, self.rules.scoring.get(name) or self.rules.on_claim.get(name)
        sway = outcomes.counts["payer_lead"][at] / max(outcomes.counts["others_lead"][at], 1)
        return Payer(
            name,
            _label(name, own.label if own else None),
            points=outcomes.for_a_player("payer", at),
            payoff=outcomes.payoff("payer_scored", at),
            paid=outcomes.in_games("payer_paid", at),
            even=outcomes.in_games("payer_even", at),
            decides=outcomes.in_games("payer_decided", at),
            # A lead varies from game to game by about its own mean.
            sway=Estimate(sway, sway * sqrt(2 / outcomes.games), outcomes.games),
        )

    def _award(self, number: int, award: AwardInForce) -> AwardOutcome:
        outcomes, players = self.outcomes, self.outcomes.players
        prizes = enumerate((award.award.first or [])[:players], number * players)
        return AwardOutcome(
            award,
            self._payer(len(self.ids.sources) + number, award.name),
            mean_count=outcomes.counts["award_count"][number] / outcomes.games / players,
            counted=outcomes.payoff("award_counted", number),
            places=[(points, self._place(cell)) for cell, points in prizes],
            is_valued=not cannot_value(outcomes.tables.awards[number]),
        )

    def _place(self, cell: int) -> Payoff:
        outcomes = self.outcomes
        return Payoff(
            outcomes.in_games("award_reached", cell), outcomes.wins("award_reached", cell)
        )

    def _claim(self, number: int, name: str, tracks: list[int]) -> ClaimOutcome:
        outcomes, entry = self.outcomes, self.rules.on_claim[name]
        times = outcomes.counts["track_shared" if entry.shared else "track_claimed"]
        seats = outcomes.games * outcomes.players
        due: Counter[tuple[str, str | None]] = Counter()
        for track in tracks:
            for effect in self.ids.effects[track]:
                if effect.entry == name and effect.kind not in ("points", "shared"):
                    due[effect.kind.removesuffix("_twin"), effect.counter] += (
                        times[track] * effect.quantity
                    )
        return ClaimOutcome(
            name,
            _label(name, entry.label),
            users=outcomes.payoff("entry_used", number),
            claims=sum(times[track] for track in tracks) / seats,
            due={effect: total / seats for effect, total in due.items()},
            at_most=entry.during is not None and not entry.shared,
            payer=self.sources.get(name),
        )
