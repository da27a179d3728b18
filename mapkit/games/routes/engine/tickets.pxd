cimport cython
from mapkit.games.routes.engine.board cimport Board, Seat
from mapkit.games.routes.engine.tables cimport Deal, Tables
from mapkit.play.chance cimport Bag, Chance

cdef int DISCARD, SHUFFLE, UNDER

@cython.final
cdef class Pile:
    cdef readonly Bag shuffled, discards
    cdef int[::1] under
    cdef int first_under, under_count
    cpdef int size(self)
    cdef int draw(self, Chance chance) except? -1
    cdef void put_under(self, int ticket)

@cython.final
cdef class TicketPiles:
    cdef Tables tables
    cdef Board board
    cdef Chance chance
    cdef readonly list piles
    cdef int[::1] times_offered, none
    cdef readonly int out_of_game
    cdef void gather(self)
    @cython.locals(pile=Pile)
    cdef void gather_but(self, int[::1] is_held)
    @cython.locals(pile=Pile)
    cdef void offer(self, Seat seat, Deal deal)
    cdef void settle(self, Seat seat, int kept, Deal deal)
    cdef void _reject(self, Pile pile, int ticket, int rejects)
    @cython.locals(pile=Pile)
    cdef void count_left(self)
    @cython.locals(pile=Pile, original=Pile)
    cdef void copy_from(self, TicketPiles other)
