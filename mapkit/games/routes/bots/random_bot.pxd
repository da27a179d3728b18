cimport cython
from mapkit.games.routes.bots.bot cimport RouteBot
from mapkit.games.routes.engine.board cimport Seat
from mapkit.games.routes.engine.tables cimport Tables
from mapkit.games.routes.engine.view cimport RouteView

cdef int ANY_COLOR, NO_ACTION, ROW, TURN, NEXT_CARD, KEEPING
cdef int NOTHING
cdef int CLOSED
cdef int BLIND, FACE_UP, TICKETS, KEEP, CLAIM, STATION, PASS

@cython.final
cdef class Builds:
    cdef int colors, first_step
    cdef int[::1] color, kind, target, first, end, first_option
    @cython.locals(total=int)
    cdef int narrow_to_hand(self, Seat seat) noexcept
    cdef inline int _within(self, int color, int cards) noexcept
    @cython.locals(color=int, build=int, step=int)
    cdef inline int open_build(self, RouteView view, int option) noexcept
    cdef int action(self, RouteView view, int build) except -2

cdef class RandomBot(RouteBot):
    cdef Tables tables
    cdef Builds builds
    cpdef int choose(self, RouteView view) except? -1
    @cython.locals(draws=int, option=int)
    cdef int _pick(self, RouteView view, int count)
    cdef int _action(self, RouteView view, int option) except -2
    cdef int _keep(self, RouteView view)
