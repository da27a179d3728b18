"""From files to the data of a map, with an account of how they were read."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from mapkit.documents import limits, shipped
from mapkit.documents.errors import MapkitError
from mapkit.documents.paths import real
from mapkit.documents.tables.cells import as_name
from mapkit.documents.wording import listed
from mapkit.games.routes.model.map import ImportOptions
from mapkit.games.routes.tables.entries import LISTS, Entry
from mapkit.games.routes.tables.importing.columns.classify_tables import Classifier
from mapkit.games.routes.tables.importing.columns.fields import with_pictures_moved
from mapkit.games.routes.tables.importing.columns.place_columns import take_group_columns
from mapkit.games.routes.tables.importing.columns.table_roles import TableRoles
from mapkit.games.routes.tables.importing.doubts.stage import doubt_map, doubt_tables
from mapkit.games.routes.tables.importing.files.find_files import FoundTables, sidelines
from mapkit.games.routes.tables.importing.options import Imported, Options
from mapkit.games.routes.tables.importing.questions import with_tried_hints
from mapkit.games.routes.tables.importing.remembered_options import (
    earlier_options,
    left_out,
    to_keep,
    with_earlier,
)
from mapkit.games.routes.tables.importing.rows.cities import Cities
from mapkit.games.routes.tables.importing.rows.colors import Palette
from mapkit.games.routes.tables.importing.rows.groups import (
    GROUPS,
    read_groups,
    read_settings,
)
from mapkit.games.routes.tables.importing.rows.routes import TUNNEL, RouteReader
from mapkit.games.routes.tables.importing.rows.tickets import read_tickets
from mapkit.games.routes.tables.importing.rows.worked_out import Ruler, ShortestPaths
from mapkit.games.routes.tables.importing.ruleset_words import RulesetWords, ruleset_from
from mapkit.games.routes.tables.importing.update import Batch, Update
from mapkit.games.routes.tables.importing.whole_tables import check_found, without_copies

_LIMITS = {"cities": limits.CITIES, "routes": limits.TRACKS, "tickets": limits.TICKETS}


def import_map(
    paths: Sequence[Path],
    target: Path,
    options: Options | None = None,
    current: dict[str, Any] | None = None,
) -> Imported:
    """The map that is to live at `target`. With `current`, that map as the tables update it."""
    earlier = earlier_options(current)
    given = options or Options()

    @cache
    def gather(encoding: str | None, unread: frozenset[str]) -> FoundTables:
        return FoundTables(paths, encoding, target, unread)

    def attempt(now: Options, more_unread: Sequence[Path] = ()) -> Imported:
        unread = frozenset([*left_out(now, earlier), *map(str, more_unread)])
        now = with_earlier(now, earlier)
        gathered = gather(now.encoding, unread)
        return _imported(gathered, paths, target, now, current, earlier)

    def attempt_in_folders(now: Options) -> Imported:
        """A picture of the graph, or some settings, must not stop the tables beside them."""
        try:
            return attempt(now)
        except MapkitError as error:
            if now is not given or not (beside := sidelines(paths)):
                raise
            try:
                done = attempt(now, beside)
            except MapkitError:
                raise error from None
            lines = [line for line in done.account if not line.startswith(tuple(map(str, beside)))]
            cause = str(error).splitlines()[0]
            note = f"{listed(beside)}: skipped, as the import would stop: {cause}"
            return replace(done, account=[*lines, note])

    return with_tried_hints(attempt_in_folders, given)


def _imported(
    gathered: FoundTables,
    paths: Sequence[Path],
    target: Path,
    options: Options,
    current: dict[str, Any] | None,
    earlier: ImportOptions,
) -> Imported:
    if gathered.faults:
        raise MapkitError("\n".join(gathered.faults[:10]))
    settings = _settings(gathered, target)
    own = {"rules": gathered.rules} if gathered.rules else {}
    head: dict[str, Any] = dict(current or {"format": 1, "game": "routes"} | own | settings)
    if options.ruleset:
        head["ruleset"] = ruleset_from(options.ruleset, target)
    words = RulesetWords(head, target)
    # Tables with settings are our own export, which says all that it means.
    settler = Classifier(words.specials, head.get("routes", ()), words.amounts or bool(settings))
    readings = settler.settle(gathered.tables, options, {} if settings else earlier.columns)
    doubt_tables(readings, words.route_points, exported=bool(settings))
    check_found(readings, gathered, paths, needs_routes=current is None)
    places = [place["name"] for place in (*head.get("cities", ()), *head.get("countries", ()))]
    cities = Cities(places)
    for kind in _LIMITS:
        # An entry may stand twice, so this only spares the work on what is far too large.
        rows = sum(len(reading.table.rows) for reading in readings if reading.kind == kind)
        _check_limit(kind, rows, paths, rows_each=2)
    batches = _read(readings, cities, words, options, head, target)
    routes = [(batch.reading, batch.entries) for batch in batches["routes"]]
    doubt_map(readings, cities.entries, routes, cities.entries if settings else set(places))
    account = gathered.account(readings)
    remembered = to_keep(head.get("import_options") or {}, readings, options)
    if current is None:
        head.setdefault("name", _name(gathered, paths, target))
        imported = Imported(_created(head, cities, batches, words, remembered), account)
    else:
        update = Update(current, {TUNNEL, *words.specials.values()})
        update.use_ruleset(head.get("ruleset"))
        update.follow(batches, list(cities.entries.values()))
        update.remember(remembered)
        if earlier != ImportOptions():
            account.append('the options of the last import were used, from "import_options"')
        imported = Imported(update.data, account + _kept(update, own | settings), update.changes)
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


def _read(
    readings: Sequence[TableRoles],
    cities: Cities,
    words: RulesetWords,
    options: Options,
    head: dict[str, Any],
    target: Path,
) -> dict[str, list[Batch]]:
    of_kind = {kind: [r for r in readings if r.kind == kind] for kind in LISTS}
    for reading in of_kind["cities"]:
        cities.read(reading, options.y_axis, folder=target.parent)
    cities.learn(of_kind["routes"] + of_kind["tickets"])

    def all_cities() -> list[Entry]:
        old = {city["name"]: city for city in head.get("cities", ())}
        return list((old | {n: old.get(n, {}) | c for n, c in cities.entries.items()}).values())

    ruler = Ruler(all_cities(), head.get("routes", ()))
    routes = RouteReader(cities, Palette(words.colors, options.colors), words, ruler)
    batches = {
        "routes": [Batch(reading, routes.read(reading)) for reading in of_kind["routes"]],
        **{k: [Batch(r, read_groups(r, cities)) for r in of_kind[k]] for k in GROUPS},
    }
    lists = {
        kind: [entry for batch in batches[kind] for entry in batch.entries] or head.get(kind, [])
        for kind in ("routes", "countries")
    }
    paths = ShortestPaths(lists | {"cities": all_cities()})
    batches["tickets"] = [
        Batch(r, with_pictures_moved(read_tickets(r, cities, words.decks, paths), r, target.parent))
        for r in of_kind["tickets"]
    ]
    distinct = {kind: list(without_copies(found)) for kind, found in batches.items()}
    return distinct | {"cities": [Batch(reading, []) for reading in of_kind["cities"]]}


def _created(
    head: dict[str, Any],
    cities: Cities,
    batches: dict[str, list[Batch]],
    words: RulesetWords,
    remembered: Entry,
) -> Entry:
    lists = {kind: [entry for batch in batches[kind] for entry in batch.entries] for kind in LISTS}
    lists["cities"] = list(cities.entries.values())
    needs_tunnels = TUNNEL not in words.specials and any(
        route.get("special") == TUNNEL for route in lists["routes"]
    )
    default = "routes ruleset with specials" if needs_tunnels else "routes ruleset"
    first = {"format": 1, "game": "routes", "name": "", "ruleset": shipped.default(default)}
    last = {"import_options": remembered} if remembered else {}
    last |= {"layout": head.pop("layout")} if "layout" in head else {}
    return first | head | {k: v for k, v in lists.items() if v or k not in GROUPS} | last


def _name(gathered: FoundTables, paths: Sequence[Path], target: Path) -> str:
    """The name that the files give, or else that of the map's file or folder."""
    folder = paths[0] if len(paths) == 1 and paths[0].is_dir() else target.parent
    stem = target.stem if target.stem != "map" else real(folder).name
    names = (as_name(name or "")[:200] for name in (gathered.title, stem, "Map"))
    return next(name for name in names if name and name.isprintable())


def _kept(update: Update, settings: dict[str, Any]) -> list[str]:
    kept = update.kept | {key for key, value in settings.items() if update.data.get(key) != value}
    kept.discard("import_options")
    return [f"the map keeps its own {listed(sorted(kept))}; the tables differ"] if kept else []


def _check_limit(kind: str, count: int, paths: Sequence[Path], rows_each: int = 1) -> None:
    if count > _LIMITS[kind] * rows_each:
        noun = "tracks" if kind == "routes" else kind
        raise MapkitError(
            f"{listed(paths, most=5)}: {count:,} {noun} are past the limit of {_LIMITS[kind]:,}"
        )
