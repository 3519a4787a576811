cimport cython

@cython.locals(
    front=Py_ssize_t, length=Py_ssize_t, size=Py_ssize_t, goal=Py_ssize_t, cell=Py_ssize_t, move=Py_ssize_t,
    near=Py_ssize_t, mark=int, back=Py_ssize_t)
cpdef Py_ssize_t spread(
    unsigned char[::1] marks, int[::1] queue, int[::1] state, const int[::1] moves, Py_ssize_t budget)

@cython.locals(move=Py_ssize_t)
cpdef walk_back(unsigned char[::1] marks, const int[::1] moves, const int[::1] legs, Py_ssize_t cell)
