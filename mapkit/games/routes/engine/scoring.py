"""The final score, and who wins."""

from mapkit.games.routes.engine.board import Board, Seat
from mapkit.games.routes.engine.codes import (
    DISTRICTS,
    GRAND_TOURS,
    LINES,
    LONGEST_PATH,
    MARKED_CITIES,
    MOST_TICKETS,
    NOTHING,
    PROBLEMS,
    ROUTES,
    SOURCES,
    TICKETS_LOST,
    TICKETS_WON,
    UNBUILT_STATIONS,
)
from mapkit.games.routes.engine.longest_path import LongestPath
from mapkit.games.routes.engine.network import Network
from mapkit.games.routes.engine.stations import Borrowing
from mapkit.games.routes.engine.tables import Tables
from mapkit.play.chance import zeros


class Score:
    """One player's points by their source, and the counts behind them."""

    def __init__(self, tables: Tables) -> None:
        self.points = zeros(len(SOURCES))
        # By place among the player's tickets, by district, and by city with a station.
        self.goal_reached = zeros(tables.journeys.count)
        self.district_joined = zeros(tables.places.districts.count)
        self.borrowed_at = zeros(tables.places.cities)
        self.clear()

    def clear(self) -> None:
        for source in range(len(self.points)):
            self.points[source] = 0
        self.completed = self.problems_held = self.tours = self.longest_path = 0
        self.total = self.station_gain = 0
        self.path_is_exact = self.stations_are_exact = True

    def add_up(self) -> None:
        self.total = 0
        for source in range(len(self.points)):
            self.total += self.points[source]


class Scorer:
    def __init__(self, tables: Tables, board: Board, seats: list[Seat]) -> None:
        self.tables, self.board, self.seats = tables, board, seats
        self.network = Network(tables)
        self.path = LongestPath(tables, self.network)
        self.borrowing = Borrowing(tables, board, self.network)
        self.scores = [Score(tables) for _ in seats]
        self.winners: list[int] = []

    def score(self) -> None:
        tables, prizes = self.tables, self.tables.prizes
        longest = most = 0
        for player in range(tables.players):
            score = self.scores[player]
            score.clear()
            self.network.load(self.board, player)
            self._score_network(score, player)
            self._score_tickets(score, self.seats[player])
            longest, most = max(longest, score.longest_path), max(most, score.completed)
        for score in self.scores:
            if longest and score.longest_path == longest:
                score.points[LONGEST_PATH] = prizes.longest_path
            if most and score.completed == most:
                score.points[MOST_TICKETS] = prizes.most_tickets
            score.add_up()
        self.winners = [0]
        for player in range(1, tables.players):
            lead = self._lead(player, self.winners[0])
            if lead > 0:
                self.winners = [player]
            elif lead == 0:
                self.winners.append(player)

    def _lead(self, player: int, other: int) -> int:
        """By how much a player is ahead, on the first measure that tells the two apart."""
        score, rival = self.scores[player], self.scores[other]
        lead = score.total - rival.total
        for measure in self.tables.prizes.tie_breaks:
            if lead == 0:
                lead = self._value(player, measure) - self._value(other, measure)
        return lead

    def _value(self, player: int, measure: str) -> int:
        score = self.scores[player]
        if measure == "most_tickets":
            return score.completed
        if measure == "fewest_stations":
            return -self.board.stations_built[player]
        return score.longest_path if measure == "longest_path" else score.points[LONGEST_PATH]

    def _score_network(self, score: Score, player: int) -> None:
        """What a player's own tracks earn. Stations play no part in any of it."""
        tables, board, network = self.tables, self.board, self.network
        places, prizes = tables.places, tables.prizes
        score.points[ROUTES] = board.route_points[player]
        unbuilt = tables.stations - board.stations_built[player]
        score.points[UNBUILT_STATIONS] = unbuilt * prizes.unbuilt_station
        score.longest_path = self.path.measure()
        score.path_is_exact = self.path.exact
        for line in range(tables.lines.count):
            for place in range(tables.players):
                if board.finishers[line * tables.players + place] == player:
                    score.points[LINES] += tables.lines.award(line, place)
        if prizes.marked_city:
            for city in range(places.cities):
                if places.marked[city] and network.touches(city):
                    score.points[MARKED_CITIES] += prizes.marked_city
        if prizes.districts:
            for district in range(places.districts.count):
                score.district_joined[district] = network.joins_district(district)
                if score.district_joined[district]:
                    score.points[DISTRICTS] += places.district_points[district]

    def _score_tickets(self, score: Score, seat: Seat) -> None:
        journeys, prizes, borrowing = self.tables.journeys, self.tables.prizes, self.borrowing
        borrowing.borrow(seat)
        score.stations_are_exact, score.station_gain = borrowing.exact, borrowing.gain
        for station in range(borrowing.count):
            score.borrowed_at[borrowing.cities[station]] = borrowing.borrowed[station]
        for place in range(seat.ticket_count):
            ticket = seat.tickets[place]
            goal = self.network.goal_reached(ticket)
            score.goal_reached[place] = goal
            if journeys.is_problem(ticket):
                score.problems_held += 1
            elif goal == NOTHING:
                score.points[TICKETS_LOST] += journeys.score(ticket, goal)
            else:
                score.points[TICKETS_WON] += journeys.score(ticket, goal)
                score.completed += 1
                if prizes.has_grand_tours and self.network.joins_twice(
                    journeys.origin[ticket], journeys.goals.items[goal]
                ):
                    score.tours += 1
        score.points[PROBLEMS] = prizes.problems[score.problems_held]
        score.points[GRAND_TOURS] = prizes.grand_tours[score.tours]
        if prizes.problems_complete:
            score.completed += score.problems_held
