"""What a board is, and how to solve, explain and generate one.

Problems are immutable values, checked once when built. Cells are (row, col), counted from 0.
"""

from typing import TypeAlias

from bfsgui.jobs import Job
from bfsgui.problems.cow.chase import Chase
from bfsgui.problems.cow.search import ChaseSolution, solve_chase
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.search import GridSolution, solve_grid
from bfsgui.problems.kinds import Kind
from bfsgui.problems.puzzle.board import Puzzle
from bfsgui.problems.puzzle.search import PuzzleSolution, solve_puzzle
from bfsgui.problems.puzzle.table import has_table

Problem: TypeAlias = Grid | Chase | Puzzle
Solution: TypeAlias = GridSolution | ChaseSolution | PuzzleSolution


def kind_of(problem: Problem) -> Kind:
    if isinstance(problem, Grid):
        return Kind.KNIGHT if problem.rules.jumps else Kind.MAZE
    return Kind.COW if isinstance(problem, Chase) else Kind.PUZZLE


def solve(problem: Problem, whole: bool = True) -> Job[Solution]:
    """Without `whole`, only the answer is wanted, and not the distance of every other state."""
    if isinstance(problem, Grid):
        return solve_grid(problem, whole)
    if isinstance(problem, Chase):
        return solve_chase(problem, whole)
    return solve_puzzle(problem)


def solve_well(problem: Problem, time_limit: float | None = None) -> Job[Solution]:
    """Only the answer, as `solve` without `whole`; but a large puzzle gets the best that time allows."""
    if isinstance(problem, Puzzle) and not has_table(problem):
        from bfsgui.problems.puzzle.improving import solve_best

        return solve_best(problem, time_limit)
    return solve(problem, whole=False)
