"""`bfsgui render`."""

from argparse import Namespace
from pathlib import Path

from bfsgui import problems
from bfsgui.cli.inputs import note, read_content, usage_error
from bfsgui.cli.progress import run_job
from bfsgui.drawing.exports import EXPORTS
from bfsgui.problems.puzzle.board import Puzzle
from bfsgui.ui.files.exporting import write_export
from bfsgui.ui.headless import start_qt


def render(options: Namespace) -> int:
    path = Path(options.output)
    make = EXPORTS.get(path.suffix.lower())
    if make is None:
        raise usage_error(f"The output's name must end in one of {', '.join(EXPORTS)}.")
    content = read_content(options)
    if len(content.cases) > 1:
        note(f"drawing case {content.current + 1} of {len(content.cases)}")
    solve = problems.solve_well if isinstance(content.problem, Puzzle) else problems.solve
    solution = None if options.no_solution else run_job(solve(content.problem), "Solving")
    start_qt()
    run_job(write_export(path, make(content.problem, solution)), "Drawing")
    return 0
