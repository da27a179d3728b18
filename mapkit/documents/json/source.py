"""A JSON file as it was read: its data, and where in the text each value stands."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mapkit.documents import limits
from mapkit.documents.decoding import read_text
from mapkit.documents.errors import InvalidFile
from mapkit.documents.findings.common_checks import LIMIT
from mapkit.documents.findings.excerpts import Lines
from mapkit.documents.findings.finding import Fault, Finding, JsonPath
from mapkit.documents.json.parsing import Parsed
from mapkit.documents.paths import is_file, real


@dataclass(frozen=True, eq=False)
class Source:
    path: Path
    text: str = field(repr=False)
    data: Any = field(repr=False)
    # Slips in the text that did not stop the reading, such as a comment or a repeated key.
    flaws: tuple[Finding, ...]
    _parsed: Parsed = field(repr=False)
    _lines: Lines = field(repr=False)

    @classmethod
    def read(cls, path: Path, *, tolerant: bool = False) -> "Source":
        return cls.parse(read_text(path), path, tolerant=tolerant)

    @classmethod
    def parse(cls, text: str, path: Path, *, tolerant: bool = False) -> "Source":
        """Read text that is not, or not yet, on disk; `path` says where it belongs.

        Raises InvalidFile on any flaw; with `tolerant`, only where no data can be had.
        """
        lines = Lines(text, path)
        if len(text) > limits.FILE_BYTES:
            message = f"the text is past the limit of {limits.FILE_BYTES // 2**20} MB"
            raise InvalidFile([lines.finding(LIMIT.at((), message))])
        parsed = Parsed(text, lines)
        if parsed.flaws and not tolerant:
            raise InvalidFile(parsed.flaws)
        return cls(path, text, parsed.data, tuple(parsed.flaws), parsed, lines)

    @property
    def folder(self) -> Path:
        """Where its relative paths start: beside the real file, unless they are beside a link."""
        here = self.path.parent
        if not os.path.islink(self.path):  # noqa: PTH114 (it never raises)
            return here
        names = (text.replace("\\", "/") for text in _texts(self.data))
        relative = (name for name in names if Path(name).suffix and not Path(name).anchor)
        return here if any(is_file(here / name) for name in relative) else real(self.path).parent

    @property
    def repeated_keys(self) -> list[JsonPath]:
        return self._parsed.repeated_keys

    def locate(self, fault: Fault) -> Finding:
        span = self._parsed.spans.find(fault.path)
        if fault.on_key:
            return self._lines.finding(fault, span.lead, span.key_end)
        return self._lines.finding(fault, span.start, span.end)


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, dict):
        data = [value for key, value in data.items() if key != "$schema"]
    if isinstance(data, str):
        yield data
    elif isinstance(data, list):
        for value in data:
            yield from _texts(value)
