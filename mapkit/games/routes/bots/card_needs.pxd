cimport cython
from mapkit.games.routes.engine.board cimport Board
from mapkit.games.routes.engine.tables cimport Tables
from mapkit.games.routes.engine.view cimport RouteView

cdef int ANY_COLOR, BLIND, FACE_UP, NO_ACTION, NO_CARD, SUBSTITUTE

@cython.final
cdef class CardNeeds:
    cdef Tables tables
    cdef Board board
    cdef int[::1] tracks, urgency, color, missing, spare, wanted
    cdef int size, total_short, favourite, blind_draw
    cdef void add(self, int track, int urgency) noexcept
    cdef void remove(self, int item) noexcept
    cdef void share_out(self, RouteView view) noexcept
    cdef int cards_for(self, int track) noexcept
    cdef void _pick_track_of_double(self, RouteView view, int item) noexcept
    cdef bint _is_as_cheap(self, RouteView view, int other, int track) noexcept
    cdef int shortfall(self, int track) noexcept
    cdef int color_for_gray(self, int needed) noexcept
    cdef void _set_aside(self, int item, int color) noexcept
    cdef int _take(self, int card, int needed, int item) noexcept
    cdef int any_claim(self, RouteView view, int item) noexcept
    cdef int draw(self, RouteView view) noexcept
    cdef int _card_worth(self, int card) noexcept
    cdef bint _any_wild(self) noexcept
    cdef int least_missed(self, RouteView view) noexcept
