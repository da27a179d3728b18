"""A whole map from a list of towns."""

import re
from pathlib import Path

from mapkit.documents import shipped
from mapkit.documents.errors import MapkitError
from mapkit.documents.json.editing import moved
from mapkit.documents.json.source import Source
from mapkit.documents.names import normal, suggestion
from mapkit.documents.wording import listed
from mapkit.games.routes.checks.cities import FAR_CITY, SIMILAR_NAMES
from mapkit.games.routes.design.colors import spread_colors
from mapkit.games.routes.design.draft import account, gazetteer
from mapkit.games.routes.design.draft.fit_by_playtest import made_playable
from mapkit.games.routes.design.draft.fit_to_board import placed
from mapkit.games.routes.design.draft.landscape import Landscape
from mapkit.games.routes.design.draft.own_routes import OwnRoutes, read_own_routes
from mapkit.games.routes.design.draft.rule_features import add_board_features
from mapkit.games.routes.design.draft.tracks import survey
from mapkit.games.routes.design.proposal import (
    Change,
    Json,
    Proposal,
    load_draft,
    revised,
)
from mapkit.games.routes.model.loaded import LoadedRoutes

FEWEST_TOWNS, MOST_TOWNS = 5, 150
COAST_FILE = "coast.geojson"
_KEY_ORDER = ("format", "game", "name", "ruleset", "rules", "print", "ignore", "cities", "routes")


def draft_map(
    towns: list[Json],
    path: Path,
    *,
    name: str | None = None,
    ruleset: str | None = None,
    seed: int = 0,
    country: str | None = None,
    routes: Path | None = None,
    coast: Path | None = None,
    encoding: str | None = None,
) -> Proposal:
    """`towns` are city entries; those without a position are looked up in `country`.

    `routes` and `coast` are the designer's own. The map expects a copy of `coast` beside it.
    """
    data: Json = {"format": 1, "game": "routes", "name": name or _name_after(path)}
    ruleset = ruleset or shipped.default("routes ruleset")
    data |= {"ruleset": _findable(ruleset), "cities": [], "routes": []}
    loaded = load_draft(data, path)
    loaded = revised(loaded, data | _with_positions(towns, country))

    landscape = Landscape(loaded.map.cities, coast)
    changes = list(account.about_the_land(loaded.map, landscape))
    own: OwnRoutes = {}
    if routes:
        names = [city.name for city in loaded.map.cities]
        own, remarks = read_own_routes(routes, names, landscape, encoding)
        changes += remarks
    plan = survey(loaded.map.cities, loaded.rules, landscape, own)
    loaded = placed(loaded, plan)
    features = add_board_features(loaded, landscape, seed)
    loaded = revised(loaded, features.data)
    loaded = revised(loaded, spread_colors(loaded, seed).data)
    changes += account.about_the_routes(loaded.map, plan, landscape)
    changes += account.about_the_board(loaded.map, plan)
    changes.append(Change("colours", "spread evenly, with a third of the tracks gray"))
    changes += features.changes
    game = made_playable(loaded, seed)
    data = game.data
    changes += game.changes + _doubts_about_towns(loaded, data)

    if coast or landscape.too_coarse:
        data["print"] = data.get("print", {}) | {"coast": COAST_FILE if coast else False}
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
