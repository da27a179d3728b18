"""Edits to routes. None of them touches a route that is fixed."""

from collections import Counter
from collections.abc import Callable

from mapkit.documents.wording import counted
from mapkit.games.routes.design.improve.edits import Edit, Kind
from mapkit.games.routes.design.proposal import Json
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import GRAY
from mapkit.games.routes.model.names import way_name
from mapkit.play.analysis import Patch

Ends = tuple[str, str]
# What a second track has in common with the first.
_COPIED = ("from", "to", "length", "locomotives", "special", "amount", "offers", "tags")


def _edit(
    what: str, ends: Ends, make: Callable[[LoadedRoutes, list[int]], Patch], kind: Kind = "routes"
) -> Edit:
    def patch_for(loaded: LoadedRoutes) -> Patch:
        routes = loaded.map.routes
        tracks = [track for track, route in enumerate(routes) if route.pair == set(ends)]
        return make(loaded, tracks) if tracks and not any(routes[t].fixed for t in tracks) else []

    return Edit(what, kind, patch_for)


def _guard(loaded: LoadedRoutes, track: int) -> Patch:
    """After another patch has moved the routes up, this one fails, and spares the wrong route."""
    entry = loaded.source.data["routes"][track]
    return [{"op": "test", "path": f"/routes/{track}/{k}", "value": entry[k]} for k in _COPIED[:2]]


def _removal(loaded: LoadedRoutes, track: int) -> Patch:
    return [*_guard(loaded, track), {"op": "remove", "path": f"/routes/{track}"}]


def _color(loaded: LoadedRoutes, ends: Ends) -> str:
    """The colour with the fewest spaces for its cards, of those that meet neither city."""
    cards = {c: n for c, n in loaded.rules[max(loaded.rules)].cards.colors.items() if n}
    spaces: Counter[str] = Counter()
    meeting: Counter[str] = Counter()
    for route in loaded.map.routes:
        spaces[route.color] += route.length
        meeting[route.color] += len(route.pair.intersection(ends))
    return min(cards, key=lambda c: (meeting[c], spaces[c] / cards[c]), default=GRAY)


def double(ends: Ends) -> Edit:
    def make(loaded: LoadedRoutes, tracks: list[int]) -> Patch:
        first = loaded.source.data["routes"][tracks[0]]
        entry: Json = {key: first[key] for key in _COPIED if key in first}
        if len(tracks) > 1:
            return []
        if loaded.map.routes[tracks[0]].locomotives:
            # A ferry is gray, and two gray tracks are a double only side by side in the list.
            beside = {"op": "add", "path": f"/routes/{tracks[0] + 1}"}
            return [*_guard(loaded, tracks[0]), beside | {"value": entry | {"color": GRAY}}]
        return [
            {"op": "add", "path": "/routes/-", "value": entry | {"color": _color(loaded, ends)}}
        ]

    return _edit(f"double {way_name(*ends)}", ends, make)


def resize(ends: Ends, old: int, new: int) -> Edit:
    def make(loaded: LoadedRoutes, tracks: list[int]) -> Patch:
        if new < 1:
            return []
        return [
            step
            for track in tracks
            for step in (
                *_guard(loaded, track),
                {"op": "replace", "path": f"/routes/{track}/length", "value": new},
            )
        ]

    verb = "shorten" if new < old else "lengthen"
    what = f"{verb} {way_name(*ends)} from {old} to {counted(new, 'space')}"
    return _edit(what, ends, make, "routes" if new < old else "other")


def drop(ends: Ends, city: str | None = None) -> Edit:
    """`city` goes with it, as the route is its only one."""

    def make(loaded: LoadedRoutes, tracks: list[int]) -> Patch:
        patch = [step for track in reversed(tracks) for step in _removal(loaded, track)]
        for index, entry in enumerate(loaded.map.cities):
            if entry.name == city:
                name = loaded.source.data["cities"][index]["name"]
                patch.append({"op": "test", "path": f"/cities/{index}/name", "value": name})
                return [] if entry.fixed else [*patch, {"op": "remove", "path": f"/cities/{index}"}]
        return patch

    return _edit(f"drop {way_name(*ends)}" + (f", and {city} with it" if city else ""), ends, make)


def drop_twin(ends: Ends) -> Edit:
    def make(loaded: LoadedRoutes, tracks: list[int]) -> Patch:
        return _removal(loaded, tracks[-1]) if len(tracks) > 1 else []

    return _edit(f"drop one track of {way_name(*ends)}", ends, make)


def add(ends: Ends, length: int) -> Edit:
    def patch_for(loaded: LoadedRoutes) -> Patch:
        entry = {"from": ends[0], "to": ends[1], "length": length, "color": _color(loaded, ends)}
        is_there = any(route.pair == set(ends) for route in loaded.map.routes)
        return [] if is_there else [{"op": "add", "path": "/routes/-", "value": entry}]

    return Edit(f"add {way_name(*ends)}, {counted(length, 'space')} long", "routes", patch_for)
