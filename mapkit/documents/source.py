"""A JSON file as it was read: its data, and where in the text each value stands."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.documents.findings import Fault, Finding, pointer_to


@dataclass(frozen=True)
class Source:
    path: Path
    text: str
    data: Any

    @classmethod
    def read(cls, path: Path) -> "Source":
        try:
            return cls.parse(path.read_text(encoding="utf-8-sig"), path)
        except (OSError, ValueError) as error:
            raise MapkitError(f"{path}: {error}") from error

    @classmethod
    def parse(cls, text: str, path: Path) -> "Source":
        """Read text that is not, or not yet, on disk; `path` says where it belongs."""
        return cls(path, text, json.loads(text))

    def locate(self, fault: Fault) -> Finding:
        pointer = pointer_to(fault.path)
        return Finding(
            str(self.path), 1, 1, pointer, fault.check.code, fault.severity, fault.message
        )
