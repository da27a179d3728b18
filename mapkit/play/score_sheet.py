"""A score sheet as text, for a game of any family."""

from collections.abc import Sequence
from typing import Any


def sheet_table(
    names: Sequence[str], sheet: Sequence[dict[str, Any]], winners: Sequence[int]
) -> str:
    sources = dict.fromkeys(source for entry in sheet for source in entry.get("points", {}))
    rows = [["", *names]]
    for source in sources:
        points = (str(entry["points"].get(source, 0)) for entry in sheet)
        rows.append([source.replace("_", " "), *points])
    rows.append(["total", *(str(entry["total"]) for entry in sheet)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows
    ]
    for name, entry in zip(names, sheet, strict=True):
        for search in entry.get("inexact", ()):
            lines.append(f"Inexact: {name}'s {search.replace('_', ' ')} is the best found.")
    return "\n".join([*lines, verdict([names[winner] for winner in winners])])


def verdict(winners: Sequence[str]) -> str:
    if not winners:
        return "The game is a draw."
    if len(winners) == 1:
        return f"{winners[0]} wins."
    return f"{', '.join(winners[:-1])} and {winners[-1]} share the win."
