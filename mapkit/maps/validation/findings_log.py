"""Gathers the findings on one file and on the rulesets that it inherits from."""

from collections.abc import Iterable, Iterator
from typing import Any

from mapkit.documents.findings.common_checks import BAD_IGNORE
from mapkit.documents.findings.finding import Fault, Finding, JsonPath
from mapkit.documents.json.source import Source
from mapkit.documents.names import suggestion
from mapkit.documents.schema.recovery import Damage
from mapkit.documents.wording import printable, shown
from mapkit.maps.validation.check_index import checks_of

_MOST_SUGGESTIONS = 100


class FindingsLog:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.damage = Damage()
        # Whether structure and names are sound, so that the file can serve as a draft.
        self.sound = True
        self._findings: dict[Finding, None] = {}
        self._ignored: dict[JsonPath, list[str]] = {}
        self.add_errors(source.flaws)

    @property
    def findings(self) -> list[Finding]:
        """In reading order, with the file's own first."""
        own = printable(str(self.source.path))
        return sorted(self._findings, key=lambda f: (f.file != own, f.file, f.line, f.column))

    @property
    def has_errors(self) -> bool:
        return any(finding.severity == "error" for finding in self._findings)

    def add_errors(self, findings: Iterable[Finding]) -> None:
        """Record what is wrong with the text or the structure of a file."""
        for finding in findings:
            self._findings[finding] = None
            self.sound = False

    def add_found(self, findings: Iterable[Finding]) -> None:
        """Record what is wrong with the files that a map is printed from."""
        self._findings |= dict.fromkeys(findings)

    def shows(self, fault: Fault) -> bool:
        """False for a fault that the designer has switched off, or that an earlier one caused."""
        return not self.damage.explains(fault) and not self._is_ignored(fault)

    def add(self, fault: Fault, source: Source) -> None:
        self._findings[source.locate(fault)] = None
        if fault.severity == "error" and fault.check.stops_drafts:
            self.sound = False

    def read_ignores(self, data: dict[str, Any], game: str) -> None:
        self._ignored = dict(_ignore_lists(data))
        for fault in self._bad_ignores(game) if self._ignored else ():
            if self.shows(fault):
                self.add(fault, self.source)

    def _is_ignored(self, fault: Fault) -> bool:
        entries = [] if fault.in_rules else [path[:2] for path in (fault.path, *fault.also)]
        return fault.severity != "error" and any(
            fault.check.code in self._ignored.get(place, ()) for place in ((), *entries)
        )

    def _bad_ignores(self, game: str) -> Iterator[Fault]:
        checks = checks_of(game)
        allowed = [code for code, check in checks.items() if check.can_be_ignored]
        for place, codes in self._ignored.items():
            for index, code in enumerate(codes):
                if code in allowed:
                    continue
                if code in checks:
                    message = f'"{code}" is an error, and errors cannot be ignored; remove it here'
                else:
                    few = len(self._findings) < _MOST_SUGGESTIONS
                    hint = suggestion(code, allowed) if few else ""
                    hint = hint or "; a finding ends with its code, in brackets"
                    message = f"no check has the code {shown(code)}{hint}"
                yield BAD_IGNORE.at((*place, "ignore", index), message)


def _ignore_lists(data: dict[str, Any]) -> Iterator[tuple[JsonPath, list[str]]]:
    if data.get("ignore"):
        yield (), data["ignore"]
    for key, entries in data.items():
        if isinstance(entries, list) and not key.startswith(("x-", "$")):
            for index, entry in enumerate(entries):
                if isinstance(entry, dict) and entry.get("ignore"):
                    yield (key, index), entry["ignore"]
