cimport cython
from mapkit.games.routes.engine.award_table cimport AwardTable
from mapkit.games.routes.engine.board cimport Board, Seat
from mapkit.games.routes.engine.longest_path cimport LongestPath
from mapkit.games.routes.engine.network cimport Network
from mapkit.games.routes.engine.stations cimport Borrowing
from mapkit.games.routes.engine.tables cimport Tables

cdef int ALL, NOTHING, UNLOADED, OWN, SERVING
cdef int COMPLETED, COUNTERS, FAILED, HELD, JOINED, JOINED_TWICE, KINDS_HELD, OWNED, PATH
cdef int STATIONS_LEFT, TOUCHED, TRACKS, TRAINS_LEFT

@cython.final
cdef class Counting:
    cdef Tables tables
    cdef Board board
    cdef Seat seat
    cdef Network network
    cdef LongestPath path
    cdef Borrowing borrowing
    cdef int[::1] goal_reached
    cdef int player, networks_paid, loaded
    cdef bint has_judged, is_exact
    cpdef int begin(self, Board board, int player, Seat seat) except -1
    cpdef int count(self, AwardTable award) except? -1
    cdef int _load_own(self) except -1
    @cython.locals(best=int, count=int)
    cdef int _by_network(self, AwardTable award) except -1
    @cython.locals(edge=int, count=int, touched=bint, is_whole=bint)
    cdef int _in_network(self, AwardTable award, int root) except -1
    @cython.locals(member=int)
    cdef bint _holds_group(self, AwardTable award, int group, int root) except -1
    cdef int _longest_path(self, AwardTable award) except -1
    @cython.locals(count=int, member=int)
    cdef int _groups_owned(self, AwardTable award) except -1
    @cython.locals(group=int)
    cdef int _joins_groups(self, AwardTable award) except -1
    cdef bint _reaches_group(self, AwardTable award, int group, int root) except -1
    cdef void judge_tickets(self)
    @cython.locals(count=int)
    cdef int _tickets(self, AwardTable award) except -1
    @cython.locals(count=int, counter=int)
    cdef int _counters(self, AwardTable award) except? -1
