# cython: boundscheck=False
"""Counts what happens in finished games, for the playtest report."""

from mapkit.games.routes.analysis.counter import Counter, counts_of
from mapkit.games.routes.analysis.rule_counts import RuleCounts
from mapkit.games.routes.bots.router import Router
from mapkit.games.routes.engine.board import Board, Seat
from mapkit.games.routes.engine.codes import CLOSED, EVERYONE, NOBODY, NOTHING
from mapkit.games.routes.engine.groups import Groups
from mapkit.games.routes.engine.scoring import Score
from mapkit.games.routes.engine.state import RouteState
from mapkit.games.routes.engine.tables import Tables
from mapkit.play.chance import zeros
from mapkit.play.game_runner import Counts

# Players who hold more problem tickets are counted with those who hold this many.
MOST_PROBLEMS = 5


def shortest_pairs(tables: Tables) -> list[list[int]]:
    """For each ticket, the city pairs on any shortest path to its cheapest goal.

    With stops, each place in turn is joined to the nearest of those that are joined already.
    """
    tracks, journeys, paths = tables.tracks, tables.journeys, []
    out, back = Router(tables), Router(tables)
    for track in range(tracks.count):
        out.price[track] = back.price[track] = tracks.length[track]
    for ticket in range(journeys.count):
        pairs: set[int] = set()
        if not journeys.is_problem(ticket):
            goal = journeys.goals.items[journeys.goals.start[ticket + 1] - 1]
            joined, ahead = [journeys.origin[ticket]], [goal, *tables.ids.ticket_stops[ticket]]
            while ahead:
                shortest, start, end = _shortest_leg(out, joined, ahead)
                pairs.update(_pairs_between(out, back, start, end, shortest))
                joined.append(ahead.pop(ahead.index(end)))
        paths.append(sorted(pairs))
    return paths


def _shortest_leg(router: Router, starts: list[int], ends: list[int]) -> tuple[int, int, int]:
    legs = []
    for start in starts:
        for end in ends:
            reached = router.between(start, end)
            legs.append((NOTHING if reached == NOTHING else router.distance[reached], start, end))
    return min(legs)


def _pairs_between(out: Router, back: Router, start: int, end: int, shortest: int) -> list[int]:
    tracks, pairs = out.tables.tracks, []
    out.between(start, end)
    back.between(end, start)
    for track in range(tracks.count):
        one, other = tracks.first[track], tracks.second[track]
        rest = min(
            out.distance[one] + back.distance[other], out.distance[other] + back.distance[one]
        )
        if rest + tracks.length[track] == shortest:
            pairs.append(tracks.pair[track])
    return pairs


