"""Rows of tickets: journeys, choices of journeys and problems."""

from collections.abc import Collection, Set

from mapkit.documents.tables.table import BadCell, Row
from mapkit.documents.wording import counted, listed
from mapkit.games.routes.model.map import REGULAR_DECK, Ticket
from mapkit.games.routes.tables import vocabulary
from mapkit.games.routes.tables.entries import Entry
from mapkit.games.routes.tables.importing.columns import fields
from mapkit.games.routes.tables.importing.columns.journey_columns import MOST_COPIES
from mapkit.games.routes.tables.importing.columns.table_roles import TableRoles
from mapkit.games.routes.tables.importing.rows.cities import Cities
from mapkit.games.routes.tables.importing.rows.worked_out import ShortestPaths

LONG_DECK = "long"


def read_tickets(
    reading: TableRoles, cities: Cities, decks: Collection[str], paths: ShortestPaths
) -> list[Entry]:
    if named_long(reading):
        reading.remarks.append(f'by the name of the table, these are in the deck "{LONG_DECK}"')
    _leave_out_remarks_under_via(reading, cities, paths.places)
    worked_out: list[str] = []

    def tickets(row: Row) -> list[Entry]:
        ticket = _ticket(reading, row, cities, decks)
        if "to" in ticket and ticket.get("points") is None and not reading.cell(row, "more"):
            places = [ticket["from"], *ticket.get("via", ()), ticket["to"]]
            ticket["points"] = paths.length(places)
            worked_out.append(f"{places[0]}-{places[-1]} {ticket['points']}")
        ticket = {key: value for key, value in ticket.items() if value is not None}
        return [dict(ticket) for _ in range(_copies(reading, row))]

    found = [ticket for row in reading.table.each_row(tickets) for ticket in row]
    if worked_out:
        reading.remarks.append(
            f"the points of {counted(len(worked_out), 'ticket')} are worked out from the "
            f"shortest path: {listed(worked_out, most=8)}"
        )
    return found


def _leave_out_remarks_under_via(reading: TableRoles, cities: Cities, places: Set[str]) -> None:
    """Such a column may only describe the way, as "the coast" does."""
    rows = reading.table.each_row(lambda row: cities.several(reading.cells(row, "via")))
    stops = [stop for row in rows for stop in row]
    if not reading.told and sum(stop in places for stop in stops) < len(stops) / 2:
        reading.roles = {index: role for index, role in reading.roles.items() if role != "via"}


def _copies(reading: TableRoles, row: Row) -> int:
    copies = fields.count(reading.cell(row, "copies") or "1", "number of copies")
    if not 0 <= copies <= MOST_COPIES:
        raise BadCell(f"the number of copies must be from 0 to {MOST_COPIES}, not {copies}")
    if not copies:
        reading.remarks.append(f"{row.place} is left out, as it has 0 copies")
    return copies


def named_long(reading: TableRoles) -> bool:
    """Whether the table is called something like "long tickets", and no column names a deck."""
    table = reading.table
    name = table.title or table.sheet or table.path.stem
    words = vocabulary.words(name.rpartition("/")[2])
    # "Long Island tickets" are not long tickets.
    is_long = any(
        vocabulary.names_column(word, "long")
        and (
            len(words) == 1
            or {"tickets", "routes"} & set(map(vocabulary.table_kind, words[max(n - 1, 0) : n + 2]))
        )
        for n, word in enumerate(words)
    )
    return is_long and not reading.has("deck", "long")


def _ticket(reading: TableRoles, row: Row, cities: Cities, decks: Collection[str]) -> Entry:
    problem = reading.cell(row, "problem")
    entry: Entry = (
        {} if problem and not reading.cell(row, "from") else _journey(reading, row, cities)
    )
    if problem:
        entry["problem"] = fields.from_json(problem, dict) or problem
    if (deck := _deck(reading, row, decks)) != REGULAR_DECK:
        entry["deck"] = deck
    if via := cities.several(reading.cells(row, "via")):
        entry["via"] = via
    entry |= fields.optional(reading, row, "penalty")
    return fields.finished(entry, Ticket, reading, row)


def _journey(reading: TableRoles, row: Row, cities: Cities) -> Entry:
    cells = zip(reading.cells(row, "to"), reading.cells(row, "points"), strict=False)
    goals = [(turn, end, points) for turn, (end, points) in enumerate(cells) if end or points]
    if not any(turn for turn, _, _ in goals):
        start, end = cities.ends(reading, row)
        cell = reading.cell(row, "points")
        points = fields.count(cell, "number of points") if cell else None
        return {"from": start, "to": end, "points": points}
    destinations = [
        {"to": cities.named(end, "destination"), "points": fields.count(worth, "number of points")}
        for _, end, worth in goals
    ]
    return {"from": cities.named(reading.cell(row, "from")), "destinations": destinations}


def _deck(reading: TableRoles, row: Row, decks: Collection[str]) -> str:
    cell = reading.cell(row, "deck")
    if cell in decks:
        return cell
    ticked = fields.yes(reading.cell(row, "long"), "long")
    if ticked or vocabulary.names_column(cell, "long") or named_long(reading):
        return LONG_DECK
    if vocabulary.is_blank(cell) or vocabulary.means(cell, "ordinary") or not fields.affirmed(cell):
        return REGULAR_DECK
    return fields.name(cell, "deck")
