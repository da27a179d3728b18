"""Counts what happens in finished games, for the playtest report."""

from array import array

from mapkit.games.routes.bots.router import Router
from mapkit.games.routes.engine.board import Board, Seat
from mapkit.games.routes.engine.codes import CLOSED, NOBODY, NOTHING, SOURCES
from mapkit.games.routes.engine.scoring import Score
from mapkit.games.routes.engine.state import RouteState
from mapkit.games.routes.engine.tables import Groups, Tables
from mapkit.play.chance import zeros
from mapkit.play.game_runner import WIN, Counts

# Players who hold more problem tickets are counted with those who hold this many.
MOST_PROBLEMS = 5


def shortest_pairs(tables: Tables) -> list[list[int]]:
    """For each ticket, the city pairs on any shortest path to its cheapest goal."""
    tracks, journeys, paths = tables.tracks, tables.journeys, []
    out, back = Router(tables), Router(tables)
    for track in range(tracks.count):
        out.price[track] = back.price[track] = tracks.length[track]
    for ticket in range(journeys.count):
        pairs: set[int] = set()
        if not journeys.is_problem(ticket):
            goal = journeys.goals.items[journeys.goals.start[ticket + 1] - 1]
            reached = out.between(journeys.origin[ticket], goal)
            shortest = NOTHING if reached == NOTHING else out.distance[reached]
            back.between(goal, journeys.origin[ticket])
            for track in range(tracks.count):
                one, other = tracks.first[track], tracks.second[track]
                rest = min(
                    out.distance[one] + back.distance[other],
                    out.distance[other] + back.distance[one],
                )
                if rest + tracks.length[track] == shortest:
                    pairs.add(tracks.pair[track])
        paths.append(sorted(pairs))
    return paths


class Counter:
    """How often each of several things happened, and the wins of the players it happened to."""

    def __init__(self, size: int) -> None:
        self.times = array("q", bytes(8 * (size + 1)))
        self.wins = array("q", bytes(8 * (size + 1)))
        self.size = size

    def add(self, thing: int, win: int) -> None:
        self.times[thing] += 1
        self.wins[thing] += win


