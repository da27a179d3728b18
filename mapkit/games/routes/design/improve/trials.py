"""Plays remedies, on the same deals as the map without them, and says which helped."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from math import hypot
from typing import cast

import networkx as nx

from mapkit.documents.errors import MapkitError
from mapkit.documents.wording import listed
from mapkit.games.routes.analysis.analyst import RouteAnalyst
from mapkit.games.routes.analysis.rule_outcomes import RuleOutcomes
from mapkit.games.routes.design.improve.edits import Edit, Kind, edited
from mapkit.games.routes.design.improve.gauges import Gauge
from mapkit.games.routes.design.improve.remedies import Remedies, Remedy
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.maps.simulate import Plan, simulate_together
from mapkit.play.analysis import Advice, Patch
from mapkit.play.playtest import Playtest
from mapkit.play.statistics import Estimate

# For one finding: the most remedies that are played, and that are looked at to find those.
MOST_PLAYED, _MOST_LOOKED_AT = 3, 16
# A remedy of more edits is a new map rather than advice. As the whole map is checked after each
# edit, its time would also grow as the square of the map.
_MOST_EDITS = 50
# How many standard errors a figure must move by, and which share of the way to its goal.
_SURE, _WORTHWHILE = 1.65, 0.15
# After a remedy that goes this share of the way, no other is played.
_ENOUGH = 0.6
# Trials keep away from the small seeds that a designer will check the result with.
FIRST_SEED = 1_000_000


class Stopped(Exception):
    """The caller asked for a stop."""


class Bench:
    """Plays games by one plan, and counts them towards a progress bar."""

    def __init__(self, plan: Plan, most_games: int) -> None:
        self.plan, self.most_games, self.played = plan, most_games, 0

    def play(self, loaded: LoadedRoutes, counts: Sequence[int], seed: int) -> list[Playtest]:
        plan = replace(self.plan, seed=seed, progress=self._report, mixed_games=False)
        try:
            playtests = simulate_together([(loaded, players) for players in counts], plan)
        except MapkitError:
            if not (plan.stop and plan.stop.is_set()):
                raise
            raise Stopped from None
        if playtests[0].interrupted:
            raise Stopped
        self.played += sum(playtest.tally.games for playtest in playtests)
        return playtests

    def finish(self) -> None:
        self._report(self.most_games, 0)

    def _report(self, done: int, _: int) -> None:
        if self.plan.progress:
            self.plan.progress(min(self.played + done, self.most_games), self.most_games)


def rules_of(playtest: Playtest) -> RuleOutcomes:
    return cast(RouteAnalyst, playtest.analyst).rule_outcomes(playtest.tally)


def subjects(playtest: Playtest, advice: Advice) -> set[object]:
    """What a finding is about, in a form that outlasts edits to other entries."""
    routes = rules_of(playtest).outcomes.map.routes
    tracks = [int(p.rpartition("/")[2]) for p in advice.pointers if p.startswith("/routes/")]
    found: set[object] = {(advice.code, routes[track].pair) for track in tracks}
    return found or {*advice.pointers} or {(advice.code, advice.rule)}


def all_subjects(playtests: Iterable[Playtest]) -> set[object]:
    """With every track that is the only way somewhere, as one such finding can hide the next."""
    found: set[object] = set()
    for playtest in playtests:
        found.update(s for advice in playtest.findings() for s in subjects(playtest, advice))
        bridges = nx.bridges(rules_of(playtest).outcomes.network.graph)
        found.update(("cut-off-region", frozenset(ends)) for ends in bridges)
    return found


def new_faults(playtests: Iterable[Playtest], known: set[object]) -> list[Advice]:
    return [
        advice
        for playtest in playtests
        for advice in playtest.findings()
        if advice.is_notable and known.isdisjoint(subjects(playtest, advice))
    ]


@dataclass(frozen=True)
class Shift:
    """A gauge's readings without a remedy and with it."""

    gauge: Gauge
    before: Estimate
    after: Estimate

    @classmethod
    def between(cls, gauge: Gauge, before: Playtest, after: Playtest) -> "Shift":
        return cls(gauge, gauge.read(rules_of(before)), gauge.read(rules_of(after)))

    @property
    def gain(self) -> float:
        """How far it moved towards its goal. A distance must not overshoot, and a share may."""
        before, after, goal = self.before.value, self.after.value, self.gauge.goal
        if goal == 0:
            return abs(before) - abs(after)
        return after - before if goal > before else before - after

    @property
    def share(self) -> float:
        return self.gain / (abs(self.before.value - self.gauge.goal) or 1)

    def helps(self, is_cure: bool, sure: float = _SURE) -> bool:
        error = hypot(self.before.error, self.after.error)
        if is_cure:
            return self.gain >= -2 * _SURE * error
        is_known = bool(self.before.count and self.after.count)
        return is_known and self.gain > sure * error and self.share >= (_WORTHWHILE if error else 0)

    def __str__(self) -> str:
        before, after = (self.before.show(each.value) for each in (self.before, self.after))
        moved = f"stayed at {before}" if before == after else f"went from {before} to {after}"
        return f"{self.gauge.name} {moved}"