class GameCounts:
    def __init__(self, tables: Tables) -> None:
        tickets, pairs = tables.journeys.count, tables.tracks.of_pair.count
        self.tables = tables
        self.paths = Groups(shortest_pairs(tables))
        self.rule_counts = RuleCounts(tables)
        self.win = self.rule_counts.win
        self.router = Router(tables)
        self.blocked_now = zeros(pairs)
        self.needed_now = zeros(pairs)
        # For each pair, as bits, the players who own one of its tracks or still could.
        self.has_a_way = zeros(pairs)
        self.track_claimed = Counter(tables.tracks.count)
        self.track_shared = Counter(tables.tracks.count)
        self.pair_claimed = Counter(pairs)
        self.pair_needed = Counter(pairs)
        self.pair_blocked = Counter(pairs)
        self.ticket_offered = Counter(tickets)
        self.ticket_kept = Counter(tickets)
        self.ticket_completed = Counter(tickets)
        self.ticket_blamed = Counter(self.paths.start[tickets])
        # Tickets whose holder found a stretch of a shortest path shut.
        self.hindered = Counter(1)
        self.stations_built = Counter(tables.stations + 1)
        self.station_city = Counter(tables.places.cities)
        self.station_paid = Counter(1)
        self.problems_held = Counter(MOST_PROBLEMS + 1)
        self.stalled = Counter(1)
        self.inexact = Counter(1)
        self.completion_products, self.hindrance_products = Counter(3), Counter(2)
        self.kept_now = self.completed_now = self.hindered_now = 0

    def add(self, state: RouteState) -> None:
        scorer, board = state.scored(), state.board
        self.rule_counts.add(scorer, board)
        self.kept_now = self.completed_now = self.hindered_now = 0
        self._find_ways(board)
        exact = True
        for player in range(self.tables.players):
            score = scorer.scores[player]
            self._add_tickets(board, state.seats[player], score)
            self._add_score(board, player, score)
            exact = exact and score.path_is_exact and score.stations_are_exact
        self._add_board(board)
        for ticket in range(self.tables.journeys.count):
            self.ticket_offered.times[ticket] += state.tickets.times_offered[ticket]
        self.stalled.times[0] += board.last_turns != 0
        self.inexact.times[0] += not exact
        self._add_products()

    def _add_tickets(self, board: Board, seat: Seat, score: Score) -> None:
        paths, win = self.paths, self.win[seat.player]
        problems, is_priced = seat.ticket_count, False
        for place in range(seat.ticket_count):
            ticket = seat.tickets[place]
            self.ticket_kept.add(ticket, win)
            if not self.tables.journeys.is_problem(ticket):
                self.kept_now, problems = self.kept_now + 1, problems - 1
            failed = score.goal_reached[place] == NOTHING
            if not failed:
                self.ticket_completed.add(ticket, win)
                self.completed_now += 1
                for track in range(0 if is_priced else self.tables.tracks.count):
                    serves = board.owner[track] in (seat.player, EVERYONE)
                    self.router.price[track] = 1 if serves else CLOSED
                is_priced = True
                self._mark_needed(ticket, score.goal_reached[place])
            is_hindered = False
            for step in range(paths.start[ticket], paths.start[ticket + 1]):
                if not (self.has_a_way[paths.items[step]] >> seat.player) & 1:
                    self.blocked_now[paths.items[step]] = is_hindered = True
                    self.ticket_blamed.times[step] += failed
            self.hindered_now += is_hindered
        self.problems_held.add(min(problems, MOST_PROBLEMS), win)

    def _mark_needed(self, ticket: int, goal: int) -> None:
        """Tracks are also claimed for their points alone; these are the ones a ticket ran on."""
        journeys = self.tables.journeys
        self._mark_way(journeys.origin[ticket], journeys.goals.items[goal])
        for stop in range(journeys.stops.start[ticket], journeys.stops.start[ticket + 1]):
            self._mark_way(journeys.origin[ticket], journeys.stops.items[stop])

    def _mark_way(self, start: int, end: int) -> None:
        router = self.router
        node = router.between(start, end)
        while node != NOTHING and router.arrived_by[node] != NOTHING:
            self.needed_now[self.tables.tracks.pair[router.arrived_by[node]]] = True
            node = router.before(node)

    def _find_ways(self, board: Board) -> None:
        tracks = self.tables.tracks
        for pair in range(tracks.of_pair.count):
            self.has_a_way[pair] = 0
        for track in range(tracks.count):
            owner = board.owner[track]
            ways = board.open_to[track] if owner < 0 else 1 << owner
            self.has_a_way[tracks.pair[track]] |= -1 if owner == EVERYONE else ways

    def _add_score(self, board: Board, player: int, score: Score) -> None:
        win = self.win[player]
        self.stations_built.add(board.stations_built[player], win)
        if score.station_gain:
            self.station_paid.add(0, win)

    def _add_board(self, board: Board) -> None:
        tracks = self.tables.tracks.of_pair
        for pair in range(tracks.count):
            claimed = False
            for place in range(tracks.start[pair], tracks.start[pair + 1]):
                track = tracks.items[place]
                if board.owner[track] != NOBODY:
                    self.track_claimed.add(track, self.win[board.claimer[track]])
                    self.track_shared.times[track] += board.owner[track] == EVERYONE
                    claimed = True
            self.pair_claimed.times[pair] += claimed
            self.pair_blocked.times[pair] += self.blocked_now[pair]
            self.pair_needed.times[pair] += self.needed_now[pair]
            self.blocked_now[pair] = self.needed_now[pair] = False
        for city in range(self.station_city.size):
            if board.station_owner[city] != NOBODY:
                self.station_city.add(city, self.win[board.station_owner[city]])

    def _add_products(self) -> None:
        """Sums of squares, by game, from which honest intervals follow."""
        kept, completed, hindered = self.kept_now, self.completed_now, self.hindered_now
        self.completion_products.times[0] += completed * completed
        self.completion_products.times[1] += completed * kept
        self.completion_products.times[2] += kept * kept
        self.hindrance_products.times[0] += hindered * hindered
        self.hindrance_products.times[1] += hindered * kept
        self.hindered.times[0] += hindered

    def counts(self) -> Counts:
        return counts_of(self, _COUNTED, _COUNTED_WITH_WINS) | self.rule_counts.counts()


_COUNTED = (
    *("pair_claimed", "pair_needed", "pair_blocked", "track_shared"),
    *("ticket_offered", "ticket_blamed", "hindered", "completion_products", "hindrance_products"),
    *("stalled", "inexact"),
)
_COUNTED_WITH_WINS = (
    *("track_claimed", "ticket_kept", "ticket_completed"),
    *("stations_built", "station_city", "station_paid", "problems_held"),
)
