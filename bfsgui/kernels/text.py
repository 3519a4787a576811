# cython: annotation_typing=False, boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""Scanning and printing of large texts."""

import cython

SEPARATOR = 0
SYMBOL = 1
ROW_END = 2


def scan_rows(data: memoryview, kinds: memoryview, rows: memoryview) -> int:
    """Record start, end, symbols and words for each row that has a symbol. Gives the number of rows.

    `kinds` classifies bytes. `data` must close with a row end.
    """
    with cython.nogil:
        count = start = at = 0
        while at < len(data):
            symbols = words = previous = 0
            kind = kinds[data[at]]
            while kind != 2:
                symbols += kind
                words += kind & ~previous
                previous = kind
                at += 1
                kind = kinds[data[at]]
            if symbols:
                rows[4 * count], rows[4 * count + 1] = start, at
                rows[4 * count + 2], rows[4 * count + 3] = symbols, words
                count += 1
            at += 1
            start = at
    return count


def print_matrix(values: memoryview, cols: int, col: int, width: int, out: memoryview) -> int:
    """Print numbers from -1 up, the first in column `col`, a row a line. Gives the bytes written.

    A `width` left-aligns each with at least one space after; without it, single spaces part them.
    `out` needs 12 bytes a value.
    """
    with cython.nogil:
        at = 0
        for index in range(len(values)):
            start = at
            for pad in range(8):
                out[at + pad] = 32
            if values[index] < 0:
                out[at], out[at + 1] = 45, 49
                at += 2
            else:
                value, limit = values[index], 10
                at += 1
                while value >= limit:
                    limit *= 10
                    at += 1
                for place in range(at - 1, start - 1, -1):
                    out[place] = 48 + value % 10
                    value //= 10
            out[at] = 32
            at = max(at + 1, start + width)
            col += 1
            if col == cols:
                col = 0
                at += width > 0
                out[at - 1] = 10
    return at
