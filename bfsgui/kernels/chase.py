# cython: annotation_typing=False, boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""Breadth-first search of the number line.

An entry of the table is 0 when unseen, and otherwise (distance + 1) × 4 + the move that found it.
Position p has index p − low. The moves are 0: +1, 1: −1, 2: ×2.
"""

import cython


def spread(
    table: memoryview,
    queue: memoryview,
    head: int,
    tail: int,
    budget: int,
    low: int,
    cow: int,
    step_below: int,
    double_up_to: int,
) -> tuple[int, int]:
    """Take up to `budget` positions from the queue, stopping when the cow is found. Gives the new head and tail."""
    with cython.nogil:
        last = head + budget
        while head < tail and head < last and table[cow - low] == 0:
            x = queue[head]
            head += 1
            entry = (table[x - low] | 3) + 1
            if x < step_below and table[x + 1 - low] == 0:
                table[x + 1 - low] = entry
                queue[tail] = x + 1
                tail += 1
                if x + 1 == cow:
                    break
            if x > low and table[x - 1 - low] == 0:
                table[x - 1 - low] = entry + 1
                queue[tail] = x - 1
                tail += 1
                if x - 1 == cow:
                    break
            if low <= 2 * x <= double_up_to and table[2 * x - low] == 0:
                table[2 * x - low] = entry + 2
                queue[tail] = 2 * x
                tail += 1
    return head, tail


def walk_back(table: memoryview, low: int, x: int, route: memoryview) -> None:
    """Fill `route` with the positions from the farmer to `x`."""
    with cython.nogil:
        for step in range(len(route) - 1, -1, -1):
            route[step] = x
            move = table[x - low] & 3
            x = x - 1 if move == 0 else x + 1 if move == 1 else x >> 1
