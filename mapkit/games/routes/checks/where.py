"""What a designer's own rule is about: its `where`, and the tags, regions and cities it names."""

from collections.abc import Iterable, Iterator
from typing import Any

from mapkit.documents.findings.finding import Check, Fault, JsonPath
from mapkit.documents.model import STAND_IN
from mapkit.documents.names import closest, suggestion
from mapkit.documents.wording import listed, shown
from mapkit.games.routes.checks.awards import RULE_SHAPE
from mapkit.games.routes.checks.map_facts import JOURNEYS, MapFacts
from mapkit.games.routes.checks.names import (
    UNKNOWN_CITY,
    UNKNOWN_COLOR,
    UNKNOWN_DECK,
    UNKNOWN_SPECIAL,
)
from mapkit.games.routes.model.effects import OnClaim
from mapkit.games.routes.model.map import GRAY, RouteMap
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.model.where import Where
from mapkit.games.routes.rules.count import counts
from mapkit.games.routes.rules.where import KEYS, Picks, conditions, picked

UNKNOWN_TAG = Check(
    "unknown-tag",
    "error",
    "A rule names a tag that the map lacks. A warning if the rule is a shipped ruleset's.",
    reads=("cities/tags", "routes/tags", "tickets/tags"),
    softens_if_shipped=True,
)
UNKNOWN_REGION = Check(
    "unknown-region",
    "error",
    "A rule names a region that the map lacks. A warning if the rule is a shipped ruleset's.",
    reads=("cities/region",),
    softens_if_shipped=True,
)
EMPTY_WHERE = Check(
    "empty-where",
    "warning",
    "A rule's `where` picks nothing, or no route has the `amount` that it goes by.",
    reads=("routes", "cities/tags", "cities/marked", "cities/name", "tickets/tags", *JOURNEYS),
)

_ONE = {"routes": "route", "cities": "city", "tickets": "ticket"}


def wheres(rules: RouteRules) -> Iterator[tuple[JsonPath, Picks, Where]]:
    """Each `where`, with its place and the list that it picks from."""
    for name, entry in rules.on_claim.items():
        if entry.where:
            yield ("on_claim", name, "where"), "routes", entry.where
    for name, award in rules.scoring.items():
        if award.where and (picks := counts()[award.count].picks):
            yield ("scoring", name, "where"), picks, award.where


def tags_named(rules: RouteRules) -> Iterator[tuple[JsonPath, Picks, str]]:
    """Each tag in the rules, with its place and the list whose entries should have it."""
    for path, picks, where in wheres(rules):
        for key, tag in conditions(where).items():
            if key.endswith("tag") and key in KEYS[picks]:
                yield (*path, key), "cities" if key == "city_tag" else picks, tag
    for name, award in rules.scoring.items():
        for place, tag in enumerate(award.between or ()):
            yield ("scoring", name, "between", place), "cities", tag


def tags_in(map: RouteMap, picks: Picks) -> dict[str, None]:
    return dict.fromkeys(tag for entry in getattr(map, picks) for tag in entry.tags)


def uses_amounts(entry: OnClaim) -> bool:
    quantities = [entry.extra_cards, entry.extra_trains, entry.points, entry.draw]
    quantities += [*entry.gain.values(), *entry.pay.values()]
    return any(getattr(each, "per", each) == "amount" for each in quantities)


def check_rules(rules: RouteRules) -> Iterator[Fault]:
    for path, picks, where in wheres(rules):
        for key, value in conditions(where).items():
            yield from _check_condition(rules, (*path, key), picks, value)
    for name, award in rules.scoring.items():
        for place, tag in enumerate(between := award.between or []):
            if tag in between[:place]:
                message = f"one city with the tag {shown(tag)} meets both; name two different tags"
                yield RULE_SHAPE.in_rules(("scoring", name, "between", place), message)


def _check_condition(
    rules: RouteRules, path: JsonPath, picks: Picks, value: Any
) -> Iterator[Fault]:
    key, colors = path[-1], [*rules.cards.colors, GRAY]
    if key not in KEYS[picks]:
        keys = listed(map(shown, KEYS[picks]), "or")
        message = f"this rule picks {picks}, and {shown(key)} means nothing for those; use {keys}"
        yield RULE_SHAPE.in_rules(path, message)
    elif isinstance(value, list) and value[0] > value[1]:
        message = f"{shown(key)} is [least, most], so nothing is in {value}; write {value[::-1]}"
        yield RULE_SHAPE.in_rules(path, message)
    elif key == "color" and value not in colors:
        message = f"no cards have the colour {shown(value)}{suggestion(value, colors)}"
        yield UNKNOWN_COLOR.in_rules(path, message)
    elif key == "special" and value not in rules.specials:
        hint = suggestion(value, rules.specials) or '; define it under "specials"'
        yield UNKNOWN_SPECIAL.in_rules(path, f"the rules have no special cost {shown(value)}{hint}")


