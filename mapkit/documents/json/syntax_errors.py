"""Names the slip behind a JSON syntax error, and mends it so that reading can go on.

A mend keeps the length of the text, so every later place is still true.
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass

_COMMENT = re.compile(r"(?://|#)[^\r\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_CURLY = "“”„‟‘’«»"
_MISQUOTED = re.compile(rf"""['{_CURLY}][^\r\n]{{0,2000}}?["'{_CURLY}](?= *[,:\]}}\r\n])""")
_CURLY_END = re.compile(rf'"(?:[^"\r\n]*?([{_CURLY}])(?= *(?:[,:\]}}]|$))|(?:[^"\\]|\\.)*+")')
_WORD = re.compile(r"[-+]?[\w.]+")
_DECIMAL_COMMA = re.compile(r"(?<=\d),\d+")
_LOWER_CASE = {"true": "true", "false": "false", "null": "null", "none": "null"}
_PLAINLY = {
    "Invalid control": 'a text must end on its line: close it with ", or write \\n or \\t',
    "Unterminated": 'this text never ends; close it with "',
    "Invalid \\": "a backslash starts an escape; write \\\\ for one, or use / in a path",
    "Expecting ':'": "a colon is missing after the key",
    "Expecting ','": "a comma or the matching closing bracket is missing before this",
    "Expecting property": "a key in double quotes, or a closing }, is missing before this",
    "Extra data": "the file goes on after its last bracket; remove this, or a bracket before it",
}


@dataclass(frozen=True)
class Slip:
    start: int
    end: int
    message: str
    # What to read in place of the text from `start`; None where the intent is unclear.
    mend: str | None = None


def diagnose(error: json.JSONDecodeError) -> Slip:
    text, at = error.doc, error.pos
    if not text[at:].strip(" \t\r\n"):
        end = len(text.rstrip())
        cause = "ends too early; close every { and [" if end else "is empty; it must hold JSON"
        return Slip(end, end, f"the file {cause}")
    for recognise in _KNOWN_SLIPS:
        if slip := recognise(text, at, error.msg):
            return slip
    advice = (words for start, words in _PLAINLY.items() if error.msg.startswith(start))
    return Slip(at, at + 1, next(advice, "a value is missing before this"))


def _comment(text: str, at: int, expected: str) -> Slip | None:
    if not (found := _COMMENT.match(text, at)):
        return None
    message = 'JSON has no comments; remove this one, or put it in a "notes" key'
    return Slip(at, found.end(), message, " " * len(found[0]))


def _trailing_comma(text: str, at: int, expected: str) -> Slip | None:
    # From Python 3.13 the error points at the comma; before, at the bracket after it.
    comma = at if "trailing comma" in expected else len(text[:at].rstrip()) - 1
    if comma != at and (text[at] not in "]}" or text[comma : comma + 1] != ","):
        return None
    return Slip(comma, comma + 1, "JSON allows no trailing comma; remove it", " ")


def _wrong_quotes(text: str, at: int, expected: str) -> Slip | None:
    if text[at] not in "'" + _CURLY or expected.startswith(("Expecting ','", "Expecting ':'")):
        return None
    kind = "single quotes" if text[at] == "'" else "curly quotes"
    message = f'JSON has no {kind}; put straight double quotes (") around the text'
    found = _MISQUOTED.match(text, at)
    if not found:
        return Slip(at, at + 1, message)
    return Slip(at, found.end(), message, f'"{found[0][1:-1]}"')


def _curly_closing_quote(text: str, at: int, expected: str) -> Slip | None:
    """A text that is closed by a curly quote runs on to the next straight one."""
    if text[at - 1 : at] != '"' and not expected.startswith(("Invalid control", "Unterminated")):
        return None
    line_start = max(text.rfind("\n", 0, at) + 1, at - 2000)
    line_end = len(text) if expected.startswith("Unterminated") else at
    ends = [found.start(1) for found in _CURLY_END.finditer(text, line_start, line_end) if found[1]]
    if not ends:
        return None
    message = 'JSON has no curly quotes; end the text with a straight double quote (")'
    return Slip(ends[-1], ends[-1] + 1, message, '"')


def _odd_space(text: str, at: int, expected: str) -> Slip | None:
    if not expected.startswith(("Expecting", "Extra")):
        return None
    if not (text[at].isspace() or text[at] in "\u200b\ufeff"):
        return None
    message = f"JSON does not count U+{ord(text[at]):04X} as a space; retype it as a plain one"
    return Slip(at, at + 1, message, " ")


def _decimal_comma(text: str, at: int, expected: str) -> Slip | None:
    found = _DECIMAL_COMMA.match(text, max(at - 1, 0))
    if not found or not expected.startswith("Expecting property"):
        return None
    return Slip(at - 1, found.end(), "JSON writes decimals with a point, not a comma", ".")


def _missing_comma(text: str, at: int, expected: str) -> Slip | None:
    if not expected.startswith("Expecting ','") or text[at] not in '"{[':
        return None
    end = len(text[:at].rstrip())
    # In a list, a key after the gap means that a closing bracket is missing instead.
    unclear = end == at or (re.compile(r'"[^"\n]*"\s*:').match(text, at) and _in_list(text, at))
    return None if unclear else Slip(end, end + 1, "a comma is missing here", ",")


def _in_list(text: str, at: int) -> bool:
    try:
        json.loads(text[:at] + ",0")
    except json.JSONDecodeError as error:
        return not error.msg.startswith("Expecting property")
    return False


def _other_format(text: str, at: int, expected: str) -> Slip | None:
    if text[:at].strip() or not expected.startswith("Expecting value"):
        return None
    return Slip(at, at + 1, "this is not JSON, which starts with {; mapkit import reads tables")


def _bare_word(text: str, at: int, expected: str) -> Slip | None:
    found = _WORD.match(text, at)
    if not found or not expected.startswith(("Expecting value", "Expecting property")):
        return None
    if keyword := _LOWER_CASE.get(found[0].lower()):
        return Slip(at, found.end(), f"JSON writes {found[0]} as {keyword}", keyword)
    return Slip(at, found.end(), 'keys and texts need double quotes ("); numbers look like -1.5')


_KNOWN_SLIPS: tuple[Callable[[str, int, str], Slip | None], ...] = (
    _comment,
    _curly_closing_quote,
    _trailing_comma,
    _wrong_quotes,
    _odd_space,
    _decimal_comma,
    _missing_comma,
    _other_format,
    _bare_word,
)
