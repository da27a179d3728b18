"""Findings about routes: regions behind one track, choke points, and routes that nobody needs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

import networkx as nx

from mapkit.documents.wording import counted, listed
from mapkit.games.routes.analysis.outcomes import Journey, Outcomes, Stretch
from mapkit.games.routes.analysis.rule_counts import entry_tracks
from mapkit.play.analysis import Advice, capped
from mapkit.play.statistics import rate

# A thing that happens in a smaller share of games is one that a group may never see.
SELDOM = 0.02
# The share of all tickets kept that one stretch must cost to count as a choke point.
_CHOKING = 0.01
# On a map with more, the whole deck is hard, and that is one finding.
_MOST_CHOKE_POINTS = 5
# A route this many spaces longer than another way between its cities is no ticket's choice.
_DETOUR = 2
# What being cut off weighs for one city, two, three and more, before its harm in play is added.
_REGION_WEIGHTS = (0.1, 0.44, 0.48, 0.52)
NAMES_SHOWN = 4


@dataclass(frozen=True)
class Region:
    """Cities that one track alone leads to, and the tickets that have no other way."""

    gate: Stretch
    cities: list[str]
    journeys: list[Journey]

    @property
    def weight(self) -> float:
        size = _REGION_WEIGHTS[: len(self.cities)][-1] + 0.04 * min(len(self.journeys) - 1, 3)
        return size + (1 - size) * self.gate.blocked.value


def findings(outcomes: Outcomes, regions: list[Region]) -> Iterator[Advice]:
    for region in regions:
        yield _cut_off(outcomes, region)
    yield from _choke_points(outcomes, explained_by(regions))
    if outcomes.completion.above(0.5):
        yield from _unneeded_routes(outcomes)


def explained_by(regions: list[Region]) -> set[Journey]:
    return {journey for region in regions for journey in region.journeys}


def cut_off_regions(outcomes: Outcomes) -> list[Region]:
    """Where one region lies behind another, only the one that does the most harm.

    A lone city at the end of a line is common, and counts only where players do get shut out.
    """
    closes = outcomes.tables.ids.pair_closes
    bridges = set(map(frozenset, nx.bridges(outcomes.network.graph)))
    found = [
        _region_behind(outcomes, stretch)
        for stretch, closing in zip(outcomes.stretches, closes, strict=True)
        if {stretch.start, stretch.end} in bridges and (len(stretch.tracks) == 1 or closing)
        # A shared track is shut to nobody.
        if stretch.needed.above(0) and not _is_shared(outcomes, stretch)
    ]
    regions: list[Region] = []
    for region in sorted(found, key=lambda region: -region.weight):
        contested = len(region.cities) > 1 and len(region.journeys) > 1
        harmful = region.journeys and region.gate.blocked.above(SELDOM, len(found))
        if (contested or harmful) and all(set(region.cities).isdisjoint(r.cities) for r in regions):
            regions.append(region)
    return regions


def _is_shared(outcomes: Outcomes, stretch: Stretch) -> bool:
    shared = sum(outcomes.counts["track_shared"][track] for track in stretch.tracks)
    return shared > 0.9 * stretch.claimed.value * outcomes.games


def _region_behind(outcomes: Outcomes, gate: Stretch) -> Region:
    graph, places = outcomes.network.graph, outcomes.network.places
    apart = nx.restricted_view(graph, [], [(gate.start, gate.end)])
    region = min((nx.node_connected_component(apart, c) for c in (gate.start, gate.end)), key=len)

    def crosses(journey: Journey) -> bool:
        ticket = journey.ticket
        stops = [
            [ticket.start or ""],
            *([stop] for stop in ticket.via),
            [e for e, _ in ticket.goals],
        ]
        sides = ({city in region for place in stop for city in places[place]} for stop in stops)
        return not set.intersection(*sides)

    cities = [city for city in graph if city in region]
    return Region(gate, cities, list(filter(crosses, outcomes.journeys)))


def _cut_off(outcomes: Outcomes, region: Region) -> Advice:
    gate, journeys = region.gate, region.journeys
    completed = rate(sum(j.times_completed for j in journeys), sum(j.times_kept for j in journeys))
    single = len(gate.tracks) == 1
    closed = "" if single else f", as one track closes the other with {outcomes.players} players"
    remedy = f"double {gate.name}" if single else "open doubles at this player count"
    names = listed((journey.name for journey in journeys), most=NAMES_SHOWN)
    return Advice(
        "cut-off-region",
        region.weight,
        f"{gate.name} is the only way to {listed(region.cities, most=NAMES_SHOWN)}, and shuts a "
        f"player out in {gate.blocked} of games.",
        f"The 95% interval is {gate.blocked.interval()}. Only one player can own it{closed}. The "
        f"tickets that need it ({names}) are completed {completed} of the time, against "
        f"{outcomes.completion} for all tickets.",
        f"Add a second way in, or {remedy}.",
        gate.pointers,
    )


def _choke_points(outcomes: Outcomes, explained: set[Journey]) -> Iterator[Advice]:
    """Each ticket's failures count against its worst stretch alone, so none counts twice."""
    kept = sum(journey.times_kept for journey in outcomes.journeys)
    victims: dict[Stretch, Counter[str]] = defaultdict(Counter)
    for journey in outcomes.journeys:
        if journey not in explained and (stretch := journey.blocker):
            victims[stretch][journey.name] += journey.blockers[stretch]
    worst = sorted(victims.items(), key=lambda item: -item[1].total())
    for stretch, failures in worst[:_MOST_CHOKE_POINTS]:
        lost = rate(failures.total(), kept)
        if lost.above(_CHOKING, len(outcomes.stretches)):
            names = listed((name for name, _ in failures.most_common()), most=NAMES_SHOWN)
            yield Advice(
                "choke-point",
                capped(8 * lost.value, 0.45),
                f"{stretch.name} is a choke point: {lost} of all tickets kept fail with it shut.",
                f"The 95% interval is {lost.interval()}. It is in someone's way in "
                f"{stretch.blocked} of games, and is what most often blocks {names}.",
                "Add a track beside it, or a route that goes round it.",
                stretch.pointers,
            )


