"""Rows of bonus lines, countries and districts, and of the map's own settings."""

import re
from pathlib import Path
from typing import Any

from mapkit.documents.json.editing import moved
from mapkit.documents.model import Model
from mapkit.documents.tables.table import BadCell, Row, shortened
from mapkit.games.routes.model.map import BonusLine, Country, District, RouteMap
from mapkit.games.routes.tables.entries import LISTS, Entry
from mapkit.games.routes.tables.importing.columns import fields
from mapkit.games.routes.tables.importing.columns.table_roles import TableRoles
from mapkit.games.routes.tables.importing.rows.cities import Cities

GROUPS: dict[str, type[Model]] = {
    "countries": Country,
    "districts": District,
    "bonus_lines": BonusLine,
}


def read_groups(reading: TableRoles, cities: Cities) -> list[Entry]:
    kind = reading.kind or ""

    def group(row: Row) -> Entry:
        entry: Entry = {"name": fields.name(reading.cell(row, "name"), "name")}
        for role, field in (("via", "via"), ("ends", "ends"), ("city", "cities")):
            if reading.has(role):
                entry[field] = cities.several(reading.cells(row, role))
        if reading.has("awards"):
            awards = fields.items(reading.cells(row, "awards"), str)
            entry["awards"] = [fields.count(award, "award") for award in awards]
        if reading.has("points"):
            entry["points"] = fields.count(reading.cell(row, "points"), "number of points")
        if color := reading.cell(row, "color"):
            entry["color"] = color
        return fields.finished(entry, GROUPS[kind], reading, row)

    return reading.table.each_row(group)


def read_settings(reading: TableRoles, folder: Path) -> dict[str, Any]:
    """The keys of the map that are not lists, with paths that start from `folder`."""

    def setting(row: Row) -> tuple[str, Any]:
        key, text = reading.cell(row, "setting"), "".join(reading.cells(row, "value"))
        if key in LISTS or not (key in RouteMap.model_fields or key.startswith("x-")):
            raise BadCell(f'a map has no setting "{shortened(key)}"')
        # Any value but a plain text is JSON, which a list around it lets us read.
        is_json = re.match(r'[\[{"]', text) or key not in ("name", "ruleset", "notes")
        value = (fields.from_json(f"[{text}]", list) if is_json else None) or [text]
        if key in ("name", "ruleset") and not isinstance(value[0], str):
            return key, text
        if key in ("rules", "print", "layout") and not isinstance(value[0], dict):
            raise BadCell(f'the {key} "{shortened(text)}" is not a JSON object')
        return key, value[0]

    return moved(dict(reading.table.each_row(setting)), reading.table.path.parent, folder)
