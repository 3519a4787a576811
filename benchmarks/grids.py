"""Grids: every distance from one start. Search time against the textbook; with set-up against libraries."""

from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from statistics import geometric_mean

from benchmarks import textbook
from benchmarks.boards import KINDS, as_input, board, format_of
from benchmarks.libraries import LIBRARIES
from benchmarks.measuring import best, ms, ratio
from bfsgui.jobs import finish
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.search import solve_grid

HEADINGS = "Board", "bfsgui", "Textbook C++", "Ratio", "Fastest library", "Ratio"


def _solve(grid: Grid) -> int | None:
    return finish(solve_grid(grid)).distance


def _race(grid: Grid, options: Namespace) -> tuple[float, float]:
    """Turn about, so that a busy spell of the machine falls on both."""
    program, given = textbook.build(options, format_of(grid), grid.rows, runs=3), as_input(grid)
    ours, theirs = [], []
    for _ in range(3 if grid.rows > 2000 else 30):
        ours.append(best(partial(_solve, grid), 3))
        times, output = textbook.searches(program, given)
        theirs += times
    assert int(output[-20:].split()[-1]) == _solve(grid)
    return min(ours), min(theirs)


def _fastest_library(grid: Grid, distance: int | None) -> tuple[float, str]:
    times = []
    for name, search in LIBRARIES.items():
        answers = []
        seconds = best(lambda: answers.append(search(grid)), patience=1)  # noqa: B023, as it runs at once
        if answers[0] is not None:
            assert answers[0] == distance, f"{name} gives {answers[0]}, and we give {distance}"
            times.append((seconds, name))
    return min(times)


def rows(options: Namespace) -> Iterator[tuple[str, ...]]:
    ratios = []
    for kind in KINDS:
        for side in 400, 1024, 4096:
            grid = board(kind, side, options.seed)
            (ours, theirs), distance = _race(grid, options), _solve(grid)
            library, name = _fastest_library(grid, distance)
            ratios.append((theirs / ours, library / ours))
            against = ms(theirs), ratio(theirs, ours), f"{name}, {ms(library)}", ratio(library, ours)
            yield f"{kind} {side}²", ms(ours), *against
    means = [ratio(geometric_mean(column), 1) for column in zip(*ratios, strict=True)]
    yield "Geometric mean", "", "", means[0], "", means[1]
