"""Two playtests side by side: what was edited, and what that did to play."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from itertools import zip_longest
from typing import Any

from mapkit.play.analysis import Advice, Measure, Part
from mapkit.play.figures import as_json
from mapkit.play.playtest import Playtest
from mapkit.play.statistics import Estimate, Rate

# With enough games any edit moves everything a little. Less than this is not worth telling.
_NEGLIGIBLE = 0.005
# Lighter findings lie so near the edge of noise that they come and go by themselves.
_WEIGHT_OF_NEWS = 0.3
_LINES_IN_SUMMARY = 25


@dataclass(frozen=True)
class Difference:
    """An edit. A part that was added has no `before`, and one that was removed no `after`."""

    kind: str
    name: str
    before: str | None
    after: str | None

    def __str__(self) -> str:
        subject = f"{self.kind} {self.name}"
        if self.before is not None and self.after is not None:
            return f"~ {subject}: {self.before} -> {self.after}"
        sign, description = ("+", self.after) if self.before is None else ("-", self.before)
        return f"{sign} {subject}: {description}" if description else f"{sign} {subject}"


@dataclass(frozen=True)
class Change:
    name: str
    before: Estimate
    after: Estimate

    @property
    def shift(self) -> Estimate:
        return self.after.minus(self.before)

    def is_real(self, looked_at: int) -> bool:
        scale = 1 if isinstance(self.before, Rate) else max(abs(self.before.value), 1)
        least = _NEGLIGIBLE * scale
        return self.shift.above(least, looked_at) or self.shift.below(-least, looked_at)

    def __str__(self) -> str:
        before, after = self.before, self.after
        return f"{self.name}: {before} ({before.interval()}) -> {after} ({after.interval()})"


def differences(before: Iterable[Part], after: Iterable[Part]) -> list[Difference]:
    """Parts of one name, such as the tracks of a double route, may stand in any order."""
    sides: dict[tuple[str, str], tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    for part in before:
        sides[part.kind, part.name][0].append(part.description)
    for part in after:
        old, new = sides[part.kind, part.name]
        if part.description in old:
            old.remove(part.description)
        else:
            new.append(part.description)
    found = [
        Difference(*key, *pair) for key, lists in sides.items() for pair in zip_longest(*lists)
    ]
    return sorted(found, key=lambda difference: difference.kind)


def rule_parts(settings: dict[str, Any], path: str = "") -> Iterator[Part]:
    for key, value in settings.items():
        if isinstance(value, dict) and value:
            yield from rule_parts(value, f"{path}{key}.")
        elif value not in (None, {}):
            yield Part("rule", path + key, json.dumps(value, ensure_ascii=False))


@dataclass(frozen=True)
class Comparison:
    differences: list[Difference]
    before: Playtest
    after: Playtest

    def tested(self) -> list[Change]:
        """Each figure that both sides have."""
        old, new = _by_name(self.before.measures()), _by_name(self.after.measures())
        return [Change(name, old[name], new[name]) for name in old if name in new]

    def changes(self) -> list[Change]:
        """With no differences it is the same game, and what moved is chance or a bot's habit."""
        return self.moved() if self.differences else []

    def moved(self) -> list[Change]:
        """What moved by more than noise explains: the main figures, then the surest first."""
        tested = self.tested()
        main = _by_name(self.after.headlines())
        real = [change for change in tested if change.is_real(len(tested))]
        return sorted(
            real, key=lambda c: (c.name not in main, -abs(c.shift.value) / (c.shift.error or 1e-9))
        )

    def new_findings(self) -> list[Advice]:
        return _only_in(self.after, self.before) if self.differences else []

    def mended_findings(self) -> list[Advice]:
        return _only_in(self.before, self.after) if self.differences else []

    def to_json(self) -> dict[str, Any]:
        changes = [{"name": c.name, "before": c.before, "after": c.after} for c in self.changes()]
        return {
            "differences": [asdict(difference) for difference in self.differences],
            "changes": as_json(changes),
            "new_findings": as_json([advice.to_json() for advice in self.new_findings()]),
            "mended_findings": as_json([advice.to_json() for advice in self.mended_findings()]),
            "before": self.before.to_json(),
            "after": self.after.to_json(),
        }

    def summary(self) -> str:
        changes, tested = self.changes(), len(self.tested())
        played = f"Before: {self.before.conditions()}\nAfter:  {self.after.conditions()}"
        new = [f"{a.message}\n    Try: {a.suggestion}" for a in self.new_findings()]
        paragraphs = [
            _listed("Differences:", self.differences) or "No differences in the map or its rules.",
            played,
            _listed(f"Changes in play, of {tested} figures tested (95% intervals):", changes)
            or f"No change in play, of {tested} figures tested.",
            _listed("New findings:", new),
            _listed("Findings that are gone:", [a.message for a in self.mended_findings()]),
        ]
        return "\n\n".join(filter(None, paragraphs))


def _by_name(measures: Iterable[Measure]) -> dict[str, Estimate]:
    return {measure.name: measure.estimate for measure in measures}


def _only_in(playtest: Playtest, other: Playtest) -> list[Advice]:
    """A finding is the same if its place is (after a renaming) or its words are (after a move)."""

    def marks(advice: Advice) -> set[object]:
        words = re.sub(r"[0-9.]+", "", advice.message)
        return {(advice.code, advice.pointers), (advice.code, words)}

    known = {mark for advice in other.findings() for mark in marks(advice)}
    return [a for a in playtest.findings() if a.weight >= _WEIGHT_OF_NEWS and not marks(a) & known]


def _listed(title: str, entries: Iterable[object]) -> str:
    lines = [f"  {entry}" for entry in entries]
    if len(lines) > _LINES_IN_SUMMARY + 1:
        lines[_LINES_IN_SUMMARY:] = [f"  and {len(lines) - _LINES_IN_SUMMARY} more, in --json"]
    return "\n".join([title, *lines]) if lines else ""
