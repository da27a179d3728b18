cimport cython

@cython.final
cdef class Groups:
    cdef readonly int count
    cdef readonly int[::1] start, items
