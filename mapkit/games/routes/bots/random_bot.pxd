cimport cython
from mapkit.games.routes.bots.bot cimport RouteBot
from mapkit.games.routes.engine.tables cimport Tables
from mapkit.games.routes.engine.view cimport RouteView

cdef int ANY_COLOR, NO_ACTION, TURN, NEXT_CARD, KEEPING
cdef int BLIND, FACE_UP, TICKETS, KEEP, CLAIM, STATION, PASS

@cython.final
cdef class Options:
    cdef Tables tables
    cdef int count, draws
    cdef int[::1] kind, target, color
    cdef int action(self, RouteView view, int option)

cdef class RandomBot(RouteBot):
    cdef Options options
    cpdef int choose(self, RouteView view)
    cdef int _pick(self, RouteView view, Options options, int count)
    cdef int _keep(self, RouteView view)
