"""For each kind of finding, the edits that are worth playing, the most promising first."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice, zip_longest
from math import ceil
from typing import TypeVar

import networkx as nx

from mapkit.games.routes.analysis.map_findings import deck_hole
from mapkit.games.routes.analysis.outcomes import Journey, Stretch
from mapkit.games.routes.analysis.profile import commonest_length
from mapkit.games.routes.analysis.published import FIVE_BOARDS, published_range
from mapkit.games.routes.analysis.route_findings import cut_off_regions
from mapkit.games.routes.analysis.rule_outcomes import RuleOutcomes
from mapkit.games.routes.analysis.ticket_prices import TicketPrices
from mapkit.games.routes.design.improve import gauges, route_edits
from mapkit.games.routes.design.improve.edits import Edit, extra_cards
from mapkit.games.routes.design.improve.gauges import Gauge
from mapkit.games.routes.design.improve.new_routes import NewRoutes
from mapkit.games.routes.design.improve.route_edits import Ends
from mapkit.games.routes.design.improve.rule_edits import payout_times, rule_times, rule_to
from mapkit.games.routes.design.improve.ticket_edits import Swaps, reprice
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.play.analysis import Advice

# The code under which `improve` takes up a warning of `validate` on a ticket's points.
MISPRICED = "ticket-points"
# How many new routes into a cut-off region are weighed against each other.
_WAYS_IN = 12
T = TypeVar("T")


@dataclass(frozen=True)
class Remedy:
    """The first `size` of its edits that the map can take, one after another."""

    edits: Iterable[Edit]
    gauge: Gauge
    size: int = 1
    # Whether it removes the fault by its nature, so that games need only show no harm.
    is_cure: bool = False


def _in_turn(*sources: Iterable[T]) -> Iterator[T]:
    return (item for items in zip_longest(*sources) for item in items if item is not None)


def _each(edits: Iterable[Edit], gauge: Gauge, is_cure: bool = False) -> Iterator[Remedy]:
    return (Remedy([edit], gauge, is_cure=is_cure) for edit in edits)


def _ends(stretch: Stretch) -> Ends:
    return stretch.start, stretch.end


class Remedies:
    def __init__(
        self, loaded: LoadedRoutes, rules: RuleOutcomes, advice: Advice, seed: int
    ) -> None:
        self.loaded, self.rules, self.advice, self.seed = loaded, rules, advice, seed
        self.outcomes = outcomes = rules.outcomes
        pointers = set(advice.pointers)
        self.journeys = [j for j in outcomes.journeys if f"/tickets/{j.index}" in pointers]
        self.stretches = [s for s in outcomes.stretches if pointers.intersection(s.pointers)]

    def __iter__(self) -> Iterator[Remedy]:
        find = _BY_CODE.get(self.advice.code)
        return iter(find(self) if find else ())

    @cached_property
    def swaps(self) -> Swaps:
        return Swaps(self.loaded, self.outcomes, self.seed)

    @cached_property
    def new_routes(self) -> NewRoutes:
        return NewRoutes(self.loaded.map)

    def mispriced(self) -> Iterator[Remedy]:
        (journey,) = self.journeys
        usual = TicketPrices(self.outcomes.journeys).usual(journey)
        nearest = min(max(journey.points, journey.spaces), journey.cost)
        prices = dict.fromkeys([nearest, usual] if abs(usual - nearest) <= 1 else [usual, nearest])
        if usual < journey.points:
            goal = self.outcomes.line.at(usual)
            gauge = gauges.of_ticket(
                "its holder's win rate", journey, lambda j: j.holder_wins, goal
            )
        else:
            gauge = gauges.of_ticket("how often it is kept", journey, lambda j: j.kept, 1)
        return _each((reprice(journey, points) for points in prices), gauge, is_cure=True)

    def swaying(self) -> Iterator[Remedy]:
        (journey,) = self.journeys
        edge = self.outcomes.edge(journey).value
        price = journey.cost if edge > 0 else journey.spaces
        edits = [reprice(journey, price)] if (journey.points - price) * edge > 0 else []
        return _each(_in_turn(self.swaps.like(journey), edits), gauges.edge(self.journeys))

    def unwanted(self) -> Iterator[Remedy]:
        (journey,) = self.journeys
        edits = [reprice(journey, journey.cost)] if journey.points < journey.cost else []
        gauge = gauges.of_ticket("how often it is kept", journey, lambda j: j.kept, 0.3)
        return _each(chain(edits, self.swaps.like(journey)), gauge)

    def hard_ticket(self) -> Iterator[Remedy]:
        (journey,) = self.journeys
        easing = self._easing([journey.blocker]) if journey.blocker else self._shorter(journey.path)
        gauge = gauges.completion(self.journeys, self.outcomes.completion.value)
        return _each(_in_turn(easing, self.swaps.like(journey)), gauge)

    def region(self) -> Iterator[Remedy]:
        journeys, outcomes = self.journeys, self.outcomes
        is_weak = self.advice.code == "weak-region"
        failing = gauges.completion(journeys, outcomes.completion.value)
        fails = failing.read(self.rules).below(outcomes.completion.value - 0.1)
        gauge = failing if fails else gauges.edge(journeys)
        shared = _by_use(journeys)
        if is_weak:
            blockers = dict.fromkeys(j.blocker for j in journeys if j.blocker and fails)
            edits = self._easing(list(blockers) or shared[:2])
        else:
            edits = self._shorter(shared[:4])
        swaps = (swap for journey in journeys for swap in islice(self.swaps.like(journey), 2))
        return _in_turn(_each(edits, gauge), [Remedy(swaps, gauge, len(journeys))])

    def cut_off(self) -> Iterator[Remedy]:
        (gate,) = self.stretches
        region = next(r for r in cut_off_regions(self.outcomes) if r.gate is gate)
        name = f"the share of games in which {gate.name} shuts a player out"
        blocking = gauges.of_stretch(name, gate, lambda stretch: stretch.blocked, 0)
        graph = self.outcomes.network.graph
        found = self.new_routes.between(region.cities, set(graph).difference(region.cities))

        def bridges_left(way: tuple[Ends, int]) -> int:
            return len(list(nx.bridges(nx.Graph([*graph.edges, way[0]]))))

        ways_in = (
            route_edits.add(*way) for way in sorted(islice(found, _WAYS_IN), key=bridges_left)
        )
        yield from _each(ways_in, gauges.completion(region.journeys, 1), is_cure=True)
        yield from _each(self._doubled([gate]), blocking)

    def choke_point(self) -> Iterator[Remedy]:
        victims = [j for j in self.outcomes.journeys if j.blocker in self.stretches]
        return _each(self._easing(self.stretches), gauges.completion(victims, 1))

    def unneeded(self) -> Iterator[Remedy]:
        (stretch,), network = self.stretches, self.outcomes.network
        ends, shortest = _ends(stretch), network.distance(*_ends(stretch)) or stretch.length
        name = f"the share of games in which {stretch.name} carries a ticket"
        gauge = gauges.of_stretch(name, stretch, lambda stretch: stretch.needed, 0.15)
        stub = next((city for city in ends if network.graph.degree[city] == 1), None)
        lengths = [] if stub else dict.fromkeys([min(shortest, stretch.length - 1), shortest + 1])
        shorter = [
            route_edits.resize(ends, stretch.length, n) for n in lengths if n < stretch.length
        ]
        yield from _each(islice(_in_turn(shorter, self.swaps.over(stretch)), 2), gauge)
        yield Remedy([route_edits.drop(ends, stub)], gauges.ALL_COMPLETED, is_cure=True)

    def crowded(self) -> Iterator[Remedy]:
        stalls = self.advice.code == "games-stall"
        gauge = gauges.STALLS if stalls else gauges.ALL_COMPLETED
        busiest = sorted(self.outcomes.stretches, key=lambda stretch: -stretch.blocked.value)
        yield Remedy(self._doubled(busiest), gauge, size=3)
        yield from _each(self._easing(busiest[:3]), gauge)

    def too_easy(self) -> Iterator[Remedy]:
        low, _ = published_range("tickets_blocked", self.outcomes.players) or (1, 1)
        busiest = sorted(self.outcomes.stretches, key=lambda stretch: -stretch.needed.value)
        twins = (route_edits.drop_twin(_ends(s)) for s in busiest if not self._closes(s))
        yield Remedy(twins, gauges.blocking(low), size=5)
        idlest = (route_edits.drop(_ends(stretch)) for stretch in reversed(busiest))
        yield Remedy(idlest, gauges.blocking(low), size=max(len(busiest) // 10, 1))

    def even_lengths(self) -> Iterator[Remedy]:
        routes = self.loaded.map.routes
        length, share = commonest_length(self.loaded.map)
        alike = [_ends(stretch) for stretch in self.outcomes.stretches if stretch.length == length]
        alike.sort(key=self.new_routes.apart)
        near, far = alike[: len(alike) // 2], alike[: len(alike) // 2 : -1]
        edits = _in_turn(
            (route_edits.resize(ends, length, length - 1) for ends in near),
            (route_edits.resize(ends, length, length + 1) for ends in far),
        )
        excess = (share - FIVE_BOARDS["commonest_length_share"][1]) * len(routes)
        tracks_a_route = len(routes) / len(self.outcomes.stretches)
        yield Remedy(edits, gauges.COMMONEST_LENGTH, ceil(excess / tracks_a_route))

    def deck_hole(self) -> Iterator[Remedy]:
        low, high, middle = deck_hole(self.outcomes)
        journeys = self.outcomes.journeys
        lacking = ceil((FIVE_BOARDS["middle_tickets_share"][0] - middle) * len(journeys))
        if lacking > 0:
            top = max(journey.points for journey in journeys)
            yield Remedy(self.swaps.into(top // 3, 2 * top // 3 + 1), gauges.MIDDLE_THIRD, lacking)
        else:
            yield Remedy(self.swaps.into(low, high), gauges.WIDEST_GAP, (high - low) // 3)

    def uneven_seats(self) -> Iterator[Remedy]:
        tally, players = self.outcomes.tally, self.outcomes.players
        rates = {seat + 1: tally.win_rate(seat=seat).value for seat in range(players)}
        behind = [s for s in sorted(rates, key=rates.__getitem__) if rates[s] < tally.even_share]
        for seats, cards in dict.fromkeys([(1, 1), (len(behind), 1), (len(behind), 2), (1, 3)]):
            edits = [extra_cards(seat, players, cards) for seat in behind[:seats]]
            yield Remedy(edits, gauges.SEATS, seats)

    def hard_award(self) -> Iterator[Remedy]:
        name = "the share of games in which it is won"
        gauge = gauges.of_rule(name, self.advice.rule, lambda payer: payer.paid, 0.3)
        return _each(chain(self._asking(-1), self._paying(2, 4)), gauge)

    def easy_award(self) -> Iterator[Remedy]:
        rule = self.advice.rule or ""
        if any(award.places for award in self.rules.awards if award.payer.name == rule):
            gauge = gauges.of_rule("how often it is won", rule, lambda payer: payer.paid, 0.8)
        else:
            name = "how often it pays everyone the same"
            gauge = gauges.of_rule(name, rule, lambda payer: payer.even, 0.5)
        return _each(chain(self._asking(1), self._paying(0.5, 0.25)), gauge)

    def swamping(self) -> Iterator[Remedy]:
        name = "the lead that it gives, as a multiple of that from all other points,"
        gauge = gauges.of_rule(name, self.advice.rule, lambda payer: payer.sway, 0.5)
        sway = gauge.read(self.rules).value
        return _each(self._paying(0.5 / sway, 0.25 / sway), gauge)

    def _paying(self, *factors: float) -> Iterator[Edit]:
        loaded, players, rule = self.loaded, self.outcomes.players, self.advice.rule or ""
        award = next((a.in_force for a in self.rules.awards if a.payer.name == rule), None)
        for factor in factors:
            if award:
                yield payout_times(loaded, players, award, factor)
            else:
                yield rule_times(loaded, players, ("on_claim", rule, "points"), factor)

    def _asking(self, way: int) -> Iterator[Edit]:
        """An own award's `at_least`, moved up or down to about what players count."""
        for award in self.rules.awards_under(self.advice.rule or ""):
            old, path = award.in_force.award.at_least, (*award.in_force.path, "at_least")
            for new in dict.fromkeys(ceil(times * award.mean_count) for times in (1, 1.25)):
                if award.in_force.is_own and new > 0 and (new - old) * way > 0:
                    yield rule_to(self.loaded, self.outcomes.players, path, old, new)

    def _closes(self, stretch: Stretch) -> bool:
        ids = self.outcomes.tables.ids
        return ids.pair_closes[ids.track_pairs[stretch.tracks[0]]]

    def _doubled(self, stretches: Iterable[Stretch]) -> Iterator[Edit]:
        single = (s for s in stretches if len(s.tracks) == 1 and not self._closes(s))
        return (route_edits.double(_ends(stretch)) for stretch in single)

    def _added(self, ones: Iterable[str], others: Iterable[str]) -> Iterator[Edit]:
        return (route_edits.add(*way) for way in self.new_routes.between({*ones}, {*others}))

    def _shorter(self, stretches: Iterable[Stretch]) -> Iterator[Edit]:
        longest = sorted(stretches, key=lambda stretch: -stretch.length)
        return (route_edits.resize(_ends(s), s.length, s.length - 1) for s in longest)

    def _easing(self, stretches: list[Stretch]) -> Iterator[Edit]:
        """A second track, or else a way round."""
        graph = self.outcomes.network.graph
        sides = (
            ({s.start, *graph[s.start]} - {s.end}, {s.end, *graph[s.end]} - {s.start})
            for s in stretches
        )
        return chain(self._doubled(stretches), _in_turn(*(self._added(*side) for side in sides)))


