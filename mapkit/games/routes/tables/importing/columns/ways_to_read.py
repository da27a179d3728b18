"""The ways in which a table may hold journeys, where neither headings nor content show it."""

from mapkit.games.routes.tables.importing.columns.column_guess import Column
from mapkit.games.routes.tables.importing.columns.table_roles import TableRoles, Way

_NUMBERS = {"routes": "length", "tickets": "points"}


def doubt_journeys(reading: TableRoles) -> None:
    reading.roles.clear()
    columns = [column for column in reading.columns if column.values]
    starts = [0]
    if len(columns) > 3 and columns[0].numeric and (columns[1].text or columns[3].numeric):
        # Cities come again and again, so a first column that never repeats numbers the rows.
        unique = len(set(columns[0].values)) == len(columns[0].values)
        starts = [1] if columns[0].row_numbers else [1, 0] if unique else [0, 1]
    roles = [role for kind, role in _NUMBERS.items() if kind == reading.hint] or [
        *_NUMBERS.values()
    ]
    cause = "it is not clear which columns hold the two cities, and the " + " or the ".join(roles)
    if reading.table.width < 2 and reading.table.rows:
        cause += f' ("{reading.table.rows[0]}" has too few cells)'
    ways = (_way(columns[n:], role, reading.table.width) for n in starts for role in roles)
    reading.unclear(cause, *(ways if columns[1:] else ()))


def _way(columns: list[Column], number: str, width: int) -> Way:
    names = [column for column in columns if column.names]
    start, end, *_ = names if names[1:] else columns
    rest = [column for column in columns if column not in (start, end)]
    numbers = [column for column in rest if column.numeric]
    way = {start.index: "from", end.index: "to", numbers[0].index if numbers else width: number}
    if number == "points":
        return way
    colors = [column for column in rest if column.colors]
    if not colors and not all(column.flags for column in numbers[1:]):
        colors = numbers[1:]  # They may go by number, as the cities do. Each is then asked for.
    others = [column for column in rest if column.index not in way and column not in colors]
    ticks = [column for column in others if column.flags][:1]
    counts = [column for column in others if column.numeric and column not in ticks][:1]
    roles = {"color": colors, "tracks" if colors[1:] else "tunnel": ticks, "locomotives": counts}
    return way | {column.index: role for role, found in roles.items() for column in found}
