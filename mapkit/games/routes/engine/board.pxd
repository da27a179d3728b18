cimport cython
from mapkit.games.routes.engine.award_table cimport AwardTable
from mapkit.games.routes.engine.tables cimport Tables, substitutes_for

cdef int NO_CARD, NOBODY, TURN
cdef int EVERYONE, FIRST, NOTHING

@cython.final
cdef class Seat:
    cdef Tables tables
    cdef readonly int player, ticket_count, offer_size, must_keep
    cdef readonly int[::1] cards, tickets, offer
    cdef void clear(self)
    cpdef void keep(self, int ticket)
    @cython.locals(twin=Seat)
    cpdef Seat copy(self)
    cdef void copy_from(self, Seat other)

@cython.final
cdef class Payment:
    cdef readonly int track, color, owed, step, options, city
    cdef readonly int[::1] laid, revealed
    cdef void copy_from(self, Payment other)

@cython.final
cdef class Board:
    cdef readonly Tables tables
    cdef readonly int[::1] owner, open_to, station_owner, trains, route_points, hand_size
    cdef readonly int[::1] tickets_held, stations_built, finishers, row, claimer, rule_points
    cdef readonly int[::1] cards_due, trains_due, counters, stock, on_cities, tokens
    cdef readonly int lasting
    cdef readonly Payment payment
    cdef public int deck_size, discard_size, tickets_left, phase, current, turns, cards_taken
    cdef public int claims, last_turns
    cdef public bint setting_up
    cdef void clear(self)
    cpdef bint is_open(self, int track, int player) noexcept
    cdef void _deal_counters(self)
    cpdef bint holds_pair(self, int pair, int player) noexcept
    cpdef int twin_owner(self, int track) except -2
    cpdef int substitutes_owed(self, int track, int cards, int locomotives) noexcept
    @cython.locals(is_short=bint)
    cpdef bint can_pay_tolls(self, int track, int player) except -1
    cpdef int build_track(self, int track, int player) except -1
    @cython.locals(is_shared=bint)
    cpdef int build_track_while(self, int track, int player, int lasting) except -1
    cpdef void build_station(self, int city, int player)
    cpdef int held(self, int player, int counter) noexcept
    cpdef int gain(self, int player, int counter, int count) except -1
    cpdef int left(self, int counter) except? -1
    cpdef int tokens_at(self, int city, int counter) except -1
    cdef int place_token(self, int city, int counter, int count) except -1
    @cython.locals(lasting=int)
    cpdef int review_stocks(self) except -1
    @cython.locals(count=int)
    cpdef int finished_count(self, int award) noexcept
    cpdef int place_in_order(self, int award, int player) noexcept
    cpdef int finish(self, int award, int player) except -1
    @cython.locals(award=AwardTable)
    cpdef void hide_from(self, int viewer)
    @cython.locals(twin=Board)
    cpdef Board copy(self)
    cdef void copy_from(self, Board other)
