cimport cython

cdef Py_ssize_t _way(int direction, Py_ssize_t width) noexcept nogil

@cython.locals(options=int, count=int, direction=int, fits=int)
cdef int _pick(unsigned char[::1] cells, Py_ssize_t room, Py_ssize_t width, int wanted, long long die) noexcept nogil

@cython.locals(room=Py_ssize_t, done=bint, turn=Py_ssize_t, direction=int)
cpdef bint backtrack(
    unsigned char[::1] cells, Py_ssize_t width, const long long[::1] dice, int[::1] work, int[::1] state)

@cython.locals(
    room=Py_ssize_t, size=Py_ssize_t, done=bint, turn=Py_ssize_t, direction=int, near=Py_ssize_t,
    die=cython.longlong, slot=Py_ssize_t)
cpdef bint prim(unsigned char[::1] cells, Py_ssize_t width, const long long[::1] dice, int[::1] work, int[::1] state)

@cython.locals(
    top=Py_ssize_t, turn=Py_ssize_t, room=Py_ssize_t, rows=Py_ssize_t, cols=Py_ssize_t, along=Py_ssize_t,
    across=Py_ssize_t, place=Py_ssize_t, die=cython.longlong, level=bint, cut=Py_ssize_t, door=Py_ssize_t)
cpdef bint divide(unsigned char[::1] cells, Py_ssize_t width, const long long[::1] dice, int[::1] work, int[::1] state)
