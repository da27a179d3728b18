"""The faults that `improve` works on: a map's notable findings, over all its player counts."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from mapkit.games.routes.analysis.ticket_prices import TicketPrices
from mapkit.games.routes.design.improve import trials
from mapkit.games.routes.design.improve.remedies import MISPRICED
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.play.analysis import NOTABLE, Advice
from mapkit.play.playtest import Playtest

# A few edits hardly dent these, so they get only the changes that are left over.
_WIDESPREAD = ("even-lengths", "deck-hole", "too-easy")


@dataclass(frozen=True)
class Fault:
    """A finding where it is worst, with its weight summed over the player counts."""

    advice: Advice
    playtest: Playtest
    weight: float
    counts: int = 1

    @property
    def players(self) -> int:
        return self.playtest.tally.players

    @property
    def subjects(self) -> set[object]:
        found = trials.subjects(self.playtest, self.advice)
        # Seats are mended for one player count at a time.
        by_count = self.advice.code == "uneven-seats"
        return {(subject, self.players) for subject in found} if by_count else found


@dataclass(frozen=True)
class Version:
    """A map, and a playtest of it at each player count."""

    loaded: LoadedRoutes
    playtests: list[Playtest]

    def at(self, players: int) -> Playtest:
        return self.playtests[self.loaded.player_counts.index(players)]

    def faults(self) -> list[Fault]:
        """The notable findings, each once, and the worst first."""
        found = [
            Fault(advice, playtest, advice.weight)
            for playtest in self.playtests
            for advice in (*playtest.findings(), *self._mispriced(playtest))
            if advice.is_notable
        ]
        merged: list[Fault] = []
        for fault in sorted(found, key=lambda fault: -fault.weight):
            same = next((n for n, m in enumerate(merged) if m.subjects & fault.subjects), None)
            if same is None:
                merged.append(fault)
            else:
                weight, counts = merged[same].weight + fault.weight, merged[same].counts + 1
                merged[same] = replace(merged[same], weight=weight, counts=counts)
        return sorted(merged, key=self._urgency, reverse=True)

    def _urgency(self, fault: Fault) -> tuple[bool, float]:
        """What is serious at one player count comes before what is notable at all of them."""
        weight = fault.advice.weight + fault.weight / len(self.playtests) / 4
        return fault.advice.code not in _WIDESPREAD, weight

    def harm(self) -> float:
        return sum(fault.weight for fault in self.faults()) / len(self.playtests)

    def _mispriced(self, playtest: Playtest) -> Iterator[Advice]:
        """The tickets that `validate` warns of, unless the whole deck is priced in another way."""
        journeys = trials.rules_of(playtest).outcomes.journeys
        prices = TicketPrices(journeys)
        warnings = {
            finding.pointer.removesuffix("/points"): finding.message.partition(";")[0]
            for finding in self.loaded.findings
            if finding.code == MISPRICED and finding.severity == "warning"
        }
        for journey in journeys:
            pointer, usual = f"/tickets/{journey.index}", prices.usual(journey)
            is_usual = journey.spaces - 1 <= usual <= journey.cost + 1
            if pointer in warnings and is_usual and prices.fair(journey) == journey.points:
                message = f"T{warnings[pointer][1:]}."
                yield Advice(MISPRICED, NOTABLE, message, "", "", (pointer,))
