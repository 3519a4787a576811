cimport cython

@cython.locals(old=int)
cdef Py_ssize_t _visit(int[::1] table, int[::1] queue, Py_ssize_t tail, Py_ssize_t cell, int entry) noexcept nogil

@cython.locals(old=int, unseen=int)
cdef Py_ssize_t _visit_branchless(
    int[::1] table, int[::1] queue, Py_ssize_t tail, Py_ssize_t cell, int entry) noexcept nogil

@cython.locals(place=Py_ssize_t)
cdef Py_ssize_t _first_goal(int[::1] table, int[::1] queue, Py_ssize_t head, Py_ssize_t end) noexcept nogil

@cython.locals(
    count=int, last=Py_ssize_t, dead_end=int, end=Py_ssize_t, met=int, place=Py_ssize_t, cell=Py_ssize_t,
    entry=int, move=int,
    a=Py_ssize_t, b=Py_ssize_t, c=Py_ssize_t, d=Py_ssize_t, e=Py_ssize_t, f=Py_ssize_t, g=Py_ssize_t, h=Py_ssize_t)
cpdef tuple spread(
    int[::1] table, int[::1] queue, Py_ssize_t head, Py_ssize_t tail, Py_ssize_t first_goal, Py_ssize_t budget,
    const int[::1] moves, const int[::1] legs, bint goals_end_walk, bint cluttered)

@cython.locals(step=Py_ssize_t, move=int)
cpdef Py_ssize_t walk_back(const int[::1] table, const int[::1] moves, Py_ssize_t cell, unsigned char[::1] taken)

@cython.locals(cell=Py_ssize_t)
cpdef count_layers(const int[::1] table, int[::1] sizes)
