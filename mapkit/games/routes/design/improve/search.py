"""Searches for the few edits that help a map most, at all its player counts."""

from collections.abc import Collection, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from threading import Event
from typing import Literal

from mapkit.documents.errors import InvalidFile
from mapkit.documents.wording import counted, with_players
from mapkit.games.routes.checks.layout import LAYOUT_OUTDATED
from mapkit.games.routes.design.improve import trials
from mapkit.games.routes.design.improve.edits import Kind, edited
from mapkit.games.routes.design.improve.faults import Fault, Version
from mapkit.games.routes.design.improve.remedies import Remedies
from mapkit.games.routes.design.improve.trials import Attempt, Bench, Shift, Stopped
from mapkit.games.routes.design.proposal import Change, Proposal
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.maps.simulate import Plan, default_games
from mapkit.play import pool
from mapkit.play.runs import Progress

_CHANGES = 5
# Of the games of an ordinary playtest, in each trial.
_SHARE_OF_GAMES = 0.7
# By how much the weights of a map's findings may rise by noise alone, at each player count.
_NOISE = 0.03
# On fresh seeds, a figure must move the same way by this many standard errors.
_CONFIRMED = 1.0
_FAULTS_LISTED = 5


@dataclass(frozen=True)
class _Step:
    fault: Fault
    attempt: Attempt
    shift: Shift


def improve(
    loaded: LoadedRoutes,
    seed: int = 0,
    *,
    changes: int | None = None,
    only: Literal["tickets", "routes"] | None = None,
    games: int | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    stop: Event | None = None,
) -> Proposal:
    """`games` are played of each edit at each player count.

    Once `stop` is set, the edits so far are proposed, and the summary calls them unconfirmed.
    """
    if any(finding.severity == "error" for finding in loaded.findings):
        raise InvalidFile(loaded.findings)
    games = games or round(_SHARE_OF_GAMES * default_games(loaded))
    workers = min(jobs or pool.cores(), pool.cores())
    with ExitStack() as stack:
        plan = Plan(games, jobs=workers, progress=progress, stop=stop)
        if workers > 1:  # One pool serves the many short runs.
            executor = stack.enter_context(pool.local_pool(workers, pool.start_method()))
            plan = replace(plan, executor=executor)
        kinds: list[Kind] = [only] if only else ["routes", "tickets", "seats"]
        return _Search(loaded, plan, kinds, changes or _CHANGES, seed).proposal()


