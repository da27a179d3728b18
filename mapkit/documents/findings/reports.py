"""The findings of a run, for people and for scripts."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click

from mapkit.documents import limits
from mapkit.documents.findings.finding import SEVERITIES, Finding
from mapkit.documents.wording import counted, listed, printable

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}


@dataclass
class Report:
    """The findings to show, and a count of all that were found."""

    findings: list[Finding] = field(default_factory=list)
    totals: Counter[str] = field(default_factory=Counter)
    omitted: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of(cls, findings: Iterable[Finding]) -> "Report":
        """Each finding once. Past the limit for a file, its gravest findings are the ones kept."""
        report, unique = cls(), list(dict.fromkeys(findings))
        seen: Counter[str] = Counter()
        kept = set()
        for finding in sorted(unique, key=lambda finding: SEVERITIES.index(finding.severity)):
            report.totals[finding.severity] += 1
            seen[finding.file] += 1
            if seen[finding.file] <= limits.FINDINGS_SHOWN:
                kept.add(finding)
            else:
                report.omitted[finding.file] += 1
        report.findings = [finding for finding in unique if finding in kept]
        return report

    def fails(self, strict: bool) -> bool:
        return bool(self.totals["error"] or (strict and self.totals["warning"]))

    def summary(self, files: int) -> str:
        found = [counted(self.totals[kind], kind) for kind in SEVERITIES if self.totals[kind]]
        return f"Checked {counted(files, 'file')}: {listed(found) or 'no findings'}."

    def omissions(self) -> list[str]:
        return [
            f"{file}: {counted(count, 'more finding')} past the limit of {limits.FINDINGS_SHOWN:,}"
            for file, count in self.omitted.items()
        ]


def as_text(report: Report) -> list[str]:
    """Styled for a terminal; click takes the styles out anywhere else."""
    return [*map(_with_excerpt, report.findings), *report.omissions()]


def as_json(report: Report) -> dict[str, Any]:
    findings = [finding.as_json() for finding in report.findings]
    return {"findings": findings, "omitted": report.omitted.total()}


def _with_excerpt(finding: Finding) -> str:
    color, excerpt = _COLORS[finding.severity], finding.excerpt
    place = click.style(f"{finding.file}:{finding.line}:{finding.column}:", bold=True)
    severity = click.style(f"{finding.severity}:", fg=color, bold=True)
    headline = f"{place} {severity} {finding.message} [{finding.code}]"
    if not excerpt.text.strip():
        return headline
    text = printable(excerpt.text.replace("\t", " "))
    indent = " " * _columns(text[: excerpt.start])
    marker = "^" * max(1, _columns(text[excerpt.start : excerpt.start + excerpt.width]))
    number = f"{finding.line:5}"
    under = f"{' ' * len(number)} | {indent}{click.style(marker, fg=color)}"
    return f"{headline}\n{number} | {text}\n{under}"


def _columns(text: str) -> int:
    """How wide a text is in a terminal."""
    if text.isascii():
        return len(text)
    letters = [letter for letter in text if not unicodedata.combining(letter)]
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in letters)


def from_here(file: str) -> Path:
    """Code hosts match a path from the root of the checkout, which is where CI runs."""
    path = Path(file)
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
