cimport cython
from mapkit.games.routes.engine.network cimport Network
from mapkit.games.routes.engine.tables cimport Tables

cdef int NOTHING, WALK_STEPS, TRIM_STEPS, FREE, LEFT_OUT, KEPT, UNAVOIDABLE

@cython.final
cdef class LongestPath:
    cdef Network network
    cdef int[::1] status, kept_at_depth, visited, queue
    cdef int nodes, best, steps, visit, kept, branch_node
    cdef int piece_length, piece_kept, piece_loss, piece_odd
    cdef readonly bint exact
    cpdef int measure(self)
    cdef void _walk(self, int node, int length) noexcept
    cdef void _trim(self, int start, int cut_from, int depth) noexcept
    cdef void _branch(self, int node, int depth) noexcept
    cdef int _likeliest_loss(self, int node) noexcept
    cdef bint _is_odd(self, int node) noexcept
    cdef void _survey(self, int start) noexcept
