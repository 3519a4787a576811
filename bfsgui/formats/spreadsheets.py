"""Distances and moves as CSV. No cell starts like a formula, and the byte-order mark tells Excel the encoding."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, pairwise

from bfsgui.formats.grid_base import print_distances
from bfsgui.messages import Message
from bfsgui.problems import Solution
from bfsgui.problems.cow.chase import move_between
from bfsgui.problems.cow.search import ChaseSolution
from bfsgui.problems.grid.search import GridSolution
from bfsgui.problems.puzzle.board import tiles_text
from bfsgui.problems.steps import step_name

Say = Callable[[Message], str]
ROWS_A_CHUNK = 2000
_MARK = "\ufeff".encode()
_STEP, _MOVE, _DISTANCE = Message("Step"), Message("Move"), Message("Distance")
_POSITION, _BOARD = Message("Position"), Message("Board")


def _csv(say: Say, headings: Iterable[Message], rows: Iterator[Iterable[object]]) -> Iterator[bytes]:
    yield _MARK
    chunk: list[Iterable[object]] = [map(say, headings)]
    while chunk:
        text = io.StringIO()
        csv.writer(text).writerows(chunk)
        yield text.getvalue().encode()
        chunk = list(islice(rows, ROWS_A_CHUNK))


def _board(tiles: tuple[int, ...]) -> str:
    """Spaced, or a spreadsheet would take it for a number and drop a leading 0."""
    return tiles_text(tiles, separator=" ")


def distances_csv(solution: Solution, say: Say = str) -> Iterator[bytes]:
    """For a grid, the matrix itself, with -1 for walls and cells out of reach."""
    if isinstance(solution, GridSolution):
        yield _MARK
        yield from (chunk.replace(b" ", b",") for chunk in print_distances(solution))
    elif isinstance(solution, ChaseSolution):
        search = solution.search
        parts = (search.order[start : start + ROWS_A_CHUNK] for start in range(0, len(search.order), ROWS_A_CHUNK))
        rows = (row for part in parts for row in zip(part.tolist(), search.distances(part).tolist(), strict=True))
        yield from _csv(say, (_POSITION, _DISTANCE), rows)
    elif table := solution.table:
        places = ((place, distance) for distance in range(len(table.layer_sizes)) for place in table.layer(distance))
        yield from _csv(say, (_BOARD, Message("From the goal")), ((_board(table.board(p)), d) for p, d in places))
    else:
        left = enumerate(reversed(solution.boards))
        yield from _csv(say, (_BOARD, Message("Moves left")), ((_board(tiles), moves) for moves, tiles in left))


def moves_csv(solution: Solution, say: Say = str) -> Iterator[bytes]:
    if isinstance(solution, GridSolution):
        grid, route = solution.problem, solution.route
        names, origin = [say(step_name(step)) for step in grid.rules.steps], grid.rules.origin
        steps = enumerate(zip(route.moves.data, route.cells[1:].data, strict=True) if route else (), 1)
        cells = ((n, names[move], cell // grid.cols + origin, cell % grid.cols + origin) for n, (move, cell) in steps)
        return _csv(say, (_STEP, _MOVE, Message("Row"), Message("Column")), cells)
    if isinstance(solution, ChaseSolution):
        hops = enumerate(pairwise(solution.route.data), 1)
        return _csv(
            say, (_STEP, _MOVE, _POSITION), ((n, ("x+1", "x-1", "x*2")[move_between(a, b)], b) for n, (a, b) in hops)
        )
    slides = enumerate(solution.slides, 1)
    return _csv(say, (_STEP, _MOVE, _BOARD), ((n, say(slide.name), _board(solution.boards[n])) for n, slide in slides))
