"""Counts that are 1 when a player has built something whole, and otherwise 0."""

from collections.abc import Iterator
from itertools import pairwise

from mapkit.documents.findings.finding import JsonPath
from mapkit.documents.wording import listed
from mapkit.games.routes.model.map import BonusLine
from mapkit.games.routes.model.names import way_name
from mapkit.games.routes.model.pairs import Pairs
from mapkit.games.routes.rules.count import Count, Lowered, Obstacle, Prospect, Scope

_ONCE = 'this count is 1 or 0; lower "at_least", or start the table with its prize'
_SHARED = "it needs a track that is shared, and that counts for nobody"


def _link(scope: Scope) -> Lowered:
    cities, tags = list(enumerate(scope.map.cities)), scope.award.between or ()
    return Lowered(groups=[[n for n, city in cities if tag in city.tags] for tag in tags])


def _group(scope: Scope) -> Lowered:
    return Lowered(groups=[[city] for city in scope.picked])


def _line(scope: Scope) -> Lowered:
    pairs = {pair: number for number, pair in enumerate(Pairs(scope.map).tracks)}
    stretches = list(dict.fromkeys(map(frozenset, pairwise(scope.award.via or ()))))
    if not stretches or any(stretch not in pairs for stretch in stretches):
        return Lowered()
    return Lowered(groups=[[pairs[stretch] for stretch in stretches]])


def _unjoined(prospect: Prospect, goal: Lowered, at: JsonPath, advice: str) -> Iterator[Obstacle]:
    groups = [[prospect.map.cities[city].name for city in group] for group in goal.groups]
    trains, reason = prospect.own_network.distance_to_join(groups), None
    if trains is not None:
        # Where the search was too large, each lone city but the first still takes a track.
        least = max(trains[0], len({group[0] for group in groups if len(group) == 1}) - 1)
        if least > prospect.rules.trains:
            reason = f"it needs at least {least} trains; {advice}"
    elif prospect.network.distance_to_join(groups):
        reason = _SHARED
    elif prospect.network.in_one_piece(groups):  # A map in pieces is reported as that.
        reason = "a dead end splits it; add a route, or drop a city"
    if reason:
        yield Obstacle(f", as {reason}", "nobody can join {}", at)
    yield from prospect.at_most(1, _ONCE)


def _link_obstacles(prospect: Prospect) -> Iterator[Obstacle]:
    return _unjoined(prospect, _link(prospect), ("between",), "tag cities that lie nearer")


def _group_obstacles(prospect: Prospect) -> Iterator[Obstacle]:
    return _unjoined(prospect, _group(prospect), ("where",), "make it smaller")


def _line_obstacles(prospect: Prospect) -> Iterator[Obstacle]:
    line, pairs = BonusLine.model_construct(via=prospect.award.via), prospect.own_pairs
    for place, ends in enumerate(pairwise(line.via), start=1):
        if prospect.unsure.isdisjoint(ends) and not prospect.network.graph.has_edge(*ends):
            reason = f': there is no route {way_name(*ends)}; add one, or correct "via"'
            yield Obstacle(reason, "{} has a gap", ("via", place), code="bonus-line-gap")
    if not line.stretches.keys() <= pairs.tracks.keys():
        return
    length, trains = pairs.line_length(line), prospect.rules.trains
    if not all(map(pairs.lengths, line.stretches)):
        yield Obstacle(f", as {_SHARED}", at=("via",))
    elif length > trains:
        claim = f"{{}} needs {length} trains, but a player has only {trains}"
        advice = '; shorten the line, or raise "trains"'
        yield Obstacle(advice, claim, ("via",), code="bonus-line-too-long")
    else:
        yield from prospect.at_most(1, _ONCE)
        yield from _crowded_places(prospect, line)


def _crowded_places(prospect: Prospect, line: BonusLine) -> Iterator[Obstacle]:
    pairs, rules, players = prospect.own_pairs, prospect.rules, prospect.players
    for place in range(pairs.most_finishers(line, rules, players), len(prospect.award.first or ())):
        narrow = [
            name for pair, name in line.stretches.items() if len(pairs.lengths(pair)) <= place
        ]
        if narrow and not prospect.unsure:
            has = "has" if len(narrow) == 1 else "have"
            room = "one track" if place == 1 else "too few tracks"
            reason = f"{listed(narrow, most=6)} {has} {room}; add tracks, or drop the award"
            yield Obstacle.of_place(place, reason)
        elif not narrow and any(pairs.closes(pair, rules, players) for pair in line.stretches):
            remedy = '"doubles": {"open_on_bonus_lines": true} keeps these open'
            if not line.stretches.keys() <= pairs.lines.keys():
                remedy = 'lower "open_from" under "doubles"'
            yield Obstacle.of_place(place, f"doubles close; {remedy}")


LINK = Count("link", "joined", _link, needs=("between",), obstacles=_link_obstacles)
GROUP = Count("group", "joined", _group, "cities", obstacles=_group_obstacles)
LINE = Count("line", "owned", _line, needs=("via",), obstacles=_line_obstacles)
