cimport cython
from mapkit.games.routes.bots.router cimport Router
from mapkit.games.routes.engine.board cimport Seat
from mapkit.games.routes.engine.state cimport RouteState
from mapkit.games.routes.engine.tables cimport Tables
from mapkit.games.routes.engine.view cimport RouteView
from mapkit.play.chance cimport Chance

cdef int CLOSED, EVERYONE, KEEPING, NO_CARD, NOTHING

@cython.final
cdef class ImaginedGame:
    cdef Tables tables
    cdef Chance chance
    cdef RouteState state
    cdef Router router
    cdef int[::1] likelihood, is_dealt, shortest, unseen, wanted_by_rivals
    cdef int _trains_to_go(self, int ticket, int weight) except -1
    cpdef void study(self, RouteView view)
    cdef int _weight(self, int ticket, int to_go, int laid, int trains) except -1
    @cython.locals(seat=Seat)
    cpdef RouteState deal(self, RouteView view, int seed)
    @cython.locals(seat=Seat, card=int, other=int)
    cdef void _deal_cards(self, RouteView view)
    @cython.locals(seat=Seat)
    cdef void _deal_tickets(self, RouteView view)
    @cython.locals(total=int, ticket=int, pick=int)
    cdef int _likely_ticket(self, int player) except -1
    @cython.locals(rival=int)
    cdef void _deal_counters(self, RouteView view)
