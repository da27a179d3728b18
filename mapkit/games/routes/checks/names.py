"""Names that are missing, or given twice."""

from collections.abc import Callable, Collection, Iterable, Iterator

from mapkit.documents.findings import Check, Fault, JsonPath
from mapkit.documents.model import STAND_IN
from mapkit.documents.names import suggestion
from mapkit.documents.wording import counted, listed, shown
from mapkit.games.routes.checks.survey import Survey, between
from mapkit.games.routes.model.map import GRAY, REGULAR_DECK, RouteMap
from mapkit.games.routes.model.rules import RouteRules

UNKNOWN_CITY = Check("unknown-city", "error", "A name is not among the cities.", True, ())
DUPLICATE_NAME = Check(
    "duplicate-name",
    "error",
    "Two cities, countries, districts or bonus lines share a name, or a city and a country do.",
    True,
    (),
)
DUPLICATE_ID = Check(
    "duplicate-id", "error", "Two tracks between the same cities share an `id`.", True, ()
)
UNKNOWN_COLOR = Check(
    "unknown-color", "error", "No cards have a route's colour.", True, ("rules/cards/colors",)
)
UNKNOWN_SPECIAL = Check(
    "unknown-special", "error", "The rules lack a route's special cost.", True, ("rules/specials",)
)
UNKNOWN_DECK = Check(
    "unknown-deck", "error", "The rules never deal from a ticket's deck.", True, ("rules/tickets",)
)


def check_places(map: RouteMap, survey: Survey) -> Iterator[Fault]:
    yield from _unknown_cities(map, survey)
    for keys in (("cities", "countries"), ("districts",), ("bonus_lines",)):
        yield from _repeated_names(map, keys)
    yield from _repeated_ids(map)


def check_against_rules(survey: Survey) -> Iterator[Fault]:
    routes, tickets = survey.map.routes, survey.map.tickets
    for path, count, name, known, when in _lacking(
        survey, "routes", "color", [r.color for r in routes], lambda r: [*r.cards.colors, GRAY]
    ):
        hint = suggestion(name, known) or "; add it to the rules, under cards.colors"
        message = f"no cards have the colour {shown(name)}{when}{_also(count, 'route')}{hint}"
        yield UNKNOWN_COLOR.at(path, message)
    for path, count, name, known, when in _lacking(
        survey, "routes", "special", [r.special for r in routes], lambda r: r.specials
    ):
        hint = suggestion(name, known) or '; define it under "specials", or use a ruleset that does'
        message = f"the rules have no special cost {shown(name)}{when}{_also(count, 'route')}{hint}"
        yield UNKNOWN_SPECIAL.at(path, message)
    # A deck may be for some player counts only.
    decks = dict.fromkeys(deck for rules in survey.rules.values() for deck in rules.tickets.decks)
    for path, count, name, known, _ in _lacking(
        survey, "tickets", "deck", [ticket.deck for ticket in tickets], lambda _: decks
    ):
        unnamed = name == REGULAR_DECK and '; give the ticket a "deck" that they deal from'
        hint = unnamed or suggestion(name, known) or "; add it to the rules, under tickets"
        message = f"the rules deal from no deck named {shown(name)}{_also(count, 'ticket')}{hint}"
        yield UNKNOWN_DECK.at(path, message)


def _lacking(
    survey: Survey,
    entries: str,
    key: str,
    names: Iterable[str | None],
    known_in: Callable[[RouteRules], Collection[str]],
) -> Iterator[tuple[JsonPath, int, str, Collection[str], str]]:
    """Each name that the rules lack: its first use, how many uses, the known ones, and when."""
    known = {count: known_in(rules) for count, rules in survey.rules.items()}
    uses: dict[str, list[int]] = {}
    for index, name in enumerate(names):
        if name is not None:
            uses.setdefault(name, []).append(index)
    for name, indexes in uses.items():
        if counts := [count for count in known if name not in known[count]]:
            path = (entries, indexes[0], key)
            yield path, len(indexes), name, known[counts[0]], survey.when(counts)


def _also(count: int, noun: str) -> str:
    return f" (here and in {counted(count - 1, 'more ' + noun)})" if count > 1 else ""


def _unknown_cities(map: RouteMap, survey: Survey) -> Iterator[Fault]:
    if survey.unknown and not map.cities:
        names = listed((shown(name) for name in survey.unknown), most=8)
        yield UNKNOWN_CITY.at(("cities",), f"no cities are listed; add {names}")
        return
    in_use = {end for route in map.routes for end in (route.start, route.end)}
    for name, paths in survey.unknown.items():
        likely = survey.likely.get(name)
        if likely is None and STAND_IN in survey.cities:
            continue  # It may well be the city whose name is missing.
        if name in survey.places:
            hint = "; that is a country, so name one of its border ends"
        else:
            hint = f"; did you mean {shown(likely)}?" if likely else '; add it to "cities"'
        # A slip beside the right spelling is mended where it stands; a missing city, once.
        if likely in in_use:
            yield from (UNKNOWN_CITY.at(p, f"no city is named {shown(name)}{hint}") for p in paths)
        else:
            more = _also(len(paths), "place")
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
            message = f"another {between(route)} track has the id {shown(route.id)}; change one"
            yield DUPLICATE_ID.at(("routes", index, "id"), message)
        taken.add((route.pair, route.id))
