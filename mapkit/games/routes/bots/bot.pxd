cimport cython
from mapkit.games.routes.engine.state cimport RouteState
from mapkit.games.routes.engine.view cimport RouteView
from mapkit.play.chance cimport Chance

cdef int OVER

cdef class RouteBot:
    cdef Chance chance
    cpdef int choose(self, RouteView view) except? -1
    cdef int any_legal(self, RouteView view)

@cython.locals(bot=RouteBot)
cpdef void play_out(RouteState state, list bots)
