"""Marks on a map that no rule uses: districts, marked cities, amounts, and tags typed wrong."""

from collections import Counter
from collections.abc import Iterable, Iterator

from mapkit.documents.findings.finding import Check, Fault
from mapkit.documents.wording import shown
from mapkit.games.routes.checks.cities import SIMILAR_NAMES, near_forms
from mapkit.games.routes.checks.map_facts import MapFacts
from mapkit.games.routes.checks.where import tags_in, tags_named, uses_amounts, wheres
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.rules.where import KEYS

UNSCORED_MARKING = Check(
    "unscored-marking",
    "note",
    "The map has districts, marked cities or amounts, and no rule uses them.",
    reads=("rules/awards", "rules/scoring", "rules/on_claim"),
)


def check(facts: MapFacts) -> Iterator[Fault]:
    every = facts.rules.values()
    if facts.map.districts and not any(rules.awards.districts for rules in every):
        message = 'the districts score nothing; add "awards": {"districts": true} to the rules'
        yield UNSCORED_MARKING.at(("districts",), message)
    marked = [index for index, city in enumerate(facts.map.cities) if city.marked]
    if marked and not any(map(_uses_marked, every)):
        message = 'marked cities score nothing; add "awards": {"marked_cities": 1} to the rules'
        yield UNSCORED_MARKING.at(("cities", marked[0], "marked"), message)
    numbered = [index for index, route in enumerate(facts.map.routes) if route.amount]
    if numbered and not any(map(_uses_amounts, every)):
        message = 'no rule uses the routes\' amounts; add one under "on_claim", such as a toll'
        yield UNSCORED_MARKING.at(("routes", numbered[0], "amount"), message)
    yield from _mistyped_tags(facts)
    yield from _mistyped_regions(facts)


def _uses_marked(rules: RouteRules) -> bool:
    picks_them = any(where.marked is not None for *_, where in wheres(rules))
    return picks_them or rules.awards.marked_cities is not None


def _uses_amounts(rules: RouteRules) -> bool:
    measures_by_them = any(map(uses_amounts, rules.on_claim.values()))
    return measures_by_them or any(where.amount for *_, where in wheres(rules))


def _by_form(names: Iterable[str]) -> dict[tuple[str, ...], str]:
    return {form: name for name in names for form in near_forms(name)}


def _like(name: str, by_form: dict[tuple[str, ...], str]) -> str | None:
    return min((by_form[form] for form in near_forms(name) if form in by_form), default=None)


def _mistyped_tags(facts: MapFacts) -> Iterator[Fault]:
    """A slip on one entry among several leaves the rule's tag known, and the entry out."""
    named = [(picks, tag) for rules in facts.rules.values() for _, picks, tag in tags_named(rules)]
    used = {tag for _, tag in named}
    for picks in KEYS if named else ():
        meant = _by_form(tag for tag in tags_in(facts.map, picks) if (picks, tag) in named)
        for index, entry in enumerate(getattr(facts.map, picks)):
            for place, tag in enumerate(entry.tags):
                if tag not in used and (match := _like(tag, meant)):
                    message = f"no rule uses the tag {shown(tag)}; did you mean {shown(match)}?"
                    yield SIMILAR_NAMES.at((picks, index, "tags", place), message)


def _mistyped_regions(facts: MapFacts) -> Iterator[Fault]:
    sizes = Counter(city.region for city in facts.map.cities if city.region)
    meant = _by_form(region for region, size in sizes.items() if size > 1)
    for index, city in enumerate(facts.map.cities):
        if city.region and sizes[city.region] == 1 and (match := _like(city.region, meant)):
            message = f"no other city is in {shown(city.region)}; did you mean {shown(match)}?"
            yield SIMILAR_NAMES.at(("cities", index, "region"), message)
