cimport cython

@cython.final
cdef class Counter:
    cdef long long[::1] times, wins
    cdef int size
    cdef int add(self, int thing, int win) except -1
    cpdef dict counts(self, str name, bint with_wins)
