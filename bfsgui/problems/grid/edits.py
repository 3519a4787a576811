"""Edits of a grid. Each gives a new board, and none buries a start or a goal under a wall."""

from dataclasses import replace
from typing import Literal

import numpy as np

from bfsgui.jobs import Job
from bfsgui.problems.grid.board import Grid, positions
from bfsgui.problems.grid.search import distances_in, solve_grid
from bfsgui.search.arrays import Bools, Ints, bands, check_size, distinct
from bfsgui.search.steps import Cell

type Mark = Literal["starts", "goals"]


def with_walls(grid: Grid, walls: Bools) -> Grid:
    """Takes `walls` over."""
    walls.flat[grid.starts] = walls.flat[grid.goals] = False
    return replace(grid, walls=walls)


def wall_line(grid: Grid, first: Cell, last: Cell, wall: bool) -> Grid:
    """The ends may lie off the board. It leaves no diagonal joint, for a walker to pass or be stuck at."""
    count = max(abs(last[0] - first[0]), abs(last[1] - first[1])) + 1
    rows, cols = (np.rint(np.linspace(a, b, count)).astype(np.intp) for a, b in zip(first, last, strict=True))
    rows, cols = np.concatenate([rows, rows[1:]]), np.concatenate([cols, cols[:-1]])
    on_board = (rows >= 0) & (rows < grid.rows) & (cols >= 0) & (cols < grid.cols)
    cells = rows[on_board], cols[on_board]
    if (grid.walls[cells] == wall).all():
        return grid
    walls = grid.walls.copy()
    walls[cells] = wall
    return with_walls(grid, walls)


def box(grid: Grid, first: Cell, last: Cell, wall: bool) -> Grid:
    """Draws an outline, but erases the whole area."""
    (top, bottom), (left, right) = (sorted(pair) for pair in zip(first, last, strict=True))
    walls = grid.walls.copy()
    area = walls[top : bottom + 1, left : right + 1]
    if wall:
        area[0] = area[-1] = area[:, 0] = area[:, -1] = True
    else:
        area[:] = False
    return with_walls(grid, walls)


def fill(grid: Grid, cell: Cell) -> Job[Grid]:
    """Turn the patch of floor round a cell into wall, or the patch of wall into floor."""
    patch = yield from solve_grid(Grid.of(grid.walls != grid.walls[cell], [cell]))
    walls = grid.walls.copy()
    for band in bands(grid.rows, grid.cols):
        walls[band] ^= distances_in(patch.entries[band]) >= 0
    return with_walls(grid, walls)


def invert(grid: Grid) -> Grid:
    return with_walls(grid, ~grid.walls)


def clear(grid: Grid) -> Grid:
    return replace(grid, walls=np.zeros_like(grid.walls))


def transpose(grid: Grid) -> Grid:
    starts, goals = (marks % grid.cols * grid.rows + marks // grid.cols for marks in (grid.starts, grid.goals))
    return replace(grid, walls=grid.walls.T, starts=starts, goals=goals)


def resize(grid: Grid, rows: int, cols: int) -> Grid:
    """Keeps the drawing. A mark that falls off comes to the edge, and a lone goal in the far corner stays in it."""
    check_size(rows, cols)
    walls = np.zeros((rows, cols), np.bool_)
    walls[: grid.rows, : grid.cols] = grid.walls[:rows, :cols]

    def moved(marks: Ints) -> Ints:
        return np.ravel_multi_index(np.divmod(marks, grid.cols), (rows, cols), mode="clip").astype(np.int32)

    in_corner = len(grid.goals) == 1 and grid.goals[0] == grid.walls.size - 1
    starts, goals = moved(grid.starts), positions([walls.size - 1]) if in_corner else moved(grid.goals)
    walls.flat[starts] = walls.flat[goals] = False
    return Grid(walls, distinct(starts), distinct(goals), grid.rules)


def mark_at(grid: Grid, cell: Cell) -> Mark | None:
    position = grid.position(cell)
    return "starts" if position in grid.starts else "goals" if position in grid.goals else None


def with_marks(grid: Grid, mark: Mark, marks: Ints) -> Grid:
    moved = replace(grid, starts=marks) if mark == "starts" else replace(grid, goals=marks)
    return with_walls(moved, grid.walls.copy()) if grid.walls.flat[marks].any() else moved


def move_mark(grid: Grid, mark: Mark, source: Cell, target: Cell) -> Grid:
    """A mark that lands on another of its kind merges with it."""
    marks: Ints = getattr(grid, mark)
    old, new = grid.position(source), grid.position(target)
    if old == new:
        return grid
    return with_marks(grid, mark, marks[marks != old] if new in marks else np.where(marks == old, new, marks))


def toggle_mark(grid: Grid, mark: Mark, cell: Cell) -> Grid:
    marks: Ints = getattr(grid, mark)
    position = grid.position(cell)
    return with_marks(
        grid, mark, marks[marks != position] if position in marks else np.concatenate([marks, [position]])
    )


def only_mark(grid: Grid, mark: Mark, cell: Cell) -> Grid:
    return with_marks(grid, mark, positions([grid.position(cell)]))
