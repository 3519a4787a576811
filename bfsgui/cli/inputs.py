"""Reads the problem that a command's arguments name."""

import re
import sys
import unicodedata
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from bfsgui.cli.progress import run_job
from bfsgui.formats.base import AnyFormat
from bfsgui.formats.choosing import AmbiguousError
from bfsgui.formats.content import Content
from bfsgui.formats.files import read_file, read_stream
from bfsgui.formats.loading import PICTURE, load
from bfsgui.formats.puzzle_base import typed_tiles
from bfsgui.formats.registry import FORMATS
from bfsgui.messages import InputError, Message
from bfsgui.problems import Problem
from bfsgui.problems.arrays import Ints
from bfsgui.problems.grid.board import Grid, positions
from bfsgui.problems.puzzle.board import Puzzle


def usage_error(sentence: str) -> InputError:
    """The command line speaks English only, so these are not for translation."""
    return InputError(Message("{sentence}", sentence=sentence))


def note(sentence: object) -> None:
    print(f"bfsgui: {sentence}", file=sys.stderr)


def format_name(content: Content, asked: str | None) -> str:
    return asked or (PICTURE if content.backdrop else content.format.id)


def judge_format(format_id: str) -> AnyFormat:
    if format_id not in FORMATS or not FORMATS[format_id].judge:
        raise usage_error(f"“{format_id}” is not a judge's format. `bfsgui formats` lists the formats.")
    return FORMATS[format_id]


def read_content(options: Namespace) -> Content:
    if options.format not in (None, PICTURE, *FORMATS):
        raise usage_error(f"There is no format “{options.format}”. `bfsgui formats` lists them.")
    path = None if options.file == "-" else Path(options.file)
    job = load(read_file(path) if path else read_stream(sys.stdin.buffer), options.format, path, bool(options.goal))
    try:
        content = run_job(job, "Reading")
    except AmbiguousError as error:
        ids = " or ".join(f"--format {reading.format.id}" for reading in error.readings)
        raise usage_error(f"{error} Choose {ids}.") from None
    if options.format is None:
        note(f"read as {format_name(content, None)}")
    if options.start or options.goal:
        content = replace(content, cases=tuple(_with_ends(case, options.start, options.goal) for case in content.cases))
    return content


def _with_ends(problem: Problem, start: str | None, goal: str | None) -> Problem:
    if isinstance(problem, Grid):
        return replace(
            problem,
            starts=_cell(problem, "--start", start) if start else problem.starts,
            goals=_cell(problem, "--goal", goal) if goal else problem.goals,
        )
    if start or not goal or not isinstance(problem, Puzzle):
        raise usage_error(f"{'--start' if start else '--goal'} does not apply to this problem.")
    try:
        return replace(problem, goal=typed_tiles(goal, len(problem.tiles)))
    except InputError as error:
        raise usage_error(f"--goal: {error}") from None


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
