cimport cython
from mapkit.games.routes.engine.tables cimport Tables
from mapkit.games.routes.engine.view cimport RouteView

cdef int CLOSED, NOTHING
cdef int EVERYONE

@cython.final
cdef class Router:
    cdef Tables tables
    cdef int[::1] price, distance, arrived_by, is_goal, heap_node, heap_distance
    cdef int heap_size
    cdef int between(self, int origin, int goal) except? -1
    cdef int start_from(self, int place) except -1
    cdef int aim_at(self, int place) except -1
    cdef int detour(self, int track, int most)
    cdef int nearest(self, int place)
    cdef list way_to(self, int node)
    cdef int before(self, int node) except? -1
    cdef void reset(self)
    cdef void start_at(self, int node)
    cdef int search(self, int most)
    cdef int _reach(self, int node, int distance, int track) except -1
    cdef int _pop(self) except -1
    cdef inline int _move(self, int source, int target) except -1

@cython.locals(router=Router)
cpdef list tracks_to_go(RouteView view, int ticket)
