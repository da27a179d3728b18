"""Where a row says that its city is: on the globe, in a drawing or on the board."""

import re

from mapkit.documents.tables.table import BadCell, Row
from mapkit.games.routes.tables import vocabulary
from mapkit.games.routes.tables.entries import Entry
from mapkit.games.routes.tables.importing.columns import fields
from mapkit.games.routes.tables.importing.columns.column_guess import two_numbers
from mapkit.games.routes.tables.importing.columns.table_roles import TableRoles
from mapkit.games.routes.tables.importing.questions import Question
from mapkit.games.routes.tables.vocabulary import is_blank

_SIDES = {"lat": ("south", "north"), "lon": ("west", "east")}
_SWAPPED = {"lat": "lon", "lon": "lat", "lat_lon": "lon_lat", "lon_lat": "lat_lon"}


def positions(reading: TableRoles, row: Row) -> Entry:
    entry: Entry = {}
    world = _position(reading, row, "lat", "lon") or _position(reading, row, "lon", "lat")[::-1]
    if world and abs(world[0]) > 90 >= abs(world[1]):
        swapped = {n: _SWAPPED[role] for n, role in reading.roles.items() if role in _SWAPPED}
        hints = [] if reading.told and reading.told.on_trial else [reading.hint_for(swapped)]
        error = reading.table.error(f"no latitude is {world[0]}", row)
        raise Question(error, hints, "correct it")
    for axis, value in zip(("lat", "lon"), world, strict=False):
        entry[axis] = -abs(value) if _is_negative(reading, row, axis) else value
    sketch = _position(reading, row, "sketch_x", "sketch_y") or _position(reading, row, "x", "y")
    if sketch:
        entry["sketch"] = sketch
    if board := _position(reading, row, "board_x", "board_y"):
        entry["x"], entry["y"] = board
    if offset := _position(reading, row, "label_x", "label_y"):
        entry["label_offset"] = offset
    return entry


def says_negative(text: str, axis: str) -> bool:
    """Whether a text such as "Longitude (W)" names the west or the south, and not both sides."""
    words = vocabulary.words(text.replace("'s", "").replace("(s)", ""))
    below, above = (any(vocabulary.means(w, side) for w in words) for side in _SIDES[axis])
    return below and not above


def _is_negative(reading: TableRoles, row: Row, axis: str) -> bool:
    index = min(n for n, role in reading.roles.items() if role in _SWAPPED and axis in role)
    sides = " ".join(reading.cells(row, "hemisphere"))
    if re.search("[NSEW]", row[index].upper()) or sides:
        return says_negative(sides, axis)
    if negative := says_negative(reading.table.heading(index), axis):
        name = reading.table.column_name(index)
        reading.remark_once(f"{name} is {_SIDES[axis][0]}, so its degrees are below zero")
    return negative


def _position(reading: TableRoles, row: Row, first: str, second: str) -> list[int | float]:
    texts = reading.cells(row, f"{first}_{second}") or [
        reading.cell(row, axis) for axis in (first, second)
    ]
    if all(map(is_blank, texts)):
        return []
    if len(texts) == 1 and (texts := list(two_numbers(texts[0]) or ())) == []:
        raise BadCell(f'the position "{reading.cell(row, f"{first}_{second}")}" is not two numbers')
    for text, axis in zip(texts, (first, second), strict=False):
        _check_thousands(text, axis, reading)
    return [fields.decimal(text, axis) for text, axis in zip(texts, (first, second), strict=False)]


def _check_thousands(text: str, axis: str, reading: TableRoles) -> None:
    """Among pixels in the hundreds, 1,205 may be a little over one or over a thousand."""
    if axis in ("x", "y") and re.fullmatch(r"[1-9][.,]\d{3}", text):
        indexes = reading.indexes(axis) or reading.indexes("x_y")
        amounts = [found for index in indexes for found in reading.columns[index].amounts]
        if sum(found >= 100 for found in amounts) > len(reading.columns[0].cells) / 4:
            raise BadCell(f'the {axis} "{text}" has a mark for thousands or decimals; remove it')


def turn_y_downward(
    entries: list[Entry], reading: TableRoles, y_axis: str | None, turnable: bool
) -> None:
    """Pixels count from the top of a picture, and fractions from the bottom of a plot."""
    placed = [entry for entry in entries if "sketch" in entry]
    if not placed:
        return
    numbers = [number for entry in placed for number in entry["sketch"]]
    fractions = all(-0.1 <= n <= 1.1 for n in numbers) and any(n % 1 for n in numbers)
    y_axis = y_axis or reading.table.y_axis
    upward = y_axis == "up" if y_axis else fractions
    turn = f" (--y-axis {'down' if upward else 'up'} turns that over)" if turnable else ""
    heights = [entry["sketch"][1] for entry in placed]
    mirror = 1 if fractions else min(heights) + max(heights)
    for entry in placed if upward else ():
        entry["sketch"][1] = round(mirror - entry["sketch"][1], 12)
    top, *_, bottom = sorted(placed * 2, key=lambda entry: entry["sketch"][1])
    reading.remarks.append(
        f"positions are {'fractions' if fractions else 'places in a drawing'} with y "
        f"{'upward' if upward else 'downward'}, so {top['name']} is at the top and "
        f"{bottom['name']} at the bottom{turn}"
    )
