# cython: annotation_typing=False, boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""The complete table of a sliding puzzle of up to 10 cells.

A board is its tiles in reading order, 4 bits each and numbered from 0, with the blank left out;
the blank's cell sits above them, from bit 40. A sideways move keeps that order, and a move up or
down rotates one row's length of it.

The blank's cell fixes the parity of the order among reachable boards, and orders with ranks 2k and
2k + 1 differ by one swap. So half the rank, with the blank's cell, numbers them without gaps.
"""

import cython

BLANK_SHIFT = 40
UNSEEN = 255


def _half_rank(order: int, count: int) -> int:
    smaller_left = 0x876543210  # for each tile, how many smaller ones are still to come
    ones = 0x111111110
    rank = 0
    for place in range(count - 2):
        shift = (order & 15) * 4
        rank = rank * (count - place) + (smaller_left >> shift & 15)
        smaller_left -= ones << shift
        order >>= 4
    return rank


def index_of(board: int, cells: int) -> int:
    return _half_rank(board, cells - 1) * cells + (board >> 40)


def spread(table: memoryview, queue: memoryview, head: int, tail: int, budget: int, rows: int, cols: int) -> int:
    """Take `budget` boards, all waiting, from the queue. Gives the new tail.

    The queue needs one spare place: a board is written before it is known to be new.
    """
    with cython.nogil:
        cells, span = rows * cols, 4 * (cols - 1)
        one = 1
        row_mask = (one << 4 * cols) - 1
        for place in range(head, head + budget):
            board = queue[place]
            blank = board >> 40
            index = _half_rank(board, cells - 1) * cells + blank
            distance = table[index] + 1
            col = blank % cols
            if col > 0:
                tail = _visit(table, queue, tail, board - (one << 40), index - 1, distance)
            if col < cols - 1:
                tail = _visit(table, queue, tail, board + (one << 40), index + 1, distance)
            if blank >= cols:
                shift = 4 * (blank - cols)
                row = board >> shift & row_mask
                moved = (board ^ (row ^ (row >> 4 | (row & 15) << span)) << shift) - (one << 40) * cols
                index = _half_rank(moved, cells - 1) * cells + blank - cols
                tail = _visit(table, queue, tail, moved, index, distance)
            if blank < cells - cols:
                shift = 4 * blank
                row = board >> shift & row_mask
                moved = (board ^ (row ^ (row << 4 & row_mask | row >> span)) << shift) + (one << 40) * cols
                index = _half_rank(moved, cells - 1) * cells + blank + cols
                tail = _visit(table, queue, tail, moved, index, distance)
    return tail


def _visit(table: memoryview, queue: memoryview, tail: int, board: int, index: int, distance: int) -> int:
    old = table[index]
    table[index] = min(old, distance)
    queue[tail] = board
    return tail + (old == 255)
