cimport cython
from mapkit.games.routes.bots.style cimport Style
from mapkit.games.routes.engine.tables cimport Tables
from mapkit.games.routes.engine.view cimport RouteView

cdef int NOBODY

@cython.final
cdef class TimeLeft:
    cdef Tables tables
    cdef Style style
    cdef long claim_time_a_train, time_left, trains, hand
    cdef void update(self, RouteView view) noexcept
    cdef long time_for(self, long trains, long claims) noexcept
    cdef long chance(self, long trains, long claims, long delay) noexcept
    cdef long worth(self, long points, long penalty, long chance) noexcept
