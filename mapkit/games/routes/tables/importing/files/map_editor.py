"""The files of Björn Hagström's ticket-to-ride-map-editor, in versions 1 to 4 of their format."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.documents.tables.cells import text_of, whole_number
from mapkit.documents.tables.records import Record, table_of
from mapkit.documents.wording import listed
from mapkit.games.routes.tables import vocabulary
from mapkit.games.routes.tables.importing.columns.table_roles import SPARE
from mapkit.games.routes.tables.importing.files.contents import Contents

_NEWEST = 4
# The types of route that are drawn as built already, where a file has no list of types.
_USUAL_TYPES = [{"id": name, "infrastructure": True} for name in ("rail", "trail")]
_ORDINARY = ("", "city", "tunnel")
_NOT_READ = ("background", "backgroundImage", "notes", "rules", "lanesUsableByPlayers")

_Json = dict[str, Any]


def map_editor_contents(data: Any, path: Path) -> Contents | None:
    """None for any other JSON."""
    if not isinstance(data, dict):
        return None
    if data.get("format") == "ticket-to-ride-map":
        if whole_number(text_of(data.get("version"))) not in range(1, _NEWEST + 1):
            raise MapkitError(
                f"{path}: has version {data.get('version')} of the map editor's format, and only "
                f"those up to {_NEWEST} are read; export it from the editor as CSV instead"
            )
        payload = data.get("payload")
        return _contents(payload if isinstance(payload, dict) else {}, path)
    if data.get("unit") == "cm" and isinstance(data.get("positions"), dict):
        return _positions(data["positions"], path)
    routes = _list(data, "routes")
    first_version = _list(data, "stops") and all({"a", "b", "type"} <= r.keys() for r in routes)
    marked = "kind" in data or "format" in data or "routeTypeStyles" in data
    return _contents(data, path) if first_version and routes and marked else None


def _positions(positions: _Json, path: Path) -> Contents:
    """What the editor exports beside the text files for ttr-map-maker."""
    placed = ((name, at if isinstance(at, list) else ()) for name, at in positions.items())
    records = [
        ((name,), {"name": name, **dict(zip("xy", at, strict=False))}) for name, at in placed
    ]
    return Contents([replace(table_of(path, "", records), holds="cities", y_axis="up")])


def _list(data: _Json, key: str) -> list[_Json]:
    items = data.get(key)
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def _by_id(items: list[_Json]) -> dict[str, _Json]:
    return {text_of(item.get("id")): item for item in items}


def _contents(data: _Json, path: Path) -> Contents:
    found = Contents(title=text_of(data.get("name")) or None, rules=_rules(data))
    stops = _list(data, "stops")
    names = {key: stop.get("name") or key for key, stop in _by_id(stops).items()}

    def add(sheet: str, holds: str, records: list[Record]) -> None:
        if records:
            found.sheets.append(table_of(path, sheet, records))
            found.sheets[-1].holds, found.sheets[-1].y_axis = holds, "down"

    def journey(noun: str, item: _Json, rest: _Json) -> Record:
        place = f"{noun} {item.get('id')}"
        ends = [names.get(text_of(item.get(end))) or item.get(f"{end}Name") for end in "ab"]
        if not all(ends):
            raise MapkitError(f"{path}, {place}: ends at a stop that the file does not have")
        return place, {"from": ends[0], "to": ends[1], **rest}

    cities = [{"name": s.get("name") or s.get("id"), **_only(s, "id", "x", "y")} for s in stops]
    add("stops", "cities", [(f"stop {city['id']}", city) for city in cities])
    types = _by_id(_list(data, "routeTypeStyles") or _USUAL_TYPES)
    routes: list[Record] = []
    built: list[Record] = []
    for route in _list(data, "routes"):
        style = types.get(text_of(route.get("type")), {})
        record = journey("route", route, _track(route, style))
        (built if style.get("infrastructure") else routes).append(record)
    add("routes", "routes", routes)
    if built:
        pairs = listed((f"{route['from']}-{route['to']}" for _, route in built), most=20)
        found.skipped.append(f"{path}: skipped the routes that are built already: {pairs}")
    sets = {
        key: text_of(s.get("label")) or key for key, s in _by_id(_list(data, "ticketSets")).items()
    }
    decks: dict[str, list[Record]] = {key: [] for key in sets}
    for ticket in _list(data, "tickets"):
        deck = decks.setdefault(text_of(ticket.get("set")) or next(iter(sets), ""), [])
        deck.append(journey("ticket", ticket, _only(ticket, "points", "long")))
    # The sets are alternatives to compare, and the long tickets of each are marked within it.
    for turn, (key, deck) in enumerate(item for item in decks.items() if item[1]):
        add(sets.get(key, key) if turn else "tickets", SPARE if turn else "tickets", deck)
    if unread := [key for key in _NOT_READ if data.get(key)]:
        found.skipped.append(f"{path}: not used: {listed(unread)}")
    return found


def _only(item: _Json, *keys: str) -> _Json:
    return {key: item.get(key) for key in keys}


def _track(route: _Json, style: _Json) -> _Json:
    kinds = [text_of(route.get(key)) for key in ("type", "wagonStyle")]
    tunnel = "tunnel" in kinds or style.get("shape") == "serrated" or route.get("tunnel") is True
    slots = route.get("locomotiveSlots")
    tags = [] if tunnel else [kind for kind in kinds if vocabulary.key(kind) not in _ORDINARY]
    return _only(route, "length", "color") | {
        "locomotives": len(slots) if isinstance(slots, list) else 0,
        "tunnel": tunnel,
        "tags": "; ".join(tags),
    }


def _rules(data: _Json) -> _Json:
    """The set-up, where it is not the usual one."""
    rules: _Json = {}
    players = data.get("players")
    if isinstance(players, dict) and _only(players, "min", "max") != {"min": 2, "max": 5}:
        rules["players"] = _only(players, "min", "max")
    if data.get("wagonsPerPlayer", 45) != 45:
        rules["trains"] = data["wagonsPerPlayer"]
    dealt, kept = data.get("startingTickets", 3), data.get("keptTickets", 2)
    if (dealt, kept) != (3, 2):
        rules["tickets"] = {"setup": {"deal": {"regular": dealt}, "keep": kept}}
    return rules