@dataclass(frozen=True)
class Attempt:
    """A remedy that was played."""

    edits: list[Edit]
    is_cure: bool
    loaded: LoadedRoutes
    patch: Patch
    playtest: Playtest
    shift: Shift
    # The notable findings that it brought.
    side_effects: list[Advice]

    @property
    def what(self) -> str:
        return listed((edit.what for edit in self.edits), most=4)

    @property
    def helped(self) -> bool:
        return self.shift.helps(self.is_cure) and not self.side_effects


def attempts(
    bench: Bench,
    remedies: Remedies,
    baseline: Playtest,
    known: set[object],
    kinds: Collection[Kind] | None = None,
    room: int | None = None,
) -> Iterator[Attempt]:
    """Each remedy that the map can take, of at most `room` edits of the given kinds."""
    looked_at = islice(remedies, _MOST_LOOKED_AT)
    built = ((r, _built(remedies.loaded, r, kinds, room)) for r in looked_at)
    patches: list[Patch] = []
    for remedy, (edits, loaded, patch) in built:
        if not edits or patch in patches:
            continue
        patches.append(patch)
        (playtest,) = bench.play(loaded, [baseline.tally.players], baseline.seed)
        shift, brought = (
            Shift.between(remedy.gauge, baseline, playtest),
            new_faults([playtest], known),
        )
        yield Attempt(edits, remedy.is_cure, loaded, patch, playtest, shift, brought)
        if len(patches) == MOST_PLAYED:
            return


def until_enough(tried: Iterable[Attempt]) -> list[Attempt]:
    """Those that were played until one did well; the best of those that helped comes first."""
    played = []
    for attempt in tried:
        played.append(attempt)
        if attempt.helped and (attempt.is_cure or attempt.shift.share >= _ENOUGH):
            break
    return sorted(played, key=lambda a: (not a.helped, not a.is_cure, -a.shift.share))


def _built(
    loaded: LoadedRoutes, remedy: Remedy, kinds: Collection[Kind] | None, room: int | None
) -> tuple[list[Edit], LoadedRoutes, Patch]:
    size = min(remedy.size, room or remedy.size)
    edits: list[Edit] = []
    patch: Patch = []
    if size > (room or _MOST_EDITS):
        return edits, loaded, patch
    allowed = (edit for edit in remedy.edits if kinds is None or edit.kind in kinds)
    for edit in islice(allowed, 2 * size + _MOST_LOOKED_AT):
        if result := edited(loaded, edit):
            loaded, patch = result[0], patch + result[1]
            edits.append(edit)
        if len(edits) >= size:
            break
    return edits, loaded, patch
