"""Bonus lines, districts and marked cities: whether what they promise can be won."""

from collections.abc import Iterator
from itertools import pairwise

from mapkit.documents.findings.finding import Check, Fault, Severity
from mapkit.documents.wording import listed, shown
from mapkit.games.routes.checks.map_facts import NETWORK, MapFacts
from mapkit.games.routes.model.rules import RouteRules

BONUS_LINE_GAP = Check(
    "bonus-line-gap", "error", "A stretch of a bonus line has no route.", reads=NETWORK
)
BONUS_LINE_TOO_LONG = Check(
    "bonus-line-too-long",
    "error",
    "A bonus line is longer than a player's trains. A warning if only at some player counts.",
    reads=(*NETWORK, "rules/trains"),
    softens=True,
)
UNWINNABLE_AWARD = Check(
    "unwinnable-award",
    "warning",
    "Nobody can win a place on a bonus line, or a district. A note if only at some player counts.",
    reads=(*NETWORK, "rules/trains", "rules/doubles", "rules/players"),
)
UNSCORED_MARKING = Check(
    "unscored-marking",
    "note",
    "The map has districts or marked cities, and the rules no award for them.",
    reads=("rules/awards",),
)

_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")

# The tracks on each stretch of a line, by the stretch's name.
Stretches = dict[str, list[int]]


def check(facts: MapFacts) -> Iterator[Fault]:
    for index in range(len(facts.map.bonus_lines)):
        yield from _check_line(facts, index)
    if facts.counts_where(lambda rules, _: rules.awards.districts):
        for index in range(len(facts.map.districts)):
            yield from _check_district(facts, index)
    elif facts.map.districts:
        message = 'the districts score nothing; add "awards": {"districts": true} to the rules'
        yield UNSCORED_MARKING.at(("districts",), message)
    marked = [index for index, city in enumerate(facts.map.cities) if city.marked]
    if marked and not facts.counts_where(lambda rules, _: rules.awards.marked_cities is not None):
        message = 'marked cities score nothing; add "awards": {"marked_cities": 1} to the rules'
        yield UNSCORED_MARKING.at(("cities", marked[0], "marked"), message)


def _check_line(facts: MapFacts, index: int) -> Iterator[Fault]:
    line = facts.map.bonus_lines[index]
    loose_ends = {end for route in facts.loose for end in (route.start, route.end)}
    stretches: dict[frozenset[str], str] = {}
    for place, ends in enumerate(pairwise(line.via), start=1):
        pair = frozenset(ends)
        stretches.setdefault(pair, "-".join(ends))
        unsure = not pair <= facts.cities.keys() or pair & loose_ends
        if not unsure and (pair not in facts.parallel or len(pair) == 1):
            message = (
                f"the bonus line {shown(line.name)} has a gap: there is no route "
                f'{"-".join(ends)}; add one, or correct "via"'
            )
            yield BONUS_LINE_GAP.at(("bonus_lines", index, "via", place), message)
    if all(pair in facts.parallel for pair in stretches):
        tracks = {name: facts.parallel[pair] for pair, name in stretches.items()}
        yield from list(_check_length(facts, index, tracks)) or _check_awards(facts, index, tracks)


def _check_length(facts: MapFacts, index: int, stretches: Stretches) -> Iterator[Fault]:
    routes = facts.map.routes
    length = sum(min(routes[track].length for track in tracks) for tracks in stretches.values())
    if counts := facts.counts_where(lambda rules, _: rules.trains < length):
        message = (
            f"the bonus line {shown(facts.map.bonus_lines[index].name)} needs {length} trains, "
            f"but a player has only {facts.rules[counts[0]].trains}{facts.when(counts)}; "
            'shorten the line, or raise "trains"'
        )
        severity: Severity = "warning" if facts.when(counts) else "error"
        yield BONUS_LINE_TOO_LONG.at(("bonus_lines", index, "via"), message, severity)


def _check_awards(facts: MapFacts, index: int, stretches: Stretches) -> Iterator[Fault]:
    line = facts.map.bonus_lines[index]
    for place in range(1, len(line.awards)):
        narrow = [name for name, tracks in stretches.items() if len(tracks) <= place]
        few = [count for count in facts.rules if count <= place]
        closed = facts.counts_where(_doubles_close)
        counts = list(facts.rules) if narrow else sorted({*few, *closed})
        if not counts or (narrow and facts.loose):
            continue
        if narrow:
            has = "has" if len(narrow) == 1 else "have"
            room = "one track" if place == 1 else "too few tracks"
            reason = f"{listed(narrow, most=6)} {has} {room}; add tracks, or drop the award"
        elif closed:
            reason = 'doubles close; "doubles": {"open_on_bonus_lines": true} keeps these open'
        else:
            reason = "there are not that many players"
        message = (
            f"nobody can win {_PLACES[place]} place on the bonus line {shown(line.name)}"
            f"{facts.when(counts)}, as {reason}"
        )
        severity: Severity = "note" if facts.when(counts) else "warning"
        yield UNWINNABLE_AWARD.at(("bonus_lines", index, "awards", place), message, severity)
        if severity == "warning":
            return  # The later places fail for the same reason.


def _doubles_close(rules: RouteRules, players: int) -> bool:
    return players < rules.doubles.open_from and not rules.doubles.open_on_bonus_lines


def _check_district(facts: MapFacts, index: int) -> Iterator[Fault]:
    if facts.loose or ("districts", index) in facts.doubtful:
        return
    district = facts.map.districts[index]
    # Joining all the cities takes at least the path to the farthest, and a track for each.
    farthest = max(facts.network.distance(district.cities[0], end) or 0 for end in district.cities)
    least = max(farthest, len(set(district.cities)) - 1)
    if counts := facts.counts_where(lambda rules, _: rules.trains < least):
        message = (
            f"nobody can join the district {shown(district.name)}{facts.when(counts)}, as it "
            f"needs at least {least} trains; make it smaller"
        )
        severity: Severity = "note" if facts.when(counts) else "warning"
        yield UNWINNABLE_AWARD.at(("districts", index, "cities"), message, severity)
