"""Tunes a deck by bot games, until no ticket is a trap or a gift."""

import dataclasses
import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.wording import counted, with_players
from mapkit.games.routes.design.proposal import Change, Json, Proposal
from mapkit.games.routes.design.ticket_candidates import Journey, Journeys
from mapkit.games.routes.design.ticket_stats import Edge, TicketStats
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import Ticket
from mapkit.maps.simulate import default_games, simulate

# A ticket is a trap or a gift when its holders' win rate is this far from what its points predict.
_TOLERANCE = 0.04
_ROUNDS = 12
_GAMES_A_ROUND = 2  # Times the games of an ordinary playtest, at each player count.
_CHANGED_AT_FIRST = 0.25
# A replacement is within this many spaces of the ticket that the designer had in its place.
_SLACK = 2
_PATIENCE, _FEWEST_LONG = 2, 3
# Published tickets are within this many points of their shortest path.
_NEAR = 2
# How much a replacement's fit to the deck counts, against the edge expected of it.
_FIT = 0.0008
# And how much it counts that it names a city that is on no ticket.
_NAMING = 0.02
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
    for rounds_left in reversed(range(_ROUNDS)):
        unfair = tuner.playtest()
        tried.append((tuner.unfairness(), dict(tuner.deck), unfair))
        # Each change unsettles other tickets, so ever fewer are made.
        most = math.ceil(_CHANGED_AT_FIRST * len(first) * (rounds_left / _ROUNDS) ** 2)
        if not tuner.mend(unfair, most):
            break
    _, deck, unfair = min(reversed(tried), key=lambda attempt: (bool(attempt[2]), attempt[0]))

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
        self.failures: Counter[int] = Counter()
        self.stats = TicketStats()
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
                    self.stats.add(slot.journey, players, figures)
        edges = {index: self.stats.worst(slot.journey) for index, slot in self.deck.items()}
        ranked = sorted(edges, key=lambda index: -edges[index].surely)
        return {index: edges[index] for index in ranked if edges[index].surely > _TOLERANCE}

    def unfairness(self) -> float:
        edges = [edge for slot in self.deck.values() for edge in self.stats.edges(slot.journey)]
        return sum(max(0, abs(edge.size) - _TOLERANCE) ** 2 for edge in edges)

    def mend(self, unfair: dict[int, Edge], most: int) -> bool:
        """Replace the worst tickets. Returns whether any could be."""
        free = [index for index in unfair if not self.loaded.map.tickets[index].fixed]
        replaced = (index for index in free if self._replace(index, unfair[index]))
        return bool(list(islice(replaced, most)))

    def _replace(self, index: int, edge: Edge) -> bool:
        old, journeys = self.deck[index], self.journeys
        journeys.remove(old.journey)
        found = self._replacements(index)
        better = {
            journey: expected + self._misfit(journey, index)
            for journey, expected in zip(found, self.stats.forecast(found), strict=True)
            if expected < abs(edge.size)
        }
        best = min(better, key=better.__getitem__, default=old.journey)
        journeys.add(best)
        self.failures[index] += 1
        if better:
            self.deck[index] = _Slot(best, best.length, old.why or _verdict(edge))
        return bool(better)

    def _misfit(self, journey: Journey, index: int) -> float:
        newly_named = sum(not self.journeys.uses[city] for city in journey.pair)
        return _FIT * self.journeys.misfit(journey, self.lengths[index]) - _NAMING * newly_named

    def _replacements(self, index: int) -> list[Journey]:
        """A city that is on no other ticket stays on this one, and a long ticket stays long."""
        old, journeys, length = self.deck[index].journey, self.journeys, self.lengths[index]
        alone = [city for city in sorted(old.pair) if not journeys.uses[city]]
        shortest = journeys.longest if length >= journeys.longest else length - _SLACK
        shortest, longest = max(shortest, min(length, journeys.shortest)), length + _SLACK
        others_long = sum(other.length >= journeys.longest - 1 for other in journeys.chosen)
        if alone and self.failures[index] >= _PATIENCE and others_long >= _FEWEST_LONG:
            # This city has no fair ticket of this length, so any length will do.
            shortest, longest = journeys.shortest, max(longest, journeys.longest)
        return [
            journey
            for journey in journeys.candidates(alone or journeys.cities, length, journeys.reach)
            if journey.pair != old.pair and shortest <= journey.length <= longest
        ]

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
