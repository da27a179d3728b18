"""Text files whose cells are parted by commas, semicolons, tabs, pipes or spaces."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path

from mapkit.documents.errors import MapkitError
from mapkit.documents.tables.cells import is_comment, number
from mapkit.documents.tables.table import MOST_COLUMNS, Row, Table, check_size

# The rarer a sign is inside a cell, the earlier it stands.
_SEPARATORS = {
    "\t": "tabs",
    ";": "semicolons",
    "|": "pipes",
    ",": "commas",
    ":": "colons",
    " ": "spaces",
}
_DECLARED = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
_COLUMN_GAP = re.compile(r"\s{2,}")
# "New York - Boston: 2 red" or "New York -> Boston (2)".
_SENTENCE = re.compile(r"(.{1,200}? (?:<?-+>?|[–—→↔]) .{1,200}?)[ :=(]{1,9}(\d+)\)? ?(\D*)")
_NUMBERED = re.compile(r"(\d{1,9})(?:[.):=] *| +(?:[-=] +)?)([^\d\s].*)")
_RULE = re.compile(r"[-=+|:_*`\s,;]+|```\w+")
_LINES_SAMPLED = 400
_MOST_LINES = 2**20 + 1  # Excel can save every empty row of a sheet.

_Cells = Iterator[tuple[int, list[str]]]


def read_delimited(text: str, path: Path) -> Table:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\0")
    if "\0" in text:
        raise MapkitError(f"{path}: is not text, nor any other format that is read")
    if text.count("\n") > _MOST_LINES:
        check_size(str(path), _MOST_LINES)
    lines = text.rstrip(" \t\n,;").split("\n")
    if declared := _DECLARED.fullmatch(lines[0].strip(" ")):
        lines[0] = ""
    separator = declared[1] if declared else _separator(lines)
    rows = _rows(_cells(lines, separator), path)
    remarks = [f"cells parted by {_SEPARATORS.get(separator, separator)}"] if separator else []
    return Table(path, rows, separator=separator, remarks=remarks)


def _rows(numbered: _Cells, path: Path) -> list[Row]:
    rows: list[Row] = []
    after_gap, widest = False, 0
    for line_number, cells in numbered:
        joined = "".join(cells)
        if not joined or _RULE.fullmatch(joined):
            after_gap = after_gap or not joined.strip()
            continue
        if any(cells[MOST_COLUMNS:]):
            check_size(str(path), 1, len(cells))
        rows.append(Row.typed(line_number, cells[:MOST_COLUMNS], after_gap))
        after_gap, widest = False, max(widest, len(rows[-1].cells))
        check_size(str(path), len(rows), widest)
    return [row for row in rows if row.filled]


def _separator(lines: list[str]) -> str:
    """The separator that most lines use, or none in a plain list."""
    used = (line.strip()[:2000] for line in lines if line.strip() and not is_comment(line))
    sample = list(islice(used, _LINES_SAMPLED))
    votes = Counter(_separator_of(line) for line in sample)
    best = max(_SEPARATORS, key=votes.__getitem__)
    if votes[best] and votes[best] >= len(sample) * (0.5 if best == " " else 0.3):
        return best
    # A table may stand under a long list of names, or a single name may have its coordinates.
    wide = [cells for line in sample if len(cells := _QUOTED.sub("", line).split(best)) > 2]
    placed = any(None not in map(number, map(str.strip, cells[-2:])) for cells in wide)
    return best if min(len(wide), votes[best]) >= (1 if placed and best != " " else 3) else ""


def _separator_of(line: str) -> str:
    bare = re.sub(r"[ \t]*([,;|])[ \t]*", r"\1", _QUOTED.sub("_", line))
    counts = {sign: bare.count(sign) for sign in _SEPARATORS if sign not in ": "}
    words = bare.split(" ")
    if not any(counts[sign] for sign in "\t;|") and not re.search(r"\D,|,\D", bare):
        if re.search(r":\S.*:\d", bare):
            return ":"
        spaced = len(words) > 2 and any(number(word.strip("()")) is not None for word in words)
        return " " if spaced else "," if counts[","] else ""
    return next((sign for sign in counts if counts[sign] > 1), max(counts, key=counts.__getitem__))


def _cells(lines: list[str], separator: str) -> _Cells:
    if separator == " ":
        return _spaced(lines)
    if separator:
        return _quoted(lines, separator)
    return _listed(lines)


def _listed(lines: list[str]) -> _Cells:
    """A plain list. In "0 Aldmoor", "1. Brenwick" and so on, the number is a cell of its own."""
    items = [_unquoted(line.strip().rstrip(",;")) for line in lines]
    numbers = [found[1] for item in items[:_LINES_SAMPLED] if (found := _NUMBERED.fullmatch(item))]
    apart = len(set(numbers)) > max(1, 0.7 * sum(map(bool, items[:_LINES_SAMPLED])) - 1)
    for line_number, item in enumerate(items, 1):
        found = _NUMBERED.fullmatch(item) if apart else None
        yield line_number, [_unquoted(cell) for cell in found.groups()] if found else [item]


def _quoted(lines: list[str], separator: str) -> _Cells:
    padding = " " if separator == "\t" else " \t"
    sign = re.escape(separator)
    after_quote = re.compile(f'(?<=")[{padding}]+(?={sign}|$)')
    index = 0
    while index < len(lines):
        line, used = lines[index], 1
        cells = line.split(separator, 2**14) if line.strip(separator) else []
        if '"' in line and not is_comment(line):
            ahead = (after_quote.sub("", later) + "\n" for later in lines[index : index + 100])
            reader = csv.reader(ahead, delimiter=separator, skipinitialspace=True, strict=True)
            try:
                cells, used = next(reader), reader.line_num
            except csv.Error:
                # A stray quote is a letter like any other, and never swallows the next rows.
                cells = [_unquoted(cell.strip()) for cell in cells]
        yield index + 1, cells
        index += used


def _spaced(lines: list[str]) -> _Cells:
    used = (line.strip() for line in lines if line.strip() and not is_comment(line))
    sample = list(islice(used, _LINES_SAMPLED))
    aligned = sum(len(_COLUMN_GAP.findall(line)) > 1 for line in sample) > 0.8 * len(sample)
    # In "New York 21 Los Angeles" and "New York 130 85" only the numbers show where a name ends.
    ragged = len({len(_words(line)) for line in sample if re.search(r"\d", line)}) > 1
    shapes = {_shape(_names_joined(_words(line))) for line in sample if re.search(r"\s\S*\d", line)}
    join = ragged and shapes in ({"tnn"}, {"tnt"}, {"ntnn"}) and not _two_names_first(sample)
    for line_number, line in enumerate(lines, 1):
        if is_comment(line):
            yield line_number, [line]
        elif sentence := _SENTENCE.fullmatch(line.strip()):
            yield line_number, list(sentence.groups())
        elif aligned:
            yield line_number, [_unquoted(cell) for cell in _COLUMN_GAP.split(line.strip(), 2**14)]
        else:
            words = _words(line)
            yield line_number, _names_joined(words) if join else words


def _words(line: str) -> list[str]:
    return [_unquoted(word[0]) for word in islice(re.finditer(r'"[^"]*"|\S+', line), 2**14)]


def _shape(words: list[str]) -> str:
    return "".join("t" if number(word) is None else "n" for word in words)


def _names_joined(words: list[str]) -> list[str]:
    runs = groupby(words, lambda word: number(word) is None)
    return [cell for is_text, run in runs for cell in ([" ".join(run)] if is_text else run)]


def _two_names_first(lines: list[str]) -> bool:
    return all(_shape(_words(line)).startswith("tt") for line in lines)


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell
