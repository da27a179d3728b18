"""Whether each award can be won: a designer's own, a bonus line, a district.

What stands in the way of one kind of count is for its own module to say, in `rules/counts`.
"""

from collections.abc import Iterator
from dataclasses import replace

from mapkit.documents.findings.finding import Check, Fault, JsonPath, Severity
from mapkit.documents.wording import listed, shown
from mapkit.games.routes.checks.map_facts import COSTS, NETWORK, MapFacts
from mapkit.games.routes.model.pairs import Pairs
from mapkit.games.routes.rules.awards import AwardInForce, awards_in_force
from mapkit.games.routes.rules.count import Obstacle, Prospect

BONUS_LINE_GAP = Check(
    "bonus-line-gap", "error", "A stretch of a bonus line or a `line` has no route.", reads=NETWORK
)
BONUS_LINE_TOO_LONG = Check(
    "bonus-line-too-long",
    "error",
    "A line is longer than a player's trains. A warning if only at some player counts.",
    reads=(*NETWORK, "rules/trains", *COSTS),
    softens=True,
)
UNWINNABLE_AWARD = Check(
    "unwinnable-award",
    "warning",
    "Nobody can win an award, or a place on one. A note if only at some player counts.",
    reads=(
        *(*NETWORK, *COSTS, "cities/dead_end", "cities/region", "cities/tokens", "routes/offers"),
        *("rules/trains", "rules/doubles", "rules/players", "rules/stations"),
    ),
)
INSTANT_RACE = Check(
    "instant-race",
    "error",
    "Every player has won a race before the first turn.",
    reads=("rules/counters", "rules/trains", "rules/stations", "rules/tickets"),
)

_CHECKS = {c.code: c for c in (BONUS_LINE_GAP, BONUS_LINE_TOO_LONG, UNWINNABLE_AWARD, INSTANT_RACE)}
# By where an award is stated: what it is called, and its keys where they differ from an award's.
_KINDS: dict[object, tuple[str, dict[object, str]]] = {
    "scoring": ("award", {}),
    "bonus_lines": ("bonus line", {"first": "awards"}),
    "districts": ("district", {"where": "cities"}),
}
_AT_SOME_COUNTS: dict[Check, Severity] = {BONUS_LINE_TOO_LONG: "warning", UNWINNABLE_AWARD: "note"}

# An award's obstacle, and the player counts at which it stands.
Standing = tuple[AwardInForce, Obstacle, list[int]]


def check(facts: MapFacts) -> Iterator[Fault]:
    by_award: dict[JsonPath, dict[object, Standing]] = {}
    for players in facts.rules:
        for award, obstacle in _obstacles(facts, players):
            found = by_award.setdefault(award.path, {})
            found.setdefault((obstacle.code, obstacle.at), (award, obstacle, []))[2].append(players)
    # Own awards that fail alike, as nine companies do on a map with no shares, are one finding.
    alike: dict[object, list[Standing]] = {}
    for path, found in by_award.items():
        for award, obstacle, counts in _worth_telling(facts, list(found.values())):
            is_general = award.is_own and not obstacle.at
            key = (obstacle if is_general else (path, obstacle)), tuple(counts)
            alike.setdefault(key, []).append((award, obstacle, counts))
    for group in alike.values():
        yield _fault(facts, *group[0], [award.name for award, *_ in group])


def _obstacles(facts: MapFacts, players: int) -> Iterator[tuple[AwardInForce, Obstacle]]:
    rules, costs = facts.rules[players], facts.costs[players]
    if not (rules.scoring or facts.map.bonus_lines or facts.map.districts):
        return
    networks = facts.network, facts.network_by(costs.trains_to_own)
    pairs = Pairs(facts.map, costs.trains_to_own)
    loose_ends = frozenset(end for route in facts.loose for end in route.places)
    for award in awards_in_force(facts.map, rules):
        if award.path[0] not in _KINDS or not _is_whole(award, facts):
            continue
        unsure = loose_ends.union(set(award.award.via or ()) - facts.cities.keys())
        scope = award.map, rules, award.award, award.picked
        prospect = Prospect(*scope, players, costs, *networks, pairs, unsure)
        found = list(award.count.obstacles(prospect))
        found += _general_obstacles(award, prospect, max(facts.rules) if award.is_own else players)
        first_of_each = {(each.code, each.at): each for each in reversed(found)}
        for obstacle in reversed(first_of_each.values()):
            # A track to a city that could be any may be just the one that is missing.
            if not facts.loose or obstacle.place or obstacle.code != UNWINNABLE_AWARD.code:
                yield award, obstacle


def _is_whole(award: AwardInForce, facts: MapFacts) -> bool:
    """An award that lacks something, or names what is not there, is reported as that."""
    own, rules = award.award, award.rules
    tags = {tag for city in facts.map.cities for tag in city.tags} if own.between else set()
    return (
        all(getattr(own, key) for key in award.count.needs)
        and set(own.between or ()) <= tags
        and {*own.counters, own.unless} - {None} <= rules.counters.keys()
        and bool(award.picked or not (own.where or award.count.picks == "cities"))
        and not (award.path[0] == "districts" and award.path in facts.doubtful)
    )


def _general_obstacles(award: AwardInForce, prospect: Prospect, seats: int) -> Iterator[Obstacle]:
    own, rules = award.award, award.rules
    if own.first and (start := award.count.at_start(award)) >= own.at_least:
        reason = (
            f", as they start with {start} and it takes {own.at_least}; "
            'raise "at_least", or pay "by_rank"'
        )
        yield Obstacle(reason, "all have won {} at set-up", ("first",), code=INSTANT_RACE.code)
    is_spent = any(own.unless in entry.pay for entry in rules.on_claim.values())
    if own.unless and rules.counters[own.unless].start and not is_spent:
        reason = f", as everyone starts with {shown(own.unless)} and keeps it"
        yield Obstacle(f'{reason}; change "unless"', at=("unless",))
    for place in range(seats, len(own.first or ()) if not prospect.unsure else 0):
        yield Obstacle.of_place(place, "there are not that many players")


def _worth_telling(facts: MapFacts, found: list[Standing]) -> Iterator[Standing]:
    """Where an award or a place is lost at every player count, so are the places after it."""
    if whole := [each for each in found if not each[1].place]:
        yield from whole
        return
    for each in sorted(found, key=lambda each: each[1].place):
        yield each
        if not facts.when(each[2]):
            return


def _fault(
    facts: MapFacts, award: AwardInForce, obstacle: Obstacle, counts: list[int], names: list[str]
) -> Fault:
    check, (noun, keys) = _CHECKS[obstacle.code], _KINDS[award.path[0]]
    title = f"the {noun}{'s' * (len(names) > 1)} {listed(map(shown, names), most=3)}"
    own = award.award
    if (
        not obstacle.at
        and max([own.each or 0, *(own.table or own.by_rank or own.first or ())]) <= 0
    ):
        obstacle = replace(obstacle, claim="nothing ever counts for {}")
    message = obstacle.claim.format(title) + facts.when(counts) + obstacle.reason
    severity = _AT_SOME_COUNTS.get(check) if facts.when(counts) else None
    path = (*award.path, *(keys.get(step, step) for step in obstacle.at))
    if award.in_rules:
        return check.in_rules(path, message, severity, players=counts[0])
    return check.at(path, message, severity)
