"""What the judges of grids share: how a layout's names make a board, their limits, and the shapes of their outputs."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import numpy as np

from bfsgui.formats.base import Judge, Measure, Span
from bfsgui.formats.layout import CellList, Record, Rows
from bfsgui.formats.notation import Claim, Notation, move_letter
from bfsgui.formats.reader import Reader, find_marks
from bfsgui.formats.text import SEPARATORS, START, Text
from bfsgui.jobs import Job
from bfsgui.messages import Message, usage_error
from bfsgui.problems.grid.board import Grid, positions
from bfsgui.problems.grid.counting import count_routes
from bfsgui.problems.grid.formats.base import GridFormat, Marks
from bfsgui.problems.grid.search import GridSolution, solve_grid
from bfsgui.search.arrays import Ints
from bfsgui.search.space import Space
from bfsgui.search.steps import Cell

_BATCH = 2048  # cells between two chances to stop
_PLACED = {"starts": ("r1", "c1"), "goals": ("r2", "c2")}


@dataclass(frozen=True)
class Limits:
    rows: Span
    cols: Span
    starts: Span = (1, 1)
    goals: Span = (1, 1)
    one_route: bool = False
    walled_border: bool = False
    distinct_ends: bool = False


class Prints(Enum):
    """The shape of one case's output."""

    DISTANCE = auto()
    EXITS = auto()  # how many can be reached, and the distance of the nearest
    MATRIX = auto()
    QUERIES = auto()  # a distance for each goal
    ROUTE = auto()


@dataclass(frozen=True)
class CellRoute(Notation):
    """A route as its cells, counted from 0."""

    template: str  # for the % operator
    open_ended = True

    def cells(self, text: str) -> Job[list[Cell] | None]:
        """The cells in some words, or None unless they are cells and nothing else."""
        number = "(-?[0-9]{1,9})"
        bracketed = "(" in self.template
        pattern = re.compile(rf"\( ?{number} ?, ?{number} ?\) ?" if bracketed else f"{number} {number}(?: |$)")
        cells, offset = [], 0
        while found := pattern.match(text, offset):
            cells.append((int(found[1]), int(found[2])))
            offset = found.end()
            if len(cells) % _BATCH == 0:
                yield offset / len(text)
        return cells if cells and offset == len(text) else None

    def read(self, space: Space[Any], words: list[str]) -> Job[Claim | None]:
        cells = yield from self.cells(" ".join(words))
        return Claim(states=cells) if cells else None


def route_letters(solution: GridSolution) -> bytes:
    letters = "".join(map(move_letter, solution.space.moves)).encode()
    if len(letters) < len(solution.space.moves):
        raise usage_error("This judge has no letters for diagonal moves. --json names them.")
    return solution.route.moves.tobytes().translate(letters.ljust(256)) if solution.route else b""


