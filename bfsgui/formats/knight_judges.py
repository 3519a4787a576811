"""Judges' formats for the knight."""

from collections.abc import Iterator, Sequence

import numpy as np

from bfsgui.formats.base import line
from bfsgui.formats.grid_base import GridFormat, Marks, place, print_distances
from bfsgui.formats.limits import Limits, Prints
from bfsgui.formats.reader import Reader
from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.rules import JUMPS, Rules
from bfsgui.problems.grid.search import GridSolution
from bfsgui.problems.kinds import Kind


class LuoguP1443(GridFormat):
    id = "luogu-p1443"
    title = Message("Luogu P1443 Knight's Traversal")
    limits = Limits(rows=(1, 400), cols=(1, 400), goals=(0, 0))
    prints = Prints.MATRIX
    column_width = 5
    kind = Kind.KNIGHT
    rules = Rules(JUMPS)
    goals = Marks.UNSAID
    has_walls = False
    prints_every_distance = True

    def read(self, reader: Reader) -> Job[list[Grid]]:
        rows, cols, *knight = reader.numbers(4)
        reader.end()
        reader.text.check_size(rows.offset, rows.value, cols.value)
        starts = reader.places(knight, rows.value, cols.value)
        yield 1.0
        return [Grid.of(np.zeros((rows.value, cols.value), np.bool_), starts, rules=self.rules)]

    def write(self, cases: Sequence[Grid]) -> Iterator[bytes]:
        (grid,) = cases
        yield line(grid.rows, grid.cols, *place(grid, grid.starts[0]))

    def answer(self, solution: GridSolution) -> Iterator[bytes]:
        return print_distances(solution, self.column_width)


class AcWing188(GridFormat):
    id = "acwing-188"
    title = Message("AcWing 188 The Knightly Cow")
    limits = Limits(rows=(1, 150), cols=(1, 150), solvable=True)
    kind = Kind.KNIGHT
    rules = Rules(JUMPS)
    alphabet = ".*KH"

    def read(self, reader: Reader) -> Job[list[Grid]]:
        cols, rows = reader.size()
        return (yield from self.marked_rows(reader, (rows, cols)))

    def write(self, cases: Sequence[Grid]) -> Iterator[bytes]:
        (grid,) = cases
        yield line(grid.cols, grid.rows)
        yield from self.rows_of(grid)
