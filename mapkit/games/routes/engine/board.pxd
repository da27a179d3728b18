cimport cython
from mapkit.games.routes.engine.tables cimport Tables

cdef int NO_CARD, NOBODY, TURN

@cython.final
cdef class Seat:
    cdef Tables tables
    cdef readonly int player, ticket_count, offer_size, must_keep
    cdef readonly int[::1] cards, tickets, offer
    cdef void clear(self)
    cpdef void keep(self, int ticket)
    cpdef Seat copy(self)

@cython.final
cdef class Payment:
    cdef readonly int track, color, owed
    cdef readonly int[::1] laid, revealed
    cdef void copy_from(self, Payment other)

@cython.final
cdef class Board:
    cdef readonly Tables tables
    cdef readonly int[::1] owner, open_to, station_owner, trains, route_points, hand_size
    cdef readonly int[::1] tickets_held, stations_built, stretches_owned, finishers, row
    cdef readonly Payment payment
    cdef public int deck_size, discard_size, tickets_left, phase, current, turns, cards_taken
    cdef public int claims, last_turns
    cdef public bint setting_up
    cdef void clear(self)
    cpdef bint is_open(self, int track, int player) except? -1
    cpdef bint holds_pair(self, int pair, int player)
    cpdef void build_track(self, int track, int player)
    cpdef void build_station(self, int city, int player)
    cpdef int finished_count(self, int line)
    cdef void _extend_line(self, int line, int player)
    cpdef Board copy(self)
