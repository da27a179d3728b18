"""Chooses the opponents' tracks that a player's stations borrow."""

from mapkit.documents.limits import STATIONS
from mapkit.games.routes.engine.board import Board, Seat
from mapkit.games.routes.engine.codes import NOBODY, NOTHING
from mapkit.games.routes.engine.network import Network
from mapkit.games.routes.engine.tables import Tables
from mapkit.play.chance import zeros

# Tickets looked at. Three stations in a real game need a few thousand.
STEPS = 2_000_000


class Borrowing:
    """The best combination gives the most ticket points, and then the most tickets."""

    def __init__(self, tables: Tables, network: Network) -> None:
        self.tables, self.network = tables, network
        self.cities = zeros(STATIONS)
        self.trying = zeros(STATIONS)
        self.borrowed = zeros(STATIONS)
        self.count = self.steps = self.best_points = self.best_completed = self.gain = 0
        self.exact = True

    def borrow(self, board: Board, seat: Seat) -> None:
        """Join the best tracks into the loaded network. `gain` is then what they add in points."""
        self.board = board
        self.count = self.gain = 0
        self.exact = True
        if self.board.stations_built[seat.player] == 0:
            return
        for city in range(self.tables.places.cities):
            if self.board.station_owner[city] == seat.player:
                self.cities[self.count], self.trying[self.count] = city, NOTHING
                self.count += 1
        self.steps, self.best_completed = STEPS, NOTHING
        self._judge(seat)
        unaided = self.best_points
        self._choose(seat, 0)
        self.exact, self.gain = self.steps > 0, self.best_points - unaided
        for station in range(self.count):
            if self.borrowed[station] != NOTHING:
                self.network.join(self.borrowed[station])

    def _choose(self, seat: Seat, station: int) -> None:
        if station == self.count:
            self._judge(seat)
            return
        # Borrowing nothing comes first, so that a track is named only where it helps.
        self.trying[station] = NOTHING
        self._choose(seat, station + 1)
        tracks, city = self.tables.tracks.at_city, self.cities[station]
        for place in range(tracks.start[city], tracks.start[city + 1]):
            track = tracks.items[place]
            if self.steps > 0 and self.board.owner[track] != NOBODY:
                joined = self.network.join(track)
                if joined != NOTHING:
                    self.trying[station] = track
                    self._choose(seat, station + 1)
                    self.network.part(joined)

    def _judge(self, seat: Seat) -> None:
        journeys = self.tables.journeys
        points = completed = 0
        self.steps -= seat.ticket_count + 1
        for place in range(seat.ticket_count):
            goal = self.network.goal_reached(seat.tickets[place])
            points += journeys.score(seat.tickets[place], goal)
            completed += goal != NOTHING
        more_tickets = points == self.best_points and completed > self.best_completed
        if self.best_completed == NOTHING or points > self.best_points or more_tickets:
            self.best_points, self.best_completed = points, completed
            for station in range(self.count):
                self.borrowed[station] = self.trying[station]
