cimport cython

cdef int BUCKETS, UNREACHED

@cython.final
cdef class Search:
    cdef int nodes, entries
    cdef int[::1] beyond, track, best, came_from, first, queued, following
    @cython.locals(
        spent=int, done=int, entry=int, state=int, passed=int, node=int, space=int, edge=int,
        track=int, ahead=int, reached=int, total=int,
    )
    cpdef list find(self, int[::1] costs, int[::1] stops, int start, int goal, int wanted)
    @cython.locals(state=int, bucket=int)
    cdef void _clear(self, int states)
    cdef void _queue(self, int state, int total, int source)
    cdef list _way_to(self, int state)
