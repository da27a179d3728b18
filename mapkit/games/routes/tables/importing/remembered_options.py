"""The options that a map keeps from one import to the next."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from mapkit.documents.errors import MapkitError
from mapkit.games.routes.model.map import ImportOptions
from mapkit.games.routes.tables.entries import Entry
from mapkit.games.routes.tables.importing.columns.columns_option import to_remember
from mapkit.games.routes.tables.importing.columns.table_roles import UNUSED, TableRoles
from mapkit.games.routes.tables.importing.options import Options


def earlier_options(current: dict[str, Any] | None) -> ImportOptions:
    try:
        return ImportOptions.model_validate((current or {}).get("import_options") or {})
    except ValidationError as error:
        raise MapkitError('the map\'s "import_options" is faulty; delete it') from error


def with_earlier(now: Options, earlier: ImportOptions) -> Options:
    """The earlier columns are not among these, as they are found again by their headings."""
    return replace(
        now,
        colors=earlier.colors | dict(now.colors),
        encoding=now.encoding or earlier.encoding,
        y_axis=now.y_axis or earlier.y_axis,
    )


def left_out(now: Options, earlier: ImportOptions) -> set[str]:
    """The names of the tables that are not to be read."""
    named = {name: roles for name, _, roles in (option.rpartition("=") for option in now.columns)}
    before = {name: ",".join(columns.roles) for name, columns in earlier.columns.items()}
    return {name for name, roles in (before | named).items() if roles == UNUSED}


def to_keep(earlier: Entry, readings: Sequence[TableRoles], options: Options) -> Entry:
    now = {
        "columns": earlier.get("columns", {}) | to_remember(readings),
        "colors": dict(options.colors),
        "encoding": options.encoding,
        "y_axis": options.y_axis,
    }
    return earlier | {key: value for key, value in now.items() if value}
