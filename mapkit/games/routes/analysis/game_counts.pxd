cimport cython
from mapkit.games.routes.analysis.counter cimport Counter
from mapkit.games.routes.analysis.rule_counts cimport RuleCounts
from mapkit.games.routes.bots.router cimport Router
from mapkit.games.routes.engine.board cimport Board, Seat
from mapkit.games.routes.engine.scoring cimport Score
from mapkit.games.routes.engine.state cimport RouteState
from mapkit.games.routes.engine.groups cimport Groups
from mapkit.games.routes.engine.tables cimport Tables

cdef int MOST_PROBLEMS, CLOSED, EVERYONE, NOBODY, NOTHING

@cython.locals(out=Router, back=Router, track=int, ticket=int)
cpdef list shortest_pairs(Tables tables)
cdef tuple _shortest_leg(Router router, list starts, list ends)
cdef list _pairs_between(Router out, Router back, int start, int end, int shortest)

@cython.final
cdef class GameCounts:
    cdef Tables tables
    cdef Router router
    cdef Groups paths
    cdef int[::1] win, blocked_now, needed_now, has_a_way
    cdef readonly Counter track_claimed, pair_claimed, pair_blocked, ticket_offered, ticket_kept
    cdef readonly Counter ticket_completed, ticket_blamed, hindered, stations_built
    cdef readonly Counter station_city, station_paid, problems_held, track_shared
    cdef readonly Counter pair_needed, stalled, inexact, completion_products, hindrance_products
    cdef RuleCounts rule_counts
    cdef int kept_now, completed_now, hindered_now
    @cython.locals(score=Score, exact=bint)
    cpdef void add(self, RouteState state)
    @cython.locals(problems=int, is_priced=bint, serves=bint, is_hindered=bint)
    cdef void _add_tickets(self, Board board, Seat seat, Score score)
    cdef void _mark_needed(self, int ticket, int goal)
    cdef void _mark_way(self, int start, int end)
    cdef void _find_ways(self, Board board)
    cdef void _add_score(self, Board board, int player, Score score)
    cdef void _add_board(self, Board board)
    @cython.locals(kept=cython.longlong, completed=cython.longlong, hindered=cython.longlong)
    cdef void _add_products(self)
    cpdef dict counts(self)
