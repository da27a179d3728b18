"""--columns: the roles that the designer names, and the table that they are meant for."""

import re
from collections.abc import Mapping, Sequence

from mapkit.documents.errors import MapkitError
from mapkit.documents.names import suggestion
from mapkit.documents.wording import listed
from mapkit.games.routes.tables.importing.columns.table_roles import UNUSED, TableRoles
from mapkit.games.routes.tables.vocabulary import EXACT, PIECED, Meaning, key, meaning

_NUMBERS = {"length", "points", "lat", "lon", "x", "y"}
_USUAL = ("from", "to", "length", "color", "locomotives", "tunnel", "tracks", "points", "deck")
_ROLES = (*_USUAL, "name", "lat", "lon", "x", "y", "amount", "id", "pair", "long", "more", "key")
_LEFT_OUT = ("", UNUSED, "_", "skip", "ignore", "unused")


def match(
    options: Sequence[str], readings: Sequence[TableRoles], specials: Mapping[str, str]
) -> dict[int, list[Meaning]]:
    """The roles for each table that an option is meant for, by the table's place in the list."""
    told: dict[int, list[Meaning]] = {}
    for option in sorted(options, key=lambda option: "=" not in option):
        label, _, words = option.rpartition("=")
        roles = [_role(word.strip(), option, specials) for word in re.split("[,;]", words)]
        left = {index: reading for index, reading in enumerate(readings) if index not in told}
        meant = _named(label, left, option) if label else left
        for index in _likeliest(roles, meant, option, named=bool(label)):
            _check_width(roles, readings[index], option)
            told[index] = roles
    return told


def _role(word: str, option: str, specials: Mapping[str, str]) -> Meaning:
    if word.lower() in _LEFT_OUT:
        return Meaning(frozenset({"unused"}), EXACT)
    if word in _ROLES or key(word) in specials.keys() - {"tunnel"}:
        return Meaning(frozenset({word if word in _ROLES else specials[key(word)]}), EXACT)
    if meaning(word).roles and meaning(word).rank <= PIECED:
        return meaning(word)
    hint = suggestion(word, _ROLES) or f"; the usual ones are {listed(_ROLES[:-5])}"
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
    kind = "cities" if not ends else "routes" if "length" in senses else "tickets"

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
        raise MapkitError(
            f"--columns {option}: it is not clear whether this is for {listed(labels, 'or', 8)}; "
            f"put the name first, such as --columns {labels[0]}={option.rpartition('=')[2]}"
        )
    return found


def _fits(roles: list[Meaning], reading: TableRoles) -> bool:
    for role, column in zip(roles, reading.columns, strict=False):
        if role.roles & _NUMBERS and column.values and not column.numeric:
            return False
        if "name" in role.roles and not column.text:
            return False
    ends = [c for r, c in zip(roles, reading.columns, strict=False) if r.roles & {"from", "to"}]
    return len({column.text for column in ends}) < 2 and _needed(roles) <= reading.table.width


def _needed(roles: list[Meaning]) -> int:
    wanted = _NUMBERS | {"from", "to", "name"}
    return max((place for place, role in enumerate(roles, 1) if role.roles & wanted), default=0)


def _check_width(roles: list[Meaning], reading: TableRoles, option: str) -> None:
    if _needed(roles) > reading.table.width:
        raise reading.table.error(
            f"--columns {option} names {len(roles)} columns, but there are {reading.table.width}"
        )
