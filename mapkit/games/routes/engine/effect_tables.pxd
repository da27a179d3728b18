cimport cython
from mapkit.games.routes.engine.groups cimport Groups

cdef int GAIN, NOTHING, PAY_BANK, PAY_TWIN

@cython.final
cdef class Counters:
    cdef readonly int count, secret, in_bag, ending_waits
    cdef readonly int[::1] start, supply, instead, tokens, offers, ending_at

@cython.final
cdef class Effects:
    cdef readonly Groups of_track
    cdef readonly int[::1] kind, quantity, counter, source, needs
    cdef readonly bint can_lapse, has_shared, has_tolls, helps_others, are_any
    @cython.locals(total=int)
    cpdef int total(self, int track, int kind, int counter, int lasting) noexcept
    cpdef bint applies(self, int row, int lasting) noexcept
    cpdef int toll(self, int track, int counter, int lasting) except -1
    cpdef int gives(self, int track, int counter, int lasting) except -1
