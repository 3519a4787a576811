cimport cython

ctypedef unsigned long long word

@cython.locals(
    distance=Py_ssize_t, size=Py_ssize_t, limbs=Py_ssize_t, room=Py_ssize_t, width=Py_ssize_t, has_legs=bint,
    mask=word, here=Py_ssize_t, there=Py_ssize_t, found=Py_ssize_t, slot=Py_ssize_t, move=Py_ssize_t,
    before=Py_ssize_t, limb=Py_ssize_t, source=Py_ssize_t, target=Py_ssize_t, overflow=word, carry=word)
cpdef step_back(
    const int[::1] table, int[::1] slots, const int[::1] moves, const int[::1] legs,
    int[::1] cells, word[::1] counts, int[::1] state, long long budget)
