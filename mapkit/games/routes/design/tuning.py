"""Tunes a deck by bot games, until no ticket is a trap or a gift."""

import dataclasses
from collections.abc import Callable
from dataclasses import dataclass

from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.wording import counted, with_players
from mapkit.games.routes.design.evidence import Edge, Evidence
from mapkit.games.routes.design.journeys import Journey, Journeys
from mapkit.games.routes.design.proposal import Change, Json, LoadedRoutes, Proposal
from mapkit.games.routes.model.map import Ticket
from mapkit.games.simulating import default_games, simulate

# A ticket is a trap or a gift when its holders' win rate is this far from what its points predict.
TOLERANCE = 0.04
_ROUNDS = 8
_GAMES_A_ROUND = 3  # Times the games of an ordinary playtest, at each player count.
_CHANGED_A_ROUND = 0.2
# Published tickets are within this many points of their shortest path.
_NEAR = 2
# How much a replacement's fit to the deck counts, against the edge expected of it.
_FIT = 0.002
# Tuning keeps away from the small seeds that a designer will check the result with.
_FIRST_SEED = 1_000_000


@dataclass(frozen=True)
class _Slot:
    """A place in the deck, the ticket that it holds, and why that is not the designer's."""

    journey: Journey
    points: int
    why: str = ""


Deck = dict[int, _Slot]


