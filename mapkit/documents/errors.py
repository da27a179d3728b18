"""The errors that users see as a message and exit 1."""

from collections.abc import Sequence

from mapkit.documents.findings.finding import Finding


class MapkitError(Exception):
    """Bad input. The message names the place and the cause."""


class Conflict(MapkitError):
    """A page acted on something that has changed since it last looked."""


class InvalidFile(MapkitError):
    """A file has errors; `findings` holds all that was found in it."""

    def __init__(self, findings: Sequence[Finding]) -> None:
        super().__init__(findings)
        self.findings = list(findings)

    def __str__(self) -> str:
        return "\n".join(str(finding) for finding in self.findings if finding.severity == "error")
