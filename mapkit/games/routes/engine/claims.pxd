cimport cython
from mapkit.games.routes.engine.board cimport Board, Seat
from mapkit.games.routes.engine.cards cimport TrainCards
from mapkit.games.routes.engine.effects cimport ClaimEffects
from mapkit.games.routes.engine.tables cimport Tables

cdef int EXTRA_COST, NO_CARD, SUBSTITUTING, TURN

@cython.final
cdef class Claims:
    cdef Tables tables
    cdef Board board
    cdef TrainCards cards
    cdef readonly ClaimEffects effects
    cdef int begin(self, Seat seat, int track, int color, int cards, int locomotives) except -1
    cdef void substitute(self, Seat seat, int card)
    cdef void pay_extra(self, Seat seat, int color, int cards, int locomotives)
    cdef void withdraw(self, Seat seat)
    cdef int _lay(self, Seat seat, int card, int count) except -1
    cdef void _go_on(self, Seat seat)
    cdef int _reveal(self)
    cdef int _build(self, Seat seat) except -1
