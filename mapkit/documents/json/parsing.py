"""Strict JSON: what Python's parser lets through, or refuses without a place, is a finding."""

import json
import math
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NoReturn

from mapkit.documents import limits
from mapkit.documents.errors import InvalidFile
from mapkit.documents.findings.common_checks import BAD_CHARACTER, DUPLICATE_KEY, JSON_SYNTAX, LIMIT
from mapkit.documents.findings.excerpts import Lines
from mapkit.documents.findings.finding import Check, Finding, JsonPath
from mapkit.documents.json.spans import Spans
from mapkit.documents.json.syntax_errors import Slip, diagnose
from mapkit.documents.wording import shown

_STRING = r'"(?:[^"\\]++|\\.)*+"'
_BRACKET = re.compile(rf'(?:{_STRING}|[^"\[\]{{}}]++)*+([\[\]{{}}])')
# Only a number with many digits or a long exponent can be out of range.
_ODD_NUMBER = re.compile(
    rf'(?:{_STRING}|[^"\dNI-]++|-?\d{{1,200}}+(?:\.\d++)?+(?:[eE](?:-\d++|\+?\d\d?+))?+(?![\deE]))*+'
    r"(NaN|-?Infinity|-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)"
)
# First the escapes that are fine, to be stepped over; then, in a group, those that are not.
_ESCAPE = re.compile(
    r"\\(?:\\|u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|u000[9aAdD]"
    r"|([bf]|u(?:00[0189]\w|007[fF]|[dD][89a-fA-F]\w\w|[fF]{3}[eEfF])))"
)
_RAW_CHARACTER = re.compile(r"([\x7f-\x9f\ud800-\udfff\ufffe\uffff])")
_MOST_DIGITS = 300
# Each mended slip costs a new parse, so a large file gets few.
_CHARACTERS_PARSED = 20_000_000


class Parsed:
    """The data of a text, and its flaws. Raises InvalidFile if no data can be had."""

    def __init__(self, text: str, lines: Lines) -> None:
        self._text = text
        self._lines = lines
        self._repeating: list[dict[str, Any]] = []
        self.flaws: list[Finding] = []
        self.repeated_keys: list[JsonPath] = []
        self.data = self._parse()
        self.spans = Spans(self._text)
        if _too_deep(self.data):
            self._refuse_nesting()
        self._find_bad_characters()
        if self._repeating:
            self._find_repeated_keys()

    def _parse(self) -> Any:
        decoder = json.JSONDecoder(
            object_pairs_hook=self._object, parse_float=_finite, parse_constant=_finite
        )
        for _ in range(min(limits.FINDINGS_SHOWN, 1 + _CHARACTERS_PARSED // (len(self._text) + 1))):
            self._repeating.clear()
            try:
                return decoder.decode(self._text)
            except RecursionError:
                self._refuse_nesting()
            except json.JSONDecodeError as error:
                self._mend(diagnose(error))
            except ValueError:
                self._mend(self._odd_number())
        raise InvalidFile(self.flaws)

    def _object(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        data = dict(pairs)
        if len(data) < len(pairs):
            self._repeating.append(data)
        return data

    def _mend(self, slip: Slip) -> None:
        self._note(JSON_SYNTAX, slip.message, slip.start, slip.end)
        if slip.mend is None:
            raise InvalidFile(self.flaws)
        self._text = (
            self._text[: slip.start] + slip.mend + self._text[slip.start + len(slip.mend) :]
        )

    def _odd_number(self) -> Slip:
        for found in _ODD_NUMBER.finditer(self._text):
            word = found[1]
            if word.endswith(("NaN", "Infinity")):
                return Slip(*found.span(1), f"JSON has no {word}; write an ordinary number")
            if len(word) > _MOST_DIGITS or math.isinf(float(word)):
                return Slip(*found.span(1), "this number is too large; write an ordinary one")
        return Slip(0, 0, "a number is too large; write an ordinary one")

    def _refuse_nesting(self) -> NoReturn:
        depth = at = 0
        while depth <= limits.NESTING and (found := _BRACKET.match(self._text, at)):
            depth += 1 if found[1] in "[{" else -1
            at = found.end()
        self._note(LIMIT, f"the nesting is past the limit of {limits.NESTING} deep", at - 1, at)
        raise InvalidFile(self.flaws)

    def _find_bad_characters(self) -> None:
        for pattern in (_ESCAPE, _RAW_CHARACTER):
            bad = (found for found in pattern.finditer(self._text) if found.lastindex)
            for found in islice(bad, limits.FINDINGS_SHOWN):
                name = found[0] if pattern is _ESCAPE else f"U+{ord(found[1]):04X}"
                message = f"{name} is not a character that can be printed; remove it"
                self._note(BAD_CHARACTER, message, *found.span())

    def _find_repeated_keys(self) -> None:
        wanted = {id(data) for data in self._repeating[: limits.FINDINGS_SHOWN]}
        for path in islice(_paths_to(wanted, self.data, ()), len(wanted)):
            first: dict[str | int, int] = {}
            for key, span in self.spans.members(self.spans.find(path)):
                if first.setdefault(key, span.lead) == span.lead:
                    continue
                if len(self.flaws) > limits.FINDINGS_SHOWN:
                    return
                line = self._lines.number(first[key])
                message = f"the key {shown(key)} is there already, on line {line}; keep one of them"
                self._note(DUPLICATE_KEY, message, span.lead, span.key_end, (*path, key))
                self.repeated_keys.append((*path, key))

    def _note(self, check: Check, message: str, start: int, end: int, path: JsonPath = ()) -> None:
        self.flaws.append(self._lines.finding(check.at(path, message), start, end))


def _finite(word: str) -> float:
    number = float(word)
    if not math.isfinite(number):
        raise ValueError(word)
    return number


def _too_deep(data: Any) -> bool:
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(limits.NESTING):
        level = [
            inner
            for outer in level
            if outer
            for inner in (outer.values() if type(outer) is dict else outer)
            if type(inner) is dict or type(inner) is list
        ]
    return bool(level)


def _paths_to(wanted: set[int], data: Any, path: JsonPath) -> Iterator[JsonPath]:
    if id(data) in wanted:
        yield path
    for step, inner in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(inner, dict | list):
            yield from _paths_to(wanted, inner, (*path, step))
