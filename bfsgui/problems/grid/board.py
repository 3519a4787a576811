"""The grid problem: walls, starts, goals and rules."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from bfsgui.messages import InputError, Message
from bfsgui.problems.arrays import Bools, Ints
from bfsgui.problems.events import Event
from bfsgui.problems.grid.rules import Rules
from bfsgui.problems.steps import Cell

MAX_CELLS = 1 << 26


def check_size(rows: int, cols: int) -> None:
    """Call before allocating."""
    if rows < 1 or cols < 1:
        raise InputError(Message("A board needs at least one row and one column."))
    if rows * cols > MAX_CELLS:
        raise InputError(
            Message("{rows} × {cols} is over the limit of {limit:,} cells.", rows=rows, cols=cols, limit=MAX_CELLS)
        )


def positions(values: Iterable[int] = ()) -> Ints:
    return np.fromiter(values, np.int32)


@dataclass(frozen=True, eq=False)
class Grid:
    """Starts and goals are positions: row × cols + col. One that lies on a wall counts for nothing.

    The arrays become read-only, so that boards can share them and threads can trust them.
    """

    walls: Bools
    starts: Ints
    goals: Ints = field(default_factory=positions)
    rules: Rules = field(default_factory=Rules)

    def __post_init__(self) -> None:
        check_size(*self.walls.shape)
        object.__setattr__(self, "walls", np.ascontiguousarray(self.walls, np.bool_))
        self.walls.flags.writeable = False
        for name in "starts", "goals":
            marks = getattr(self, name)
            if marks.size and not 0 <= marks.min() <= marks.max() < self.walls.size:
                raise InputError(Message("A start or goal lies off the board."))
            object.__setattr__(self, name, np.ascontiguousarray(marks, np.int32))
            getattr(self, name).flags.writeable = False

    @classmethod
    def of(cls, walls: Bools, starts: Iterable[Cell], goals: Iterable[Cell] = (), rules: Rules | None = None) -> Self:
        start_marks, goal_marks = (positions(r * walls.shape[1] + c for r, c in cells) for cells in (starts, goals))
        return cls(walls, start_marks, goal_marks, rules or Rules())

    @property
    def rows(self) -> int:
        return int(self.walls.shape[0])

    @property
    def cols(self) -> int:
        return int(self.walls.shape[1])

    def cell(self, position: int | np.integer) -> Cell:
        return divmod(int(position), self.cols)

    def position(self, cell: Cell) -> int:
        return cell[0] * self.cols + cell[1]

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def obstacle(self, cell: Cell, move: int) -> Event | None:
        """What stops one of the rules' steps from a cell."""
        target = cell[0] + self.rules.steps[move][0], cell[1] + self.rules.steps[move][1]
        if not self.contains(target):
            return Event.OUTSIDE
        if self.walls[target]:
            return Event.WALL
        legs = self.rules.legs
        return Event.LEG if legs and self.walls[cell[0] + legs[move][0], cell[1] + legs[move][1]] else None

    def label(self, cell: Cell) -> Message:
        return Message("row {row}, column {col}", row=cell[0] + self.rules.origin, col=cell[1] + self.rules.origin)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Grid)
            and self.rules == other.rules
            and np.array_equal(self.starts, other.starts)
            and np.array_equal(self.goals, other.goals)
            and (self.walls is other.walls or np.array_equal(self.walls, other.walls))
        )
