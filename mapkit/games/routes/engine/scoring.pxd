cimport cython
from mapkit.games.routes.engine.board cimport Board, Seat
from mapkit.games.routes.engine.longest_path cimport LongestPath
from mapkit.games.routes.engine.network cimport Network
from mapkit.games.routes.engine.stations cimport Borrowing
from mapkit.games.routes.engine.tables cimport Tables

cdef int NOTHING, ROUTES, TICKETS_WON, TICKETS_LOST, PROBLEMS, UNBUILT_STATIONS, LINES
cdef int MARKED_CITIES, DISTRICTS, LONGEST_PATH, MOST_TICKETS, GRAND_TOURS

@cython.final
cdef class Score:
    cdef readonly int[::1] points, goal_reached, district_joined, borrowed_at
    cdef readonly int total, completed, problems_held, tours, longest_path, station_gain
    cdef readonly bint path_is_exact, stations_are_exact
    cdef void clear(self)
    cdef void add_up(self)

@cython.final
cdef class Scorer:
    cdef Tables tables
    cdef Board board
    cdef list seats
    cdef Network network
    cdef LongestPath path
    cdef Borrowing borrowing
    cdef readonly list scores, winners
    @cython.locals(score=Score)
    cdef void score(self)
    @cython.locals(score=Score, rival=Score)
    cdef long _lead(self, int player, int other) except? -1
    @cython.locals(score=Score)
    cdef int _value(self, int player, str measure)
    cdef void _score_network(self, Score score, int player)
    cdef void _score_tickets(self, Score score, Seat seat)
