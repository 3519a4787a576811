# cython: annotation_typing=False, boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""Beam search on a sliding puzzle of any size: BFS that keeps the best of each layer.

A board is a byte a cell. A tile is named by its home, and the blank by the number of cells.
A state is three words:
  0  the guide's score << 32 | 16 bits that break ties << 16 | a lower bound on the moves left
  1  a Zobrist hash
  2  parent << 14 | the parent's blank << 7 | blank

Score and bound are sums of `costs[tile, cell]`, and of `conflict` for each tile that must leave its
home row or column to let others pass. Rows and columns are *lines*: `lines[axis, cell]` is a cell's
line, `spans[line]` its first cell, stride and length, and `homes[line, tile]` a bit for the place in
it where the tile belongs, if any. `neighbours` lists up and down before left and right.
"""

import cython


def added_conflicts(
    boards: memoryview, board: int, spans: memoryview, homes: memoryview, line: int, spot: int, tile: int
) -> int:
    """How many more tiles must leave a line with `tile` at `spot` than with nothing there.

    All but a longest increasing run must. Patience sorting finds its length, with the tops of the
    piles as bits: a tile either starts a pile or covers the least top above it.
    """
    with_tile, without, added = 0, 0, 0
    cell = spans[line, 0]
    for _ in range(spans[line, 2]):
        bit = homes[line, tile if cell == spot else boards[board, cell]]
        above = with_tile & -bit
        with_tile ^= above & -above | bit
        added += above != 0
        bit = 0 if cell == spot else bit
        above = without & -bit
        without ^= above & -above | bit
        added -= above != 0
        cell += spans[line, 1]
    return added


def expand(
    count: int,
    start: int,
    end: int,
    conflict: int,
    left: int,
    children: memoryview,
    states: memoryview,
    boards: memoryview,
    neighbours: memoryview,
    costs: memoryview,
    keys: memoryview,
    lines: memoryview,
    spans: memoryview,
    homes: memoryview,
) -> int:
    """Add the children of some states that may reach the goal in `left` more moves. Gives the new count."""
    with cython.nogil:
        ties = 0xFFFF
        ties <<= 16
        for parent in range(start, end):
            blank, came = states[parent, 2] & 127, states[parent, 2] >> 7 & 127
            for way in range(4):
                cell = neighbours[blank * 4 + way]
                if cell == blank or cell == came:  # noqa: SIM109, as C has no tuples
                    continue
                tile = boards[parent, cell]
                value = (states[parent, 0] & ~ties) + costs[tile, blank] - costs[tile, cell]
                line = lines[way >> 1, tile]
                if line == lines[way >> 1, cell]:
                    value -= conflict * added_conflicts(boards, parent, spans, homes, line, cell, tile)
                elif line == lines[way >> 1, blank]:
                    value += conflict * added_conflicts(boards, parent, spans, homes, line, blank, tile)
                key = states[parent, 1] ^ keys[tile, blank] ^ keys[tile, cell]
                children[count, 0], children[count, 1] = value | key & ties, key
                children[count, 2] = parent << 14 | blank << 7 | cell
                count += value & 0xFFFF <= left
    return count


def shortlist(start: int, end: int, count: int, cutoff: int, children: memoryview) -> int:
    """Gather at the front the children up to `cutoff`. Gives their new count."""
    with cython.nogil:
        for child in range(start, end):
            value = children[child, 0]
            children[count, 0], children[count, 1], children[count, 2] = value, children[child, 1], children[child, 2]
            count += value <= cutoff
    return count


def admit(
    size: int,
    start: int,
    end: int,
    count: int,
    exact: bool,
    children: memoryview,
    states: memoryview,
    boards: memoryview,
    words: memoryview,
    old_words: memoryview,
    links: memoryview,
    seen: memoryview,
) -> int:
    """Make children the states of a new layer, leaving out boards already met. Gives the new count.

    It stops when the layer is full. `words` is `boards`, as `size` words each. When `exact`, a match
    of hashes is not enough: the board itself must be in this layer.
    """
    with cython.nogil:
        last = len(seen) - 1
        for child in range(start, end):
            value, key, link = children[child, 0], children[child, 1], children[child, 2]
            met = seen[key & last]
            alike = met >> 24 == key >> 24
            if count == len(links):
                break
            if alike and not exact:
                continue
            parent, target, cell = link >> 14, link >> 7 & 127, link & 127
            for word in range(size):
                words[count, word] = old_words[parent, word]
            boards[count, target], boards[count, cell] = boards[count, cell], boards[count, target]
            twin = met & 0xFFFFFF
            if alike and twin < count:
                word = 0
                while word < size and words[twin, word] == words[count, word]:
                    word += 1
                if word == size:
                    continue
            seen[key & last] = key >> 24 << 24 | count
            states[count, 0], states[count, 1], states[count, 2] = value, key, link
            links[count] = parent << 7 | cell
            count += 1
    return count
