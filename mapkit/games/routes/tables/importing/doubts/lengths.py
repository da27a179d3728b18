"""Whether the column that was taken for the routes' lengths may be something else."""

from collections.abc import Mapping

from mapkit.documents.tables.table import shortened
from mapkit.games.routes.tables.importing.columns.column_guess import Column, amount
from mapkit.games.routes.tables.importing.columns.journey_tables import LONGEST_USUAL_ROUTE
from mapkit.games.routes.tables.importing.columns.table_roles import UNUSED, TableRoles
from mapkit.games.routes.tables.vocabulary import PIECED

# Even a map of short routes has one of 3 among this many.
_MANY_ROWS = 16


def doubt_lengths(reading: TableRoles, route_points: Mapping[int, int]) -> None:
    if (
        not reading.has("length")
        or not (own := reading.columns[reading.indexes("length")[0]]).values
    ):
        return
    name, values = reading.table.column_name(own.index), set(own.amounts)
    sure = "length" in own.meaning.roles and own.meaning.rank <= PIECED and not reading.told
    rivals = [column for column in reading.columns if _could_be_lengths(reading, column, own)]
    others = [{own.index: UNUSED, rival.index: "length"} for rival in rivals]
    worked_out = {own.index: UNUSED, len(reading.columns): "length"}
    scored = [
        way for way, rival in zip(others, rivals, strict=True) if _scores(rival, own, route_points)
    ]
    if own.numeric and not own.lengths and own.full:
        cause = f'{name} does not count train spaces, as "{shortened(own.values[0])}" shows'
        reading.unclear(cause, *others, worked_out, cure="type whole numbers of spaces there")
    elif scored:
        reading.unclear(f"{name} holds the points for a length, not the length", *scored)
    elif _only_points(values, len(own.values), sure, route_points):
        cause = f"the numbers in {name} are those of the points table, so they may not be lengths"
        reading.unclear(
            cause, {own.index: "route_points"}, right_if="they are lengths all the same"
        )
    elif sum(length > LONGEST_USUAL_ROUTE for length in own.amounts) > len(own.amounts) / 2:
        cause = f"most numbers in {name} are too large for routes"
        reading.unclear(cause, *others, worked_out, right_if="they are lengths all the same")
    elif not sure and not reading.told and reading.table.header and rivals:
        both = f"{name} and {reading.table.column_name(rivals[0].index)}"
        reading.unclear(f"both {both} could be the length", {own.index: "length"}, *others)
    elif not sure and _only_counts(reading, own):
        reading.unclear(
            f"no number is over {max(values)}, so they may count the tracks and not the spaces",
            worked_out | {own.index: "tracks"},
            cure="give each route its length",
            right_if="they are lengths all the same",
        )


def _could_be_lengths(reading: TableRoles, column: Column, own: Column) -> bool:
    # No stretch has four tracks.
    role = reading.roles.get(column.index)
    free = role is None or (role in ("tracks", "amount") and max(column.amounts, default=0) > 3)
    heading = column.meaning.roles
    # Under a heading that is not known, 1 to 3 is as likely a grade.
    grade = max(column.amounts, default=0) <= 3 and own.meaning.roles == {"number"}
    unexplained = bool(heading & {"number", "length"}) or not (heading or grade)
    fits = column.lengths and 1 < max(column.amounts) <= LONGEST_USUAL_ROUTE
    differs = column.amounts != own.amounts and not column.row_numbers and 0 not in column.amounts
    is_score = "points" in heading and not _scores(column, own, None)
    return free and unexplained and fits and differs and not is_score


def _scores(lengths: Column, points: Column, table: Mapping[int, int] | None) -> bool:
    """Whether one column has the points for the other. With no table, whether it is never less."""
    pairs = zip(map(amount, lengths.cells), map(amount, points.cells), strict=True)
    both = [(length, worth) for length, worth in pairs if length and worth]
    if table is None:
        return any(length < worth for length, worth in both)
    return sum(table.get(length) == worth for length, worth in both) > 0.8 * len(both)


def _only_points(values: set[int], rows: int, sure: bool, table: Mapping[int, int]) -> bool:
    points = set(table.values())
    if not values <= points or all(table.get(value) == value for value in values):
        return False
    skipped = sum(length not in points for length in range(1, max(values)))
    far = max(values) > LONGEST_USUAL_ROUTE
    return far or (skipped > 1 and (rows > 2 or not sure)) or (rows >= _MANY_ROWS and not sure)


def _only_counts(reading: TableRoles, own: Column) -> bool:
    most, rows = max(own.amounts, default=9), len(own.values)
    counts = reading.table.is_chart or "tracks" in own.meaning.roles or rows >= _MANY_ROWS
    return (most <= 2 and counts) or (most == 1 and rows > 2 and reading.table.header is not None)
