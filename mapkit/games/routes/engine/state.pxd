cimport cython
from mapkit.games.routes.engine.board cimport Board, Seat
from mapkit.games.routes.engine.cards cimport TrainCards
from mapkit.games.routes.engine.claims cimport Claims
from mapkit.games.routes.engine.scoring cimport Scorer
from mapkit.games.routes.engine.tables cimport Tables
from mapkit.games.routes.engine.tickets cimport TicketPiles
from mapkit.games.routes.engine.view cimport RouteView
from mapkit.play.chance cimport Chance

cdef int NOBODY, TURN, NEXT_CARD, KEEPING, OVER
cdef int CHOOSE
cdef int BLIND, FACE_UP, TICKETS, KEEP, CLAIM, STATION, SUBSTITUTE, PAY, PASS
cdef int COLOR_SHIFT, CARDS_SHIFT, LOCOMOTIVES_SHIFT, TARGET_SHIFT

@cython.final
cdef class RouteState:
    cdef readonly Tables tables
    cdef readonly Chance chance
    cdef readonly Board board
    cdef readonly list seats, live_views
    cdef readonly TrainCards cards
    cdef readonly TicketPiles tickets
    cdef readonly Claims claims
    cdef int passes, idle_turns
    cdef Scorer scorer
    cdef bint is_scored
    cpdef Scorer scored(self)
    cdef Scorer _scorer(self)
    cpdef int note_finishers(self, bint of_everyone) except -1
    @cython.locals(seat=Seat)
    cpdef void set_up(self)
    @cython.locals(view=RouteView)
    cdef int step(self, int action) except -1
    cdef int _take_card(self, RouteView view, int kind, int slot) except -1
    cdef void _keep(self, Seat seat, int kept)
    @cython.locals(seat=Seat)
    cdef void _ask_for_first_tickets(self, int first)
    cdef int _build(self, Seat seat, int action) except -1
    cdef void _spend(self, Seat seat, int card, int count)
    cdef int _end_turn(self, bint made_progress) except -1
    cdef bint _starts_last_round(self) except -1
