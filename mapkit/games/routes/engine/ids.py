"""Gives every name in a map a number. Tracks, cities and tickets keep their order in the file."""

from collections.abc import Iterable

from mapkit.games.routes.engine.codes import ANY_COLOR, NOTHING, REJECTS
from mapkit.games.routes.model.costs import cost_of
from mapkit.games.routes.model.effects import HeadStart
from mapkit.games.routes.model.map import GRAY, RouteMap
from mapkit.games.routes.model.pairs import Pairs
from mapkit.games.routes.model.rules import Deal, RouteRules
from mapkit.games.routes.rules.awards import STANDARD_TIE_BREAKS, awards_in_force, sources_of
from mapkit.games.routes.rules.counters import counters_in_bag
from mapkit.games.routes.rules.on_claim import effects_by_track

LOCOMOTIVE = "locomotive"


def _grouped(count: int, members: Iterable[tuple[int, int]]) -> list[list[int]]:
    groups: list[list[int]] = [[] for _ in range(count)]
    for group, member in members:
        groups[group].append(member)
    return groups


class Ids:
    def __init__(self, map: RouteMap, rules: RouteRules, players: int) -> None:
        self.map, self.rules, self.players = map, rules, players
        self.card_names = [*rules.cards.colors, LOCOMOTIVE]
        self.places = {name: number for number, name in enumerate(map.places())}
        self.costs = [cost_of(route, rules) for route in map.routes]
        self.track_colors = [
            ANY_COLOR if route.color == GRAY else self.card_names.index(route.color)
            for route in map.routes
        ]
        self._number_nodes()
        self._number_pairs()
        self._number_tickets()
        self._number_rules()

    def deal(self, deal: Deal) -> tuple[list[int], int, int]:
        return (
            [deal.deal.get(deck, 0) for deck in self.decks],
            deal.keep,
            REJECTS.index(deal.rejects),
        )

    def _number_nodes(self) -> None:
        dead_ends, cities = self.map.dead_ends(), len(self.map.cities)
        self.node_cities = list(range(cities))

        def node_at(city: str) -> int:
            if city not in dead_ends:
                return self.places[city]
            self.node_cities.append(self.places[city])
            return len(self.node_cities) - 1

        self.track_nodes = [(node_at(route.start), node_at(route.end)) for route in self.map.routes]
        ends = [(node, track) for track, nodes in enumerate(self.track_nodes) for node in nodes]
        self.node_tracks = _grouped(len(self.node_cities), ends)
        self.city_tracks = _grouped(cities, ((self.node_cities[n], track) for n, track in ends))
        city_nodes = _grouped(cities, ((city, node) for node, city in enumerate(self.node_cities)))
        self.place_nodes = [
            [node for city in members for node in city_nodes[self.places[city]]]
            for members in self.map.places().values()
        ]

    def _number_pairs(self) -> None:
        pairs = Pairs(self.map)
        numbers = {pair: number for number, pair in enumerate(pairs.tracks)}
        self.track_pairs = [numbers[route.pair] for route in self.map.routes]
        self.pair_tracks = list(pairs.tracks.values())
        self.pair_closes = [
            self.rules.doubles.close(self.players, p in pairs.lines) for p in numbers
        ]

    def _number_tickets(self) -> None:
        tickets, rules = self.map.tickets, self.rules
        self.decks = rules.tickets.decks
        self.ticket_names = [f"ticket {number}" for number in range(1, len(tickets) + 1)]
        self.ticket_decks = [self.decks.index(ticket.deck) for ticket in tickets]
        self.ticket_origins = [self.places.get(ticket.start or "", 0) for ticket in tickets]
        self.ticket_goals = [
            [(self.places[end], points) for end, points in sorted(t.goals, key=lambda g: -g[1])]
            for t in tickets
        ]
        self.ticket_stops = [[self.places[stop] for stop in ticket.via] for ticket in tickets]

    def _number_rules(self) -> None:
        map, rules = self.map, self.rules
        self.counter_names = list(rules.counters)
        self.bag_size = sum(rules.counters[name].stock or 0 for name in counters_in_bag(map, rules))
        self.effects = effects_by_track(map, rules)
        self.awards = awards_in_force(map, rules)
        self.sources = sources_of(self.awards, rules)
        self.head_starts = [
            rules.seats.get(str(seat + 1), HeadStart()) for seat in range(self.players)
        ]
        # For each tie-break that can decide anything: its award, and whether points are compared.
        self.tie_breaks = [
            [award, by_points]
            for source, by_points in (
                STANDARD_TIE_BREAKS.get(n, (n, False)) for n in rules.tie_breaks
            )
            for award in self.awards_under(source)
        ]

    def awards_under(self, source: str) -> list[int]:
        return [number for number, award in enumerate(self.awards) if award.source == source]

    def counter_number(self, name: str | None) -> int:
        return NOTHING if name is None else self.counter_names.index(name)

    def counter_bits(self, names: Iterable[str | None]) -> int:
        return sum({1 << self.counter_number(name) for name in names if name is not None})
