cimport cython
from mapkit.games.routes.engine.award_table cimport AwardTable
from mapkit.games.routes.engine.board cimport Board
from mapkit.games.routes.engine.tables cimport Tables

cdef int NOTHING
cdef int EVERYONE

@cython.final
cdef class Network:
    cdef Tables tables
    cdef int edges
    cdef int[::1] track, length, first_arc, next_arc, arc_end, degree, parent, flow, seen
    cpdef void load(self, Board board, int player)
    cdef void load_some(self, Board board, int player, AwardTable award) noexcept
    cpdef int join_shared(self, Board board) except -1
    cdef void _clear(self) noexcept
    cdef void _add_edge(self, int track) noexcept
    cdef void _add_arc(self, int arc, int start, int end) noexcept
    cdef int root(self, int node) noexcept
    cdef int join(self, int track) noexcept
    cdef void part(self, int joined) noexcept
    cdef bint reaches(self, int root, int place) noexcept
    cdef bint touches(self, int city, int root) noexcept
    cpdef int goal_reached(self, int ticket) except -2
    cdef bint _has_stops(self, int root, int ticket) noexcept
    cdef bint joins_twice(self, int place, int other) noexcept
    cdef bint _send_unit(self, int place, int other) noexcept
    cdef bint _push(self, int node, int goal) noexcept
