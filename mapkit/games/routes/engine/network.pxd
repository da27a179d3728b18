cimport cython
from mapkit.games.routes.engine.board cimport Board
from mapkit.games.routes.engine.tables cimport Tables

cdef int NOTHING

@cython.final
cdef class Network:
    cdef Tables tables
    cdef int edges
    cdef int[::1] length, first_arc, next_arc, arc_end, degree, parent, flow, seen
    cpdef void load(self, Board board, int player)
    cdef int _add_arc(self, int arc, int start, int end) except -1
    cdef int root(self, int node) except? -1
    cdef int join(self, int track)
    cdef void part(self, int joined)
    cdef bint reaches(self, int root, int place)
    cdef bint joins(self, int place, int other)
    cdef bint touches(self, int city)
    cpdef int goal_reached(self, int ticket) except -2
    cdef bint joins_district(self, int district)
    cdef bint joins_twice(self, int place, int other)
    cdef bint _send_unit(self, int place, int other)
    cdef bint _push(self, int node, int goal)
