"""What the forms of a route map need to know: its rules, its choices and its tickets' paths."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import pairwise
from typing import Any

from mapkit.documents import shipped
from mapkit.documents.errors import MapkitError
from mapkit.documents.json.source import Source
from mapkit.documents.json.values import Json
from mapkit.documents.rulesets import inheritance
from mapkit.documents.rulesets.inheritance import Layer
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.family import FAMILY
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import GRAY, Ticket
from mapkit.games.routes.network import Network
from mapkit.maps.drawable_part import DrawablePart
from mapkit.maps.schemas import map_schema, settings_schema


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
        # A block that is switched on starts as a shipped ruleset has it.
        "samples": {
            key: data[key]
            for data in reversed(rulesets.values())
            for key, block in schema["properties"].items()
            if data.get(key) and "null" in block.get("type", ())
            if set(block.get("required", ())) <= set(data[key])
        },
    }


def route_facts(layers: Sequence[Layer], part: DrawablePart | None) -> Json:
    base = inheritance.resolve(layers) if layers else None
    if part is None:
        lists: Json = {"varying": [], "specials": [], "decks": []}
        return {"rules": base, "by_players": {}, "colors": {}, "journeys": {}} | lists
    loaded: LoadedRoutes = part.loaded
    every, network = loaded.rules.values(), Network(loaded.map)
    tickets = zip(part.places.get("tickets", ()), loaded.map.tickets, strict=True)
    usual = base or {}
    return {
        "rules": base,
        "by_players": loaded.rules_json,
        "varying": sorted(
            {k for rules in loaded.rules_json.values() for k in rules if rules[k] != usual.get(k)}
        ),
        "colors": _inks(loaded),
        "specials": list({name: None for rules in every for name in rules.specials}),
        "decks": list({deck: None for rules in every for deck in rules.tickets.decks}),
        "journeys": {index: _journeys(ticket, network, part.places) for index, ticket in tickets},
    }


def _inks(loaded: LoadedRoutes) -> dict[str, str | None]:
    names = [GRAY, *(name for rules in loaded.rules.values() for name in rules.cards.colors)]
    with suppress(MapkitError):  # A missing font stops the palette, but need not stop the forms.
        palette = Palette(loaded)
        return {name: palette.fill(name) for name in names}
    return dict.fromkeys(names)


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
