cimport cython
from mapkit.games.routes.engine.award_table cimport AwardTable
from mapkit.games.routes.engine.board cimport Board
from mapkit.games.routes.engine.counting cimport Counting
from mapkit.games.routes.engine.network cimport Network
from mapkit.games.routes.engine.tables cimport Tables
from mapkit.games.routes.engine.view cimport RouteView

cdef int ALL, BY_RANK, FIRST, DRAW, GAIN, POINTS, NOTHING
cdef int COUNTERS, JOINED, KINDS_HELD, PATH, TOUCHED, TRACKS, TRAINS_LEFT
cdef int CARD_WORTH, TRAIN_WORTH, MOST_WORTH, FURTHEST_LOOK, MOST_LEAN

@cython.final
cdef class Worths:
    cdef Tables tables
    cdef Board board
    cdef Counting counting
    cdef Network network
    cdef list goals, by_standing
    cdef int[::1] usual, completing, loss, problems, tours, counts, unit, counter, city, track, tolls
    cdef int[::1] joined_city, on_the_way, at_the_rim
    cdef int path_prize, station, spaces, player, claims_seen
    cdef bint is_blind, is_live, wants_tours
    @cython.locals(award=AwardTable, is_open=bint)
    cdef int update(self, RouteView view) except -1
    @cython.locals(award=AwardTable, is_known=bint)
    cdef void value_counters(self, RouteView view)
    cdef int _bounded(self, long long worth) except? -1
    cdef bint _is_barred(self, AwardTable award) except -1
    cdef int own_count(self, AwardTable award) except? -1
    @cython.locals(count=int)
    cdef int _guess(self, AwardTable award) except? -1
    @cython.locals(worth=cython.longlong, to_come=cython.longlong)
    cdef int _unit_worth(self, AwardTable award) except? -1
    @cython.locals(best=int)
    cdef int _best_slope(self, AwardTable award, int own, int reach) except? -1
    @cython.locals(spread=cython.longlong, gap=cython.longlong, chance=cython.longlong)
    cdef int _rank_worth(self, AwardTable award, int own, int to_come) except? -1
    @cython.locals(ahead=int, is_done=bint)
    cdef int _race_worth(self, AwardTable award, int own, int to_come) except? -1
    @cython.locals(award=AwardTable, worth=cython.longlong, is_first=bint)
    cdef int _counter_worth(self, int counter) except? -1
    @cython.locals(ahead=cython.longlong)
    cdef int _need_of(self, int counter) except? -1
    @cython.locals(award=AwardTable, touched=int, worth=int)
    cdef void _value_cities(self)
    @cython.locals(worth=cython.longlong, joined=int)
    cdef long long _track_worth(self, int track)
    @cython.locals(is_short=bint)
    cdef int _row_worth(self, int row, int track) except? -1
    cdef bint _is_apart(self, int track) except -1
    cdef bint _is_at_loose_end(self, int track) except -1
    cdef int _best_of(self, int counters, int city) except? -1
    @cython.locals(best=int, is_better=bint)
    cdef int best_counter(self, int counters, int city) except -2
    @cython.locals(worth=cython.longlong)
    cdef void _add_to_tracks(self, AwardTable award)
    cdef int goal_prize(self, AwardTable award, int ahead) except? -1
