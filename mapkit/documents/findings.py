"""A check raises a fault at a path in a document; located in its file, that is a finding."""

from dataclasses import dataclass
from typing import Literal

Severity = Literal["error", "warning", "note"]
JsonPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Check:
    """One kind of problem. Its code is public and never changes."""

    code: str
    severity: Severity
    summary: str
    # True where the structure or the names are unsound, so that not even a draft can be used.
    stops_drafts: bool = False

    def at(self, path: JsonPath, message: str, severity: Severity | None = None) -> "Fault":
        return Fault(self, path, message, severity or self.severity)

    def in_rules(self, path: JsonPath, message: str, severity: Severity | None = None) -> "Fault":
        """A fault at a setting, reported in whichever file gave the setting its value."""
        return Fault(self, path, message, severity or self.severity, in_rules=True)


@dataclass(frozen=True)
class Fault:
    check: Check
    path: JsonPath
    message: str
    severity: Severity
    in_rules: bool = False


@dataclass(frozen=True)
class Finding:
    """A problem at a place in a file. Lines and columns count from 1."""

    file: str
    line: int
    column: int
    pointer: str
    code: str
    severity: Severity
    message: str

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}"
        return f"{place}: {self.severity}: {self.message} [{self.code}]"


def pointer_to(path: JsonPath) -> str:
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in path)
