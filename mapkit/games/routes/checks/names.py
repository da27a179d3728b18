"""Names that are missing, or given twice."""

import json
from collections.abc import Iterable, Iterator
from functools import cache

from mapkit.documents import shipped
from mapkit.documents.findings.finding import Check, Fault
from mapkit.documents.model import STAND_IN
from mapkit.documents.names import closest, suggestion
from mapkit.documents.wording import counted, listed, shown
from mapkit.games.routes.checks.map_facts import MapFacts
from mapkit.games.routes.model.map import GRAY, RouteMap

UNKNOWN_CITY = Check("unknown-city", "error", "A name is not among the cities.", True, ())
DUPLICATE_NAME = Check(
    "duplicate-name",
    "error",
    "Two cities or countries, districts, bonus lines or rules share a name.",
    True,
    (),
)
DUPLICATE_ID = Check(
    "duplicate-id", "error", "Two tracks between the same cities share an `id`.", True, ()
)
UNKNOWN_COLOR = Check(
    "unknown-color",
    "error",
    "No cards have a colour that a route or a rule names.",
    True,
    ("rules/cards/colors",),
)
UNKNOWN_SPECIAL = Check(
    "unknown-special",
    "error",
    "The rules lack a special cost that is named.",
    True,
    ("rules/specials",),
)
UNKNOWN_DECK = Check(
    "unknown-deck",
    "error",
    "The rules never deal from a deck that is named.",
    True,
    ("rules/tickets",),
)


def check_places(map: RouteMap, facts: MapFacts) -> Iterator[Fault]:
    yield from _unknown_cities(map, facts)
    for keys in (("cities", "countries"), ("districts",), ("bonus_lines",)):
        yield from _repeated_names(map, keys)
    yield from _repeated_ids(map)


def check_against_rules(facts: MapFacts) -> Iterator[Fault]:
    yield from _unknown_colors(facts)
    yield from _unknown_specials(facts)
    yield from _unknown_decks(facts)


def _unknown_colors(facts: MapFacts) -> Iterator[Fault]:
    for name, tracks in uses_of(route.color for route in facts.map.routes).items():
        lacking = {n: r.cards.colors for n, r in facts.rules.items() if name not in r.cards.colors}
        if lacking and name != GRAY:
            hint = suggestion(name, [*lacking[min(lacking)], GRAY]) or '; add it under "cards"'
            where = facts.when(list(lacking)) + and_more(len(tracks), "route")
            message = f"no cards have the colour {shown(name)}{where}{hint}"
            yield UNKNOWN_COLOR.at(("routes", tracks[0], "color"), message)


def _unknown_specials(facts: MapFacts) -> Iterator[Fault]:
    for name, tracks in uses_of(route.special for route in facts.map.routes).items():
        if lacking := {n: r.specials for n, r in facts.rules.items() if name not in r.specials}:
            own = lacking[min(lacking)]
            hint = suggestion(name, own) or '; define it under "specials"'
            hint += "" if closest(name, own) else _in_shipped_rulesets(name)
            where = facts.when(list(lacking)) + and_more(len(tracks), "route")
            message = f"the rules have no special cost {shown(name)}{where}{hint}"
            yield UNKNOWN_SPECIAL.at(("routes", tracks[0], "special"), message)


def _in_shipped_rulesets(name: str) -> str:
    offered = _shipped_specials()
    match = closest(name, (special for specials in offered.values() for special in specials))
    rulesets = [shown(ruleset) for ruleset, specials in offered.items() if match in specials]
    what = "it" if match == name else shown(match)
    return f"; the ruleset {listed(rulesets, 'or')} has {what}" if match else ""


@cache
def _shipped_specials() -> dict[str, list[str]]:
    rulesets = {name: json.loads(path.read_bytes()) for name, path in shipped.rulesets().items()}
    return {name: list(ruleset.get("specials", ())) for name, ruleset in rulesets.items()}


def _unknown_decks(facts: MapFacts) -> Iterator[Fault]:
    for name, tickets in uses_of(ticket.deck for ticket in facts.map.tickets).items():
        if name not in facts.decks:
            match = closest(name, facts.decks)
            choices = listed(map(shown, facts.decks), "or") or "another"
            remedy = f'set "deck" to {choices}, or deal from this one in the rules'
            hint = f"did you mean {shown(match)}?" if match else remedy
            message = f"the rules deal from no deck named {shown(name)}"
            message += f"{and_more(len(tickets), 'ticket')}; {hint}"
            yield UNKNOWN_DECK.at(("tickets", tickets[0], "deck"), message)


def uses_of(names: Iterable[str | None]) -> dict[str, list[int]]:
    """The entries that use each name. A name that the rules lack is reported once."""
    uses: dict[str, list[int]] = {}
    for index, name in enumerate(names):
        if name is not None:
            uses.setdefault(name, []).append(index)
    return uses


def and_more(count: int, noun: str) -> str:
    return f" (here and in {counted(count - 1, 'more ' + noun)})" if count > 1 else ""


def _unknown_cities(map: RouteMap, facts: MapFacts) -> Iterator[Fault]:
    if facts.unknown and not map.cities:
        names = listed((shown(name) for name in facts.unknown), most=8)
        yield UNKNOWN_CITY.at(("cities",), f"no cities are listed; add {names}")
        return
    in_use = {end for route in map.routes for end in (route.start, route.end)}
    for name, paths in facts.unknown.items():
        likely = facts.likely.get(name)
        if likely is None and STAND_IN in facts.cities:
            continue  # It may well be the city whose name is missing.
        if name in facts.places:
            hint = "; that is a country, so name one of its border ends"
        else:
            hint = f"; did you mean {shown(likely)}?" if likely else '; add it to "cities"'
        # A slip beside the right spelling is mended where it stands; a missing city, once.
        if likely in in_use:
            yield from (UNKNOWN_CITY.at(p, f"no city is named {shown(name)}{hint}") for p in paths)
        else:
            more = and_more(len(paths), "place")
            yield UNKNOWN_CITY.at(paths[0], f"no city is named {shown(name)}{more}{hint}")


def _repeated_names(map: RouteMap, keys: tuple[str, ...]) -> Iterator[Fault]:
    first: dict[str, str] = {}
    for key in keys:
        for index, entry in enumerate(getattr(map, key)):
            if entry.name in first:
                message = f'{shown(entry.name)} is in "{first[entry.name]}" already'
                yield DUPLICATE_NAME.at((key, index, "name"), f"{message}; remove or rename one")
            first.setdefault(entry.name, key)


def _repeated_ids(map: RouteMap) -> Iterator[Fault]:
    taken = set()
    for index, route in enumerate(map.routes):
        if route.id is None:
            continue
        if (route.pair, route.id) in taken:
            message = f"another {route.name} track has the id {shown(route.id)}; change one"
            yield DUPLICATE_ID.at(("routes", index, "id"), message)
        taken.add((route.pair, route.id))
