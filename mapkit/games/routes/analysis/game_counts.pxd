cimport cython
from mapkit.games.routes.bots.router cimport Router
from mapkit.games.routes.engine.board cimport Board, Seat
from mapkit.games.routes.engine.scoring cimport Score
from mapkit.games.routes.engine.state cimport RouteState
from mapkit.games.routes.engine.groups cimport Groups
from mapkit.games.routes.engine.tables cimport Tables

cdef int WIN, MOST_PROBLEMS, CLOSED, EVERYONE, NOBODY, NOTHING

@cython.locals(out=Router, back=Router)
cpdef list shortest_pairs(Tables tables)

@cython.final
cdef class Counter:
    cdef long long[::1] times, wins
    cdef int size
    cdef int add(self, int thing, int win) except -1

@cython.final
cdef class GameCounts:
    cdef Tables tables
    cdef Router router
    cdef Groups paths
    cdef int[::1] win, blocked_now, needed_now, has_a_way, source_now
    cdef readonly Counter track_claimed, pair_claimed, pair_blocked, ticket_offered, ticket_kept
    cdef readonly Counter ticket_completed, ticket_blamed, award_reached, stations_built
    cdef readonly Counter station_city, station_paid, problems_held, award_counted
    cdef readonly Counter pair_needed, source_scored, stalled, inexact
    cdef list source_sum, source_squares, completion_products
    cdef long long trains_left
    cdef int kept_now, completed_now
    @cython.locals(score=Score, exact=bint)
    cpdef void add(self, RouteState state)
    @cython.locals(problems=int, is_priced=bint, serves=bint)
    cdef void _add_tickets(self, Board board, Seat seat, Score score)
    cdef void _mark_needed(self, int ticket, int goal)
    cdef void _find_ways(self, Board board)
    cdef void _add_score(self, Board board, int player, Score score)
    cdef void _add_board(self, Board board)
    @cython.locals(points=cython.longlong)
    cdef void _add_products(self)
    @cython.locals(counter=Counter)
    cpdef dict counts(self)
