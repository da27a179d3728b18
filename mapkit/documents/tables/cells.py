"""What the text of a cell means, however it was typed."""

import math
import re
import unicodedata
from functools import lru_cache

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff\x1a"))
# A spreadsheet runs a cell that starts with = + - or @, and a row that starts with # or // is
# a comment. An apostrophe before them keeps the cell as text.
_NEEDS_GUARD = re.compile(r"'*(?:[=+\-@#]|//)")
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d{1,3})?")
_GROUPED = re.compile(r"[+-]?\d{1,3}(?:([ '’])\d{3})+(?:[.,]\d+)?|[+-]?\d{1,3}([.,])\d{3}[.,]\d+")
_DEGREES = re.compile(
    r"([NSEWO]?) ?(-?[\d.,]+) ?[°º]? ?"
    r"(?:([\d.,]+) ?['′’] ?)?(?:([\d.,]+) ?(?:[\"″”]|'') ?)?([NSEWO]?)"
)
_LONGEST_NUMBER = 40

# Stands for a formula that was saved without its result.
NO_VALUE = "#UNCALCULATED!"
# Spreadsheets translate these: #REF! is #BEZUG! in German, and #N/A is #SAKNAS! in Swedish.
_FORMULA_ERROR = re.compile(
    r"#(?:[¡¿]?[A-ZÀ-Þ][A-ZÀ-Þ/.0_]{1,14}[!?]|N/[ABD]|NV|I/T|GETTING_DATA)|Err:\d{3}"
)


def tidy(cell: str) -> str:
    text = cell.translate(_INVISIBLE).strip() if not cell.isalnum() else cell
    if text.startswith('="') and text.endswith('"') and text.count('"') == 2:
        return text[2:-1].strip()  # How some programs make Excel keep a cell as text.
    return text[1:] if text.startswith("'") and _NEEDS_GUARD.match(text, 1) else text


def guarded(text: str) -> str:
    """Text that no spreadsheet runs, and that `tidy` gives back unchanged."""
    return "'" + text if _NEEDS_GUARD.match(text) else text


def is_comment(first_cell: str) -> bool:
    text = first_cell.strip()
    return text.startswith(("#", "//")) and not _FORMULA_ERROR.match(text)


def is_failed_formula(cell: str) -> bool:
    return _FORMULA_ERROR.fullmatch(cell) is not None


def as_name(cell: str) -> str:
    return unicodedata.normalize("NFC", " ".join(cell.split()))


@lru_cache(maxsize=2**14)
def number(cell: str) -> float | None:
    """The number in a cell, with a decimal point or comma, or None."""
    if len(cell) > _LONGEST_NUMBER:
        return None
    text = " ".join(cell.replace("−", "-").removeprefix("'").split())
    if grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped[1] or grouped[2], "")
    if not _NUMBER.fullmatch(text):
        return None
    value = float(text.replace(",", "."))
    return value if math.isfinite(value) else None


def whole_number(cell: str) -> int | None:
    value = number(cell)
    # A formula's result may miss a whole number by a rounding error.
    return round(value) if value is not None and abs(value - round(value)) < 1e-9 else None


@lru_cache(maxsize=2**14)
def degrees(cell: str) -> float | None:
    """A latitude or longitude: 55.6, 55,6° N, W 3.2 or 55°36′22″N."""
    if (plain := number(cell)) is not None or len(cell) > _LONGEST_NUMBER:
        return plain
    match = _DEGREES.fullmatch(" ".join(cell.upper().replace("−", "-").split()))
    # N1 is a name. O is east in German and Dutch, and west in French and Spanish.
    if (
        not match
        or re.fullmatch(r"[A-Z]\d+", cell)
        or (side := match[1] + match[5]) not in ("", "N", "S", "E", "W")
    ):
        return None
    whole, minutes, seconds = (number(part or "0") for part in match.group(2, 3, 4))
    if whole is None or minutes is None or seconds is None or max(minutes, seconds) >= 60:
        return None
    size = round(abs(whole) + minutes / 60 + seconds / 3600, 8)
    return -size if side in ("S", "W") or match[2].startswith("-") else size


def text_of(value: object) -> str:
    """A workbook's or JSON's value as a person would have typed it."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    return "" if value is None else str(value)
