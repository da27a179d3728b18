"""A map and its rules as flat tables of integers, fixed for the whole game.

Paths run between nodes. A city is one node, except a dead end: each track there gets a node of
its own, so that no search ever needs to ask whether it may pass through.
"""

from array import array
from collections.abc import Iterable

from mapkit.games.routes.engine.codes import NOTHING
from mapkit.games.routes.engine.ids import Ids


def table_of(values: Iterable[int]) -> "array[int]":
    """The values as C ints, with a spare slot, as a compiled view cannot wrap an empty table."""
    return array("i", [*values, 0])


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


class Groups:
    """Lists packed end to end: group g is items[start[g]] up to items[start[g + 1]]."""

    def __init__(self, groups: list[list[int]]) -> None:
        starts = [0]
        for group in groups:
            starts.append(starts[len(starts) - 1] + len(group))
        self.count = len(groups)
        self.start = table_of(starts)
        self.items = table_of([item for group in groups for item in group])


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
        self.at_city = Groups(ids.city_tracks)

    def substitutes_owed(self, track: int, cards: int, locomotives: int) -> int:
        length, required = self.length[track], self.locomotives[track]
        for_locomotive, for_card = self.for_locomotive[track], self.for_card[track]
        return substitutes_for(length, required, for_locomotive, for_card, cards, locomotives)


class Places:
    """Cities and then countries. A city's number is also its place's."""

    def __init__(self, ids: Ids) -> None:
        self.cities = len(ids.map.cities)
        self.node_count = len(ids.node_cities)
        self.city_of_node = table_of(ids.node_cities)
        self.nodes = Groups(ids.place_nodes)
        self.marked = table_of([city.marked for city in ids.map.cities])
        self.districts = Groups(ids.district_cities)
        self.district_points = table_of([district.points for district in ids.map.districts])


class Journeys:
    """The tickets. Each has goals, the best first; a problem ticket has none."""

    def __init__(self, ids: Ids) -> None:
        self.count = len(ids.map.tickets)
        self.deck = table_of(ids.ticket_decks)
        self.origin = table_of(ids.ticket_origins)
        self.goals = Groups([[place for place, _ in goals] for goals in ids.ticket_goals])
        self.goal_points = table_of([points for goals in ids.ticket_goals for _, points in goals])
        self.penalty = table_of([ticket.penalty for ticket in ids.map.tickets])

    def score(self, ticket: int, goal: int) -> int:
        """What a ticket wins or loses, given the best goal that was reached, or NOTHING."""
        return -self.penalty[ticket] if goal == NOTHING else self.goal_points[goal]

    def is_problem(self, ticket: int) -> bool:
        return self.goals.start[ticket] == self.goals.start[ticket + 1]


class Lines:
    def __init__(self, ids: Ids) -> None:
        self.count = len(ids.map.bonus_lines)
        self.pairs = Groups(ids.line_pairs)
        self.through_pair = Groups(ids.pair_lines)
        self.awards = Groups([line.awards for line in ids.map.bonus_lines])

    def award(self, line: int, finished_before: int) -> int:
        place = self.awards.start[line] + finished_before
        return self.awards.items[place] if place < self.awards.start[line + 1] else 0


class Deal:
    def __init__(self, counts: list[int], keep: int, rejects_return: bool) -> None:
        self.from_deck = table_of(counts)
        self.size = sum(counts)
        self.keep = keep
        self.rejects_return = rejects_return


class Prizes:
    """What scores at the end. A block that the rules leave out is worth 0."""

    def __init__(self, ids: Ids) -> None:
        rules, awards = ids.rules, ids.rules.awards
        self.longest_path = awards.longest_path or 0
        self.most_tickets = awards.most_tickets or 0
        self.marked_city = awards.marked_cities or 0
        self.districts = awards.districts
        self.has_grand_tours = awards.grand_tours is not None
        self.grand_tours = table_of(ids.grand_tour_points)
        self.problems = table_of(ids.problem_points)
        self.problems_complete = bool(
            rules.problem_tickets and rules.problem_tickets.count_as_completed
        )
        self.unbuilt_station = rules.stations.unbuilt_points if rules.stations else 0
        self.tie_breaks = list(rules.tie_breaks)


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
        self.lines = Lines(ids)
        self.prizes = Prizes(ids)
