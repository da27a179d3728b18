"""The project files of ttr-map-maker, which have a record for each city and each train space."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.documents.tables.cells import text_of
from mapkit.documents.tables.records import Record, table_of
from mapkit.documents.tables.table import shortened
from mapkit.games.routes.tables.importing.files.contents import Contents

_ENDS = ("location_1_name", "location_2_name")


def ttr_map_maker_contents(data: Any, path: Path) -> Contents | None:
    """None for any other JSON."""
    if not isinstance(data, dict):
        return None
    for graph in (each for each in (data, *data.values()) if isinstance(each, dict)):
        for records in (
            [p for p in v if isinstance(p, dict)] for v in graph.values() if isinstance(v, list)
        ):
            if any("particle_type" in p or {*_ENDS, "path_index"} <= p.keys() for p in records):
                return _contents(records, graph.get("tasks"), path)
    return None


def _contents(pieces: list[dict[str, Any]], tasks: Any, path: Path) -> Contents:
    found = Contents()
    lists: dict[str, list[Record]] = {
        "cities": list(_cities(pieces)),
        "routes": list(_tracks([piece for piece in pieces if _ENDS[0] in piece], path)),
        "tickets": list(_tickets(tasks if isinstance(tasks, list) else [], found, path)),
    }
    for kind, records in lists.items():
        if records:
            found.sheets.append(table_of(path, kind, records))
            found.sheets[-1].holds, found.sheets[-1].y_axis = kind, "up"
    return found


def _cities(pieces: list[dict[str, Any]]) -> Iterator[Record]:
    for piece in pieces:
        # Older files give a city's name only as its label.
        label = piece.get("label") if piece.get("particle_type") == "Particle_Node" else None
        at = piece.get("position")
        if name := piece.get("location_name", label):
            position = zip("xy", at if isinstance(at, list) else (), strict=False)
            yield f"particle {piece.get('id')}", {"name": name, **dict(position)}


def _tracks(spaces: list[dict[str, Any]], path: Path) -> Iterator[Record]:
    """Older files number no connections, so a double is known by its spaces coming twice."""
    tracks: dict[object, list[dict[str, Any]]] = defaultdict(list)
    for space in spaces:
        pair = frozenset(text_of(space.get(end)) for end in _ENDS)
        tracks[pair, text_of(space.get("connection_index")), text_of(space.get("color"))] += [space]
    for track in tracks.values():
        first, times = track[0], Counter(text_of(space.get("path_index")) for space in track)
        place, (start, end) = f"particle {first.get('id')}", map(first.get, _ENDS)
        if "0" not in times:
            raise MapkitError(
                f"{path}, {place}: the spaces of a track from {shortened(f'{start} to {end}')} "
                "differ in colour, or its first is missing; mend it in ttr-map-maker"
            )
        for turn in range(times["0"]):
            length = sum(count > turn for count in times.values())
            yield place, {"from": start, "to": end, "length": length, "color": first.get("color")}


def _tickets(tasks: list[Any], found: Contents, path: Path) -> Iterator[Record]:
    # Older files have only the two cities and the length.
    records = [{"node_names": t[:2]} if isinstance(t, list) else t for t in tasks]
    for number, task in enumerate(records, 1):
        stops = task.get("node_names") if isinstance(task, dict) else None
        if not isinstance(stops, list) or len(stops) < 2:
            found.skipped.append(f"{path}: skipped task {number}, as it joins no two cities")
            continue
        if stops[2:]:
            found.skipped.append(f"{path}: task {number} is read without its bonus cities")
        # Until it is given points, a task has as many as it has cities.
        points, penalty = task.get("points"), task.get("points_penalty")
        unset = points == len(stops) and task.get("length") != points
        ticket = {"from": stops[0], "to": stops[-1], "points": None if unset else points}
        differs = penalty and text_of(penalty).lstrip("-") != text_of(points)
        yield f"task {number}", ticket | ({"penalty": penalty} if differs else {})
