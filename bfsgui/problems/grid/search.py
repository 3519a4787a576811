"""The flood that serves every grid problem."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat

import numpy as np

from bfsgui.formats.printing import print_numbers
from bfsgui.jobs import Job
from bfsgui.kernels import flood
from bfsgui.problems.grid.board import Grid, positions
from bfsgui.problems.grid.padding import Padding
from bfsgui.problems.grid.space import GridSpace
from bfsgui.search.arrays import BATCH, Bytes, Floats, Ints, bands, distinct
from bfsgui.search.solution import NO_STATE, Distances, Matrix, Solution
from bfsgui.search.steps import Cell

_CLUTTERED = 0.08  # the share of walls above which the branchless loop wins


def distances_in(entries: Ints) -> Ints:
    """Decode entries of the flood's table. A wall gives -1, and floor that was not reached -2."""
    return (entries >> flood.SHIFT) - 2


@dataclass(frozen=True, eq=False)
class Route:
    """The textbook's route: the first shortest one in neighbour order."""

    cells: Ints  # positions, both ends included
    moves: Bytes  # indexes into the rules' steps


@dataclass(eq=False)
class GridSolution(Solution[Grid, Cell]):
    """The flood's table, with every distance that it found."""

    problem: Grid
    padding: Padding
    table: Ints
    floor_count: int
    visited: int
    depth: int  # the distance of the last cell found
    nearest: Cell | None  # the goal that the search reached first
    order: Ints | None  # the table's indexes in queue order, if they were kept
    drawn_route: Floats | None = None  # down the middle of a picture's corridors, once that is known
    costly = *Solution.costly, "goals_reached"

    def __post_init__(self) -> None:
        self.space = GridSpace(self.problem)
        self.distance = None if self.nearest is None else self.distance_to(self.nearest)

    @cached_property
    def entries(self) -> Ints:
        return self.padding.inside(self.table)

    def distance_to(self, cell: Cell) -> int | None:
        distance = int(distances_in(self.entries[cell]))
        return distance if distance >= 0 else None

    def goal_distances(self) -> Ints:
        """For each goal, its distance or -1."""
        return np.maximum(distances_in(self.table[self.padding.indexes(self.problem.goals)]), -1)

    @cached_property
    def goals_reached(self) -> int:
        return len(distinct(self.problem.goals[self.goal_distances() >= 0]))

    def route_to(self, cell: Cell) -> Route | None:
        distance = self.distance_to(cell)
        if distance is None:
            return None
        grid, moves = self.problem, np.empty(distance, np.uint8)
        end = int(self.padding.indexes(positions([grid.position(cell)]))[0])
        start = flood.walk_back(self.table.data, self.padding.moves.data, end, moves.data)
        cells = np.empty(distance + 1, np.int32)
        cells[:1] = self.padding.positions(positions([start]))
        strides = positions(map(grid.position, grid.rules.steps))
        for band in bands(distance):
            cells[1:][band] = strides[moves[band]]
        return Route(np.cumsum(cells, out=cells), moves)

    @cached_property
    def route(self) -> Route | None:
        return None if self.nearest is None else self.route_to(self.nearest)

    @cached_property
    def layer_sizes(self) -> Ints:  # type: ignore[override]
        sizes = np.zeros(self.depth + 3, np.int32)
        flood.count_layers(self.table.data, sizes.data)
        return sizes[2:]

    @cached_property
    def moves(self) -> Sequence[int]:  # type: ignore[override]
        return self.route.moves.data if self.route else ()

    def state(self, index: int) -> Cell:
        assert self.route is not None
        return self.problem.cell(self.route.cells[index])

    def states(self) -> Iterator[Cell]:
        return map(divmod, self.route.cells.data if self.route else (), repeat(self.problem.cols))

    def move_names(self) -> list[str]:
        names = [str(move.name) for move in self.space.moves]
        return [names[move] for move in self.moves]

    def print_distances(self, width: int = 0) -> Iterator[bytes]:
        rows, cols = self.entries.shape
        for band in bands(rows, 8 * cols):
            for part in bands(cols, 8):
                yield print_numbers(distances_in(self.entries[band, part]), cols, part.start, width)

    def distances(self) -> Distances[Cell]:
        grid = self.problem

        def entry(position: int) -> tuple[Cell, int | str]:
            cell = grid.cell(position)
            distance = self.distance_to(cell)
            return cell, NO_STATE if grid.walls[cell] else "-1" if distance is None else distance

        matrix = Matrix(grid.cols, grid.rules.origin, self.print_distances)
        return Distances(grid.walls.size, entry, self.depth, matrix=matrix)


def _enqueue_starts(grid: Grid, padding: Padding, table: Ints, queue: Ints) -> int:
    tail = 0
    for band in bands(len(grid.starts)):
        starts = padding.indexes(grid.starts[band])
        if len(starts) > 1 and not (starts[1:] > starts[:-1]).all():
            starts = distinct(starts)
        starts = starts[table[starts] < flood.WALL]
        table[starts] += flood.START
        queue[tail : tail + len(starts)] = starts
        tail += len(starts)
    return tail


def blank_table(grid: Grid, padding: Padding) -> Job[tuple[Ints, int]]:
    """A table with the walls and goals in it, and the number of walls."""
    table = np.empty(padding.size, np.int32)
    yield from padding.fill(table, grid.walls, flood.WALL, flood.WALL)
    for band in bands(len(grid.goals)):
        table[padding.indexes(grid.goals[band])] |= flood.GOAL
    return table, int(np.count_nonzero(grid.walls))


def solve_grid(grid: Grid, whole: bool = True, keep_order: bool = False) -> Job[GridSolution]:
    """Flood a grid. Without `whole`, the search may stop soon after the nearest goal."""
    padding = Padding(grid)
    table, wall_count = yield from blank_table(grid, padding)
    floor_count = grid.walls.size - wall_count
    cluttered = wall_count > _CLUTTERED * grid.walls.size
    queue = np.empty(len(grid.starts) + (floor_count + 16 if keep_order else 1 << 14), np.int32)
    head, tail = 0, _enqueue_starts(grid, padding, table, queue)
    first_goal, dropped, last = -1, 0, -1
    moves, legs = padding.moves.data, padding.legs.data
    while head < tail and (whole or first_goal < 0):
        if tail + 8 >= len(queue):
            # Reusing a small queue keeps it in the cache, and saves 4 bytes a cell.
            waiting = queue[head:tail]
            if 2 * len(waiting) > len(queue):
                queue = np.empty(min(4 * len(waiting), floor_count + 16), np.int32)
            queue[: len(waiting)] = waiting
            dropped, head, tail = dropped + head, 0, len(waiting)
        head, tail, first_goal = flood.spread(
            table.data, queue.data, head, tail, first_goal, BATCH, moves, legs, grid.rules.exit_ends_walk, cluttered
        )
        last = int(queue[tail - 1])
        yield (dropped + head) / floor_count

    depth = int(distances_in(table[last])) if last >= 0 else -1
    nearest = grid.cell(padding.positions(positions([first_goal]))[0]) if first_goal >= 0 else None
    return GridSolution(
        grid, padding, table, floor_count, dropped + tail, depth, nearest, queue[:tail] if keep_order else None
    )
