"""Gives every name in a map a number. Tracks, cities and tickets keep their order in the file."""

from collections.abc import Iterable

from mapkit.games.routes.engine.codes import ANY_COLOR
from mapkit.games.routes.model.costs import cost_of
from mapkit.games.routes.model.map import GRAY, RouteMap
from mapkit.games.routes.model.pairs import Pairs
from mapkit.games.routes.model.rules import Deal, RouteRules

LOCOMOTIVE = "locomotive"


def _grouped(count: int, members: Iterable[tuple[int, int]]) -> list[list[int]]:
    groups: list[list[int]] = [[] for _ in range(count)]
    for group, member in members:
        groups[group].append(member)
    return groups


def _running_table(points: list[int], most: int, last_is_each: bool = False) -> list[int]:
    """The score for holding 0 to `most` of something, from a table whose last entry holds on."""
    last = len(points)
    return [0] + [
        points[min(held, last) - 1] * (held if last_is_each and held >= last else 1)
        for held in range(1, most + 1)
    ]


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
        self.district_cities = [[self.places[c] for c in d.cities] for d in map.districts]
        self._number_nodes()
        self._number_pairs()
        self._number_tickets()

    def deal(self, deal: Deal) -> tuple[list[int], int, bool]:
        return [deal.deal.get(deck, 0) for deck in self.decks], deal.keep, deal.rejects == "under"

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
        self.line_pairs = [[numbers[p] for p in line.stretches] for line in self.map.bonus_lines]
        self.pair_lines = [pairs.lines.get(pair, []) for pair in numbers]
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
        self.grand_tour_points = _running_table(rules.awards.grand_tours or [0], len(tickets))
        problems = rules.problem_tickets
        self.problem_points = (
            _running_table(problems.points, len(tickets), problems.last_is_each)
            if problems
            else _running_table([0], len(tickets))
        )
