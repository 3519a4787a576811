# cython: annotation_typing=False, boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""Perfect mazes on a lattice of rooms two cells apart, inside a border two cells thick.

Each kernel takes one step for each number in `dice`, and keeps its place in `state`.
"""

import cython

FLOOR = 0
WALL = 1
BORDER = 2  # 3 is a room waiting in Prim's frontier, and from 4 up a room that remembers the way back


def _way(direction: int, width: int) -> int:
    return (width if direction & 2 else 1) * (1 - 2 * (direction & 1))


def _pick(cells: memoryview, room: int, width: int, wanted: int, die: int) -> int:
    """A random direction in which the next room holds `wanted`, or -1."""
    options = count = 0
    for direction in range(4):
        fits = cells[room + 2 * _way(direction, width)] == wanted
        options |= direction * fits << 2 * count
        count += fits
    return options >> 2 * ((die & 65535) * count >> 16) & 3 if count else -1


def backtrack(cells: memoryview, width: int, dice: memoryview, work: memoryview, state: memoryview) -> bool:
    """Depth-first carving. `state[0]` is the current room. True when done."""
    with cython.nogil:
        room, done = state[0], False
        for turn in range(len(dice)):
            direction = _pick(cells, room, width, 1, dice[turn])
            if direction >= 0:
                cells[room + _way(direction, width)] = 0
                room += 2 * _way(direction, width)
                cells[room] = 4 + direction
            elif cells[room] >= 4:
                direction = cells[room] - 4
                cells[room] = 0
                room -= 2 * _way(direction, width)
            else:
                done = True
                break
        state[0] = room
    return done


def prim(cells: memoryview, width: int, dice: memoryview, work: memoryview, state: memoryview) -> bool:
    """Joins a random room of the frontier to the maze. `state` is the newest room and the frontier's size."""
    with cython.nogil:
        room, size, done = state[0], state[1], False
        for turn in range(len(dice)):
            for direction in range(4):
                near = room + 2 * _way(direction, width)
                if cells[near] == 1:
                    cells[near] = 3
                    work[size] = near
                    size += 1
            if size == 0:
                done = True
                break
            die = dice[turn]
            slot = (die >> 16) * size >> 32
            room = work[slot]
            size -= 1
            work[slot] = work[size]
            cells[room + _way(_pick(cells, room, width, 0, die), width)] = 0
            cells[room] = 0
        state[0], state[1] = room, size
    return done


def divide(cells: memoryview, width: int, dice: memoryview, work: memoryview, state: memoryview) -> bool:
    """Recursive division. `work` stacks chambers as first room, rows and columns; `state[1]` is its height."""
    with cython.nogil:
        top = state[1]
        for turn in range(len(dice)):
            if top == 0:
                break
            top -= 3
            room, rows, cols = work[top], work[top + 1], work[top + 2]
            if rows == 1 or cols == 1:
                along = 1 if rows == 1 else width
                for place in range(2 * rows * cols - 1):
                    cells[room + place * along] = 0
                continue
            die = dice[turn]
            level = rows > cols or (rows == cols and die & 1 == 1)
            across = width if level else 1
            along = 1 if level else width
            cut = 1 + ((die >> 24) * ((rows if level else cols) - 1) >> 24)
            door = (die & 16777215) * (cols if level else rows) >> 24
            cells[room + (2 * cut - 1) * across + 2 * door * along] = 0
            work[top + (1 if level else 2)] = cut
            work[top + 3] = room + 2 * cut * across
            work[top + 4] = rows - cut if level else rows
            work[top + 5] = cols if level else cols - cut
            top += 6
        state[1] = top
    return top == 0
