"""Colours, numbers and trams are each listed once, and every number has its points."""

from collections.abc import Iterator, Sequence

from mapkit.documents.findings.finding import Check, Fault
from mapkit.games.columns.model.map import ColumnMap
from mapkit.games.columns.model.rules import ColumnRules

DUPLICATE_COMPONENT = Check(
    "duplicate-component",
    "error",
    "A colour, a station number or a kind of tram is listed twice.",
    stops_drafts=True,
    reads=("colors/name", "stations/number", "trams/name"),
)
NUMBER_WITHOUT_POINTS = Check(
    "number-without-points",
    "error",
    "The rules give no points for a station number.",
    reads=("stations/number", "rules/points"),
)
STOP_COUNT = Check(
    "stop-count", "warning", "A colour names more or fewer stops than there are station numbers."
)


def check_names(map: ColumnMap) -> Iterator[Fault]:
    yield from _repeats("colors", "name", [f'the colour "{color.name}"' for color in map.colors])
    yield from _repeats("stations", "number", [f"the number {s.number}" for s in map.stations])
    yield from _repeats("trams", "name", [f'the tram "{tram.name}"' for tram in map.trams])
    numbers = len(map.stations)
    for index, color in enumerate(map.colors):
        if color.stops and len(color.stops) != numbers:
            yield STOP_COUNT.at(
                ("colors", index, "stops"),
                f'"{color.name}" has {numbers} station numbers, and its list of stops has '
                f"{len(color.stops)}; name one stop for each number",
            )


def check_points(map: ColumnMap, rules: ColumnRules) -> Iterator[Fault]:
    for index, station in enumerate(map.stations):
        if str(station.number) not in rules.points:
            yield NUMBER_WITHOUT_POINTS.at(
                ("stations", index, "number"),
                f"the rules give no points for the number {station.number}; "
                f'add "points": {{"{station.number}": 1}} to "rules"',
            )


def _repeats(table: str, key: str, entries: Sequence[str]) -> Iterator[Fault]:
    for index, entry in enumerate(entries):
        if entry in entries[:index]:
            message = f"{entry} is listed twice; change or remove one of them"
            yield DUPLICATE_COMPONENT.at((table, index, key), message)