class GameCounts:
    def __init__(self, tables: Tables) -> None:
        tickets, pairs = tables.journeys.count, tables.tracks.of_pair.count
        self.tables = tables
        self.paths = Groups(shortest_pairs(tables))
        self.win = zeros(tables.players)
        self.router = Router(tables)
        self.blocked_now = zeros(pairs)
        self.needed_now = zeros(pairs)
        # For each pair, as bits, the players who own one of its tracks or still could.
        self.has_a_way = zeros(pairs)
        self.track_claimed = Counter(tables.tracks.count)
        self.pair_claimed = Counter(pairs)
        self.pair_needed = Counter(pairs)
        self.pair_blocked = Counter(pairs)
        self.ticket_offered = Counter(tickets)
        self.ticket_kept = Counter(tickets)
        self.ticket_completed = Counter(tickets)
        self.ticket_blamed = Counter(self.paths.start[tickets])
        self.line_finished = Counter(tables.lines.count * tables.players)
        self.stations_built = Counter(tables.stations + 1)
        self.station_city = Counter(tables.places.cities)
        self.station_paid = Counter(1)
        self.problems_held = Counter(MOST_PROBLEMS + 1)
        self.district_joined = Counter(tables.places.districts.count)
        self.source_scored = Counter(len(SOURCES))
        self.stalled = Counter(1)
        self.inexact = Counter(1)
        self.source_now = zeros(len(SOURCES))
        self.source_sum = [0] * len(SOURCES)
        self.source_squares = [0] * len(SOURCES)
        self.completion_products = [0, 0, 0]
        self.trains_left = self.kept_now = self.completed_now = 0

    def add(self, state: RouteState) -> None:
        scorer, board = state.scored(), state.board
        winners = scorer.winners
        self.kept_now = self.completed_now = 0
        self._find_ways(board)
        exact = True
        for player in range(self.tables.players):
            self.win[player] = WIN // len(winners) if player in winners else 0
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
        if score.completed:
            for track in range(self.tables.tracks.count):
                self.router.price[track] = 1 if board.owner[track] == seat.player else CLOSED
        for place in range(seat.ticket_count):
            ticket = seat.tickets[place]
            self.ticket_kept.add(ticket, win)
            self.kept_now += not self.tables.journeys.is_problem(ticket)
            failed = score.goal_reached[place] == NOTHING
            if not failed:
                self.ticket_completed.add(ticket, win)
                self.completed_now += 1
                self._mark_needed(ticket, score.goal_reached[place])
            for step in range(paths.start[ticket], paths.start[ticket + 1]):
                if not (self.has_a_way[paths.items[step]] >> seat.player) & 1:
                    self.blocked_now[paths.items[step]] = True
                    self.ticket_blamed.times[step] += failed

    def _mark_needed(self, ticket: int, goal: int) -> None:
        """Tracks are also claimed for their points alone; these are the ones a ticket ran on."""
        router, journeys = self.router, self.tables.journeys
        node = router.between(journeys.origin[ticket], journeys.goals.items[goal])
        while node != NOTHING and router.arrived_by[node] != NOTHING:
            self.needed_now[self.tables.tracks.pair[router.arrived_by[node]]] = True
            node = router.before(node)

    def _find_ways(self, board: Board) -> None:
        tracks = self.tables.tracks
        for pair in range(tracks.of_pair.count):
            self.has_a_way[pair] = 0
        for track in range(tracks.count):
            owner = board.owner[track]
            self.has_a_way[tracks.pair[track]] |= board.open_to[track] if owner < 0 else 1 << owner

    def _add_score(self, board: Board, player: int, score: Score) -> None:
        win = self.win[player]
        self.trains_left += board.trains[player]
        self.stations_built.add(board.stations_built[player], win)
        self.problems_held.add(min(score.problems_held, MOST_PROBLEMS), win)
        if score.station_gain:
            self.station_paid.add(0, win)
        for district in range(self.district_joined.size):
            if score.district_joined[district]:
                self.district_joined.add(district, win)
        for source in range(self.source_scored.size):
            self.source_now[source] += score.points[source]
            if score.points[source]:
                self.source_scored.add(source, win)

    def _add_board(self, board: Board) -> None:
        tracks = self.tables.tracks.of_pair
        for pair in range(tracks.count):
            claimed = False
            for place in range(tracks.start[pair], tracks.start[pair + 1]):
                owner = board.owner[tracks.items[place]]
                if owner != NOBODY:
                    self.track_claimed.add(tracks.items[place], self.win[owner])
                    claimed = True
            self.pair_claimed.times[pair] += claimed
            self.pair_blocked.times[pair] += self.blocked_now[pair]
            self.pair_needed.times[pair] += self.needed_now[pair]
            self.blocked_now[pair] = self.needed_now[pair] = False
        for cell in range(self.line_finished.size):
            if board.finishers[cell] != NOBODY:
                self.line_finished.add(cell, self.win[board.finishers[cell]])
        for city in range(self.station_city.size):
            if board.station_owner[city] != NOBODY:
                self.station_city.add(city, self.win[board.station_owner[city]])

    def _add_products(self) -> None:
        """Sums of squares, by game, from which honest intervals follow."""
        for source in range(self.source_scored.size):
            points = self.source_now[source]
            if points:
                self.source_sum[source] += points
                self.source_squares[source] += points * points
                self.source_now[source] = 0
        self.completion_products[0] += self.completed_now * self.completed_now
        self.completion_products[1] += self.completed_now * self.kept_now
        self.completion_products[2] += self.kept_now * self.kept_now

    def counts(self) -> Counts:
        counts = {
            "source_sum": list(self.source_sum),
            "source_squares": list(self.source_squares),
            "completion_products": list(self.completion_products),
            "trains_left": [self.trains_left],
        }
        for name in _COUNTED + _COUNTED_WITH_WINS:
            counter = getattr(self, name)
            counts[name] = [counter.times[thing] for thing in range(counter.size)]
            if name in _COUNTED_WITH_WINS:
                counts[f"{name}_wins"] = [counter.wins[thing] for thing in range(counter.size)]
        return counts


_COUNTED = (
    "pair_claimed",
    "pair_needed",
    "pair_blocked",
    "ticket_offered",
    "ticket_blamed",
    "stalled",
    "inexact",
)
_COUNTED_WITH_WINS = (
    "track_claimed",
    "ticket_kept",
    "ticket_completed",
    "line_finished",
    "stations_built",
    "station_city",
    "station_paid",
    "problems_held",
    "district_joined",
    "source_scored",
)
