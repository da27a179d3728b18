cimport cython
from mapkit.games.routes.engine.tables cimport Tables
from mapkit.games.routes.engine.view cimport RouteView

cdef int CLOSED, NOTHING, NODE_BITS, NODE_MASK
cdef int EVERYONE

@cython.final
cdef class Router:
    cdef Tables tables
    cdef int[::1] price, distance, arrived_by, is_goal, first_arc, arc_track, arc_end
    cdef long long[::1] heap
    cdef int heap_size
    cdef int between(self, int origin, int goal) noexcept
    cdef void start_from(self, int place) noexcept
    cdef void aim_at(self, int place) noexcept
    cdef int detour(self, int track, int most) noexcept
    cdef int nearest(self, int place) noexcept
    cdef list way_to(self, int node)
    cdef int before(self, int node) noexcept
    cdef void reset(self) noexcept
    cdef void start_at(self, int node) noexcept
    @cython.locals(node=int, distance=int)
    cdef int search(self, int most) noexcept
    @cython.locals(entry=cython.longlong, slot=int)
    cdef inline void _reach(self, int node, int distance, int track) noexcept
    @cython.locals(entry=cython.longlong, slot=int, child=int)
    cdef inline void _pop(self) noexcept

@cython.locals(router=Router)
cpdef list tracks_to_go(RouteView view, int ticket)
