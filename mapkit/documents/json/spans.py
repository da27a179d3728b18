"""Where each value stands in a JSON text that is known to parse.

Only the containers on the way to a value are looked into, and the standard library's scanner
steps over the rest, so one finding in a large file costs little.
"""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from mapkit.documents.findings.finding import JsonPath

_GAP = re.compile(r"[ \t\r\n,:]*")
_read_value = json.JSONDecoder(object_pairs_hook=len).raw_decode


class Span(NamedTuple):
    """A value, from `start` up to `end`. Its key comes first, from `lead` up to `key_end`."""

    lead: int
    key_end: int
    start: int
    end: int


class Spans:
    def __init__(self, text: str) -> None:
        self._text = text
        start = self._past_gap(0)
        self.root = Span(start, start, start, len(text.rstrip()))
        self._children: dict[int, dict[str | int, Span]] = {}

    def find(self, path: JsonPath) -> Span:
        """The value at `path`, or the nearest one that would hold it."""
        span = self.root
        for step in path:
            if span.start not in self._children:
                self._children[span.start] = dict(self.members(span))
            if step not in self._children[span.start]:
                break
            span = self._children[span.start][step]
        return span

    def members(self, parent: Span) -> Iterator[tuple[str | int, Span]]:
        """What an object or a list holds, in the order of the text, with any repeated key."""
        text = self._text
        if text[parent.start] not in "{[":
            return
        lead, index = self._past_gap(parent.start + 1), 0
        while text[lead] not in "}]":
            key, key_end = _read_value(text, lead) if text[parent.start] == "{" else (index, lead)
            start = self._past_gap(key_end)
            end = _read_value(text, start)[1]
            yield key, Span(lead, key_end, start, end)
            lead, index = self._past_gap(end), index + 1

    def _past_gap(self, offset: int) -> int:
        gap = _GAP.match(self._text, offset)
        return gap.end() if gap else offset
