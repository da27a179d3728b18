"""--columns: the roles that the designer names, and the table that they are meant for."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.documents.names import suggestion
from mapkit.documents.tables.table import Table
from mapkit.documents.wording import listed
from mapkit.games.routes.model.map import SettledColumns
from mapkit.games.routes.tables.importing.columns.table_roles import UNUSED, TableRoles, Told
from mapkit.games.routes.tables.importing.options import Options
from mapkit.games.routes.tables.importing.questions import Hint, Question
from mapkit.games.routes.tables.vocabulary import EXACT, PIECED, Meaning, key, meaning

_NUMBERS = {"length", "points", "lat", "lon", "x", "y"}
_USUAL = ("from", "to", "length", "color", "locomotives", "tunnel", "tracks", "points", "deck")
_LISTED = (*_USUAL, "name", "lat", "lon", "x", "y", "amount", "id")
_ROLES = (*_LISTED, "pair", "long", "more", "key", "route_points", "copies", "hemisphere")
_LEFT_OUT = ("", UNUSED, "_", "skip", "ignore", "unused")


def match(
    options: Options,
    readings: Sequence[TableRoles],
    specials: Mapping[str, str],
    earlier: Mapping[str, SettledColumns],
) -> dict[int, Told]:
    """The roles for each table that an option is meant for, by the table's place in the list."""
    told: dict[int, Told] = {}
    for option in sorted(options.columns, key=lambda option: "=" not in option):
        label, _, text = option.rpartition("=")
        words = [word.strip() for word in re.split("[,;]", text)]
        roles = [_role(word, option, specials) for word in words]
        given = Told(words, roles, option, on_trial=option in options.on_trial)
        left = {index: reading for index, reading in enumerate(readings) if index not in told}
        meant = _named(label, dict(enumerate(readings)), option) if label else left
        everything = label and all(word.lower() in _LEFT_OUT for word in words)
        for index in meant if everything else _likeliest(roles, meant, option, named=bool(label)):
            _check_width(roles, readings[index], option)
            told[index] = given
    for index, reading in enumerate(readings):
        if index not in told and (words := _recalled(reading.table, earlier)):
            roles = [
                _role(word, ",".join(words), specials)
                if word
                else meaning(reading.table.heading(n))
                for n, word in enumerate(words)
            ]
            told[index] = Told([word or UNUSED for word in words], roles)
    return told


def _recalled(table: Table, earlier: Mapping[str, SettledColumns]) -> list[str]:
    """The roles from an earlier import, if its columns are still there. A new column has none."""
    header = list(table.header.cells) if table.header else []
    renamed = (each for each in earlier.values() if header and each.header == header)
    if (settled := earlier.get(table.short_label)) and set(settled.roles) == {UNUSED}:
        return [UNUSED]
    if not (settled := settled or next((s for s in renamed if set(s.roles) != {UNUSED}), None)):
        return []
    roles = [role or UNUSED for role in settled.roles]
    if settled.header == header:
        return roles if header or table.width <= len(roles) else []
    # A role past the last heading is one that is worked out.
    by_heading = dict(zip(settled.header, roles, strict=False))
    needed = [heading for heading, role in by_heading.items() if role != UNUSED]
    if not needed or any(header.count(heading) != 1 for heading in needed):
        return []
    return [by_heading.get(heading, "") for heading in header] + roles[len(settled.header) :]


def to_remember(readings: Sequence[TableRoles]) -> dict[str, Any]:
    """What the options of this import settled, in the form of the map's `import_options`."""
    found = {}
    for reading in readings:
        if reading.told and reading.told.option:
            words, header = reading.told.words, reading.table.header
            roles = [UNUSED if word.lower() in _LEFT_OUT else word for word in words]
            roles += [UNUSED] * (0 if reading.left_out else reading.table.width - len(roles))
            headed = {"header": list(header.cells)} if header else {}
            found[reading.table.short_label] = {"roles": roles} | headed
    return found


def _role(word: str, option: str, specials: Mapping[str, str]) -> Meaning:
    if word.lower() in _LEFT_OUT:
        return Meaning(frozenset({"unused"}), EXACT)
    if word in _ROLES or key(word) in specials.keys() - {"tunnel"}:
        return Meaning(frozenset({word if word in _ROLES else specials[key(word)]}), EXACT)
    if meaning(word).roles and meaning(word).rank <= PIECED:
        return meaning(word)
    hint = suggestion(word, _ROLES) or f"; the usual ones are {listed(_LISTED)}"
    raise MapkitError(f'--columns {option}: no column is called "{word}"{hint}')


def _named(label: str, readings: dict[int, TableRoles], option: str) -> dict[int, TableRoles]:
    def names(reading: TableRoles) -> set[str]:
        table = reading.table
        whole = (table.path.name, table.path.stem, str(table.path), table.sheet, table.title)
        return {name.casefold() for name in (table.label, table.short_label, *whole)}

    found = {i: reading for i, reading in readings.items() if label.casefold() in names(reading)}
    if not found:
        hint = suggestion(label, [reading.table.short_label for reading in readings.values()])
        raise MapkitError(f'--columns {option}: no table is called "{label}"{hint}')
    return found


def _likeliest(
    roles: list[Meaning], readings: dict[int, TableRoles], option: str, named: bool
) -> list[int]:
    senses = {sense for role in roles for sense in role.roles}
    ends = senses & {"from", "to", "pair"}
    kind = "cities" if not ends else "routes" if senses & {"length", "route_points"} else "tickets"

    def merit(index: int) -> tuple[bool, ...]:
        reading = readings[index]
        return (
            _fits(roles, reading),
            (reading.hint in (kind, None) and reading.kind in (kind, None)) or bool(reading.doubt),
            reading.hint == kind,
            reading.table.width == len(roles),
            bool(reading.doubt),
            reading.kind == kind,
        )

    if not readings:
        raise MapkitError(f"--columns {option}: no table is left for it")
    top = max(map(merit, readings))
    found = [index for index in readings if merit(index) == top]
    headers = {header.cells if (header := readings[i].table.header) else i for i in found}
    if len(headers) > 1 or not (top[0] or named or len(readings) == 1):
        labels = [readings[index].table.short_label for index in found]
        words = option.rpartition("=")[2]
        raise Question(
            f"it is not clear whether {option} is for {listed(labels, 'or', 8)}",
            [
                Hint(f"for {name}", f"{name}={words}", replaces=option, confirms=True)
                for name in labels
            ],
        )
    return found


def _fits(roles: list[Meaning], reading: TableRoles) -> bool:
    for role, column in zip(roles, reading.columns, strict=False):
        if role.roles & _NUMBERS and column.values and not column.numeric:
            return False
        if "name" in role.roles and column.values and not column.text:
            return False
    ends = [c for r, c in zip(roles, reading.columns, strict=False) if r.roles & {"from", "to"}]
    return len({column.text for column in ends}) < 2 and _needed(roles) <= reading.table.width


def _needed(roles: list[Meaning]) -> int:
    wanted = _NUMBERS - {"length", "points"} | {"from", "to", "name"}
    return max((place for place, role in enumerate(roles, 1) if role.roles & wanted), default=0)


def _check_width(roles: list[Meaning], reading: TableRoles, option: str) -> None:
    # A length or points that no column holds may be named last, to be worked out.
    beyond = len(roles) > reading.table.width and not _fits(roles, reading)
    if _needed(roles) > reading.table.width or (beyond and roles[-1].roles & _NUMBERS):
        raise reading.table.error(
            f"--columns {option} names {len(roles)} columns, but there are {reading.table.width}"
        )