def _by_use(journeys: list[Journey]) -> list[Stretch]:
    """The stretches of their paths, those that most of them share first."""
    paths = [stretch for journey in journeys for stretch in journey.path]
    return sorted(dict.fromkeys(paths), key=lambda stretch: -paths.count(stretch))


_BY_CODE: dict[str, Callable[[Remedies], Iterator[Remedy]]] = {
    **dict.fromkeys(("overpaid-ticket", "underpaid-ticket", MISPRICED), Remedies.mispriced),
    **dict.fromkeys(("gift-ticket", "trap-ticket"), Remedies.swaying),
    **dict.fromkeys(("weak-region", "strong-region"), Remedies.region),
    **dict.fromkeys(("hard-deck", "games-stall"), Remedies.crowded),
    **dict.fromkeys(("hard-award", "hard-bonus-line", "hard-district"), Remedies.hard_award),
    **dict.fromkeys(("easy-award", "easy-bonus-line"), Remedies.easy_award),
    "unwanted-ticket": Remedies.unwanted,
    "hard-ticket": Remedies.hard_ticket,
    "cut-off-region": Remedies.cut_off,
    "choke-point": Remedies.choke_point,
    "unneeded-route": Remedies.unneeded,
    "too-easy": Remedies.too_easy,
    "even-lengths": Remedies.even_lengths,
    "deck-hole": Remedies.deck_hole,
    "uneven-seats": Remedies.uneven_seats,
    "swamping-award": Remedies.swamping,
}
