cimport cython
from mapkit.games.routes.engine.board cimport Board, Seat
from mapkit.games.routes.engine.network cimport Network
from mapkit.games.routes.engine.tables cimport Tables

cdef int NOBODY, NOTHING, STEPS

@cython.final
cdef class Borrowing:
    cdef Tables tables
    cdef Board board
    cdef Network network
    cdef int[::1] cities, trying, borrowed
    cdef int count, steps, best_points, best_completed, gain
    cdef bint exact
    cdef void borrow(self, Board board, Seat seat)
    cdef void _choose(self, Seat seat, int station)
    cdef void _judge(self, Seat seat)
