"""Bonus lines, districts and marked cities: whether what they promise can be won."""

from collections.abc import Iterator
from itertools import pairwise

from mapkit.documents.findings.finding import Check, Fault, Severity
from mapkit.documents.wording import listed, shown
from mapkit.games.routes.checks.map_facts import NETWORK, MapFacts
from mapkit.games.routes.model.names import way_name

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
    reads=(*NETWORK, "cities/dead_end", "rules/trains", "rules/doubles", "rules/players"),
)
UNSCORED_MARKING = Check(
    "unscored-marking",
    "note",
    "The map has districts or marked cities, and the rules no award for them.",
    reads=("rules/awards",),
)

_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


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
    for place, ends in enumerate(pairwise(line.via), start=1):
        pair = frozenset(ends)
        unsure = not pair <= facts.cities.keys() or pair & loose_ends
        if not unsure and (pair not in facts.pairs.tracks or len(pair) == 1):
            message = (
                f"the bonus line {shown(line.name)} has a gap: there is no route "
                f'{way_name(*ends)}; add one, or correct "via"'
            )
            yield BONUS_LINE_GAP.at(("bonus_lines", index, "via", place), message)
    if all(pair in facts.pairs.tracks for pair in line.stretches):
        yield from list(_check_length(facts, index)) or _check_awards(facts, index)


def _check_length(facts: MapFacts, index: int) -> Iterator[Fault]:
    length = facts.pairs.line_length(facts.map.bonus_lines[index])
    if counts := facts.counts_where(lambda rules, _: rules.trains < length):
        message = (
            f"the bonus line {shown(facts.map.bonus_lines[index].name)} needs {length} trains, "
            f"but a player has only {facts.rules[counts[0]].trains}{facts.when(counts)}; "
            'shorten the line, or raise "trains"'
        )
        severity: Severity = "warning" if facts.when(counts) else "error"
        yield BONUS_LINE_TOO_LONG.at(("bonus_lines", index, "via"), message, severity)


def _check_awards(facts: MapFacts, index: int) -> Iterator[Fault]:
    line, pairs = facts.map.bonus_lines[index], facts.pairs
    finishers = {n: pairs.most_finishers(line, rules, n) for n, rules in facts.rules.items()}
    for place in range(1, len(line.awards)):
        narrow = [name for pair, name in line.stretches.items() if len(pairs.tracks[pair]) <= place]
        counts = [count for count, most in finishers.items() if most <= place]
        if not counts or (narrow and facts.loose):
            continue
        if narrow:
            has = "has" if len(narrow) == 1 else "have"
            room = "one track" if place == 1 else "too few tracks"
            reason = f"{listed(narrow, most=6)} {has} {room}; add tracks, or drop the award"
        elif facts.counts_where(lambda rules, n: rules.doubles.close(n, on_bonus_line=True)):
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


def _check_district(facts: MapFacts, index: int) -> Iterator[Fault]:
    if facts.loose or ("districts", index) in facts.doubtful:
        return
    district = facts.map.districts[index]
    # Joining all the cities takes at least the path to the farthest, and a track for each.
    farthest = max(facts.network.distance(district.cities[0], end) or 0 for end in district.cities)
    least = max(farthest, len(set(district.cities)) - 1)
    counts = facts.counts_where(lambda rules, _: rules.trains < least)
    reason = f"it needs at least {least} trains; make it smaller"
    # A map in pieces is reported as that.
    in_one_piece = len({facts.piece_of[city] for city in district.cities}) == 1
    if in_one_piece and not facts.network.distance_to_join([[c] for c in district.cities]):
        counts, reason = list(facts.rules), "a dead end splits it; add a route, or drop a city"
    if counts:
        name = shown(district.name)
        message = f"nobody can join the district {name}{facts.when(counts)}, as {reason}"
        severity: Severity = "note" if facts.when(counts) else "warning"
        yield UNWINNABLE_AWARD.at(("districts", index, "cities"), message, severity)
