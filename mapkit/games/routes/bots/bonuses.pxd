cimport cython
from mapkit.games.routes.bots.time_left cimport TimeLeft
from mapkit.games.routes.bots.plan cimport Plan
from mapkit.games.routes.engine.tables cimport Tables
from mapkit.games.routes.engine.view cimport RouteView

cdef int CLOSED, NOTHING, SHARED

@cython.final
cdef class BonusHunter:
    cdef Tables tables
    cdef Plan plan
    cdef TimeLeft time_left
    cdef int[::1] first_path
    cdef void favour_lines(self, RouteView view)
    cdef void add_bonuses(self, RouteView view)
    cdef bint _keep_if_it_pays(self, int size, int cost, int points)
    cdef int _line_award(self, RouteView view, int line)
    cdef int _track_for(self, int pair)
    cdef void _try_line(self, RouteView view, int line)
    cdef void _try_district(self, int district)
    cdef void _try_tours(self, RouteView view)
    cdef bint _add_second_path(self, int ticket)
