"""Questions about whole tables: one that gives nothing, and two that say much the same."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from mapkit.documents.errors import MapkitError
from mapkit.documents.wording import listed
from mapkit.games.routes.tables.importing.columns.table_roles import TableRoles
from mapkit.games.routes.tables.importing.columns.ways_to_read import doubt_journeys
from mapkit.games.routes.tables.importing.files.find_files import FoundTables
from mapkit.games.routes.tables.importing.files.formats import usually_holds_tables
from mapkit.games.routes.tables.importing.questions import Hint, Question
from mapkit.games.routes.tables.importing.update import Batch


def check_found(
    readings: Sequence[TableRoles], gathered: FoundTables, paths: Sequence[Path], needs_routes: bool
) -> None:
    used = {reading.table.path for reading in readings if reading.kind or reading.told}
    for path in gathered.expected:
        if path not in used:
            unread = [reading.table for reading in readings if reading.table.path == path]
            cause = "no cities, routes or tickets are found in it"
            if not unread:
                raise MapkitError(f"{path}: {cause}")
            raise _asking(
                unread[0].error(cause), [r for r in readings if r.table in unread], readings
            )
    has_routes = any(reading.kind == "routes" and reading.table.rows for reading in readings)
    has_settings = any(reading.kind == "map" for reading in readings)
    if not used or (needs_routes and not has_routes and not has_settings):
        lines = "".join(f"\n  {line}" for line in gathered.account(readings) if line[0] != " ")
        cause = f"{listed(paths, most=5)}: no routes are found{lines}"
        raise _asking(
            cause, [reading for reading in readings if reading.kind != "cities"], readings
        )


def _asking(
    cause: object, likely: Sequence[TableRoles], readings: Sequence[TableRoles]
) -> Question:
    """A question that offers each way in which one of the likely tables may hold journeys."""
    hints: list[Hint] = []
    for reading in (TableRoles.of(reading.table) for reading in likely[:5] if not reading.told):
        doubt_journeys(reading)
        hints += [
            replace(reading.hint_for(way, len(readings) == 1), likely=False)
            for way in reading.doubts[0].ways
        ]
    return Question(cause, hints, "give the routes a table with the headings From, To and Length")


def without_copies(batches: Sequence[Batch]) -> Iterator[Batch]:
    """A folder may hold one table twice, as a workbook and as CSV, or in two versions."""

    def facts(batch: Batch) -> set[tuple[object, ...]]:
        return {
            (frozenset((entry["from"], entry["to"])), entry.get("color"), entry.get("deck"))
            for entry in batch.entries
            if "to" in entry
        }

    kept: list[tuple[Batch, set[tuple[object, ...]]]] = []
    for batch, own in ((batch, facts(batch)) for batch in batches):
        for other, theirs in kept:
            label = other.reading.table.label
            if batch.entries == other.entries:
                batch.reading.remarks.append(f"skipped, as it says the same as {label}")
                break
            # A drawing of the same map may have other colours, or none.
            drawn = any(not usually_holds_tables(b.reading.table.path) for b in (batch, other))
            apart = drawn and batch.reading.table.path != other.reading.table.path
            one, two = ({fact[0] for fact in f} if apart else f for f in (own, theirs))
            if len(one & two) > max(0 if apart else 2, min(len(one), len(two)) / 2):
                cause = f"most of its rows are also in {label}, so it may be another version of it"
                hints = [each.reading.leaving_out() for each in (batch, other)]
                raise Question(batch.reading.table.error(cause), hints)
        else:
            kept.append((batch, own))
            yield batch
