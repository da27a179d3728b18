cimport cython
from mapkit.games.routes.engine.award_table cimport AwardTable
from mapkit.games.routes.engine.board cimport Board, Seat
from mapkit.games.routes.engine.counting cimport Counting
from mapkit.games.routes.engine.tables cimport Tables

cdef int EACH_NETWORK, FIRST, NOTHING, ROUTES, TICKETS_WON, TICKETS_LOST

@cython.final
cdef class Score:
    cdef readonly int[::1] points, counts, won, goal_reached, borrowed_at
    cdef readonly long long total
    cdef readonly int station_gain
    cdef readonly bint path_is_exact, stations_are_exact

@cython.final
cdef class Scorer:
    cdef Tables tables
    cdef Board board
    cdef list seats
    cdef Counting counting
    cdef readonly list scores, winners
    @cython.locals(award=AwardTable, player=int, is_new=bint)
    cpdef int note_finishers(self, int first, int players) except -1
    cdef void score(self)
    @cython.locals(own=Score, rival=Score, best=cython.longlong)
    cdef long long lead_of(self, int player)
    @cython.locals(award=AwardTable, seat=Seat, by_network=bint, count=int, goal=int, source=int)
    cdef int _count(self, Score score, int player) except -1
    @cython.locals(award=AwardTable)
    cdef int _add_up(self, Score score, int player) except -1
    @cython.locals(ahead=int)
    cdef int _won(self, AwardTable award, Score score, int player) except? -1
    cdef bint _is_barred(self, AwardTable award, int player) except -1
    @cython.locals(score=Score)
    cdef bint _takes_a_place(self, AwardTable award, int player) except -1
    @cython.locals(score=Score, rival=Score)
    cdef bint _is_ahead(self, AwardTable award, int player, int other) except -1
    @cython.locals(lead=cython.longlong)
    cdef long long _lead(self, Score score, Score rival)
