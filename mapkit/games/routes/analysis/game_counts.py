"""Counts what happens in finished games, for the playtest report."""

from array import array

from mapkit.games.routes.bots.router import Router
from mapkit.games.routes.engine.board import Board, Seat
from mapkit.games.routes.engine.codes import CLOSED, EVERYONE, NOBODY, NOTHING
from mapkit.games.routes.engine.groups import Groups
from mapkit.games.routes.engine.scoring import Score
from mapkit.games.routes.engine.state import RouteState
from mapkit.games.routes.engine.tables import Tables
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
        # A row for each award, and a column for each place in its order.
        self.award_reached = Counter(len(tables.awards) * tables.players)
        self.stations_built = Counter(tables.stations + 1)
        self.station_city = Counter(tables.places.cities)
        self.station_paid = Counter(1)
        self.problems_held = Counter(MOST_PROBLEMS + 1)
        self.award_counted = Counter(len(tables.awards))
        self.source_scored = Counter(tables.sources)
        self.stalled = Counter(1)
        self.inexact = Counter(1)
        self.source_now = zeros(tables.sources)
        self.source_sum = [0] * tables.sources
        self.source_squares = [0] * tables.sources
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
            for step in range(paths.start[ticket], paths.start[ticket + 1]):
                if not (self.has_a_way[paths.items[step]] >> seat.player) & 1:
                    self.blocked_now[paths.items[step]] = True
                    self.ticket_blamed.times[step] += failed
        self.problems_held.add(min(problems, MOST_PROBLEMS), win)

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
            ways = board.open_to[track] if owner < 0 else 1 << owner
            self.has_a_way[tracks.pair[track]] |= -1 if owner == EVERYONE else ways

    def _add_score(self, board: Board, player: int, score: Score) -> None:
        win = self.win[player]
        self.trains_left += board.trains[player]
        self.stations_built.add(board.stations_built[player], win)
        if score.station_gain:
            self.station_paid.add(0, win)
        for award in range(self.award_counted.size):
            if score.counts[award]:
                self.award_counted.add(award, win)
        for source in range(self.source_scored.size):
            self.source_now[source] += score.points[source]
            if score.points[source]:
                self.source_scored.add(source, win)

    def _add_board(self, board: Board) -> None:
        tracks = self.tables.tracks.of_pair
        for pair in range(tracks.count):
            claimed = False
            for place in range(tracks.start[pair], tracks.start[pair + 1]):
                track = tracks.items[place]
                if board.owner[track] != NOBODY:
                    self.track_claimed.add(track, self.win[board.claimer[track]])
                    claimed = True
            self.pair_claimed.times[pair] += claimed
            self.pair_blocked.times[pair] += self.blocked_now[pair]
            self.pair_needed.times[pair] += self.needed_now[pair]
            self.blocked_now[pair] = self.needed_now[pair] = False
        for cell in range(self.award_reached.size):
            if board.finishers[cell] != NOBODY:
                self.award_reached.add(cell, self.win[board.finishers[cell]])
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
    "award_reached",
    "stations_built",
    "station_city",
    "station_paid",
    "problems_held",
    "award_counted",
    "source_scored",
)
