"""Text that has each city on a line, and its neighbours on marked or indented lines below it.

The .map files of Andrey Kiryushin's TicketToRide are such, with a latitude and a longitude.
"""

import re
from pathlib import Path

from mapkit.documents.tables.cells import is_comment
from mapkit.documents.tables.table import MOST_ROWS, Row, Table
from mapkit.games.routes.tables.entries import folded
from mapkit.games.routes.tables.importing.files.contents import Contents
from mapkit.games.routes.tables.vocabulary import color

_BELOW = re.compile(r"\s*(?:\|+|-?>|[-*] )\s*|\s+")
_SETTING = re.compile(r"[a-z]+(?:-[a-z]+)+:|--")
_BETWEEN_CELLS = re.compile(r"[,:\t()=]| (?=[-+]?\d)|(?<=\d) ")


def outline_contents(text: str, path: Path) -> Contents | None:
    """None for any other text."""
    lines = text.split("\n", 2 * MOST_ROWS)
    between = re.compile(";") if ";" in text else _BETWEEN_CELLS
    cities, routes = Table(path, [], "cities"), Table(path, [], "routes", from_both_ends=True)
    for number, line in enumerate(lines, 1):
        below = _BELOW.match(line)
        parts = between.split(line[below.end() if below else 0 :], maxsplit=20)
        cells = [cell for cell in parts if cell.strip()]
        if not cells or is_comment(line) or _SETTING.match(line):
            continue
        if not below:
            cities.rows.append(Row.typed(number, cells, after_gap=False))
        elif cities.rows:
            routes.rows.append(Row.typed(number, [cities.rows[-1][0], *cells], after_gap=False))
        else:
            return None
    names = {folded(row[0]) for row in cities.rows}
    neighbours = sum(folded(row[1]) in names for row in routes.rows)
    # In a table whose rows are only indented unevenly, a line has two cities.
    others = [*(row.cells[1:] for row in cities.rows), *(row.cells[2:] for row in routes.rows)]
    in_degrees = "map-center:" in text or (path.suffix.lower() == ".map" and "\n|" in text)
    paired = any(folded(cell) in names and not color(cell) for cells in others for cell in cells)
    if not in_degrees and (paired or neighbours <= len(routes.rows) / 4 or len(lines) > MOST_ROWS):
        return None
    cities.holds, routes.holds = "cities", "routes"
    if in_degrees and cities.rows and routes.rows:
        # The city's name in other languages may stand between.
        cities.rows = [Row(row.place, (row[0], *row.cells[1:][-2:])) for row in cities.rows]
        cities.header = Row(cities.rows[0].place, ("name", "lat", "lon"))
    if routes.rows:
        routes.header = Row(routes.rows[0].place, ("from", "to", "length" if in_degrees else ""))
    return Contents([table for table in (cities, routes) if table.rows])
