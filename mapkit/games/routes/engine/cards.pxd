cimport cython
from mapkit.games.routes.engine.board cimport Board, Seat
from mapkit.games.routes.engine.tables cimport Tables
from mapkit.play.chance cimport Bag, Chance

cdef int NO_CARD

@cython.final
cdef class TrainCards:
    cdef Tables tables
    cdef Board board
    cdef Chance chance
    cdef readonly Bag deck, discards
    cdef bint has_gaps
    cdef void gather(self)
    cpdef int draw(self) except? -1
    cpdef int discard(self, int card, int count) except -1
    cpdef int give(self, Seat seat, int card, int count) except -1
    cdef int take_face_up(self, int slot) except? -1
    cdef int refill_row(self) except -1
    @cython.locals(filled=bint)
    cdef bint _fill_gaps(self) except -1
    cdef int _redeal(self) except -1
    @cython.locals(shown=int, locomotives=int)
    cdef bint _needs_redeal(self) noexcept
    @cython.locals(count=int)
    cdef int _colored(self, Bag bag) noexcept
    cdef void copy_from(self, TrainCards other)
