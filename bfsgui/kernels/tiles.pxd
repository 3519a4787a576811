cimport cython

ctypedef unsigned long long bits

@cython.locals(smaller_left=bits, rank=Py_ssize_t, place=int, shift=int, ones=bits)
cdef Py_ssize_t _half_rank(bits order, int count) noexcept nogil

cpdef Py_ssize_t index_of(bits board, int cells)

@cython.locals(old=int)
cdef Py_ssize_t _visit(
    unsigned char[::1] table, bits[::1] queue, Py_ssize_t tail, bits board, Py_ssize_t index, int distance
) noexcept nogil

@cython.locals(
    cells=int, span=int, one=bits, row_mask=bits, place=Py_ssize_t, board=bits, blank=int, index=Py_ssize_t,
    distance=int, col=int, shift=int, row=bits, moved=bits)
cpdef Py_ssize_t spread(
    unsigned char[::1] table, bits[::1] queue, Py_ssize_t head, Py_ssize_t tail, Py_ssize_t budget, int rows, int cols)
