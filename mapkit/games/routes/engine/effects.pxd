cimport cython
from mapkit.games.routes.engine.board cimport Board, Seat
from mapkit.games.routes.engine.cards cimport TrainCards
from mapkit.games.routes.engine.tables cimport Tables
from mapkit.play.chance cimport Bag, Chance

cdef int CHOOSING, TURN, DRAW, GAIN, PAY_TWIN, POINTS, NOBODY, NOTHING
cdef int OFFER, FIRST_END, SECOND_END, DONE

@cython.final
cdef class ClaimEffects:
    cdef Tables tables
    cdef Board board
    cdef TrainCards cards
    @cython.locals(bag=Bag)
    cdef void set_up(self, Chance chance)
    cdef void claim(self, Seat seat, int track)
    cpdef void settle(self, int track, int player, int lasting)
    cdef void _pay(self, int track, int player, int counter, int twin, int lasting)
    cdef void choose(self, int player, int counter)
    cdef void _ask(self, int player, int step)
    @cython.locals(is_there=bint, is_first=bint)
    cdef void _find_options(self)
    cdef void _take(self, int player, int counter)
    cdef bint holds_ending_back(self)
    cdef bint _takes_from(self, int track, int counter)
    @cython.locals(has_trains=bint)
    cdef bint _is_within_reach(self, int track)
