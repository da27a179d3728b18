cimport cython
from mapkit.games.routes.bots.goals cimport Goals
from mapkit.games.routes.bots.worths cimport Worths
from mapkit.games.routes.bots.time_left cimport TimeLeft
from mapkit.games.routes.bots.plan cimport Plan
from mapkit.games.routes.bots.card_needs cimport CardNeeds
from mapkit.games.routes.engine.network cimport Network
from mapkit.games.routes.engine.tables cimport Tables
from mapkit.games.routes.engine.view cimport RouteView

cdef int NO_ACTION, NOTHING

@cython.final
cdef class SpareClaims:
    cdef Tables tables
    cdef Plan plan
    cdef Goals goals
    cdef Worths worths
    cdef CardNeeds card_needs
    cdef TimeLeft time_left
    cdef Network network
    cdef int best_rate
    cdef int best_spare(self, RouteView view)
    @cython.locals(worth=cython.longlong)
    cdef long long _worth(self, RouteView view, int track)
    cdef int _end_worth(self, int node, int length) noexcept
    cdef int last_claim(self, RouteView view)
    cdef int _ticket_points(self, RouteView view)
    cdef int _any_claim(self, RouteView view, int track)
    cdef int longest_claim(self, RouteView view)
    cdef int block(self, RouteView view, int spare_trains)
    cdef bint _shuts_pair(self, RouteView view, int track, int player)
