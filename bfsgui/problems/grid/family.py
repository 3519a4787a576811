"""The family of the knight and the mazes."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from bfsgui.jobs import Job
from bfsgui.messages import Message, usage_error
from bfsgui.problems.grid import edits, storing, stowing
from bfsgui.problems.grid.board import Grid, positions
from bfsgui.problems.grid.rules import MOVE_SETS
from bfsgui.problems.grid.search import GridSolution, distances_in, solve_grid
from bfsgui.problems.grid.space import GridSpace
from bfsgui.problems.grid.trace import GridTrace, trace_grid
from bfsgui.search.arrays import Ints
from bfsgui.search.family import Family, MovesLeft
from bfsgui.search.solution import Solution
from bfsgui.search.steps import Cell


class GridFamily(Family[Grid]):
    problem_type = Grid

    def space(self, problem: Grid) -> GridSpace:
        return GridSpace(problem)

    def solve(self, problem: Grid, whole: bool = True) -> Job[GridSolution]:
        return solve_grid(problem, whole)

    def trace(self, solution: GridSolution) -> Job[GridTrace]:
        return trace_grid(solution)

    def cleared(self, problem: Grid) -> Grid:
        return edits.clear(problem)

    def footprint(self, problems: Sequence[Grid]) -> int:
        return storing.footprint(problems)

    def stow(self, problem: Grid, shown: Grid) -> Callable[[Grid], Grid] | None:
        return stowing.stow(problem, shown)

    def write_boards(self, problems: Sequence[Grid]) -> Iterator[Iterable[bytes]]:
        return storing.write_boards(problems)

    def write_cases(self, problems: Sequence[Grid]) -> Iterator[Mapping[str, object]]:
        return storing.write_cases(problems)

    def read_cases(self, document: Mapping[str, Any]) -> Job[list[Grid]]:
        return storing.read_cases(document)

    def solve_from(self, problem: Grid, state: Cell, known: object = None) -> Job[GridSolution]:
        return solve_grid(replace(problem, starts=positions([problem.position(state)])), whole=False)

    def moves_left(self, problem: Grid) -> Job[MovesLeft]:
        back = yield from solve_grid(replace(problem, starts=problem.goals, goals=problem.starts))
        left = distances_in(back.entries).data

        def measure(cell: Cell) -> Job[int | None]:
            yield from ()
            return left[cell] if left[cell] >= 0 else None

        return measure

    def describe(self, problem: Grid) -> str:
        ends = problem.starts, problem.goals
        return " → ".join(problem.short_label(problem.cell(marks[0])) if len(marks) else "?" for marks in ends)

    def shape(self, problem: Grid) -> tuple[int, int]:
        return problem.rows, problem.cols

    def second_opinion(self, solution: Solution[Grid, Any]) -> Job[tuple[Message, Grid] | None]:
        if not solution.problem.walls.any() or self.missing_ends(solution.problem):
            return None
        opposite = edits.invert(solution.problem)
        distance = (yield from solve_grid(opposite, whole=False)).distance
        if distance is None:
            return None
        return Message("With walls and floor swapped, there is a route of {n:,} move(s).", n=distance), opposite

    def with_moves(self, problem: Grid, moves: str) -> Grid:
        if moves not in MOVE_SETS:
            raise usage_error(f"--moves takes {', '.join(MOVE_SETS)}, and not “{moves}”.")
        return replace(problem, rules=replace(problem.rules, steps=MOVE_SETS[moves]))

    def missing_ends(self, problem: Grid) -> list[str]:
        return [end for end, marks in (("start", problem.starts), ("goal", problem.goals)) if not len(marks)]

    def with_ends(self, problem: Grid, start: str | None, goal: str | None) -> Grid:
        return replace(
            problem,
            starts=_cell(problem, "--start", start) if start else problem.starts,
            goals=_cell(problem, "--goal", goal) if goal else problem.goals,
        )


def _cell(grid: Grid, flag: str, typed: str) -> Ints:
    found = re.fullmatch(r"[\s(]*(\d{1,18})[\s,;]+(\d{1,18})[\s)]*", unicodedata.normalize("NFKC", typed))
    if found is None:
        raise usage_error(f"{flag} takes ROW,COL, such as 2,5.")
    cell = int(found[1]) - 1, int(found[2]) - 1
    if not grid.contains(cell):
        raise usage_error(f"{flag} {typed} is off the board, which runs from 1,1 to {grid.rows},{grid.cols}.")
    if grid.walls[cell]:
        raise usage_error(f"{flag} {typed} is a wall.")
    return positions([grid.position(cell)])


GRIDS = GridFamily()
