"""Leaves out of a faulty map whatever keeps it from being drawn."""

from collections.abc import Callable
from typing import Any

from mapkit.documents.errors import InvalidFile
from mapkit.documents.findings.finding import Finding
from mapkit.documents.json.formatting import format_json, one_line
from mapkit.documents.json.source import Source
from mapkit.documents.model import STAND_IN
from mapkit.documents.wording import printable
from mapkit.maps.drawable_part import DrawablePart, places_in
from mapkit.maps.load import load_source
from mapkit.maps.validation.check_index import checks_of
from mapkit.maps.validation.run import Validation
from mapkit.studio.folder_guard import confined

# Leaving a city out strands its routes, which are left out in the next round.
_ROUNDS = 5
# An entry can do without these, and is then drawn in its plainest form.
_OPTIONAL = ("color", "special", "deck")


def pruned(validation: Validation) -> DrawablePart | None:
    pruning = _Pruning(validation)
    for _ in range(_ROUNDS):
        source, _outside = confined(
            Source.parse(format_json(pruning.data), pruning.path, tolerant=True)
        )
        try:
            return DrawablePart(load_source(source, draft=True), pruning.places, False)
        except InvalidFile as error:
            pruning.leave_out(error.findings)
    return None


class _Pruning:
    def __init__(self, validation: Validation) -> None:
        self.path, self._checks = validation.source.path, checks_of(validation.family.name)
        self.data = validation.map.model_dump(mode="json", by_alias=True, exclude_unset=True)
        self.places = places_in(self.data)
        self._faulty: set[tuple[str, int]] = set()
        self._mark(lambda _, entry: STAND_IN in one_line(entry))
        self.leave_out([])

    def leave_out(self, findings: list[Finding]) -> None:
        for finding in findings:
            if finding.severity == "error":
                self._mark_cause(finding)
        for key, index in sorted(self._faulty, reverse=True):
            del self.data[key][index], self.places[key][index]
        self._faulty.clear()

    def _mark_cause(self, finding: Finding) -> None:
        is_own = finding.file == printable(str(self.path))
        key, *steps = finding.pointer.removeprefix("/").split("/") if is_own else ["ruleset"]
        if key in ("rules", "ruleset"):
            self.data.pop(key, None)
        elif key in self.places and self._checks[finding.code].stops_drafts:
            self._mark_entries(key, steps, finding.code)

    def _mark_entries(self, key: str, steps: list[str], code: str) -> None:
        """An unknown name is reported once, however many entries use it."""
        value = self.data[key]
        for step in steps:
            value = value[int(step)] if isinstance(value, list) else value.get(step)
        if steps[1:] and steps[-1] in _OPTIONAL:
            for entry in (entry for entry in self.data[key] if entry.get(steps[-1]) == value):
                entry.pop(steps[-1], None)
        elif code == "unknown-city":
            name = one_line(value) if steps else ""  # With no cities, every name is unknown.
            self._mark(lambda where, entry: where != "cities" and name in one_line(entry))
        elif steps:
            self._faulty.add((key, int(steps[0])))

    def _mark(self, is_faulty: Callable[[str, Any], bool]) -> None:
        for key in self.places:
            self._faulty |= {
                (key, n) for n, each in enumerate(self.data[key]) if is_faulty(key, each)
            }
