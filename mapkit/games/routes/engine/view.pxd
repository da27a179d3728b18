cimport cython
from mapkit.games.routes.engine.board cimport Board, Seat
from mapkit.games.routes.engine.tables cimport Tables

cdef int ANY_COLOR, NO_ACTION, NO_CARD, NOBODY
cdef int CHOOSE, CHOOSING
cdef int TURN, NEXT_CARD, KEEPING, SUBSTITUTING, EXTRA_COST, OVER
cdef int BLIND, FACE_UP, TICKETS, KEEP, CLAIM, STATION, SUBSTITUTE, PAY, WITHDRAW, PASS
cdef int COLOR_SHIFT, CARDS_SHIFT, LOCOMOTIVES_SHIFT, TARGET_SHIFT

@cython.final
cdef class RouteView:
    cdef readonly Tables tables
    cdef readonly Board board
    cdef readonly Seat seat
    cdef readonly int player
    cpdef int action(self, int kind, int target) except? -1
    cpdef int paying(self, int kind, int target, int color, int cards, int locomotives) except? -1
    cpdef str refusal(self, int action)
    cdef bint can_draw(self) except -1
    cpdef int cheapest_claim(self, int track, int color) except -2
    cpdef int cheapest_station(self, int city, int color) except -2
    cdef str _out_of_step(self)
    cdef str _draw_refusal(self, int kind, int slot)
    cdef str _keep_refusal(self, int kept)
    cdef str _payment_refusal(self, int action)
    cdef str _claim_refusal(self, int track, int color, int cards, int locomotives)
    cpdef str refusal_to_start(self, int action)
    cdef str _track_refusal(self, int track)
    cdef bint _has_claimed_twin(self, int track) except -1
    cdef str _city_refusal(self, int city)
    cdef str _station_refusal(self, int color, int cards, int locomotives)
    cdef str _extra_refusal(self, int color, int cards, int locomotives)
    cdef str _hand_refusal(self, int color, int cards, int locomotives)
    cdef bint _can_act(self)
    cdef list _candidates(self)
    cdef list _payments(self, int kind, int target, int only, int cost, bint partly)