def tune_tickets(
    loaded: LoadedRoutes,
    seed: int = 0,
    *,
    games: int | None = None,
    jobs: int | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Proposal:
    """`games` are played at each player count in each round."""
    if any(finding.severity == "error" for finding in loaded.findings):
        raise InvalidFile(loaded.findings)
    tuner = _Tuner(loaded, seed, games or _GAMES_A_ROUND * default_games(loaded), jobs, progress)
    first = dict(tuner.deck)
    if not first:
        raise MapkitError(f"{loaded.source.path}: has no tickets between two cities to tune")
    tuner.reprice()
    tried: list[tuple[float, Deck, dict[int, Edge]]] = []
    for _ in range(_ROUNDS):
        unfair = tuner.playtest()
        tried.append((_unfairness(unfair), dict(tuner.deck), unfair))
        if not tuner.mend(unfair):
            break
    _, deck, unfair = min(reversed(tried), key=lambda attempt: attempt[0])

    entries, changes = list(loaded.source.data["tickets"]), []
    for index, slot in deck.items():
        if (slot.journey, slot.points) != (first[index].journey, first[index].points):
            entries[index] = _entry(entries[index], first[index], slot)
            changes.append(Change(_difference(first[index], slot), slot.why))
    summary = _summary(loaded, deck, unfair, tuner.played)
    return Proposal({**loaded.source.data, "tickets": entries}, changes, summary)


class _Tuner:
    def __init__(
        self,
        loaded: LoadedRoutes,
        seed: int,
        games: int,
        jobs: int | None,
        progress: Callable[[int, int], None] | None,
    ) -> None:
        self.loaded, self.games, self.jobs, self.progress = loaded, games, jobs, progress
        self.next_seed = _FIRST_SEED * (seed + 1)
        self.played = 0
        self.evidence = Evidence()
        self.journeys = Journeys(loaded, seed)
        self.deck: Deck = {}
        for index, ticket in enumerate(loaded.map.tickets):
            if journey := self.journeys.of(ticket):
                self.deck[index] = _Slot(journey, ticket.points or 0)
                self.journeys.add(journey)
        self.lengths = {index: slot.journey.length for index, slot in self.deck.items()}

    def reprice(self) -> None:
        for index, slot in self.deck.items():
            length = slot.journey.length
            if abs(slot.points - length) > _NEAR and not self.loaded.map.tickets[index].fixed:
                self.deck[index] = _Slot(slot.journey, length, f"its shortest path is {length}")

    def playtest(self) -> dict[int, Edge]:
        """Play the deck at every player count. Returns its traps and gifts, the worst first."""
        tickets = [self._ticket(index, old) for index, old in enumerate(self.loaded.map.tickets)]
        map = self.loaded.map.model_copy(update={"tickets": tickets})
        loaded = dataclasses.replace(self.loaded, map=map)
        for players in loaded.player_counts:
            self.next_seed += 1
            playtest = simulate(
                loaded,
                players,
                games=self.games,
                seed=self.next_seed,
                jobs=self.jobs,
                progress=self._report,
            )
            if playtest.interrupted:
                raise KeyboardInterrupt
            self.played += self.games
            for figures in playtest.to_json()["tickets"]:
                if slot := self.deck.get(figures["index"]):
                    self.evidence.add(slot.journey, players, figures)
        edges = {index: self.evidence.worst(slot.journey) for index, slot in self.deck.items()}
        ranked = sorted(edges, key=lambda index: -edges[index].surely)
        return {index: edges[index] for index in ranked if edges[index].surely > TOLERANCE}

    def mend(self, unfair: dict[int, Edge]) -> bool:
        """Replace the worst tickets. Returns whether any could be."""
        free = [index for index in unfair if not self.loaded.map.tickets[index].fixed]
        most = max(2, round(_CHANGED_A_ROUND * len(self.deck)))
        return sum(self._replace(index, unfair[index]) for index in free[:most]) > 0

    def _replace(self, index: int, edge: Edge) -> bool:
        old, journeys = self.deck[index], self.journeys
        journeys.remove(old.journey)
        length = self.lengths[index]
        found = [
            journey
            for journey in journeys.candidates(journeys.cities, length, 1)
            if journey.pair != old.journey.pair
            and journey.length >= min(length, journeys.longest - 1, old.journey.length) - 1
        ]
        best = old.journey
        if found:
            forecast = self.evidence.forecast(found)
            costs = [
                e + _FIT * journeys.misfit(j, length) for j, e in zip(found, forecast, strict=True)
            ]
            best = found[costs.index(min(costs))]
            self.deck[index] = _Slot(best, best.length, old.why or _verdict(edge))
        journeys.add(best)
        return bool(found)

    def _ticket(self, index: int, old: Ticket) -> Ticket:
        if (slot := self.deck.get(index)) is None:
            return old
        journey = slot.journey
        return old.model_copy(
            update={"start": journey.start, "end": journey.end, "points": slot.points}
        )

    def _report(self, done: int, _: int) -> None:
        if self.progress:
            self.progress(self.played + done, _ROUNDS * self.games * len(self.loaded.rules))


def _unfairness(unfair: dict[int, Edge]) -> float:
    return sum(edge.surely - TOLERANCE for edge in unfair.values())


def _verdict(edge: Edge) -> str:
    kind, way = ("gift", "above") if edge.size > 0 else ("trap", "below")
    return (
        f"a {kind}; {with_players([edge.players])}, its holders' win rate is "
        f"{abs(edge.size):.2f} {way} what its points predict"
    )


def _entry(entry: Json, old: _Slot, new: _Slot) -> Json:
    ends = {"from": new.journey.start, "to": new.journey.end}
    return entry | (ends if new.journey != old.journey else {}) | {"points": new.points}


def _difference(old: _Slot, new: _Slot) -> str:
    if old.journey == new.journey:
        return f"{old.journey} from {old.points} to {new.points} points"
    return f"replace {old.journey} ({old.points}) with {new.journey} ({new.points})"


def _summary(loaded: LoadedRoutes, deck: Deck, unfair: dict[int, Edge], played: int) -> list[str]:
    games = f"{counted(played, 'bot game')} {with_players(loaded.player_counts)}"
    if not unfair:
        return [f"After {games}, no ticket is a trap or a gift."]
    lines = [f"After {games}, {counted(len(unfair), 'ticket')} still stood out:"]
    for index, edge in unfair.items():
        fixed = " (fixed)" if loaded.map.tickets[index].fixed else ""
        lines.append(f"  {deck[index].journey}{fixed}: {_verdict(edge)}")
    return lines
