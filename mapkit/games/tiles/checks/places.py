"""Buildings and terminals: each has a name and a place of its own."""

from collections.abc import Iterator

from mapkit.documents.findings.finding import Check, Fault
from mapkit.games.tiles.model.map import Terminus, TileMap

DUPLICATE_BUILDING = Check(
    "duplicate-building", "error", "Two buildings have one letter.", True, ("buildings/letter",)
)
BUILDING_OFF_BOARD = Check(
    "building-off-board", "error", "A building stands outside the board.", True, ("board",)
)
BUILDING_OVERLAP = Check(
    "building-overlap",
    "error",
    "Two buildings stand on one square.",
    True,
    ("buildings/row", "buildings/column"),
)
DUPLICATE_LINE = Check(
    "duplicate-line", "error", "Two tram lines have one name.", True, ("lines/name",)
)
TERMINAL_OFF_EDGE = Check(
    "terminal-off-edge",
    "error",
    "A terminal reaches past the end of its side of the board.",
    True,
    ("board", "lines/terminals"),
)
TERMINAL_OVERLAP = Check(
    "terminal-overlap", "error", "Two terminals overlap.", True, ("lines/terminals",)
)


def check_places(town: TileMap) -> Iterator[Fault]:
    yield from _check_names(town)
    yield from _check_buildings(town)
    yield from _check_terminals(town)


def _check_names(town: TileMap) -> Iterator[Fault]:
    letters = [building.letter for building in town.buildings]
    for index, letter in enumerate(letters):
        if letter in letters[:index]:
            message = f'an earlier building has the letter "{letter}"; give this one another'
            yield DUPLICATE_BUILDING.at(("buildings", index, "letter"), message)
    names = [line.name for line in town.lines]
    for index, name in enumerate(names):
        if name in names[:index]:
            message = f'an earlier line is named "{name}"; give this one another name'
            yield DUPLICATE_LINE.at(("lines", index, "name"), message)


def _check_buildings(town: TileMap) -> Iterator[Fault]:
    standing: dict[tuple[int, int], str] = {}
    for index, building in enumerate(town.buildings):
        row, column = place = building.row, building.column
        for key, at, last in (
            ("row", row, town.board.rows),
            ("column", column, town.board.columns),
        ):
            if not 1 <= at <= last:
                message = (
                    f"building {building.letter} is in {key} {at}, outside the board; "
                    f"use a {key} from 1 to {last}"
                )
                yield BUILDING_OFF_BOARD.at(("buildings", index, key), message)
        if place in standing:
            message = (
                f"buildings {standing[place]} and {building.letter} both stand at row {row}, "
                f"column {column}; move one of them"
            )
            yield BUILDING_OVERLAP.at(("buildings", index), message)
        standing.setdefault(place, building.letter)


def _check_terminals(town: TileMap) -> Iterator[Fault]:
    placed: list[tuple[str, Terminus]] = []
    for index, line in enumerate(town.lines):
        for end, terminus in enumerate(line.terminals):
            path = ("lines", index, "terminals", end, "at")
            subject = f"line {line.name}'s terminal at {terminus}"
            unit = "columns" if terminus.side in ("top", "bottom") else "rows"
            last = town.board.columns if unit == "columns" else town.board.rows
            if not 1 <= terminus.at < last:
                message = (
                    f"{subject} is off the edge of a board of {last} {unit}; "
                    f'give "at" from 1 to {last - 1}'
                )
                yield TERMINAL_OFF_EDGE.at(path, message)
                continue
            for name, other in placed:
                if other.side == terminus.side and abs(other.at - terminus.at) < 2:
                    message = f"{subject} overlaps line {name}'s at {other}; move one of them"
                    yield TERMINAL_OVERLAP.at(path, message)
                    break
            placed.append((line.name, terminus))
