"""Playing by hand. A position in a game is the problem that is left, so any solver can judge it."""

from dataclasses import dataclass, replace

from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.problems import Problem, Solution, solve_well
from bfsgui.problems.cow.chase import MAX_POSITION, MOVE_SIGNS, Chase, after_move, fewest_moves
from bfsgui.problems.cow.search import ChaseSolution
from bfsgui.problems.grid.board import Grid, positions
from bfsgui.problems.grid.search import GridSolution
from bfsgui.problems.puzzle.board import Puzzle
from bfsgui.problems.puzzle.solution import PuzzleSolution
from bfsgui.problems.puzzle.table import MAX_EXACT_CELLS
from bfsgui.problems.steps import Cell, Step, step_name


@dataclass(frozen=True)
class Option:
    name: Message | str
    after: Problem | None  # None when the move cannot be made
    place: Cell  # on a pad of buttons


def opening(solution: Solution) -> Problem:
    """Of several starts, the player gets the best."""
    if not isinstance(solution, GridSolution):
        return solution.problem
    return replace(solution.problem, starts=solution.route.cells[:1] if solution.route else solution.problem.starts[:1])


def is_won(problem: Problem) -> bool:
    if isinstance(problem, Grid):
        return (
            bool(len(problem.starts))
            and problem.starts[0] in problem.goals
            and not problem.walls.flat[problem.starts[0]]
        )
    return problem.farmer == problem.cow if isinstance(problem, Chase) else problem.tiles == problem.goal


def options(problem: Problem) -> list[Option]:
    if isinstance(problem, Chase):
        targets = (after_move(problem.farmer, move) for move in range(3))
        chases = (Chase(target, problem.cow) if 0 <= target <= MAX_POSITION else None for target in targets)
        return list(map(Option, MOVE_SIGNS, chases, [(0, 1), (0, 0), (0, 2)]))
    if isinstance(problem, Grid):
        steps = enumerate(problem.rules.steps)
        return [Option(step_name(step), _stepped(problem, move), _place(step)) for move, step in steps]
    return [_slide(problem, (-down, -right)) for down, right in problem.steps]


def _place(step: Step) -> Cell:
    down, right = step
    return (down + 2 - (down > 0), int(right > 0)) if abs(down * right) == 2 else (down + 1, right + 1)


def _slide(puzzle: Puzzle, step: Step) -> Option:
    """`step` is the way that a tile goes."""
    if tiles := puzzle.after(puzzle.tiles, (-step[0], -step[1])):
        return Option(puzzle.slide_between(puzzle.tiles, tiles).name, puzzle.with_tiles(tiles), _place(step))
    return Option(step_name(step), None, _place(step))


def _stepped(grid: Grid, move: int) -> Grid | None:
    if not len(grid.starts) or grid.walls.flat[grid.starts[0]] or grid.obstacle(grid.cell(grid.starts[0]), move):
        return None
    return replace(grid, starts=positions([grid.starts[0] + grid.position(grid.rules.steps[move])]))


def outlook(problem: Problem, known: Solution | None) -> Job[Solution]:
    """A large puzzle keeps to a `known` solution that it is on, or hints from different ones could go in circles."""
    if not isinstance(problem, Puzzle):
        return (yield from solve_well(problem))
    if isinstance(known, PuzzleSolution) and problem.tiles in known.boards:
        made = known.boards.index(problem.tiles)
        return replace(known, problem=problem, boards=known.boards[made:], lower_bound=max(0, known.lower_bound - made))
    return (yield from solve_well(problem, 2.0 if len(problem.tiles) <= MAX_EXACT_CELLS else 0.2))


def best_next(solution: Solution) -> Problem | None:
    if not solution.distance:
        return None
    if isinstance(solution, GridSolution):
        return replace(solution.problem, starts=solution.route.cells[1:2]) if solution.route else None
    if isinstance(solution, ChaseSolution):
        chases = (option.after for option in options(solution.problem) if isinstance(option.after, Chase))
        return min(chases, key=lambda chase: fewest_moves(chase.farmer, chase.cow))
    return solution.problem.with_tiles(solution.boards[1])
