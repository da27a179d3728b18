cimport cython
from mapkit.games.routes.engine.network cimport Network
from mapkit.games.routes.bots.worths cimport Worths
from mapkit.games.routes.bots.time_left cimport TimeLeft
from mapkit.games.routes.bots.plan cimport Plan
from mapkit.games.routes.engine.tables cimport Tables
from mapkit.games.routes.engine.view cimport RouteView
from mapkit.play.chance cimport Chance

cdef int CLOSED, NOTHING, SHARED, ORDERS_TRIED, DRAWS_IMAGINED

@cython.final
cdef class TicketChoice:
    cdef Tables tables
    cdef Plan plan
    cdef Network served
    cdef bint has_others
    cdef Worths rules
    cdef TimeLeft time_left
    cdef int[::1] order, is_held, worths
    cdef int count, best_kept, best_worth, problems, problem_chance
    cdef void plan_tickets(self, RouteView view)
    cdef int _size(self, int ticket) except -1
    cdef int _giving_up(self, int ticket) except -1
    cdef void _insert(self, int entry, int size)
    cdef int _join_all(self, int trunk)
    cdef int choose(self, RouteView view) except? -1
    cdef void _try_keeping(
        self, RouteView view, int step, int kept, int rejected, int problems, int worth
    )
    cdef int _ticket_worth(self, int ticket, int goal, int chance, int cost)
    cdef int _problems_worth(self, int held)
    cdef int worth_of_drawing(self, RouteView view, Chance chance)
    cdef void _value_unseen(self, RouteView view)
    @cython.locals(joined=bint)
    cdef int _unseen_worth(self, int ticket)
