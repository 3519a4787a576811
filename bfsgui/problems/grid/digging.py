"""The fewest walls that stand between the starts and a goal."""

from dataclasses import replace

import numpy as np

from bfsgui.jobs import Job
from bfsgui.kernels import dig
from bfsgui.problems.arrays import BATCH
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.layout import Layout


def make_solvable(grid: Grid) -> Job[Grid]:
    """Remove the fewest walls that open a route; the horse also gets its legs freed along it.

    The board comes back as it was if even an empty one would have no route.
    """
    layout = Layout(grid)
    marks = np.empty(layout.size, np.uint8)
    yield from layout.fill(marks, grid.walls, 1, dig.SEEN)
    marks[layout.indexes(grid.goals)] |= dig.GOAL
    starts = np.unique(layout.indexes(grid.starts))
    queue = np.empty(grid.walls.size, np.int32)
    queue[: len(starts)] = starts[np.argsort(marks[starts] & dig.WALL, kind="stable")]
    marks[starts] |= dig.SEEN
    state, taken = np.array([0, len(starts)], np.int32), 0
    while state[1]:
        goal = dig.spread(marks.data, queue.data, state.data, layout.moves.data, BATCH)
        if goal >= 0:
            dig.walk_back(marks.data, layout.moves.data, layout.legs.data, goal)
            return replace(grid, walls=(layout.inside(marks) & dig.WALL).view(np.bool_))
        taken += BATCH
        yield min(1.0, taken / grid.walls.size)
    return grid
