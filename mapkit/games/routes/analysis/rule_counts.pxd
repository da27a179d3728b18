cimport cython
from mapkit.games.routes.analysis.counter cimport Counter
from mapkit.games.routes.engine.board cimport Board
from mapkit.games.routes.engine.groups cimport Groups
from mapkit.games.routes.engine.scoring cimport Score, Scorer
from mapkit.games.routes.engine.tables cimport Tables

cdef int WIN, CLOSE_TENTHS, EVERYONE, NOBODY

@cython.final
cdef class RuleCounts:
    cdef Tables tables
    cdef Groups tracks_of
    cdef int players, payers
    cdef int[::1] paid, win, source_of, when_shared
    cdef long long[::1] totals
    cdef readonly Counter payer_scored, payer_paid, payer_even, payer_decided, payer_lead
    cdef readonly Counter others_lead, award_counted, award_count, award_reached, entry_used
    cdef readonly Counter counter_held, counter_led, counter_gone, close
    cdef list payer_sum, payer_squares, counter_sum, counter_squares, scores
    @cython.locals(winners=int, player=int)
    cdef int add(self, Scorer scorer, Board board) except -1
    cdef int _read(self, Score score, int player) except -1
    @cython.locals(
        first=int, least=cython.longlong, most=cython.longlong, best_rest=cython.longlong,
        total=cython.longlong, rest=cython.longlong, points=cython.longlong,
    )
    cdef int _add_payer(self, int payer) except -1
    @cython.locals(first=int, best=int, winners=int, player=int, lead=cython.longlong)
    cdef int _winners_without(self, int payer) except -1
    @cython.locals(lead=int, award=int)
    cdef int _tie_break(self, int payer, Score score, Score rival) except? -1
    @cython.locals(users=int, owner=int)
    cdef int _add_entry(self, Board board, int entry) except -1
    @cython.locals(total=cython.longlong, most=int)
    cdef int _add_counter(self, Board board, int counter) except -1
    @cython.locals(top=cython.longlong, near=int)
    cdef int _add_margin(self, int winner) except -1
    cpdef dict counts(self)