def _unneeded_routes(outcomes: Outcomes) -> Iterator[Advice]:
    """Spare trains go on any long route, so claims alone would hide one that leads nowhere."""
    rewarded = _rewarded_tracks(outcomes)
    on_a_path = {stretch for journey in outcomes.journeys for stretch in journey.path}
    looked_at = len(outcomes.stretches)
    for stretch in outcomes.stretches:
        serves_a_rule = not rewarded.isdisjoint(stretch.tracks) and stretch.claimed.value > SELDOM
        if serves_a_rule or stretch in on_a_path:
            continue
        shortest = outcomes.network.distance(stretch.start, stretch.end) or stretch.length
        if _excess(outcomes, stretch) >= _DETOUR and stretch.needed.below(0.9, looked_at):
            yield _detour(outcomes, stretch, shortest)
        elif stretch.needed.below(SELDOM, looked_at):
            yield _unneeded(outcomes, stretch)


def _excess(outcomes: Outcomes, stretch: Stretch) -> int:
    """How much longer it is than the way round, unless extra costs there make up for that."""
    ends = stretch.start, stretch.end
    return min(
        network.graph.edges[ends]["length"] - (network.distance(*ends) or 0)
        if ends[0] != ends[1]
        else 0
        for network in (outcomes.network, outcomes.priced)
    )


def _rewarded_tracks(outcomes: Outcomes) -> set[int]:
    """The tracks that a rule singles out, which players can need without any ticket."""
    map, ids = outcomes.map, outcomes.tables.ids
    cities = {city.name for city in map.cities if city.tokens}
    groups = [[track for track, route in enumerate(map.routes) if route.offers]]
    for name, tracks in zip(outcomes.rules.on_claim, entry_tracks(outcomes.tables), strict=True):
        entry = outcomes.rules.on_claim[name]
        groups += [tracks] if entry.where and (entry.points or entry.gain or entry.draw) else []
    for award in (award for award in ids.awards if award.pays):
        stretches = {frozenset(ends) for ends in pairwise(award.award.via or ())}
        groups.append([t for t, route in enumerate(map.routes) if route.pair in stretches])
        tags = set(award.award.between or ())
        cities.update(city.name for city in map.cities if not tags.isdisjoint(city.tags))
        if award.count.picks == "routes" and award.award.where:
            groups.append(list(award.picked))
        elif award.count.picks == "cities" and len(award.picked) < len(map.cities):
            cities.update(map.cities[city].name for city in award.picked)
    groups.append(
        [
            track
            for track, route in enumerate(map.routes)
            if route.pair & cities and not _leads_nowhere(outcomes, route.pair - cities)
        ]
    )
    return {track for group in groups for track in group}


def _leads_nowhere(outcomes: Outcomes, cities: Iterable[str]) -> bool:
    return any(outcomes.network.graph.degree[city] == 1 for city in cities)


def _unneeded(outcomes: Outcomes, stretch: Stretch) -> Advice:
    needed, claimed = stretch.needed, stretch.claimed
    carries = f"a ticket in only {needed} of" if needed.value else "no ticket in any of"
    games = "games" if needed.value else counted(outcomes.games, "game")
    why = ", mostly just for its points" if claimed.value > 2 * needed.value else ""
    # Published boards have idle routes too, but no city that nobody needs.
    named = {place for journey in outcomes.journeys for place in journey.ticket.places}
    is_stub = any(
        all(s.needed.value < SELDOM for s in outcomes.stretches if city in (s.start, s.end))
        for city in (stretch.start, stretch.end)
        if city not in named
    )
    weight = 0.1 + 0.33 * (1 - needed.value / SELDOM) ** 4 + 0.05 * (1 - claimed.value)
    return Advice(
        "unneeded-route",
        weight if is_stub else weight / 2,
        f"Nobody needs {stretch.name}: it carries {carries} {games}.",
        f"It is on no ticket's shortest path, and is claimed in {claimed} of games "
        f"({claimed.interval()}){why}.",
        "Add a ticket that runs over it, shorten it, or remove it.",
        stretch.pointers,
    )


def _detour(outcomes: Outcomes, stretch: Stretch, shortest: int) -> Advice:
    via = listed((outcomes.network.path(stretch.start, stretch.end) or [])[1:-1], most=NAMES_SHOWN)
    claimed = stretch.claimed
    return Advice(
        "unneeded-route",
        0.3 + 0.25 * (1 - shortest / stretch.length),
        f"No ticket needs {stretch.name}: it is {stretch.length} spaces long, where {shortest} "
        f"join the same cities by way of {via}.",
        f"It is claimed in {claimed} of games ({claimed.interval()}), for its points or when the "
        f"short way is shut, and carries a ticket in {stretch.needed}.",
        f"Shorten it to {shortest + 1} spaces or fewer, or remove it.",
        stretch.pointers,
    )
