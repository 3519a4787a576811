"""Slips in searches of the eight-puzzle."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bfsgui.checking.slips import Model, Slip, Values, plus_one, right_distance
from bfsgui.jobs import Job
from bfsgui.problems.puzzle.board import SPIRAL, Puzzle, Tiles, in_order, swapped

_Moves = frozenset[tuple[int, int]]  # the blank's place before and after

_LEGAL = frozenset((a, b) for a in range(9) for b in range(9) if abs(a // 3 - b // 3) + abs(a % 3 - b % 3) == 1)
_WRAPS_FORWARD, _WRAPS_BACK = frozenset({(2, 3), (5, 6)}), frozenset({(3, 2), (6, 5)})
_WRITTEN_BOARD = re.compile(r"(?<!\w)[0-8x.]{9}(?!\w)")
_BATCH = 1024


def other_goals(goal: Tiles, source: str) -> list[Tiles]:
    """Other judges' goals, and any board written in the source."""
    written = (tuple(int(c) if c.isdigit() else 0 for c in word) for word in _WRITTEN_BOARD.findall(source))
    goals = dict.fromkeys([in_order(9), SPIRAL, tuple(range(9)), *written])
    return [other for other in goals if other != goal and len(set(other)) == 9][:6]


def _distance_with(moves: _Moves, puzzle: Puzzle) -> Job[Values]:
    """A search from both ends, which keeps plain Python quick."""
    if not puzzle.solvable:  # these moves keep the parity too
        return [None]
    ahead = [[b for a, b in moves if a == place] for place in range(9)]
    behind = [[a for a, b in moves if b == place] for place in range(9)]
    sides = [({puzzle.tiles}, {puzzle.tiles}, ahead), ({puzzle.goal}, {puzzle.goal}, behind)]
    distance = 0
    while sides[0][0].isdisjoint(sides[1][0]):
        sides.sort(key=lambda side: len(side[0]))
        frontier, seen, targets = sides[0]
        layer: set[Tiles] = set()
        for index, tiles in enumerate(frontier):
            blank = tiles.index(0)
            layer.update(swapped(tiles, blank, place) for place in targets[blank])
            if index % _BATCH == 0:
                yield 0.0
        if not (layer := layer - seen):
            return [None]
        sides[0], distance = (layer, seen | layer, targets), distance + 1
    return [distance]


def puzzle_models(goals: list[Tiles]) -> Iterator[Model[Puzzle]]:
    def aimed_at(goal: Tiles, puzzle: Puzzle) -> Job[Values]:
        return right_distance(replace(puzzle, goal=goal))

    def cells_counted(also_zero: bool, puzzle: Puzzle) -> Job[Values]:
        return plus_one((yield from right_distance(puzzle)), also_zero)

    yield from (Model(Slip.WRONG_GOAL, partial(aimed_at, goal)) for goal in goals)
    yield from (Model(Slip.CELLS_COUNTED, partial(cells_counted, also_zero)) for also_zero in (True, False))
    for wraps in _WRAPS_FORWARD | _WRAPS_BACK, _WRAPS_FORWARD, _WRAPS_BACK:
        yield Model(Slip.WRAPPING_BLANK, partial(_distance_with, _LEGAL | wraps))
    for lost in -3, -1, 1, 3:
        yield Model(Slip.MOVES, partial(_distance_with, frozenset((a, b) for a, b in _LEGAL if b - a != lost)))
