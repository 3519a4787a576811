# cython: annotation_typing=False, boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""0-1 BFS: the route to a goal that breaks through the fewest walls.

A mark holds bit 0 for a wall, bit 1 for a goal, bit 2 once seen (the border always is), and from
bit 3 the move that found it, counted from 1. Floor joins the front of a circular queue, and walls the back.
"""

import cython

WALL = 1
GOAL = 2
SEEN = 4


def spread(marks: memoryview, queue: memoryview, state: memoryview, moves: memoryview, budget: int) -> int:
    """`state` is the queue's front and length. Gives the goal once it is taken from the queue, else -1."""
    with cython.nogil:
        front, length, size, goal = state[0], state[1], len(queue), -1
        while length > 0 and budget > 0:
            cell = queue[front]
            if marks[cell] & 2:
                goal = cell
                break
            front = 0 if front + 1 == size else front + 1
            length -= 1
            budget -= 1
            for move in range(len(moves)):
                near = cell + moves[move]
                mark = marks[near]
                if mark & 4:
                    continue
                marks[near] = mark | 4 | (move + 1) << 3
                if mark & 1:
                    back = front + length
                    queue[back - size if back >= size else back] = near
                else:
                    front = size - 1 if front == 0 else front - 1
                    queue[front] = near
                length += 1
        state[0], state[1] = front, length
    return goal


def walk_back(marks: memoryview, moves: memoryview, legs: memoryview, cell: int) -> None:
    """Clear the wall bit along the route to a cell, and under the horse's legs."""
    with cython.nogil:
        marks[cell] &= 254
        while marks[cell] >> 3:
            move = (marks[cell] >> 3) - 1
            cell -= moves[move]
            marks[cell] &= 254
            if len(legs):
                marks[cell + legs[move]] &= 254
