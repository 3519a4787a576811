# cython: annotation_typing=False, boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""Breadth-first search of a grid, in exactly the textbook's order.

The table has a border of walls, so no move needs a bounds test. One 32-bit entry holds all that is
known of a cell, so a visit touches one cache line:

    bits 4 and up   0 unseen, 1 a wall, otherwise the distance + 2
    bit 3           the cell is a goal
    bits 0 to 2     the move that found it

The loops spell these as literals, which the C compiler can fold.
"""

import cython

GOAL = 8
SHIFT = 4
WALL = 16
START = 32


def _visit(table: memoryview, queue: memoryview, tail: int, cell: int, entry: int) -> int:
    old = table[cell]
    if cython.unlikely(old < 16):
        table[cell] = old + entry
        queue[tail] = cell
        return tail + 1
    return tail


def _visit_branchless(table: memoryview, queue: memoryview, tail: int, cell: int, entry: int) -> int:
    old = table[cell]
    unseen = (old - 16) >> 31  # all ones or zero
    table[cell] = old + (entry & unseen)
    queue[tail] = cell
    return tail - unseen


def _first_goal(table: memoryview, queue: memoryview, head: int, end: int) -> int:
    for place in range(head, end):
        if table[queue[place]] & 8:
            return queue[place]
    return -1


def spread(
    table: memoryview,
    queue: memoryview,
    head: int,
    tail: int,
    first_goal: int,
    budget: int,
    moves: memoryview,
    legs: memoryview,
    goals_end_walk: bool,
    cluttered: bool,
) -> tuple[int, int, int]:
    """Take up to `budget` cells from the queue, or fewer when it fills.

    Gives the new head and tail, and the first goal ever taken from the queue (-1 for none).
    `legs`, unless empty, holds for each move the cell that blocks it. Among `cluttered` walls the
    processor cannot guess which neighbours are new, so writing always is faster than asking.

    Each case has a loop of its own, over a run of cells for whose neighbours there is room: one loop for all of them
    runs out of registers.
    """
    with cython.nogil:
        count, last, dead_end = len(moves), head + budget, 8 * goals_end_walk
        a, b, c, d = moves[0], moves[1], moves[2], moves[3]
        e, f, g, h = moves[count - 4], moves[count - 3], moves[count - 2], moves[count - 1]
        while True:
            end, met = min(tail, last, head + (len(queue) - tail >> 3)), 0
            if end <= head:
                break
            if len(legs) > 0 or (cluttered and count == 8):
                for place in range(head, end):
                    cell = queue[place]
                    entry = table[cell]
                    met |= entry
                    for move in range(0 if entry & dead_end else count):
                        if len(legs) == 0 or table[cell + legs[move]] >> 4 != 1:
                            tail = _visit_branchless(table, queue, tail, cell + moves[move], (entry | 15) + 1 + move)
            elif cluttered:
                for place in range(head, end):
                    cell = queue[place]
                    entry = table[cell]
                    met |= entry
                    if cython.likely(not entry & dead_end):
                        entry |= 15
                        tail = _visit_branchless(table, queue, tail, cell + a, entry + 1)
                        tail = _visit_branchless(table, queue, tail, cell + b, entry + 2)
                        tail = _visit_branchless(table, queue, tail, cell + c, entry + 3)
                        tail = _visit_branchless(table, queue, tail, cell + d, entry + 4)
            else:
                for place in range(head, end):
                    cell = queue[place]
                    entry = table[cell]
                    met |= entry
                    if cython.likely(not entry & dead_end):
                        entry |= 15
                        tail = _visit(table, queue, tail, cell + a, entry + 1)
                        tail = _visit(table, queue, tail, cell + b, entry + 2)
                        tail = _visit(table, queue, tail, cell + c, entry + 3)
                        tail = _visit(table, queue, tail, cell + d, entry + 4)
                        if count == 8:
                            tail = _visit(table, queue, tail, cell + e, entry + 5)
                            tail = _visit(table, queue, tail, cell + f, entry + 6)
                            tail = _visit(table, queue, tail, cell + g, entry + 7)
                            tail = _visit(table, queue, tail, cell + h, entry + 8)
            if met & 8 and first_goal < 0:
                first_goal = _first_goal(table, queue, head, end)
            head = end
    return head, tail, first_goal


def walk_back(table: memoryview, moves: memoryview, cell: int, taken: memoryview) -> int:
    """Fill `taken` with the moves that led to a cell, last one last. Gives the cell they set out from."""
    with cython.nogil:
        for step in range(len(taken) - 1, -1, -1):
            move = table[cell] & 7
            taken[step] = move
            cell -= moves[move]
    return cell


def count_layers(table: memoryview, sizes: memoryview) -> None:
    """Add each entry to `sizes[distance + 2]`."""
    with cython.nogil:
        for cell in range(len(table)):
            sizes[table[cell] >> 4] += 1
