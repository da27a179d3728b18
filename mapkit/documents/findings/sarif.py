"""Findings as SARIF 2.1.0, for code scanning and for editors."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from typing import Any
from urllib.parse import quote

from mapkit.documents.findings.finding import Check, Finding
from mapkit.documents.findings.reports import Report, from_here

_SARIF_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
# GitHub reads only the first, and makes its own if it is missing.
_FINGERPRINTS = ("primaryLocationLineHash", "mapkitFinding/v1")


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
        "results": [
            _result(finding, codes.index(finding.code), fingerprint)
            for finding, fingerprint in zip(
                report.findings, _fingerprints(report.findings), strict=True
            )
        ],
    }
    return {"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}


def _result(finding: Finding, rule: int, fingerprint: str) -> dict[str, Any]:
    path = from_here(finding.file)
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
        "partialFingerprints": dict.fromkeys(_FINGERPRINTS, fingerprint),
    }


def _fingerprints(findings: Sequence[Finding]) -> Iterator[str]:
    """The same for as long as a fault lasts, though lines, indexes and its figures change."""
    seen: Counter[str] = Counter()
    for finding in findings:
        words = (re.sub(r"\b\d+\b", "", text) for text in (finding.pointer, finding.message))
        fault = json.dumps([from_here(finding.file).as_posix(), finding.code, *words])
        seen[fault] += 1
        yield f"{sha256(fault.encode()).hexdigest()[:16]}:{seen[fault]}"
