"""Replays a printed route, to find its first illegal or wasteful step."""

import re
from dataclasses import replace
from itertools import pairwise

from bfsgui.checking.verdicts import NO_DIFFERENCE, Judgement, Replay, Verdict, excerpt, mismatch, wrong
from bfsgui.formats.limits import Prints
from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.problems import Solution
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.search import distances_in, solve_grid
from bfsgui.problems.puzzle.board import Puzzle
from bfsgui.problems.puzzle.search import solve_puzzle
from bfsgui.problems.steps import LETTERS, Cell

CELL_PATTERNS = {
    Prints.CELLS: re.compile(r"(-?[0-9]{1,9}) (-?[0-9]{1,9})(?: |$)"),
    Prints.BRACKETED_CELLS: re.compile(r"\( ?(-?[0-9]{1,9}) ?, ?(-?[0-9]{1,9}) ?\) ?"),
}
_LETTER_PATTERNS = {
    Prints.FIRST_LETTERS: re.compile(r"(?P<letters>[UDLR]*)"),
    Prints.COUNTED_LETTERS: re.compile(r"YES (?P<count>[0-9]{1,9})(?: |$)(?P<letters>[UDLR]*)"),
    Prints.BLANK_LETTERS: re.compile(r"(?P<letters>[udlr]*)"),
}
ROUTES = {*CELL_PATTERNS, *_LETTER_PATTERNS}
_STEPS = {letter: step for step, letter in LETTERS.items()}
_BATCH = 2048  # steps between two chances to stop


def read_cells(prints: Prints, text: str) -> Job[list[Cell] | None]:
    """None unless the text is cells and nothing else."""
    cells, offset = [], 0
    while found := CELL_PATTERNS[prints].match(text, offset):
        cells.append((int(found[1]), int(found[2])))
        offset = found.end()
        if len(cells) % _BATCH == 0:
            yield offset / len(text)
    return cells if cells and offset == len(text) else None


def claimed_length(prints: Prints, words: list[str]) -> Job[int | None]:
    """The moves in a printed route, legal or not. None when the words are no route."""
    if prints in CELL_PATTERNS:
        cells = yield from read_cells(prints, " ".join(words))
        return len(cells) - 1 if cells else None
    found = _LETTER_PATTERNS[prints].fullmatch(" ".join(words))
    return int(found.groupdict().get("count") or len(found["letters"])) if found else None


def judge_route(prints: Prints, solution: Solution, expected: list[str], words: list[str]) -> Job[Judgement]:
    problem, text = solution.problem, " ".join(words)
    if not words:
        return mismatch(expected, words)
    if prints in CELL_PATTERNS and isinstance(problem, Grid):
        cells = yield from read_cells(prints, text)
        return (yield from _walk(problem, cells)) if cells else mismatch(expected, words)
    found = _LETTER_PATTERNS[prints].fullmatch(text)
    if found is None:
        return mismatch(expected, words)
    letters = found["letters"].upper()
    if not isinstance(problem, Grid):
        assert isinstance(problem, Puzzle)
        return (yield from _slide(problem, letters))
    cells = yield from _follow(problem, letters)
    judgement = yield from _walk(problem, cells)
    if judgement.verdict is not Verdict.ACCEPTED:
        return judgement
    if prints is Prints.FIRST_LETTERS:
        step = next(index for index, letter in enumerate(letters) if letter != expected[0][index])
        summary = Message(
            "The route is a shortest one, but not the alphabetically first: step {step} should be {letter}.",
            step=step + 1,
            letter=expected[0][step],
        )
        return wrong(summary, Replay(tuple(cells), bad_step=step))
    if found["count"] != str(len(letters)):
        summary = Message(
            "The route has {n} move(s), but its length is given as {found}.", n=len(letters), found=excerpt(words[1:2])
        )
        return wrong(summary, Replay(tuple(cells)))
    return judgement


def _follow(grid: Grid, letters: str) -> Job[list[Cell]]:
    cells = [grid.cell(grid.starts[0])]
    for letter in letters:
        (row, col), (down, right) = cells[-1], _STEPS[letter]
        cells.append((row + down, col + right))
        if len(cells) % _BATCH == 0:
            yield len(cells) / (len(letters) + 1)
    return cells


def _objection(grid: Grid, here: Cell, there: Cell, step: int) -> Message | None:
    if (there[0] - here[0], there[1] - here[1]) not in grid.rules.steps:
        return Message("Step {step} does not go to a neighbouring cell.", step=step)
    if not grid.contains(there):
        return Message("Step {step} leaves the board.", step=step)
    return Message("Step {step} walks into a wall.", step=step) if grid.walls[there] else None


def _walk(grid: Grid, cells: list[Cell]) -> Job[Judgement]:
    if cells[0] != grid.cell(grid.starts[0]):
        return wrong(Message("The route does not begin at the start."), Replay(tuple(cells[:1]), illegal=True))
    from_goal = yield from solve_grid(replace(grid, starts=grid.goals, goals=grid.starts))
    left = distances_in(from_goal.entries)
    wasted = None
    for index, (here, there) in enumerate(pairwise(cells)):
        if objection := _objection(grid, here, there, index + 1):
            return _ended(Replay(tuple(cells[: index + 2])), wasted, objection, index)
        if wasted is None and left[here] >= 0 and left[there] != left[here] - 1:
            wasted = index
        if index % _BATCH == 0:
            yield index / len(cells)
    return _finished(Replay(tuple(cells)), wasted, from_goal.distance, len(cells) - 1)


def _slide(puzzle: Puzzle, letters: str) -> Job[Judgement]:
    boards, wasted = [puzzle.tiles], None
    shortest = (yield from solve_puzzle(puzzle)).distance
    for index, letter in enumerate(letters):
        tiles = puzzle.after(boards[-1], _STEPS[letter])
        if tiles is None:
            objection = Message("Step {step} takes the blank off the board.", step=index + 1)
            return _ended(Replay(boards=tuple(boards)), wasted, objection, index)
        boards.append(tiles)
        if wasted is None and shortest is not None:
            left = (yield from solve_puzzle(puzzle.with_tiles(tiles))).distance
            wasted = None if left == shortest - index - 1 else index
        if index % _BATCH == 0:
            yield index / len(letters)
    return _finished(Replay(boards=tuple(boards)), wasted, shortest, len(letters))


def _wasteful(route: Replay, step: int) -> Judgement:
    return wrong(Message("Step {step} is on no shortest route.", step=step + 1), replace(route, bad_step=step))


def _ended(route: Replay, wasted: int | None, objection: Message, step: int) -> Judgement:
    """For a route cut short by an illegal step."""
    return wrong(objection, replace(route, bad_step=step, illegal=True)) if wasted is None else _wasteful(route, wasted)


def _finished(route: Replay, wasted: int | None, shortest: int | None, length: int) -> Judgement:
    if shortest is None:
        return wrong(Message("The goal cannot be reached, but the output gives a route."), route)
    if wasted is not None:
        return _wasteful(route, wasted)
    if length < shortest:
        return wrong(Message("The route stops {n} move(s) short of the goal.", n=shortest - length), route)
    return NO_DIFFERENCE
