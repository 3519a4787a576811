"""`bfsgui solve` and `bfsgui formats`."""

import itertools
import json
import sys
from argparse import Namespace
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from bfsgui import kernels, problems
from bfsgui.cli.inputs import format_name, note, read_content, usage_error
from bfsgui.cli.progress import run_job
from bfsgui.formats.content import Content
from bfsgui.formats.loading import PICTURE, PICTURE_TITLE
from bfsgui.formats.registry import FORMATS
from bfsgui.jobs import Job, stage
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.puzzle.board import Puzzle
from bfsgui.problems.puzzle.solution import PuzzleSolution
from bfsgui.problems.puzzle.table import has_table


def list_formats(options: Namespace) -> int:
    titles = {entry.id: entry.title for entry in FORMATS.values()} | {PICTURE: PICTURE_TITLE}
    for name, title in titles.items():
        print(f"{name:18}{title}")
    return 0


def solve(options: Namespace) -> int:
    if kernels.uncompiled():
        note(kernels.UNCOMPILED)
    content = read_content(options)
    for case in content.cases if not content.format.judge else ():
        if isinstance(case, Grid) and not (len(case.starts) and len(case.goals)):
            ends = [end for end, marks in (("start", case.starts), ("goal", case.goals)) if not len(marks)]
            flags = " and ".join(f"--{end} ROW,COL" for end in ends)
            raise usage_error(f"The board has no {' and no '.join(ends)}. Give {flags}.")
    run_job(_print_answers(content, options), "Solving")
    return 0


def _print_answers(content: Content, options: Namespace) -> Job[None]:
    count, numbers = len(content.cases), itertools.count(1)

    def show(solution: problems.Solution) -> None:
        _print_answer(content, options, solution)
        number = next(numbers)
        if isinstance(solution, PuzzleSolution) and not solution.optimal:
            sys.stdout.flush()
            board = f"board {number}: " * (count > 1)
            note(f"{board}{solution.distance} moves is not proven shortest; the lower bound is {solution.lower_bound}.")

    puzzles = [case for case in content.cases if isinstance(case, Puzzle)]
    if not all(map(has_table, puzzles)):
        from bfsgui.problems.puzzle.improving import solve_batch

        yield from solve_batch(puzzles, show, options.time_limit)
        return
    for index, case in enumerate(content.cases):
        job = problems.solve(case, whole=content.format.prints_every_distance)
        show((yield from stage(job, index / count, (index + 1) / count)))
        yield (index + 1) / count


def _write_behind(chunks: Iterable[bytes]) -> None:
    """A huge matrix takes as long to write as to print, so each chunk goes out while the next is made."""
    with ThreadPoolExecutor(1) as writer:
        last = writer.submit(int)
        for chunk in chunks:
            last.result()
            last = writer.submit(sys.stdout.buffer.write, chunk)
        last.result()


def _print_answer(content: Content, options: Namespace, solution: problems.Solution) -> None:
    if not options.json:
        write = _write_behind if content.format.prints_every_distance else sys.stdout.buffer.writelines
        write(content.format.answer(solution))
        return
    record = {
        "format": format_name(content, options.format),
        "distance": solution.distance,
        "moves": solution.move_names(),
        "optimal": solution.optimal,
    }
    if isinstance(solution, PuzzleSolution) and not solution.optimal:
        record["lower_bound"] = solution.lower_bound
    sys.stdout.buffer.write(json.dumps(record).encode() + b"\n")
