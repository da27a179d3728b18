"""From a stretch of text to a finding with its line, column and excerpt."""

import re
from bisect import bisect_right
from pathlib import Path

from mapkit.documents.findings.finding import Excerpt, Fault, Finding, pointer_to
from mapkit.documents.wording import printable

_BREAK = re.compile(r"\r\n?|\n")
_EXCERPT_WIDTH = 140
_LEAD_IN = 40


class Lines:
    def __init__(self, text: str, path: Path) -> None:
        self._text = text
        self._file = printable(str(path))
        # Offsets whose line is known, in order, so that counting never starts over.
        self._marks = [(0, 1)]

    def finding(self, fault: Fault, start: int = 0, end: int = 0) -> Finding:
        line, line_start = self._line_at(start)
        return Finding(
            self._file,
            line,
            start - line_start + 1,
            printable(pointer_to(fault.path)),
            fault.check.code,
            fault.severity,
            printable(fault.message),
            self._excerpt(line_start, start, end),
        )

    def number(self, offset: int) -> int:
        return self._line_at(offset)[0]

    def _line_at(self, offset: int) -> tuple[int, int]:
        text = self._text
        newline = text.rfind("\n", 0, offset)
        start = max(newline, text.rfind("\r", newline + 1, offset)) + 1
        index = bisect_right(self._marks, start, key=lambda mark: mark[0])
        known, line = self._marks[index - 1]
        line += text.count("\n", known, start) + text.count("\r", known, start)
        line -= text.count("\r\n", known, start)
        if known != start:
            self._marks.insert(index, (start, line))
        return line, start

    def _excerpt(self, line_start: int, start: int, end: int) -> Excerpt:
        fits = start - line_start < _EXCERPT_WIDTH - _LEAD_IN
        first = line_start if fits else start - _LEAD_IN
        whole = _BREAK.split(self._text[first : first + _EXCERPT_WIDTH + 1], maxsplit=1)[0]
        text = whole[:_EXCERPT_WIDTH]
        width = max(1, min(end, first + len(text)) - start)
        before, after = "" if fits else "…", "" if text == whole else "…"
        return Excerpt(before + text + after, len(before) + start - first, width)
