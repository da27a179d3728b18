"""A table of towns, with or without positions, for a first draft of a map."""

import re
from functools import partial
from pathlib import Path

from mapkit.documents import limits
from mapkit.documents.errors import MapkitError
from mapkit.documents.names import plain
from mapkit.documents.tables.cells import as_name, number
from mapkit.documents.tables.table import Table
from mapkit.games.routes.tables.entries import Entry
from mapkit.games.routes.tables.importing.columns import columns_option
from mapkit.games.routes.tables.importing.columns.journey_tables import take_ends
from mapkit.games.routes.tables.importing.columns.place_columns import take_city_columns
from mapkit.games.routes.tables.importing.columns.table_roles import TableRoles
from mapkit.games.routes.tables.importing.doubts.stage import doubt_map, doubt_tables
from mapkit.games.routes.tables.importing.files.find_files import FoundTables
from mapkit.games.routes.tables.importing.options import Imported, Options
from mapkit.games.routes.tables.importing.questions import with_tried_hints
from mapkit.games.routes.tables.importing.rows.cities import Cities

_POPULATION = re.compile(
    r"pop(\b|_)|popul|popol|poblac|inhabitant|habitant|abitanti|einwohner|inwoner|invanare"
    r"|indbygger|innbygger|befolkning|folkmangd|ludnosc"
)
_MOST_PEOPLE = 10**10
_CANDIDATE = re.compile(
    r"(?P<name>[^,#]{1,200}), ?(?P<lat>-?\d+\.\d+), ?(?P<lon>-?\d+\.\d+)"
    r"(?:[ ,]*\([A-Z]{2}, ?population (?P<people>\d[\d,]{0,9})\))?"
)


def read_towns(path: Path, options: Options | None = None) -> Imported:
    return with_tried_hints(partial(_towns, path), options or Options())


def _towns(path: Path, options: Options) -> Imported:
    pasted: dict[str, Entry] = {}
    gathered = FoundTables([path], options.encoding, sift=partial(_take_pasted, pasted))
    readings = [_as_towns(TableRoles.of(table)) for table in gathered.tables]
    for index, told in columns_option.match(options, readings, {}, {}).items():
        readings[index] = _as_towns(TableRoles.of(gathered.tables[index], told))
    # Among several tables, those that say that they hold towns leave out those that do not.
    if sure := [
        r for r in readings if r.kind and (r.told or r.hint == "cities" or not r.by_content)
    ]:
        readings = [r if r in sure else TableRoles.of(r.table) for r in readings]
    doubt_tables(readings, {})
    cities = Cities()
    for reading in readings:
        if reading.kind:
            cities.read(reading, options.y_axis, Path(), turnable=False)
            _read_populations(reading, cities)
    for name, town in pasted.items():
        cities.entries.setdefault(cities.named(name), {"name": name}).update(town)
    doubt_map(readings, cities.entries, [], ())
    if not cities.entries:
        raise MapkitError(f"{path}: no towns are found; give each a row, under the heading Name")
    if len(cities.entries) > limits.CITIES:
        raise MapkitError(f"{path}: is past the limit of {limits.CITIES:,} cities")
    return Imported({"cities": list(cities.entries.values())}, gathered.account(readings))


def _take_pasted(pasted: dict[str, Entry], sheet: Table) -> None:
    """Takes out the lines that were copied from a list of candidates, which fit no columns.

    Where most lines are bare names, the part in brackets may be left off.
    """
    matches = [(row, _CANDIDATE.fullmatch(",".join(row.filled))) for row in sheet.rows]
    widths = [len(row.filled) for row, found in matches if not found and not row.comment]
    is_bare = max(widths, default=0) == 1 and 2 * sum(widths) > len(matches)
    sheet.rows = []
    for row, found in matches:
        lat, lon = (float(found["lat"]), float(found["lon"])) if found else (0, 0)
        if found and (found["people"] or is_bare) and abs(lat) <= 90 and abs(lon) <= 180:
            people = (
                {"population": int(found["people"].replace(",", ""))} if found["people"] else {}
            )
            pasted[as_name(found["name"])] = {"lat": lat, "lon": lon, **people}
        else:
            sheet.rows.append(row)


def _read_populations(reading: TableRoles, cities: Cities) -> None:
    headed = [
        column
        for column in reading.columns
        if column.index not in reading.roles
        and _POPULATION.match(plain(reading.table.heading(column.index)))
    ]
    reading.assign(headed[:1], "population")
    for row in reading.table.rows if headed else ():
        cell, name = reading.cell(row, "population"), cities.named(reading.cell(row, "name"))
        # No town has a fraction of a person, so a mark before three digits parts thousands.
        people = number(re.sub(r"[.,'\s](?=\d{3}\b)", "", cell))
        if people is not None and 0 <= people <= _MOST_PEOPLE and name in cities.entries:
            cities.entries[name]["population"] = round(people)
        elif cell:
            reading.remarks.append(f"{row.place}: the population is no number, and is left out")


def _as_towns(reading: TableRoles) -> TableRoles:
    journeys = reading.hint in ("routes", "tickets") and take_ends(TableRoles.of(reading.table))
    if (reading.told or not journeys) and take_city_columns(reading, set()):
        reading.kind = "cities"
    return reading
