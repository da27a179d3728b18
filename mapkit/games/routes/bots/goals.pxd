cimport cython
from mapkit.games.routes.bots.plan cimport Plan
from mapkit.games.routes.bots.time_left cimport TimeLeft
from mapkit.games.routes.bots.worths cimport Worths
from mapkit.games.routes.engine.award_table cimport AwardTable
from mapkit.games.routes.engine.tables cimport Tables
from mapkit.games.routes.engine.view cimport RouteView

cdef int CLOSED, EVERYONE, FIRST, NOTHING, OWNED, SHARED, GOALS_AT_ONCE, SPARE_TURN

@cython.final
cdef class Goals:
    cdef Tables tables
    cdef Plan plan
    cdef TimeLeft time_left
    cdef Worths worths
    cdef int[::1] first_path, kept_price
    @cython.locals(award=AwardTable)
    cdef void favour(self, RouteView view)
    @cython.locals(award=AwardTable)
    cdef void add(self, RouteView view)
    cdef bint _keep_if_it_pays(self, int size, int cost, int points)
    cdef void _try_best_track(self, RouteView view)
    @cython.locals(most=int, choice=int, best=int, is_new=bint)
    cdef void _try_best_city(self)
    @cython.locals(held=int)
    cdef int _pairs_held(self, RouteView view, AwardTable award, int group, int player) except -1
    @cython.locals(ahead=int)
    cdef int _prize_for_owning(self, RouteView view, AwardTable award, int group) except? -1
    @cython.locals(award=AwardTable, worth=int, is_member=bint)
    cdef int completing_worth(self, RouteView view, int track) except? -1
    @cython.locals(will_be_shared=bint)
    cdef bint _counts(self, RouteView view, int track) except -1
    cdef int _track_for(self, RouteView view, int pair) except -2
    cdef void _try_owning(self, RouteView view, AwardTable award)
    cdef void _add_group(self, RouteView view, AwardTable award, int group)
    @cython.locals(joined=bint, has_others=bint)
    cdef void _try_joining(self, RouteView view, AwardTable award)
    cdef int _nearest(self, AwardTable award, int from_group, int from_city, int group) except -2
    cdef void _try_tours(self, RouteView view)
    cdef bint _add_second_path(self, int ticket)
