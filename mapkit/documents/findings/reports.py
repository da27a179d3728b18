"""Findings for people, for scripts, for GitHub and for SARIF readers."""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote

import click

from mapkit.documents import limits
from mapkit.documents.findings.finding import SEVERITIES, Check, Finding
from mapkit.documents.wording import counted, listed, printable

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_SARIF_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
# GitHub drops a job summary that is past 1 MB.
_ROWS_IN_SUMMARY = 200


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


def as_annotations(report: Report) -> list[str]:
    """GitHub's workflow commands, which show each finding on its line of a pull request."""
    lines = []
    for finding in report.findings:
        place = {
            "file": _from_here(finding.file).as_posix(),
            "line": finding.line,
            "col": finding.column,
            "endColumn": finding.column + finding.excerpt.width,
            "title": finding.code,
        }
        properties = ",".join(f"{key}={_escaped(str(v), '%:,')}" for key, v in place.items())
        level = "notice" if finding.severity == "note" else finding.severity
        lines.append(f"::{level} {properties}::{_escaped(finding.message, '%')}")
    return [*lines, *(f"::notice::{_escaped(line, '%')}" for line in report.omissions())]


def as_markdown(report: Report, files: int) -> str:
    gravest = sorted(report.findings, key=lambda finding: SEVERITIES.index(finding.severity))
    rows = [
        f"| {f.severity} | {_literal(f'{f.file}:{f.line}')} | {_literal(f.message)} | `{f.code}` |"
        for f in gravest[:_ROWS_IN_SUMMARY]
    ]
    table = ["| Severity | Place | Finding | Code |", "|---|---|---|---|", *rows] if rows else []
    if rest := report.totals.total() - len(rows):
        table += ["", f"And {counted(rest, 'more finding')}."]
    return "\n".join(["### mapkit validate", "", report.summary(files), "", *table, ""])


def as_sarif(report: Report, checks: Mapping[str, Check], version: str) -> dict[str, Any]:
    codes = list(dict.fromkeys(finding.code for finding in report.findings))
    rules = [
        {
            "id": code,
            "shortDescription": {"text": checks[code].summary},
            "defaultConfiguration": {"level": checks[code].severity},
        }
        for code in codes
    ]
    notices = [{"level": "note", "message": {"text": line}} for line in report.omissions()]
    run = {
        "tool": {"driver": {"name": "mapkit", "version": version, "rules": rules}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notices}],
        "columnKind": "unicodeCodePoints",
        "results": [_result(finding, codes.index(finding.code)) for finding in report.findings],
    }
    return {"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}


def _result(finding: Finding, rule: int) -> dict[str, Any]:
    path = _from_here(finding.file)
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix())
    region = {
        "startLine": finding.line,
        "startColumn": finding.column,
        "endColumn": finding.column + finding.excerpt.width,
    }
    return {
        "ruleId": finding.code,
        "ruleIndex": rule,
        "level": finding.severity,
        "message": {"text": finding.message},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
    }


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


def _from_here(file: str) -> Path:
    """Code hosts match a path from the root of the checkout, which is where CI runs."""
    path = Path(file)
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _escaped(text: str, reserved: str) -> str:
    return re.sub(f"[{reserved}]", lambda found: f"%{ord(found[0]):02X}", text)


def _literal(text: str) -> str:
    return re.sub(
        r"[\\`*_\[\]|~$@#]", lambda found: f"&#{ord(found[0])};", html.escape(text, False)
    )