class GridJudge(Judge[Grid], GridFormat):
    """A judge whose layout uses these names, as its listing does.

    `n` and `m` are the rows and columns, and `g` the board. A start is `r1 c1`, a goal `r2 c2`, and lists of them
    are `starts` and `goals`, counted by `a` and `b`. Ends that are not given are drawn in `g`, or in its corners.
    """

    limits: Limits
    prints = Prints.DISTANCE

    def __init__(self) -> None:
        rows = next((part for part in self.layout.parts if isinstance(part, Rows)), None)
        self.has_walls = self.has_walls and rows is not None
        self.needs_every_distance = self.prints in (Prints.EXITS, Prints.MATRIX, Prints.QUERIES)
        if rows:
            self.alphabet, self.square = rows.alphabet, rows.size == ("n", "n")
            self.shape = rows.size if rows.size and isinstance(rows.size[0], int) else None

    @property
    def needs_checker(self) -> bool:
        return super().needs_checker and not self.limits.one_route

    def drawn_code(self, mark: str) -> int | None:
        """The index in the alphabet of the symbol for `starts` or `goals`, if they are drawn."""
        return {"starts": 2, "goals": 3}[mark] if len(self.alphabet) > 2 else None

    def problem(self, reader: Reader, record: Record) -> Grid:
        cells = record.get("g")
        shape = reader.size(record["n"], record["m"]) if cells is None else cells.shape

        def marks(mark: str, rule: Marks, corner: int) -> Ints:
            if mark in record:
                listed = reader.all_within(record[mark], 1, list(shape), Message("The row"), Message("The column")) - 1
                return listed[:, 0] * shape[1] + listed[:, 1]
            if numbers := [record[name] for name in _PLACED[mark] if name in record]:
                return positions(row * shape[1] + col for row, col in reader.places(numbers, *shape))
            code = self.drawn_code(mark)
            if cells is None or code is None:
                return positions([corner] * (rule is Marks.CORNER))
            return reader.only(cells, code, self.alphabet[code]) if rule is Marks.ONE else find_marks(cells, code, code)

        starts, goals = marks("starts", self.starts, 0), marks("goals", self.goals, shape[0] * shape[1] - 1)
        if cells is None or not self.has_walls:
            return Grid(np.zeros(shape, np.bool_), starts, goals, self.rules)
        return Grid(cells == 1 if len(self.alphabet) > 2 else cells.view(np.bool_), starts, goals, self.rules)

    def record(self, problem: Grid) -> Record:
        grid = problem
        record = {"n": grid.rows, "m": grid.cols, "a": len(grid.starts), "b": len(grid.goals), "g": self.cells_of(grid)}
        listed = any(isinstance(part, CellList) for part in self.layout.parts)
        for mark, names in _PLACED.items():
            record[mark] = cells = (
                np.column_stack(np.divmod(getattr(grid, mark)[: None if listed else 1], grid.cols)) + 1
            )
            record.update(zip(names, cells[:1].ravel().tolist(), strict=False))
        return record

    def likelihood(self, text: Text) -> float:
        """By how much of the board is in its alphabet, with its own marks in their own case."""
        board = text.data[text.rows[min(3, len(text.rows) - 1), START] : text.end][:4096].translate(None, SEPARATORS)
        if not any(isinstance(part, Rows) for part in self.layout.parts):
            return 0.3
        known = 1 - len(board.translate(None, self.alphabet.encode())) / max(1, len(board))
        marks = self.alphabet[2:].encode()
        return 0.6 * known * (0.9 if not marks else 1 if text.has(marks) else 0.5)

    def implausible(self, problem: Grid) -> bool:
        return bool(problem.walls.flat[problem.starts].any() or problem.walls.flat[problem.goals].any())

    def measures(self, problem: Grid) -> list[Measure]:
        limits = self.limits
        return [
            (Message("the number of rows"), problem.rows, limits.rows),
            (Message("the number of columns"), problem.cols, limits.cols),
            (Message("the number of starts"), len(problem.starts), limits.starts),
            # A judge that takes no goals never sees the board's.
            (Message("the number of goals"), len(problem.goals) if limits.goals[1] else 0, limits.goals),
        ]

    def broken_promise(self, problem: Grid) -> Job[Message | None]:
        if self.limits.walled_border and not (problem.walls[[0, -1]].all() and problem.walls[:, [0, -1]].all()):
            return Message("The judge promises a wall all round the board.")
        if self.limits.distinct_ends and problem.starts[0] == problem.goals[0]:
            return Message("The judge promises that the start is not the goal.")
        if self.limits.one_route and (yield from count_routes((yield from solve_grid(problem)))).total > 1:
            return Message("The judge promises that there is only one shortest route.")
        return (yield from super().broken_promise(problem))

    def printed_states(self, problem: Grid) -> Callable[[int], Cell] | None:
        if self.prints is Prints.QUERIES:
            return lambda index: problem.cell(problem.goals[index])
        return problem.cell if self.prints is Prints.MATRIX else None
