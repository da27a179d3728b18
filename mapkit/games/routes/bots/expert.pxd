cimport cython
from mapkit.games.routes.bots.bot cimport RouteBot
from mapkit.games.routes.bots.imagined_game cimport ImaginedGame
from mapkit.games.routes.bots.planner cimport Planner
from mapkit.games.routes.bots.style cimport Style
from mapkit.games.routes.engine.state cimport RouteState
from mapkit.games.routes.engine.tables cimport Tables
from mapkit.games.routes.engine.view cimport RouteView

cdef int BLIND, FACE_UP, STATION, TICKETS, KEEPING, OVER, TURN, NO_ACTION, NO_CARD
cdef int MOST_MOVES, ROUNDS, STEPS_TO_DEAL, WIDE_LEAD

cdef class Expert(RouteBot):
    cdef Style style
    cdef Tables tables
    cdef Planner adviser
    cdef ImaginedGame imagined
    cdef list planners, gain, squares
    cdef int[::1] moves, promise
    cdef int steps, count, steps_taken
    cdef readonly int advised
    cpdef int choose(self, RouteView view) except? -1
    cdef void _consider(self, int action, int promise)
    @cython.locals(action=int, is_new=bint, most_wanted=int, promise=int)
    cdef void _consider_turns(self, RouteView view)
    @cython.locals(lowest=int, cost=int, cards=int)
    cdef int _thriftiest_claim(self, RouteView view, int track) except -2
    cdef int _search(self, RouteView view) except -1
    cdef void _try_on_a_deal(self, RouteView view)
    cdef void _keep_best(self, int others)
    @cython.locals(state=RouteState, planner=Planner, lead=cython.longlong)
    cdef int _outcome(self, RouteView view, int move, int seed) except? -1
