# cython: annotation_typing=False, boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""Depth-first search of a grid, to set beside the flood. It fills the same kind of table.

The move that found a cell is the way back from it, so no stack is needed.
"""

import cython


def descend(
    table: memoryview, order: memoryview, moves: memoryview, cell: int, found: int, budget: int
) -> tuple[int, int]:
    """Walk on from `cell` until a goal, or the end of `budget`.

    Gives the cell reached, -1 once back at the start with nowhere to go, and the length of `order`.
    """
    with cython.nogil:
        while budget > 0 and not table[cell] & 8:
            budget -= 1
            move = 0
            while move < len(moves) and table[cell + moves[move]] >= 16:
                move += 1
            if move < len(moves):
                table[cell + moves[move]] += (table[cell] | 15) + 1 + move
                cell += moves[move]
                order[found] = cell
                found += 1
            elif table[cell] >> 4 == 2:
                cell = -1
                break
            else:
                cell -= moves[table[cell] & 7]
    return cell, found
