# cython: boundscheck=False
"""A map and its rules as flat tables of integers, fixed for the whole game.

Paths run between nodes. A city is one node, except a dead end: each track there gets a node of
its own, so that no search ever needs to ask whether it may pass through.
"""

from mapkit.documents.limits import ROUTE_CARDS
from mapkit.games.routes.engine.award_table import AwardTable
from mapkit.games.routes.engine.codes import ALL_STOCKS, EXTRA_CARDS, EXTRA_TRAINS, NOTHING, SHARES
from mapkit.games.routes.engine.effect_tables import Counters, Effects
from mapkit.games.routes.engine.groups import Groups, table_of
from mapkit.games.routes.engine.ids import Ids
from mapkit.games.routes.rules.awards import SEATS


def substitutes_for(
    length: int, required: int, for_locomotive: int, for_card: int, cards: int, locomotives: int
) -> int:
    """How many cards of any kind make up a short payment; -1 where none can."""
    short_locomotives = max(0, required - locomotives)
    short_cards = length - cards - locomotives - short_locomotives
    if short_locomotives and not for_locomotive:
        return -1
    if short_cards < 0 or (short_cards and not for_card):
        return -1
    return short_locomotives * for_locomotive + short_cards * for_card


class Tracks:
    def __init__(self, ids: Ids) -> None:
        routes, costs = ids.map.routes, ids.costs
        self.count = len(routes)
        self.length = table_of([route.length for route in routes])
        self.points = table_of([ids.rules.route_points.get(str(r.length), 0) for r in routes])
        self.color = table_of(ids.track_colors)
        self.locomotives = table_of([route.locomotives for route in routes])
        self.wild = table_of([cost.wild for cost in costs])
        self.for_locomotive = table_of([cost.for_locomotive for cost in costs])
        self.for_card = table_of([cost.for_card for cost in costs])
        self.reveal = table_of([cost.reveal for cost in costs])
        self.locomotives_raise = table_of([cost.revealed_locomotives_count for cost in costs])
        self.first = table_of([ends[0] for ends in ids.track_nodes])
        self.second = table_of([ends[1] for ends in ids.track_nodes])
        self.pair = table_of(ids.track_pairs)
        self.of_pair = Groups(ids.pair_tracks)
        self.pair_closes = table_of(ids.pair_closes)
        self.at_node = Groups(ids.node_tracks)
        ends = [(sum(ids.track_nodes[t]), n) for n, own in enumerate(ids.node_tracks) for t in own]
        # Beside the items of `at_node`: the node at each track's other end.
        self.far_ends = table_of([both - node for both, node in ends])
        self.at_city = Groups(ids.city_tracks)


class Places:
    """Cities and then countries. A city's number is also its place's."""

    def __init__(self, ids: Ids) -> None:
        self.cities = len(ids.map.cities)
        self.node_count = len(ids.node_cities)
        self.city_of_node = table_of(ids.node_cities)
        self.nodes = Groups(ids.place_nodes)


class Journeys:
    """The tickets. Each has goals, the best first; a problem ticket has none."""

    def __init__(self, ids: Ids) -> None:
        self.count = len(ids.map.tickets)
        self.deck = table_of(ids.ticket_decks)
        self.origin = table_of(ids.ticket_origins)
        self.goals = Groups([[place for place, _ in goals] for goals in ids.ticket_goals])
        self.stops = Groups(ids.ticket_stops)
        self.goal_points = table_of([points for goals in ids.ticket_goals for _, points in goals])
        self.penalty = table_of([ticket.loss for ticket in ids.map.tickets])

    def score(self, ticket: int, goal: int) -> int:
        """What a ticket wins or loses, given the best goal that was reached, or NOTHING."""
        return -self.penalty[ticket] if goal == NOTHING else self.goal_points[goal]

    def is_problem(self, ticket: int) -> bool:
        return self.goals.start[ticket] == self.goals.start[ticket + 1]


class Deal:
    def __init__(self, counts: list[int], keep: int, rejects: int) -> None:
        self.from_deck = table_of(counts)
        self.size = sum(counts)
        self.keep = keep
        self.rejects = rejects


class Tables:
    """Cards are numbered by colour, with the locomotive last."""

    def __init__(self, ids: Ids) -> None:
        rules = ids.rules
        self.ids = ids
        self.players = ids.players
        self.trains = rules.trains
        self.colors = len(rules.cards.colors)
        self.locomotive = self.colors
        self.card_counts = table_of([*rules.cards.colors.values(), rules.cards.locomotives])
        self.card_total = rules.card_count
        self.starting_hand = rules.cards.hand
        self.cards_a_turn = rules.cards.draw
        self.row_size = rules.face_up.size
        self.locomotive_takes_turn = rules.face_up.locomotive_takes_turn
        self.redeal_at = rules.face_up.redeal_at or 0
        self.most_redeals = rules.face_up.most_redeals
        self.stations = rules.station_count
        self.station_costs = table_of(rules.stations.costs if rules.stations else [])
        self.wild_on_stations = rules.locomotives.wild_on_stations
        self.last_trains = rules.ending.trains
        self.idle_turns = rules.ending.idle_rounds * ids.players
        self.decks = len(ids.decks)
        self.setup_deal = Deal(*ids.deal(rules.tickets.setup))
        self.later_deal = Deal(*ids.deal(rules.tickets.draw))
        self.tracks = Tracks(ids)
        self.places = Places(ids)
        self.journeys = Journeys(ids)
        self._add_rules(ids)

    def _add_rules(self, ids: Ids) -> None:
        self.sources = len(ids.sources)
        self.awards = [AwardTable(ids, number) for number in range(len(ids.awards))]
        self.ordered_awards = [award for award in self.awards if award.has_order]
        self.tie_breaks = Groups(ids.tie_breaks)
        self.counters, self.effects = Counters(ids), Effects(ids)
        self.has_effects = self.effects.are_any or self.counters.count > 0
        self.seat_cards = table_of([seat.cards for seat in ids.head_starts])
        points = [0] * (self.sources * self.players)
        for player, seat in enumerate(ids.head_starts if SEATS in ids.sources else []):
            points[ids.sources.index(SEATS) * self.players + player] = seat.points
        self.starting_points = table_of(points)
        tracks = range(self.tracks.count)
        self.cards_due = table_of([self.cards_while(track, ALL_STOCKS) for track in tracks])
        self.trains_due = table_of([self.trains_while(track, ALL_STOCKS) for track in tracks])

    def cards_while(self, track: int, lasting: int) -> int:
        """The cards that a track takes while some stocks last, which are given as bits."""
        extra = self.effects.total(track, EXTRA_CARDS, NOTHING, lasting)
        return min(self.tracks.length[track] + extra, ROUTE_CARDS)

    def trains_while(self, track: int, lasting: int) -> int:
        laid = 0 if self.is_shared_while(track, lasting) else self.tracks.length[track]
        return laid + self.effects.total(track, EXTRA_TRAINS, NOTHING, lasting)

    def is_shared_while(self, track: int, lasting: int) -> bool:
        return self.effects.has_shared and self.effects.total(track, SHARES, NOTHING, lasting) > 0
