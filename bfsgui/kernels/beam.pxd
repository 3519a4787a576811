cimport cython

ctypedef long long wide

@cython.locals(with_tile=int, without=int, added=int, cell=int, _=int, bit=int, above=int)
cpdef int added_conflicts(
    const unsigned char[:, ::1] boards, Py_ssize_t board, const int[:, ::1] spans, const int[:, ::1] homes, int line,
    int spot, int tile) noexcept nogil

@cython.locals(ties=wide, parent=wide, blank=int, came=int, way=int, cell=int, tile=int, value=wide, line=int, key=wide)
cpdef Py_ssize_t expand(
    Py_ssize_t count, Py_ssize_t start, Py_ssize_t end, wide conflict, wide left, wide[:, ::1] children,
    const wide[:, ::1] states, const unsigned char[:, ::1] boards, const unsigned char[::1] neighbours,
    const wide[:, ::1] costs, const wide[:, ::1] keys, const int[:, ::1] lines, const int[:, ::1] spans,
    const int[:, ::1] homes)

@cython.locals(child=Py_ssize_t, value=wide)
cpdef Py_ssize_t shortlist(Py_ssize_t start, Py_ssize_t end, Py_ssize_t count, wide cutoff, wide[:, ::1] children)

@cython.locals(
    last=wide, child=Py_ssize_t, value=wide, key=wide, link=wide, met=wide, alike=bint, parent=wide,
    target=int, cell=int, word=Py_ssize_t, twin=wide)
cpdef Py_ssize_t admit(
    Py_ssize_t size, Py_ssize_t start, Py_ssize_t end, Py_ssize_t count, bint exact, const wide[:, ::1] children,
    wide[:, ::1] states, unsigned char[:, ::1] boards, wide[:, ::1] words, const wide[:, ::1] old_words,
    int[::1] links, wide[::1] seen)
