"""Judges' formats for mazes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from bfsgui.formats.base import line
from bfsgui.formats.grid_base import GridFormat, Marks, place, print_distances, print_numbers, print_rows, route_letters
from bfsgui.formats.limits import Limits, Prints
from bfsgui.formats.reader import Reader, find_marks
from bfsgui.jobs import Job, finish
from bfsgui.messages import Message
from bfsgui.problems.arrays import Ints, bands
from bfsgui.problems.grid.board import Grid, positions
from bfsgui.problems.grid.rules import Rules
from bfsgui.problems.grid.search import GridSolution, solve_grid
from bfsgui.problems.steps import steps_from


class NowcoderNC50041(GridFormat):
    id = "nowcoder-nc50041"
    title = Message("Nowcoder NC50041 Kotori and the Maze")
    limits = Limits(rows=(1, 30), cols=(1, 30), goals=(0, 899))
    prints = Prints.EXITS
    rules = Rules(steps_from("RLDU"), exit_ends_walk=True)
    goals = Marks.ANY
    alphabet = ".*ke"
    prints_every_distance = True

    def answer(self, solution: GridSolution) -> Iterator[bytes]:
        yield line(-1) if solution.distance is None else line(solution.goals_reached, solution.distance)


class CornerToCorner(GridFormat):
    starts = goals = Marks.CORNER


class AcWing844(CornerToCorner):
    id = "acwing-844"
    title = Message("AcWing 844 Walk the Maze")
    limits = Limits(rows=(1, 100), cols=(1, 100), solvable=True)
    spaced = True


class LanqiaoMaze(CornerToCorner):
    id = "lanqiao-maze"
    title = Message("Lanqiao Cup: Maze")
    limits = Limits(rows=(30, 30), cols=(50, 50), solvable=True)
    prints = Prints.FIRST_LETTERS
    rules = Rules(steps_from("DLRU"))  # the first route in this order is the alphabetically first
    guessed = sized = False

    def answer(self, solution: GridSolution) -> Iterator[bytes]:
        if solution.problem.rules.steps != self.rules.steps:
            solution = finish(solve_grid(replace(solution.problem, rules=self.rules), whole=False))
        yield route_letters(solution) + b"\n" if solution.route else line(-1)


class AcWing1076(CornerToCorner):
    id = "acwing-1076"
    title = Message("AcWing 1076 Maze Problem")
    limits = Limits(rows=(1, 1000), cols=(1, 1000), solvable=True)
    prints = Prints.CELLS
    spaced = square = True

    def answer(self, solution: GridSolution) -> Iterator[bytes]:
        if solution.route is None:
            yield line(-1)
            return
        for band in bands(len(solution.route.cells), 16):
            yield self.print_cells(np.column_stack(np.divmod(solution.route.cells[band], solution.problem.cols)))

    def print_cells(self, cells: Ints) -> bytes:
        return print_numbers(cells, 2)


class Poj3984(AcWing1076):
    id = "poj-3984"
    title = Message("POJ 3984 Maze Problem")
    limits = Limits(rows=(5, 5), cols=(5, 5), solvable=True, one_route=True)
    prints = Prints.BRACKETED_CELLS
    guessed = sized = square = False
    shape = (5, 5)

    def print_cells(self, cells: Ints) -> bytes:
        return "".join(f"({row}, {col})\n" for row, col in cells.tolist()).encode()


class LuoguP1746(GridFormat):
    id = "luogu-p1746"
    title = Message("Luogu P1746 Leaving Zhongshan Road")
    limits = Limits(rows=(1, 1000), cols=(1, 1000), solvable=True)
    square = True

    def read(self, reader: Reader) -> Job[list[Grid]]:
        shape = reader.size(1)
        cells = yield from reader.cells(shape, self.alphabet, self.spaced)
        ends = reader.numbers(4)
        reader.end()
        start, goal = reader.places(ends, *shape)
        return [Grid.of(cells.view(np.bool_), [start], [goal], self.rules)]

    def write(self, cases: Sequence[Grid]) -> Iterator[bytes]:
        yield from super().write(cases)
        (grid,) = cases
        yield line(*place(grid, grid.starts[0]), *place(grid, grid.goals[0]))


class AtCoderABC007C(GridFormat):
    id = "atcoder-abc007c"
    title = Message("AtCoder ABC007 C Breadth-First Search")
    limits = Limits(rows=(1, 50), cols=(1, 50), solvable=True, walled_border=True, distinct_ends=True)
    alphabet = ".#"

    def read(self, reader: Reader) -> Job[list[Grid]]:
        shape, ends = reader.size(), reader.numbers(2, lines=2)
        cells = yield from reader.cells(shape, self.alphabet, self.spaced)
        reader.end()
        start, goal = reader.places(ends, *shape)
        return [Grid.of(cells.view(np.bool_), [start], [goal], self.rules)]

    def write(self, cases: Sequence[Grid]) -> Iterator[bytes]:
        (grid,) = cases
        yield line(grid.rows, grid.cols) + line(*place(grid, grid.starts[0])) + line(*place(grid, grid.goals[0]))
        yield from self.rows_of(grid)


class Cses1193(GridFormat):
    id = "cses-1193"
    title = Message("CSES 1193 Labyrinth")
    limits = Limits(rows=(1, 1000), cols=(1, 1000))
    prints = Prints.COUNTED_LETTERS
    alphabet = ".#AB"

    def answer(self, solution: GridSolution) -> Iterator[bytes]:
        yield b"YES\n" + line(solution.distance) + route_letters(solution) + b"\n" if solution.route else b"NO\n"


class AcWing173(GridFormat):
    id = "acwing-173"
    title = Message("AcWing 173 Matrix Distance")
    limits = Limits(rows=(1, 1000), cols=(1, 1000), starts=(1, 1_000_000), goals=(0, 0))
    prints = Prints.MATRIX
    starts, goals = Marks.ANY, Marks.UNSAID
    has_walls = False
    prints_every_distance = True

    def marked_rows(self, reader: Reader, shape: tuple[int, int] | None) -> Job[list[Grid]]:
        cells = yield from reader.cells(shape, self.alphabet, self.spaced)
        reader.end()
        return [Grid(np.zeros(cells.shape, np.bool_), find_marks(cells, 1, 1), positions(), self.rules)]

    def rows_of(self, grid: Grid) -> Iterator[bytes]:
        cells = np.zeros(grid.walls.shape, np.uint8)
        cells.flat[grid.starts] = 1
        return print_rows(cells, b"01")

    def answer(self, solution: GridSolution) -> Iterator[bytes]:
        return print_distances(solution)


class LuoguP1332(GridFormat):
    id = "luogu-p1332"
    title = Message("Luogu P1332 Scarlet Vanguard")
    limits = Limits(rows=(1, 500), cols=(1, 500), starts=(1, 100_000), goals=(1, 100_000))
    prints = Prints.QUERIES
    starts = goals = Marks.SOME
    has_walls = False
    prints_every_distance = True

    def read(self, reader: Reader) -> Job[list[Grid]]:
        rows, cols, source_count, query_count = reader.numbers(4)
        reader.text.check_size(rows.offset, rows.value, cols.value)
        sources = yield from reader.pairs(source_count)
        queries = yield from reader.pairs(query_count)
        reader.end()
        shape = rows.value, cols.value
        starts, goals = reader.places(sources, *shape), reader.places(queries, *shape)
        return [Grid.of(np.zeros(shape, np.bool_), starts, goals, self.rules)]

    def write(self, cases: Sequence[Grid]) -> Iterator[bytes]:
        (grid,) = cases
        yield line(grid.rows, grid.cols, len(grid.starts), len(grid.goals))
        for marks in grid.starts, grid.goals:
            for band in bands(len(marks), 16):
                yield print_numbers(np.column_stack(np.divmod(marks[band], grid.cols)) + 1, 2)

    def answer(self, solution: GridSolution) -> Iterator[bytes]:
        yield print_numbers(solution.goal_distances(), 1)
