cimport cython
from mapkit.games.routes.engine.groups cimport Groups

cdef int BY_RANK, EACH, FIRST, NOTHING, TABLE, UNPAID

@cython.final
cdef class AwardTable:
    cdef readonly int number, arm, within, source, payout, places, each, at_least, none, unless, mark
    cdef readonly bint last_is_each, rank_zero, is_secret, has_order, by_place, counts_all
    cdef readonly int[::1] weight, prizes
    cdef readonly Groups groups
    cpdef int paid_for(self, int count) except? -1
    cpdef int prize(self, int ahead) except? -1
    cpdef bint is_ranked(self, int count) except -1
