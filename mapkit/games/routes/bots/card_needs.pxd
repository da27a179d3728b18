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
    cdef int size, total_short, favourite
    cdef void add(self, int track, int urgency)
    cdef void remove(self, int item)
    cdef void share_out(self, RouteView view)
    cdef int cards_for(self, int track)
    cdef int _pick_track_of_double(self, RouteView view, int item) except -1
    cdef bint _is_as_cheap(self, RouteView view, int other, int track) except -1
    cdef int shortfall(self, int track)
    cdef int color_for_gray(self, int needed)
    cdef int _set_aside(self, int item, int color) except -1
    cdef int _take(self, int card, int needed, int item)
    cdef int any_claim(self, RouteView view, int item)
    cdef int draw(self, RouteView view) except? -1
    cdef int _card_worth(self, int card)
    cdef bint _any_wild(self)
    cdef int least_missed(self, RouteView view)
