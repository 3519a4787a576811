# cython: annotation_typing=False, boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""Counts shortest routes over a flooded table, a layer at a time, from the goals back to the starts.

A count is a row of 60-bit limbs, least first. Eight of them add up within 64 bits, so carries wait
until the layer is complete.
"""

import cython

LIMB_BITS = 60


def step_back(
    table: memoryview,
    slots: memoryview,
    moves: memoryview,
    legs: memoryview,
    cells: memoryview,
    counts: memoryview,
    state: memoryview,
    budget: int,
) -> None:
    """Go back through layers until the starts, the end of `budget`, or the room in the arrays.

    `state` is the layer's distance, its size and the limbs in use. `cells` and `counts` have two
    halves, and the layer is in the half that matches the parity of its distance. `slots` gives each
    cell met its place in its layer, from 1.
    """
    with cython.nogil:
        distance, size, limbs = state[0], state[1], state[2]
        room = len(cells) // 2
        width = len(counts) // len(cells)
        has_legs = len(legs) > 0
        mask = 1
        mask = (mask << 60) - 1
        while distance > 0 and budget > 0 and limbs < width and min(size * len(moves), len(table)) <= room:
            here, there = (distance & 1) * room, (~distance & 1) * room
            found = 0
            for slot in range(here, here + size):
                for move in range(len(moves)):
                    before = cells[slot] - moves[move]
                    if table[before] >> 4 != distance + 1 or (has_legs and table[before + legs[move]] >> 4 == 1):
                        continue
                    if slots[before] == 0:
                        cells[there + found] = before
                        for limb in range(limbs):
                            counts[(there + found) * width + limb] = 0
                        found += 1
                        slots[before] = found
                    source, target = slot * width, (there + slots[before] - 1) * width
                    for limb in range(limbs):
                        counts[target + limb] += counts[source + limb]
            overflow = 0
            for slot in range(there, there + found):
                carry = 0
                for limb in range(slot * width, slot * width + limbs):
                    carry += counts[limb]
                    counts[limb] = carry & mask
                    carry >>= 60
                counts[slot * width + limbs] = carry
                overflow |= carry
            budget -= size * (limbs + 8)
            distance, size, limbs = distance - 1, found, limbs + (overflow != 0)
        state[0], state[1], state[2] = distance, size, limbs
