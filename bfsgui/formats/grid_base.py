"""What the formats of grid problems share: the boards each can hold, and how rows are printed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import cache

import numpy as np

from bfsgui.formats.base import Format, line
from bfsgui.formats.reader import Reader, find_marks
from bfsgui.jobs import Job
from bfsgui.kernels.text import print_matrix
from bfsgui.messages import InputError, Message
from bfsgui.problems.arrays import Bools, Bytes, Ints, bands
from bfsgui.problems.grid import edits
from bfsgui.problems.grid.board import Grid, positions
from bfsgui.problems.grid.rules import Rules
from bfsgui.problems.grid.search import GridSolution, distances_in
from bfsgui.problems.kinds import Kind
from bfsgui.problems.steps import LETTERS


class Marks(Enum):
    """How many starts, or goals, a format takes."""

    CORNER = auto()  # one: the start at the top left, the goal at the bottom right
    ONE = auto()
    SOME = auto()  # at least one
    ANY = auto()
    UNSAID = auto()  # none; the answer does not depend on them
    NONE = auto()


class GridFormat(Format[Grid, GridSolution]):
    kind = Kind.MAZE
    rules = Rules()
    starts = Marks.ONE
    goals = Marks.ONE
    alphabet = "01"  # floor and wall, then start and goal where they are drawn in the rows
    spaced = False
    sized = True  # a size line heads the rows
    square = False
    shape: tuple[int, int] | None = None
    has_walls = True

    def read(self, reader: Reader) -> Job[list[Grid]]:
        return (yield from self.marked_rows(reader, reader.size(1 if self.square else 2) if self.sized else self.shape))

    def marked_rows(self, reader: Reader, shape: tuple[int, int] | None) -> Job[list[Grid]]:
        """The rows that close the input, with the start and goal drawn in them or in the corners."""
        cells = yield from reader.cells(shape, self.alphabet, self.spaced)
        reader.end()
        if self.starts is Marks.CORNER:
            return [Grid(cells.view(np.bool_), positions([0]), positions([cells.size - 1]), self.rules)]
        starts = reader.only(cells, 2, self.alphabet[2])
        goals = reader.only(cells, 3, self.alphabet[3]) if self.goals is Marks.ONE else find_marks(cells, 3, 3)
        return [Grid(cells == 1, starts, goals, self.rules)]

    def write(self, cases: Sequence[Grid]) -> Iterator[bytes]:
        (grid,) = cases
        if self.sized:
            yield line(grid.rows) if self.square else line(grid.rows, grid.cols)
        yield from self.rows_of(grid)

    def rows_of(self, grid: Grid) -> Iterator[bytes]:
        symbols = self.alphabet.encode()
        cells = grid.walls.view(np.uint8)
        if len(symbols) > 2:
            cells = cells.copy()
            cells.flat[grid.starts], cells.flat[grid.goals] = 2, 3
        return print_rows(cells, symbols, self.spaced)

    def losses(self, problem: Grid) -> list[Message]:
        grid, rules, found = problem, problem.rules, []
        if sorted(rules.steps) != sorted(self.rules.steps):
            moves = Message("jumps like a knight") if self.rules.jumps else Message("moves in four directions")
            found.append(Message("Its piece {moves}.", moves=moves))
        if not self.has_walls and grid.walls.any():
            found.append(Message("It has no walls or blocked squares."))
        elif rules.horse and self.has_walls:
            found.append(Message("It has no rule for the horse's leg."))
        if self.square and grid.rows != grid.cols:
            found.append(Message("Its board is square."))
        if self.shape and grid.walls.shape != self.shape:
            found.append(Message("Its board is {rows} × {cols}.", rows=self.shape[0], cols=self.shape[1]))
        if not _allows(self.starts, grid.starts, 0):
            found.append(_START_LOSSES[self.starts])
        if not _allows(self.goals, grid.goals, grid.walls.size - 1):
            found.append(_GOAL_LOSSES[self.goals])
        matters = len(grid.goals) > (self.goals is not Marks.UNSAID) and self.prints_every_distance
        if matters and rules.exit_ends_walk != self.rules.exit_ends_walk:
            ends = self.rules.exit_ends_walk
            found.append(Message("An exit ends its walk.") if ends else Message("Its walk goes on through an exit."))
        if len(self.alphabet) > 2 and _overlap(grid):
            found.append(Message("Its start, exits and walls each need a cell of their own."))
        return found

    def adapt(self, problem: Grid) -> Grid:
        grid = replace(problem, rules=replace(self.rules, origin=problem.rules.origin))
        side = max(grid.rows, grid.cols)
        shape = self.shape or ((side, side) if self.square else grid.walls.shape)
        grid = edits.resize(grid, *shape) if shape != grid.walls.shape else grid
        grid = grid if self.has_walls else edits.clear(grid)
        starts, goals = _nearest(self.starts, grid.starts, 0), _nearest(self.goals, grid.goals, grid.walls.size - 1)
        if len(self.alphabet) > 2:
            spare = 0 if grid.walls.size - 1 in starts else grid.walls.size - 1
            goals = _nearest(self.goals, goals[~np.isin(goals, starts)], spare)
        grid = edits.with_walls(replace(grid, starts=starts, goals=goals), grid.walls.copy())
        for loss in self.losses(grid):
            raise InputError(loss)
        return grid


_START_LOSSES = {
    Marks.CORNER: Message("It starts in the top left corner, and nowhere else."),
    Marks.ONE: Message("It has exactly one start."),
    Marks.SOME: Message("It needs a start."),
    Marks.NONE: Message("It has no start."),
}
_GOAL_LOSSES = {
    Marks.CORNER: Message("It ends in the bottom right corner, and nowhere else."),
    Marks.ONE: Message("It has exactly one goal."),
    Marks.SOME: Message("It needs a goal."),
    Marks.NONE: Message("It has no goal."),
}


def _nearest(rule: Marks, marks: Ints, corner: int) -> Ints:
    if rule is Marks.CORNER or (rule in (Marks.ONE, Marks.SOME) and not len(marks)):
        return positions([corner])
    return marks[: {Marks.ONE: 1, Marks.NONE: 0}.get(rule)]


def _allows(rule: Marks, marks: Ints, corner: int) -> bool:
    return np.array_equal(marks, _nearest(rule, marks, corner))


def _overlap(grid: Grid) -> bool:
    return bool(
        np.isin(grid.starts, grid.goals).any()
        or grid.walls.flat[grid.starts].any()
        or grid.walls.flat[grid.goals].any()
    )


def place(grid: Grid, position: int) -> tuple[int, int]:
    """Row and column from 1."""
    row, col = grid.cell(position)
    return row + 1, col + 1


def print_rows(cells: Bytes, symbols: bytes, spaced: bool = False) -> Iterator[bytes]:
    rows, cols = cells.shape
    table = symbols.ljust(254) + b" \n"
    for band in bands(rows, cols):
        block = np.full((band.stop - band.start, 2 * cols if spaced else cols + 1), 254, np.uint8)
        block[:, : -1 : 1 + spaced] = cells[band]
        block[:, -1] = 255
        yield block.tobytes().translate(table)


@cache
def _quads() -> memoryview:
    numbers = np.arange(10_000, dtype=np.ulonglong)
    digits = [numbers // 10 ** (3 - place) % 10 + 48 << 8 * place for place in range(4)]
    return memoryview(np.bitwise_or.reduce(digits))


def print_numbers(values: Ints, cols: int, col: int = 0, width: int = 0) -> bytes:
    out = np.empty(9 * values.size, np.uint8)
    return out[: print_matrix(values.ravel().data, cols, col, width, _quads(), out.data)].tobytes()


def print_distances(solution: GridSolution, width: int = 0) -> Iterator[bytes]:
    rows, cols = solution.entries.shape
    for band in bands(rows, 8 * cols):
        for part in bands(cols, 8):
            yield print_numbers(distances_in(solution.entries[band, part]), cols, part.start, width)


def route_letters(solution: GridSolution) -> bytes:
    letters = "".join(LETTERS[step] for step in solution.problem.rules.steps).encode()
    return solution.route.moves.tobytes().translate(letters.ljust(256)) if solution.route else b""


def border_gaps(walls: Bools) -> tuple[Ints, Ints] | None:
    """The two gaps in a walled border, in reading order."""
    rows, cols = walls.shape
    if min(rows, cols) < 2:
        return None
    across, down = np.arange(cols - 1, dtype=np.int32), np.arange(rows - 1, dtype=np.int32) * cols
    ring = np.concatenate([across, down + cols - 1, walls.size - 1 - across, walls.size - cols - down])
    is_open = ~walls.ravel()[ring]
    places = np.flatnonzero(is_open)
    if len(places) == 2:
        gaps = [ring[places[:1]], ring[places[1:]]]
    elif walls[:: rows - 1, :: cols - 1].all() and len(breaks := np.flatnonzero(np.diff(places) > 1)) == 1:
        gaps = np.split(ring[places], breaks + 1)
    else:
        return None
    first, second = sorted((np.sort(gap) for gap in gaps), key=lambda gap: int(gap[0]))
    return first, second