def check_against_map(facts: MapFacts, players: int) -> Iterator[Fault]:
    rules = facts.rules[players]
    unknown = [*_unknown_tags(facts, rules), *_unknown_decks(facts, rules)]
    yield from unknown
    yield from _unknown_regions(facts, rules)
    yield from _unknown_cities(facts, rules)
    reported = {fault.path[:3] for fault in unknown}
    for path, picks, where in wheres(rules):
        if path not in reported and not picked(facts.map, picks, where):
            message = (
                f"the rule {shown(path[1])} picks nothing, as no {_ONE[picks]} fits "
                f"{shown(conditions(where))}; loosen that, or mark some {picks} to fit"
            )
            yield EMPTY_WHERE.in_rules(path, message)
    at_work = {effect.entry for effects in facts.costs[players].early for effect in effects}
    for name, entry in rules.on_claim.items():
        is_idle = name not in at_work and uses_amounts(entry)
        if is_idle and picked(facts.map, "routes", entry.where):
            message = f'the rule {shown(name)} goes by "amount", and none of its routes has one'
            yield EMPTY_WHERE.in_rules(("on_claim", name), f"{message}; give them some")


def _unknown_tags(facts: MapFacts, rules: RouteRules) -> Iterator[Fault]:
    for path, picks, tag in tags_named(rules):
        if tag in (known := tags_in(facts.map, picks)):
            continue
        others = [other for other in KEYS if tag in tags_in(facts.map, other)]
        hint = f'; add "tags": {shown([tag])} to the {picks} that it is about'
        if "cities" in others and path[-1] == "tag":
            hint = '; cities have it, so write "city_tag"'
        elif others:
            hint = f"; only {listed(others)} have it"
        elif closest(tag, known):
            hint = suggestion(tag, known)
        elif choices := suggestion(tag, known):
            hint += choices.replace("the choices are", "they have")
        message = (
            f"no {_ONE[picks]} has the tag {shown(tag)}, which the rule {shown(path[1])} names"
        )
        yield UNKNOWN_TAG.in_rules(path, message + hint)


def _unknown_decks(facts: MapFacts, rules: RouteRules) -> Iterator[Fault]:
    for path, picks, where in wheres(rules):
        if where.deck and picks == "tickets" and where.deck not in facts.decks:
            hint = suggestion(where.deck, facts.decks)
            message = f"the rules deal from no deck named {shown(where.deck)}{hint}"
            yield UNKNOWN_DECK.in_rules((*path, "deck"), message)


def _unknown_regions(facts: MapFacts, rules: RouteRules) -> Iterator[Fault]:
    known = dict.fromkeys(city.region for city in facts.map.cities if city.region)
    for name, award in rules.scoring.items():
        path, strangers = ("scoring", name, "double_regions"), []
        for place, region in _lacking(award.double_regions, known):
            if closest(region, known):
                message = f"no city is in the region {shown(region)}{suggestion(region, known)}"
                yield UNKNOWN_REGION.in_rules((*path, place), message)
            else:
                strangers.append(shown(region))
        if strangers:
            message = (
                f"no city is in the region {listed(strangers, 'or', most=6)}, which the rule "
                f'{shown(name)} doubles; give cities that "region", or set "double_regions"'
            )
            yield UNKNOWN_REGION.in_rules(path, message)


def _unknown_cities(facts: MapFacts, rules: RouteRules) -> Iterator[Fault]:
    for name, award in rules.scoring.items() if STAND_IN not in facts.cities else ():
        for place, city in _lacking(award.via, facts.cities):
            hint = suggestion(city, facts.cities) or '; add it to "cities"'
            if city in facts.places:
                hint = "; that is a country, so name one of its border ends"
            message = f"no city is named {shown(city)}{hint}"
            yield UNKNOWN_CITY.in_rules(("scoring", name, "via", place), message)


def _lacking(names: Iterable[str] | None, known: dict[str, None]) -> list[tuple[int, str]]:
    return [(place, name) for place, name in enumerate(names or ()) if name not in known]