def tune_tickets(
    loaded: LoadedRoutes,
    seed: int = 0,
    *,
    changes: int | None = None,
    games: int | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Proposal:
    return improve(
        loaded, seed, changes=changes, only="tickets", games=games, jobs=jobs, progress=progress
    )


class _Search:
    def __init__(
        self, loaded: LoadedRoutes, plan: Plan, kinds: Collection[Kind], changes: int, seed: int
    ) -> None:
        self.loaded, self.kinds, self.changes, self.seed = loaded, kinds, changes, seed
        self.counts, self.games = loaded.player_counts, plan.games or 1
        # In runs of one player count: the map as it is, and for each change two trials and a check.
        self.budget = self.games * (len(self.counts) + changes * (len(self.counts) + 1) + 2)
        self.bench = Bench(plan, self.budget + 3 * self.games * len(self.counts))
        self.steps: list[_Step] = []

    def proposal(self) -> Proposal:
        try:
            first = self._played(self.loaded, 1)
            self._search(first)
            before, after = self._confirm() if self.steps else (first, first)
        except Stopped:
            loaded = self.steps[-1].attempt.loaded if self.steps else self.loaded
            note = "these edits were not confirmed on fresh seeds" if self.steps else "no edit yet"
            return Proposal(loaded.source.data, self._changes(), [f"Stopped early: {note}."])
        self.bench.finish()
        return Proposal(after.loaded.source.data, self._changes(), [*self._summary(before, after)])

    def _played(self, loaded: LoadedRoutes, stage: int) -> Version:
        seed = trials.FIRST_SEED * (2 * self.seed + stage)
        return Version(loaded, self.bench.play(loaded, self.counts, seed))

    def _search(self, version: Version) -> None:
        known = trials.all_subjects(version.playtests)
        known |= {subject for fault in version.faults() for subject in fault.subjects}
        given_up: set[object] = set()
        while self._room and self.bench.played < self.budget:
            fault = next((f for f in version.faults() if given_up.isdisjoint(f.subjects)), None)
            if fault is None:
                return
            if mended := self._mend(version, fault, known):
                version = mended
            else:
                given_up |= fault.subjects

    @property
    def _room(self) -> int:
        return self.changes - sum(len(step.attempt.edits) for step in self.steps)

    def _mend(self, version: Version, fault: Fault, known: set[object]) -> Version | None:
        """The best remedy at the worst player count must do no harm at the others."""
        baseline, players = fault.playtest, fault.players
        remedies = Remedies(version.loaded, trials.rules_of(baseline), fault.advice, self.seed)
        tried = trials.attempts(self.bench, remedies, baseline, known, self.kinds, self._room)
        while helping := [attempt for attempt in trials.until_enough(tried) if attempt.helped]:
            attempt, others = helping[0], [count for count in self.counts if count != players]
            playtests = self.bench.play(attempt.loaded, others, baseline.seed) if others else []
            playtests.insert(self.counts.index(players), attempt.playtest)
            mended = Version(attempt.loaded, playtests)
            if mended.harm() < version.harm() + _NOISE and not trials.new_faults(playtests, known):
                self.steps.append(_Step(fault, attempt, attempt.shift))
                return mended
        return None

    def _confirm(self) -> tuple[Version, Version]:
        """Plays the map with and without the edits on fresh seeds, and drops those that fail."""
        before, loaded = self._played(self.loaded, 2), self.steps[-1].attempt.loaded
        while self.steps:
            after = self._played(loaded, 2)
            steps = [self._read_again(step, before, after) for step in self.steps]
            held = [step for step in steps if step.shift.helps(step.attempt.is_cure, _CONFIRMED)]
            if len(held) == len(steps) and after.harm() < before.harm() + _NOISE:
                self.steps = held
                return before, after
            # Where each figure moved and the whole is still worse, the least weighty edit goes.
            self.steps = held if len(held) < len(steps) else held[:-1]
            loaded = self._rebuilt()
        return before, before

    def _read_again(self, step: _Step, before: Version, after: Version) -> _Step:
        players = step.fault.players
        shift = Shift.between(step.shift.gauge, before.at(players), after.at(players))
        return replace(step, shift=shift)

    def _rebuilt(self) -> LoadedRoutes:
        """The map with the steps that are left, less any that needed one of the others."""
        loaded, steps = self.loaded, []
        for step in self.steps:
            changed: LoadedRoutes | None = loaded
            for edit in step.attempt.edits:
                result = changed and edited(changed, edit)
                changed = result[0] if result else None
            if changed:
                loaded = changed
                steps.append(replace(step, attempt=replace(step.attempt, loaded=loaded)))
        self.steps = steps
        return loaded

    def _changes(self) -> list[Change]:
        changes = []
        for step in self.steps:
            players = f" {with_players([step.fault.players])}" if step.shift.before.error else ""
            why = f"{step.fault.advice.message} After the edits, {step.shift}{players}."
            first, *others = step.attempt.edits
            changes.append(Change(first.what, why))
            changes += [Change(edit.what, f"with the edit above, {step.shift}.") for edit in others]
        return changes

    def _summary(self, before: Version, after: Version) -> Iterator[str]:
        games = f"{counted(self.bench.played, 'bot game')} {with_players(self.counts)}"
        old, left = before.faults(), after.faults()
        if self.steps:
            yield (
                f"Confirmed on fresh seeds: {counted(len(old), 'notable finding')} before, and "
                f"{len(left)} after. That took {games}."
            )
        elif left:
            yield f"In {games}, no edit was found that helps."
        else:
            yield f"In {games}, nothing is worse than on published boards, so no edit is needed."
        for fault in left[:_FAULTS_LISTED]:
            when = f" {with_players([fault.players])}" if fault.counts < len(self.counts) else ""
            yield f"  Left{when}: {fault.advice.message}"
        if len(left) > _FAULTS_LISTED:
            yield f"  and {len(left) - _FAULTS_LISTED} more, which mapkit simulate shows"
        if self.steps and any(f.code == LAYOUT_OUTDATED.code for f in after.loaded.findings):
            yield "The saved layout lacks a route; run mapkit layout --write on the new map."
