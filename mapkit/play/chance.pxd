cimport cython

ctypedef unsigned long long word_t

cdef word_t WORD

cdef class Bag

cdef class Chance:
    cdef word_t a, b, c, counter
    @cython.final
    cdef inline word_t next_word(self) noexcept
    @cython.final
    cdef void restart(self, word_t seed, word_t stream) noexcept
    @cython.final
    cdef inline int scaled(self, int bound) noexcept
    cpdef int below(self, int bound) except? -1
    cpdef int pick(self, Bag bag) except? -1
    @cython.locals(twin=Chance)
    cpdef Chance copy(self)

@cython.final
cdef class Bag:
    cdef readonly object names
    cdef readonly int[::1] items
    cdef readonly int size
    cpdef int add(self, int item) except -1
    cpdef int draw(self, Chance chance) except? -1
    cpdef int roll(self, Chance chance)
    cpdef void clear(self)
    @cython.locals(twin=Bag)
    cpdef Bag copy(self)
