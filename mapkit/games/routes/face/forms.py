"""What the forms of a route map need to know: its rules, its choices and its tickets' paths."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import pairwise
from typing import Any

from mapkit.documents import shipped
from mapkit.documents.errors import MapkitError
from mapkit.documents.json.source import Source
from mapkit.documents.json.values import Json, Steps, value_at
from mapkit.documents.rulesets.inheritance import Layer
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.rules.one_rule import Section, word_rule
from mapkit.games.routes.cookbook import recipes
from mapkit.games.routes.face.map_rules import MapRules
from mapkit.games.routes.family import FAMILY
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import GRAY, Ticket
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.network import Network
from mapkit.games.routes.rules.count import counts
from mapkit.maps.drawable_part import DrawablePart
from mapkit.maps.schemas import map_schema, settings_schema

_IN_SENTENCES: tuple[Section, ...] = ("scoring", "on_claim", "counters")


def new_map(name: str, data: Json | None) -> Json:
    """A map with that name, which is empty if there is no data for it."""
    head = {"format": 1, "game": FAMILY.name, "name": name}
    blank: Json = {"ruleset": shipped.default("routes ruleset")}
    return head | (data or blank | {"cities": [], "routes": [], "tickets": []}) | head


@cache
def forms() -> Json:
    """The schemas that the forms are made from, and the shipped rulesets."""
    files = {name: Source.read(path).data for name, path in shipped.rulesets().items()}
    rulesets = {name: data for name, data in files.items() if data["game"] == FAMILY.name}
    schema = settings_schema(FAMILY)
    return {
        "map": map_schema(FAMILY),
        "rules": schema,
        "rulesets": {name: data.get("name", name) for name, data in rulesets.items()},
        "default_ruleset": shipped.default("routes ruleset"),
        "counts": {name: {"picks": count.picks} for name, count in counts().items()},
        "cookbook": [
            {"section": recipe.section, "wish": recipe.wish}
            for recipe in recipes()
            if recipe.suits_any_map
        ],
        # A block that is switched on starts as a shipped ruleset has it.
        "samples": {
            key: data[key]
            for data in reversed(rulesets.values())
            for key, block in schema["properties"].items()
            if data.get(key) and "null" in block.get("type", ())
            if set(block.get("required", ())) <= set(data[key])
        },
    }


def route_facts(data: Any, layers: Sequence[Layer], part: DrawablePart | None) -> Json:
    rules = MapRules(data if isinstance(data, dict) else {}, layers)
    usual = rules.in_force()
    by_players = {count: rules.in_force(count) for count in rules.player_counts() if layers}

    def names_in(*paths: Steps) -> list[str]:
        tables = (value_at(each, path) for each in by_players.values() for path in paths)
        return list({name: None for each in tables if isinstance(each, dict) for name in each})

    facts = {
        "rules": usual if layers else None,
        "by_players": by_players,
        "varying": sorted(
            {k for each in by_players.values() for k in each if each[k] != usual.get(k)}
        ),
        "specials": names_in(["specials"]),
        "decks": names_in(["tickets", "setup", "deal"], ["tickets", "draw", "deal"]),
    }
    if part is None:
        return facts | {"colors": {}, "journeys": {}, "worded": {}}
    loaded: LoadedRoutes = part.loaded
    network = Network(loaded.map)
    tickets = zip(part.places.get("tickets", ()), loaded.map.tickets, strict=True)
    return facts | {
        "colors": _inks(loaded, [GRAY, *names_in(["cards", "colors"])]),
        "journeys": {index: _journeys(ticket, network, part.places) for index, ticket in tickets},
        "worded": _worded(loaded, by_players),
    }


def _inks(loaded: LoadedRoutes, names: list[str]) -> dict[str, str | None]:
    drawn = [GRAY, *(name for rules in loaded.rules.values() for name in rules.cards.colors)]
    with suppress(MapkitError):  # A missing font stops the palette, but need not stop the forms.
        palette = Palette(loaded)
        return {name: palette.fill(name) if name in drawn else None for name in names}
    return dict.fromkeys(names)


def _worded(loaded: LoadedRoutes, by_players: dict[int, Json]) -> dict[str, Json]:
    """The rulebook's words for each rule of the designer's own, with the most players it has."""
    worded: dict[str, Json] = {section: {} for section in _IN_SENTENCES}
    for players, settings in reversed(by_players.items()):
        wanted = [
            (section, name)
            for section in _IN_SENTENCES
            if isinstance(settings.get(section), dict)
            for name in settings[section]
            if name not in worded[section]
        ]
        for section, name in wanted:
            # A rule that is half made may have no words yet, and its findings say why.
            with suppress(Exception):
                rules = RouteRules.model_validate(settings)
                worded[section][name] = word_rule(
                    loaded.map, rules, section, name, players=players, folder=loaded.folder
                )._asdict()
    return worded


def _journeys(ticket: Ticket, network: Network, places: dict[str, list[int]]) -> list[Any]:
    """The shortest path to each of a ticket's ends."""
    journeys = []
    for end, _ in ticket.goals:
        if ticket.start in network.places and end in network.places:
            path = network.path(ticket.start, end) or []
            tracks = [t for pair in pairwise(path) for t in network.graph.edges[pair]["tracks"]]
            journeys.append(
                {
                    "length": network.distance(ticket.start, end),
                    "cities": path,
                    "tracks": [places["routes"][track] for track in tracks],
                }
            )
    return journeys
