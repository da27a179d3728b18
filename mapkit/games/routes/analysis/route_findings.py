"""Findings about routes: regions behind one track, choke points, and routes that nobody needs."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import networkx as nx

from mapkit.documents.wording import counted, listed
from mapkit.games.routes.analysis.outcomes import Journey, Outcomes, Stretch
from mapkit.games.routes.model.pairs import Pairs
from mapkit.play.analysis import Advice, capped
from mapkit.play.statistics import rate

# A thing that happens in a smaller share of games is one that a group may never see.
SELDOM = 0.02
# The share of all tickets kept that one stretch must cost to count as a choke point.
_CHOKING = 0.01
# A route this many spaces longer than another way between its cities is no ticket's choice.
_DETOUR = 2
# What being cut off weighs for one city, two, three and more, before its harm in play is added.
_REGION_WEIGHTS = (0.1, 0.44, 0.48, 0.52)
_NAMES_SHOWN = 4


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
        if stretch.needed.above(0)
    ]
    regions: list[Region] = []
    for region in sorted(found, key=lambda region: -region.weight):
        contested = len(region.cities) > 1 and len(region.journeys) > 1
        harmful = region.journeys and region.gate.blocked.above(SELDOM, len(found))
        if (contested or harmful) and all(set(region.cities).isdisjoint(r.cities) for r in regions):
            regions.append(region)
    return regions


def _region_behind(outcomes: Outcomes, gate: Stretch) -> Region:
    graph, places = outcomes.network.graph, outcomes.network.places
    apart = nx.restricted_view(graph, [], [(gate.start, gate.end)])
    region = min((nx.node_connected_component(apart, c) for c in (gate.start, gate.end)), key=len)

    def crosses(journey: Journey) -> bool:
        starts = {city in region for city in places[journey.start]}
        ends = {city in region for end, _ in journey.ticket.goals for city in places[end]}
        return starts.isdisjoint(ends)

    cities = [city for city in graph if city in region]
    return Region(gate, cities, list(filter(crosses, outcomes.journeys)))


def _cut_off(outcomes: Outcomes, region: Region) -> Advice:
    gate, journeys = region.gate, region.journeys
    completed = rate(sum(j.times_completed for j in journeys), sum(j.times_kept for j in journeys))
    single = len(gate.tracks) == 1
    closed = "" if single else f", as one track closes the other with {outcomes.players} players"
    remedy = f"double {gate.name}" if single else "open doubles at this player count"
    names = listed((journey.name for journey in journeys), most=_NAMES_SHOWN)
    return Advice(
        "cut-off-region",
        region.weight,
        f"{gate.name} is the only way to {listed(region.cities, most=_NAMES_SHOWN)}, and shuts a "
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
    for stretch, failures in victims.items():
        lost = rate(failures.total(), kept)
        if lost.above(_CHOKING, len(outcomes.stretches)):
            names = listed((name for name, _ in failures.most_common()), most=_NAMES_SHOWN)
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
    on_lines = Pairs(outcomes.map).lines
    on_a_path = {stretch for journey in outcomes.journeys for stretch in journey.path}
    looked_at = len(outcomes.stretches)
    for stretch in outcomes.stretches:
        if outcomes.map.routes[stretch.tracks[0]].pair in on_lines or stretch in on_a_path:
            continue
        shortest = outcomes.network.distance(stretch.start, stretch.end) or stretch.length
        if stretch.length >= shortest + _DETOUR and stretch.needed.below(0.9, looked_at):
            yield _detour(outcomes, stretch, shortest)
        elif stretch.needed.below(SELDOM, looked_at) and not _serves_an_award(outcomes, stretch):
            yield _unneeded(outcomes, stretch)


def _serves_an_award(outcomes: Outcomes, stretch: Stretch) -> bool:
    """Whether players take it for a district or a marked city."""
    map, awards = outcomes.map, outcomes.rules.awards
    prized = {city.name for city in map.cities if city.marked and awards.marked_cities}
    prized |= {city for d in map.districts if awards.districts for city in d.cities}
    ends = {stretch.start, stretch.end}
    leads_nowhere = any(outcomes.network.graph.degree[city] == 1 for city in ends - prized)
    return bool(ends & prized) and not leads_nowhere and stretch.claimed.value > 5 * SELDOM


def _unneeded(outcomes: Outcomes, stretch: Stretch) -> Advice:
    needed, claimed = stretch.needed, stretch.claimed
    carries = f"a ticket in only {needed} of" if needed.value else "no ticket in any of"
    games = "games" if needed.value else counted(outcomes.games, "game")
    why = ", mostly just for its points" if claimed.value > 2 * needed.value else ""
    return Advice(
        "unneeded-route",
        0.1 + 0.33 * (1 - needed.value / SELDOM) ** 4 + 0.05 * (1 - claimed.value),
        f"Nobody needs {stretch.name}: it carries {carries} {games}.",
        f"It is on no ticket's shortest path, and is claimed in {claimed} of games "
        f"({claimed.interval()}){why}.",
        "Add a ticket that runs over it, shorten it, or remove it.",
        stretch.pointers,
    )


def _detour(outcomes: Outcomes, stretch: Stretch, shortest: int) -> Advice:
    via = listed((outcomes.network.path(stretch.start, stretch.end) or [])[1:-1], most=_NAMES_SHOWN)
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
