"""From files to the data of a map, with an account of how they were read."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from mapkit.documents import limits, shipped
from mapkit.documents.errors import MapkitError
from mapkit.documents.tables.cells import as_name
from mapkit.documents.wording import listed
from mapkit.games.routes.tables.entries import LISTS, Entry
from mapkit.games.routes.tables.importing.columns.classify_tables import Classifier
from mapkit.games.routes.tables.importing.columns.place_columns import take_group_columns
from mapkit.games.routes.tables.importing.columns.table_roles import TableRoles
from mapkit.games.routes.tables.importing.files.find_files import FoundTables
from mapkit.games.routes.tables.importing.options import Imported, Options
from mapkit.games.routes.tables.importing.rows.cities import Cities
from mapkit.games.routes.tables.importing.rows.colors import Palette
from mapkit.games.routes.tables.importing.rows.groups import (
    GROUPS,
    read_groups,
    read_settings,
)
from mapkit.games.routes.tables.importing.rows.routes import TUNNEL, RouteReader
from mapkit.games.routes.tables.importing.rows.tickets import read_tickets
from mapkit.games.routes.tables.importing.ruleset_words import RulesetWords, ruleset_from
from mapkit.games.routes.tables.importing.update import Batch, Update

_LIMITS = {"cities": limits.CITIES, "routes": limits.TRACKS, "tickets": limits.TICKETS}


def import_map(
    paths: Sequence[Path],
    target: Path,
    options: Options | None = None,
    current: dict[str, Any] | None = None,
) -> Imported:
    """The map that is to live at `target`. With `current`, that map as the tables update it."""
    options = options or Options()
    gathered = FoundTables(paths, options.encoding, leave_out=target)
    settings = _settings(gathered, target)
    head: dict[str, Any] = dict(current or {"format": 1, "game": "routes"} | settings)
    if options.ruleset:
        head["ruleset"] = ruleset_from(options.ruleset, target)
    words = RulesetWords(head, target)
    settler = Classifier(words.specials, head.get("routes", ()), words.amounts or bool(settings))
    readings = settler.settle(gathered.tables, options.columns)
    _check_found(readings, gathered, paths, needs_routes=current is None)
    places = [*head.get("cities", ()), *head.get("countries", ())]
    cities = Cities(place["name"] for place in places)
    for kind in _LIMITS:
        # An entry may stand twice, so this only spares the work on what is far too large.
        rows = sum(len(reading.table.rows) for reading in readings if reading.kind == kind)
        _check_limit(kind, rows, paths, rows_each=2)
    batches = _read(readings, cities, words, options)
    account = gathered.account(readings)
    if current is None:
        head.setdefault("name", _name(gathered, paths, target))
        imported = Imported(_created(head, cities, batches, words), account)
    else:
        update = Update(current, {TUNNEL, *words.specials.values()})
        update.use_ruleset(head.get("ruleset"))
        update.follow(batches, list(cities.entries.values()))
        imported = Imported(update.data, account + _kept(update, settings), update.changes)
    for kind in _LIMITS:
        _check_limit(kind, len(imported.data.get(kind, ())), paths)
    return imported


def _settings(gathered: FoundTables, target: Path) -> dict[str, Any]:
    """These come first, as the ruleset says which colours and special costs there are."""
    settings: dict[str, Any] = {}
    for table in gathered.tables:
        reading = TableRoles.of(table)
        if take_group_columns(reading) and reading.kind == "map":
            settings |= read_settings(reading, target.parent)
    return settings


def _check_found(
    readings: Sequence[TableRoles], gathered: FoundTables, paths: Sequence[Path], needs_routes: bool
) -> None:
    used = {reading.table.path for reading in readings if reading.kind or reading.told}
    for path in gathered.expected:
        if path not in used:
            unread = [reading.table for reading in readings if reading.table.path == path]
            cause = "no cities, routes or tickets are found in it"
            if not unread:
                raise MapkitError(f"{path}: {cause}")
            raise unread[0].error(
                f"{cause}; name its columns, such as --columns from,to,length,color"
            )
    has_routes = any(reading.kind == "routes" and reading.table.rows for reading in readings)
    has_settings = any(reading.kind == "map" for reading in readings)
    if not used or (needs_routes and not has_routes and not has_settings):
        lines = "".join(f"\n  {line}" for line in gathered.account(readings) if line[0] != " ")
        raise MapkitError(
            f"{listed(paths, most=5)}: no routes are found; if a table holds them, name its "
            f"columns, such as --columns from,to,length,color{lines}"
        )


def _read(
    readings: Sequence[TableRoles], cities: Cities, words: RulesetWords, options: Options
) -> dict[str, list[Batch]]:
    of_kind = {kind: [r for r in readings if r.kind == kind] for kind in LISTS}
    for reading in of_kind["cities"]:
        cities.read(reading, options.y_axis)
    cities.learn(of_kind["routes"] + of_kind["tickets"])
    routes = RouteReader(cities, Palette(words.colors, options.colors), words.specials)
    batches = {
        "routes": [Batch(reading, routes.read(reading)) for reading in of_kind["routes"]],
        **{k: [Batch(r, read_groups(r, cities)) for r in of_kind[k]] for k in GROUPS},
        "tickets": [Batch(r, read_tickets(r, cities, words.decks)) for r in of_kind["tickets"]],
    }
    distinct = {kind: list(_without_copies(found)) for kind, found in batches.items()}
    return distinct | {"cities": [Batch(reading, []) for reading in of_kind["cities"]]}


def _without_copies(batches: Sequence[Batch]) -> Iterator[Batch]:
    """A folder may hold one table twice, as a workbook and as CSV, or in two versions."""

    def facts(batch: Batch) -> set[object]:
        return {
            (frozenset((entry["from"], entry["to"])), entry.get("color"), entry.get("deck"))
            for entry in batch.entries
            if "to" in entry
        }

    kept: list[tuple[Batch, set[object]]] = []
    for batch, own in ((batch, facts(batch)) for batch in batches):
        for other, theirs in kept:
            label = other.reading.table.label
            if batch.entries == other.entries:
                batch.reading.remarks.append(f"skipped, as it says the same as {label}")
                break
            if len(own & theirs) > max(2, min(len(own), len(theirs)) / 2):
                raise batch.reading.table.error(
                    f"most of its rows are also in {label}, so it may be another version of it; "
                    f"leave one of them out, such as with {batch.reading.leave_out()}"
                )
        else:
            kept.append((batch, own))
            yield batch


def _created(
    head: dict[str, Any], cities: Cities, batches: dict[str, list[Batch]], words: RulesetWords
) -> Entry:
    lists = {kind: [entry for batch in batches[kind] for entry in batch.entries] for kind in LISTS}
    lists["cities"] = list(cities.entries.values())
    needs_tunnels = TUNNEL not in words.specials and any(
        route.get("special") == TUNNEL for route in lists["routes"]
    )
    default = "routes ruleset with specials" if needs_tunnels else "routes ruleset"
    first = {"format": 1, "game": "routes", "name": "", "ruleset": shipped.default(default)}
    last = {"layout": head.pop("layout")} if "layout" in head else {}
    return first | head | {k: v for k, v in lists.items() if v or k not in GROUPS} | last


def _name(gathered: FoundTables, paths: Sequence[Path], target: Path) -> str:
    """The name that the files give, or else that of the map's file or folder."""
    folder = paths[0] if len(paths) == 1 and paths[0].is_dir() else target.parent
    stem = target.stem if target.stem != "map" else folder.resolve().name
    names = (as_name(name or "")[:200] for name in (gathered.title, stem, "Map"))
    return next(name for name in names if name and name.isprintable())


def _kept(update: Update, settings: dict[str, Any]) -> list[str]:
    kept = update.kept | {key for key, value in settings.items() if update.data.get(key) != value}
    return [f"the map keeps its own {listed(sorted(kept))}; the tables differ"] if kept else []


def _check_limit(kind: str, count: int, paths: Sequence[Path], rows_each: int = 1) -> None:
    if count > _LIMITS[kind] * rows_each:
        noun = "tracks" if kind == "routes" else kind
        raise MapkitError(
            f"{listed(paths, most=5)}: {count:,} {noun} are past the limit of {_LIMITS[kind]:,}"
        )
