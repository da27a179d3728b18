cimport cython
from mapkit.games.routes.bots.goals cimport Goals
from mapkit.games.routes.bots.bot cimport RouteBot
from mapkit.games.routes.bots.spare_claims cimport SpareClaims
from mapkit.games.routes.bots.time_left cimport TimeLeft
from mapkit.games.routes.bots.plan cimport Plan
from mapkit.games.routes.bots.card_needs cimport CardNeeds
from mapkit.games.routes.bots.style cimport Style
from mapkit.games.routes.bots.ticket_choice cimport TicketChoice
from mapkit.games.routes.engine.tables cimport Tables
from mapkit.games.routes.engine.view cimport RouteView

cdef int EXTRA_COST, KEEPING, NEXT_CARD, SUBSTITUTING, KEEP, PAY, TICKETS, WITHDRAW
cdef int TURN, CLOSED
cdef int BLIND
cdef int CHOOSE, CHOOSING
cdef int NO_ACTION, NOBODY, NOTHING, WORST_DETOUR, STALE_CLAIMS

cdef class Planner(RouteBot):
    cdef Style style
    cdef Tables tables
    cdef Plan plan
    cdef TimeLeft time_left
    cdef CardNeeds card_needs
    cdef TicketChoice ticket_choice
    cdef Goals goals
    cdef SpareClaims spare_claims
    cdef bint is_new_game, has_spare_goal, must_replan
    cdef int claims_seen, to_borrow, draw_worth, trains_planned_with, planned_at
    cdef void _sit_down(self, Tables tables)
    cpdef int choose(self, RouteView view) except? -1
    cdef void sit_in(self, RouteView view, int seed)
    cdef void take_after(self, Planner other)
    cdef void get_ready(self, RouteView view)
    cdef bint _slips(self, RouteView view) except -1
    cdef int _add_spare_goal(self, int track) except -1
    cdef int _take_turn(self, RouteView view)
    @cython.locals(had_plan=bint)
    cdef void _keep_plan_current(self, RouteView view)
    cdef void _plan_tickets(self, RouteView view)
    cdef void _replan(self, RouteView view)
    cdef int _urgency(self, RouteView view, int track)
    cdef int _rival_at(self, RouteView view, int node)
    cdef int _trains_wanted(self)
    cdef int _claim_wanted(self, RouteView view)
    cdef int _use_spare_turn(self, RouteView view)
    cdef int _build_station(self, RouteView view)
    cdef int _pay_extra(self, RouteView view)
    cdef bint _has_moved_on(self, RouteView view) except -1
    cdef bint _rules_ask_again(self, RouteView view) except -1
    cdef int _choose_counter(self, RouteView view) except -1
    cdef int _last_resort(self, RouteView view)
