"""import --update: what the tables hold replaces the map's, and everything else stays."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import Any

from mapkit.documents.wording import shown
from mapkit.games.routes.model.map import GRAY, REGULAR_DECK
from mapkit.games.routes.model.names import way_name
from mapkit.games.routes.tables.entries import Entry, folded
from mapkit.games.routes.tables.importing.columns.table_roles import TableRoles
from mapkit.games.routes.tables.importing.rows.tickets import named_long

# The keys of an entry that a column with each role holds. The layout is in none of them.
_HELD = {
    "lat": ("lat", "lon"),
    "lat_lon": ("lat", "lon"),
    "lon_lat": ("lat", "lon"),
    "x": ("sketch",),
    "x_y": ("sketch",),
    "sketch_x": ("sketch",),
    "ferry": ("locomotives",),
    "route_points": ("length",),
    "type": ("special",),
    "long": ("deck",),
    "city": ("cities",),
    "points": ("points", "destinations"),
}
_POSITIONS = ("lat", "lon", "sketch")
_LAYOUT = ("x", "y", "label_offset", "bend")
_DEFAULTS = {"color": GRAY, "deck": REGULAR_DECK, "locomotives": 0, "amount": 0, "tokens": 0}
_NOUNS = {"cities": "city", "countries": "country", "bonus_lines": "bonus line"}


@dataclass
class Batch:
    """The entries of one table."""

    reading: TableRoles
    entries: list[Entry]

    def held(self, specials: Set[str]) -> set[str]:
        # A column past the last is worked out, which the map's own value goes before.
        typed = {role for n, role in self.reading.roles.items() if n < self.reading.table.width}
        roles = typed - {"from", "to", "name", "bend"}
        keys = {key for role in roles for key in _HELD.get(role, (role,))}
        keys |= {"special"} if roles & specials else set()
        keys |= {"locomotives"} if "type" in roles and self._has("locomotives") else set()
        return keys | (
            {"deck"} if self.reading.kind == "tickets" and named_long(self.reading) else set()
        )

    def _has(self, key: str) -> bool:
        return any(key in entry for entry in self.entries)


@dataclass
class Update:
    data: dict[str, Any]
    specials: Set[str]
    changes: list[str] = field(default_factory=list)
    # What the tables hold that the map keeps its own value for.
    kept: set[str] = field(default_factory=set)

    def use_ruleset(self, name: str | None) -> None:
        if name != self.data.get("ruleset"):
            self.data = self.data | {"ruleset": name}
            self.changes.append(f"changed the ruleset to {name}")

    def remember(self, options: Entry) -> None:
        if options != (self.data.get("import_options") or {}):
            self.data = self.data | {"import_options": options}
            self.changes.append("remembered the options for the next update")

    def follow(self, batches: Mapping[str, Sequence[Batch]], cities: list[Entry]) -> None:
        had_routes = self._on_routes()
        for kind, found in batches.items():
            if found and kind != "cities":
                self._follow_tables(kind, found)
        on_routes = self._on_routes()
        if batches["cities"]:
            held = set().union(*(batch.held(self.specials) for batch in batches["cities"]))
            new = [(city, held) for city in cities]
            self._replace("cities", new, stays=lambda city: folded(city["name"]) in on_routes)
        else:
            # The routes imply the cities, so one goes with its last route.
            lost = had_routes - on_routes
            old = {folded(city["name"]): city for city in self.data["cities"]}
            every = old | {folded(c["name"]): c for c in cities if folded(c["name"]) not in old}
            left: list[tuple[Entry, set[str]]] = [
                (c, set()) for k, c in every.items() if k not in lost
            ]
            self._replace("cities", left, stays=lambda city: folded(city["name"]) not in lost)

    def _on_routes(self) -> set[str]:
        return {folded(route[end]) for route in self.data["routes"] for end in ("from", "to")}

    def _follow_tables(self, kind: str, batches: Sequence[Batch]) -> None:
        # A ticket stays if the tables have no room for its kind, as journeys have for problems.
        room = {
            "points": any(batch.reading.has("from", "pair") for batch in batches),
            "problem": any(batch.reading.has("problem") for batch in batches),
            "destinations": any(len(batch.reading.indexes("to")) > 1 for batch in batches),
        }
        new: list[tuple[Entry, set[str]]] = []
        for batch in batches:
            held = batch.held(self.specials)
            new += [(entry, held) for entry in batch.entries]
        self._replace(kind, new, stays=lambda old: any(k in old and not room[k] for k in room))

    def _replace(
        self, kind: str, new: Sequence[tuple[Entry, set[str]]], stays: Callable[[Entry], bool]
    ) -> None:
        """Replace a list with new entries, each with the keys that its table holds."""
        old: list[Entry] = self.data.get(kind, [])
        partner = _partners(old, [entry for entry, _ in new])
        entries = []
        for index, (entry, held) in enumerate(new):
            if index in partner:
                entries.append(self._merged(kind, old[partner[index]], entry, held))
            else:
                entries.append(entry)
                self.changes.append(f"added {_noun(kind)} {_described(entry)}")
        matched = set(partner.values())
        for index, entry in enumerate(old):
            if index not in matched and stays(entry):
                entries.insert(index, entry)
            elif index not in matched:
                self.changes.append(f"removed {_noun(kind)} {_described(entry)}")
        if entries or kind in self.data:
            self.data = self.data | {kind: entries}

    def _merged(self, kind: str, old: Entry, new: Entry, held: set[str]) -> Entry:
        merged, changed = dict(old), []
        for key in (key for key in old | new if key in held):
            before, after = (_value(entry, key) for entry in (old, new))
            if before == after or (after is None and key in _POSITIONS):
                continue
            changed.append(f"{key} {_shown(before)} -> {_shown(after)}")
            merged[key] = new.get(key)
        if changed:
            self.changes.append(f"changed {_noun(kind)} {_title(old)}: {', '.join(changed)}")
        if any(key in new and new[key] != old.get(key) for key in _LAYOUT):
            self.kept.add("layout")
        return {key: value for key, value in merged.items() if value is not None}


def _partners(old: Sequence[Entry], new: Sequence[Entry]) -> Mapping[int, int]:
    """For each new entry, the old one that it is: of several tracks, the one most like it."""
    partner: dict[int, int] = {}
    for keys in (("id", "color", "length", "points"), ("color",), ("points",), ("id",), ()):
        waiting: dict[Hashable, list[int]] = defaultdict(list)
        for index in sorted(set(range(len(old))) - set(partner.values())):
            waiting[_identity(old[index], keys)].append(index)
        for index, entry in enumerate(new):
            useful = not keys or any(key in entry for key in keys)
            if index not in partner and useful and (same := waiting[_identity(entry, keys)]):
                partner[index] = same.pop(0)
    return partner


def _identity(entry: Entry, keys: Sequence[str]) -> Hashable:
    # A route may have a name too, but is known by its cities.
    known_by = ("from", "to", "problem") if "from" in entry else ("name", "problem")
    names = [entry[key] for key in known_by if key in entry]
    return frozenset(folded(str(name)) for name in names), str([_value(entry, key) for key in keys])


def _value(entry: Entry, key: str) -> Any:
    value = entry.get(key, _DEFAULTS.get(key))
    return None if value is False or value == [] else value


def _shown(value: Any) -> str:
    return "none" if value is None else value if isinstance(value, str) else shown(value)


def _noun(kind: str) -> str:
    return _NOUNS.get(kind, kind[:-1])


def _title(entry: Entry) -> str:
    if "problem" in entry:
        return shown(entry["problem"])
    ends = [goal["to"] for goal in entry.get("destinations") or ()] or [entry.get("to", "")]
    return str(way_name(entry["from"], ends) if "from" in entry else entry.get("name"))


def _described(entry: Entry) -> str:
    facts = [f"{key} {entry[key]}" for key in ("length", "color", "points") if key in entry]
    return f"{_title(entry)} ({', '.join(facts)})" if facts else _title(entry)
