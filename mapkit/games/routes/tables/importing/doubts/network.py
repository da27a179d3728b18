"""Whether the cities and routes that were read make sense as a map."""

import re
from collections.abc import Collection, Sequence

from mapkit.documents.tables.cells import as_name, whole_number
from mapkit.documents.tables.table import shortened
from mapkit.documents.wording import counted, listed, shown
from mapkit.games.routes.tables.entries import Entry
from mapkit.games.routes.tables.importing.columns.table_roles import TableRoles

_SYNTAX = re.compile(
    r"""\*\*|__|~~|`|^([*_'"]).*\1$|^[-*•>] |</?[a-z][^>]*>|&#?\w+;"""  # Markup and quotes.
    r"|^\[|[{}=|;\\]|->|--|//|[,:]$|^[a-z_]+: "  # Data and code.
    r"|%[0-9A-F]{2}|[ÃÂÅ][\u0080-¿]"  # Letters that some program has garbled.
)
_MARKS = '*†‡#?!"^~'
# Even among few cities, a board cannot join nearly every pair.
_FEWEST_TOO_MANY, _MOST_OF_ALL_PAIRS = 8, 0.9


def check_names(
    readings: Sequence[TableRoles], names: Sequence[str], every: Collection[str]
) -> None:
    for name in names:
        unpaired = (
            any(name.count(a) != name.count(b) for a, b in ("()", "[]")) or name.count('"') % 2
        )
        marked = name.strip(_MARKS) != name and name.strip(_MARKS) in every
        if not (_SYNTAX.search(name) or unpaired or marked):
            continue
        for reading in (reading for reading in readings if reading.kind):
            for row in reading.table.rows:
                typed = [c for r in ("name", "from", "to", "pair") for c in reading.cells(row, r)]
                if any(name in as_name(cell) and not cell.startswith('["') for cell in typed):
                    raise reading.table.error(
                        f'the name "{shortened(name)}" has marks in it that look like syntax; take '
                        f"them out, or if they belong to the name, write it as {shown([name])}",
                        row,
                    )


def doubt_unused_cities(
    readings: Sequence[TableRoles], names: Sequence[str], routes: Sequence[Entry]
) -> None:
    """A city or two may wait for their routes. More mean that the two tables do not match."""
    used = {route[end] for route in routes for end in ("from", "to")}
    unused = [name for name in names if name not in used]
    lists = [reading for reading in readings if reading.kind == "cities"]
    if not unused or not routes or any(reading.trusted for reading in lists):
        return
    # Where routes count their way down the list, a line too many moves every route.
    counted_off = next((reading.by_place for reading in readings if reading.by_place), "")
    numbers = any(whole_number(name) is not None for name in unused) and not all(
        map(str.isdigit, used)
    )
    if lists and (counted_off or numbers or len(unused) > max(1, len(names) / 4)):
        few = listed((f'"{shortened(name)}"' for name in unused), most=4)
        lists[0].unclear(
            f"no route uses {counted(len(unused), 'city', 'cities')} of those listed: {few}",
            cure="call the cities what the routes call them, and remove what is no city",
            right_if=f"{counted_off} in the routes"
            if counted_off
            else "their routes are yet to come",
        )


def doubt_shape(reading: TableRoles, routes: Sequence[Entry]) -> None:
    if reading.trusted:
        return
    pairs = {frozenset((route["from"], route["to"])) for route in routes}
    cities = len(frozenset().union(*pairs))
    guessed = reading.told or reading.by_content & {
        *reading.indexes("from"),
        *reading.indexes("to"),
    }
    loops = sum(len(pair) == 1 for pair in pairs)
    if guessed and loops > len(pairs) / 20:
        cause = f"{counted(loops, 'route')} would end where it starts, so the columns may be others"
        reading.unclear(cause, right_if="the columns are right")
    elif cities >= _FEWEST_TOO_MANY and len(pairs) > _MOST_OF_ALL_PAIRS * cities * (cities - 1) / 2:
        cause = "nearly every city is joined to every other, so these may be distances, not routes"
        reading.unclear(
            cause, cure="keep only the pairs that a track joins", right_if="each is a route"
        )
