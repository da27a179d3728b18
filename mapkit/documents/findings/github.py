"""Findings for GitHub: annotations on their lines, and a table for the job summary."""

import html
import re
from collections import Counter
from collections.abc import Mapping

from mapkit.documents.findings.finding import SEVERITIES, Check, Finding
from mapkit.documents.findings.reports import Report, from_here
from mapkit.documents.wording import counted

# Of each level, for one step. The rest reach only the log.
_ANNOTATIONS_SHOWN = 10
# GitHub drops a job summary that is past 1 MB.
_ROWS_IN_SUMMARY = 200


def as_annotations(report: Report, checks: Mapping[str, Check]) -> list[str]:
    """GitHub's workflow commands, which show each finding on its line of a pull request."""
    lines = [_annotation(finding) for finding in _worst_first(report, checks)]
    omissions = [f"::notice::{_escaped(line, '%')}" for line in report.omissions()]
    return [*_overflow(report), *lines, *omissions]


def as_markdown(report: Report, checks: Mapping[str, Check], files: int) -> str:
    rows = [
        f"| {f.severity} | {_literal(f'{f.file}:{f.line}')} | {_literal(f.message)} | `{f.code}` |"
        for f in _worst_first(report, checks)[:_ROWS_IN_SUMMARY]
    ]
    table = ["| Severity | Place | Finding | Code |", "|---|---|---|---|", *rows] if rows else []
    if rest := report.totals.total() - len(rows):
        table += ["", f"And {counted(rest, 'more finding')}."]
    return "\n".join(["### mapkit validate", "", report.summary(files), "", *table, ""])


def _worst_first(report: Report, checks: Mapping[str, Check]) -> list[Finding]:
    """Within a level, one of each kind leads, and of those what keeps a map from being read."""
    seen: Counter[tuple[str, str]] = Counter()
    ranks = {}
    for finding in report.findings:
        seen[kind := (finding.severity, finding.code)] += 1
        is_basic = checks[finding.code].stops_drafts
        ranks[finding] = SEVERITIES.index(finding.severity), seen[kind] > 1, not is_basic
    return sorted(report.findings, key=ranks.__getitem__)


def _overflow(report: Report) -> list[str]:
    """It goes first, and so takes one of the notes' places."""
    if max(report.totals.values(), default=0) <= _ANNOTATIONS_SHOWN:
        return []
    room = {level: _ANNOTATIONS_SHOWN - (level == "note") for level in SEVERITIES}
    hidden = sum(max(report.totals[level] - room[level], 0) for level in SEVERITIES)
    is_cut = report.totals.total() > min(len(report.findings), _ROWS_IN_SUMMARY)
    rest = f"the worst {min(len(report.findings), _ROWS_IN_SUMMARY)} of all" if is_cut else "them"
    more = counted(hidden, "more finding")
    return [f"::notice title=mapkit::There is no room here for {more}. The job summary has {rest}."]


def _annotation(finding: Finding) -> str:
    place = {
        "file": from_here(finding.file).as_posix(),
        "line": finding.line,
        "col": finding.column,
        "endColumn": finding.column + finding.excerpt.width,
        "title": finding.code,
    }
    properties = ",".join(f"{key}={_escaped(str(v), '%:,')}" for key, v in place.items())
    level = "notice" if finding.severity == "note" else finding.severity
    return f"::{level} {properties}::{_escaped(finding.message, '%')}"


def _escaped(text: str, reserved: str) -> str:
    return re.sub(f"[{reserved}]", lambda found: f"%{ord(found[0]):02X}", text)


def _literal(text: str) -> str:
    return re.sub(
        r"[\\`*_\[\]|~$@#]", lambda found: f"&#{ord(found[0])};", html.escape(text, False)
    )
