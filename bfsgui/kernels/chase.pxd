cimport cython

@cython.locals(last=Py_ssize_t, x=Py_ssize_t, entry=int)
cpdef tuple spread(
    int[::1] table, int[::1] queue, Py_ssize_t head, Py_ssize_t tail, Py_ssize_t budget,
    Py_ssize_t low, Py_ssize_t cow, Py_ssize_t step_below, Py_ssize_t double_up_to)

@cython.locals(step=Py_ssize_t, move=int)
cpdef walk_back(const int[::1] table, Py_ssize_t low, Py_ssize_t x, int[::1] route)
