"""A whole map from a list of towns."""

import re
from pathlib import Path

from mapkit.documents import shipped
from mapkit.documents.errors import MapkitError
from mapkit.documents.json.editing import moved
from mapkit.documents.json.source import Source
from mapkit.documents.names import normal, suggestion
from mapkit.documents.wording import counted, listed
from mapkit.games.routes.checks.cities import FAR_CITY, SIMILAR_NAMES
from mapkit.games.routes.design.colors import spread_colors
from mapkit.games.routes.design.draft import gazetteer
from mapkit.games.routes.design.draft.fit_by_playtest import made_playable
from mapkit.games.routes.design.draft.fit_to_board import placed
from mapkit.games.routes.design.draft.tracks import survey
from mapkit.games.routes.design.proposal import (
    Change,
    Json,
    Proposal,
    load_draft,
    revised,
)
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.pairs import Pairs

FEWEST_TOWNS, MOST_TOWNS = 5, 150
_KEY_ORDER = ("format", "game", "name", "ruleset", "rules", "print", "ignore", "cities", "routes")


def draft_map(
    towns: list[Json],
    path: Path,
    *,
    name: str | None = None,
    ruleset: str | None = None,
    seed: int = 0,
    country: str | None = None,
) -> Proposal:
    """`towns` are city entries; those without a position are looked up in `country`."""
    data: Json = {"format": 1, "game": "routes", "name": name or _name_after(path)}
    ruleset = ruleset or shipped.default("routes ruleset")
    data |= {"ruleset": _findable(ruleset), "cities": [], "routes": []}
    loaded = load_draft(data, path)
    loaded = revised(loaded, data | _with_positions(towns, country))

    plan = survey(loaded.map.cities, loaded.rules)
    loaded = placed(loaded, plan)
    changes = _about_the_routes(loaded)
    loaded = revised(loaded, spread_colors(loaded, seed).data)
    changes.append(Change("colours", "spread evenly, with a third of the tracks gray"))
    game = made_playable(loaded, seed)
    data = game.data
    changes += game.changes + _doubts_about_towns(loaded, data)

    data["ruleset"] = moved({"ruleset": ruleset}, Path(), path.parent)["ruleset"]
    ordered = {key: data[key] for key in _KEY_ORDER if key in data} | data
    ordered["layout"] = ordered.pop("layout")
    return Proposal(ordered, changes, game.summary)


def _findable(ruleset: str) -> str:
    """A shipped name, or a whole path: the map's folder, which it is relative to, comes later."""
    known = shipped.rulesets()
    for_routes = [name for name in known if Source.read(known[name]).data["game"] == "routes"]
    if ruleset in for_routes:
        return ruleset
    if ruleset not in known and Path(ruleset).is_file():
        return str(Path(ruleset).resolve())
    raise MapkitError(
        f'no ruleset for routes is named "{ruleset}"{suggestion(ruleset, for_routes)}'
    )


def _name_after(path: Path) -> str:
    name = re.sub(r"[-_\s]+", " ", path.resolve().parent.name).strip() or "Map"
    return name.title() if name.islower() else name


def _with_positions(towns: list[Json], country: str | None) -> Json:
    if not FEWEST_TOWNS <= len(towns) <= MOST_TOWNS:
        raise MapkitError(
            f"a draft takes {FEWEST_TOWNS} to {MOST_TOWNS} towns, and the list has {len(towns):,}"
        )
    towns = [
        {key: value for key, value in town.items() if key not in ("x", "y")}
        | {"name": normal(town["name"])}
        | ({"sketch": [town["x"], town["y"]]} if {"x", "y"} <= town.keys() else {})
        for town in towns
    ]
    lost = [town["name"] for town in towns if not {"lat", "lon"} <= town.keys()]
    if not lost or (not country and all("sketch" in town for town in towns)):
        return {"cities": towns}
    if not country:
        raise MapkitError(
            f"there are no coordinates for {listed(lost, most=5)}; "
            "add a latitude and a longitude, or look the names up with --country CODE"
        )
    return {"cities": gazetteer.located(towns, country), "print": {"credits": gazetteer.CREDIT}}


def _doubts_about_towns(loaded: LoadedRoutes, data: Json) -> list[Change]:
    """Real lists hold remote towns and like names. Each is told once, and then not warned of."""
    changes = []
    for finding in loaded.findings:
        if finding.code in (FAR_CITY.code, SIMILAR_NAMES.code):
            city = data["cities"][int(finding.pointer.split("/")[2])]
            changes.append(Change(f"check {city['name']}", finding.message))
            if "swapped" not in finding.message:
                city["ignore"] = [*city.get("ignore", []), finding.code]
    return changes


def _about_the_routes(loaded: LoadedRoutes) -> list[Change]:
    routes = loaded.map.routes
    tracks = Pairs(loaded.map).tracks
    ferries = {route.pair for route in routes if route.locomotives}
    spaces = sum(route.length for route in routes)
    changes = [
        Change(
            f"{counted(len(tracks), 'route')} between {len(loaded.map.cities)} towns",
            f"each joins neighbours, none cross, and their {spaces} spaces follow distance",
        ),
        Change(counted(len(routes) - len(tracks), "double"), "the most shortest paths run there"),
    ]
    if ferries:
        changes.append(Change(counted(len(ferries), "ferry", "ferries"), "over open water"))
    if size := loaded.map.print.board_size:
        why = "at the usual size, the routes would not suit these towns and trains"
        changes.append(Change(f"a board of {size[0]:g} by {size[1]:g} mm", why))
    return changes
