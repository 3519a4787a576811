cimport cython

@cython.locals(move=int)
cpdef tuple descend(
    int[::1] table, int[::1] order, const int[::1] moves, Py_ssize_t cell, Py_ssize_t found, Py_ssize_t budget)
