"""Pictures, spreadsheets and printing, from the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication
from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from bfsgui.drawing import exports
from bfsgui.drawing.animation import gif
from bfsgui.drawing.language import say, tr
from bfsgui.drawing.sheets import sheet_size
from bfsgui.formats.spreadsheets import ROWS_A_CHUNK, distances_csv, moves_csv
from bfsgui.jobs import Job, in_one_step, stage
from bfsgui.messages import Message
from bfsgui.problems import Problem, Solution
from bfsgui.problems.grid.search import GridSolution
from bfsgui.problems.kinds import Kind
from bfsgui.ui.files.atomic import write_atomically
from bfsgui.ui.files.dialogs import ask_save

if TYPE_CHECKING:
    from bfsgui.ui.window import Window

_EXPORTING = Message("Exporting…")


def write_export(path: Path, job: Job[list[bytes]]) -> Job[None]:
    chunks = yield from stage(job, 0, 0.98)
    yield from stage(write_atomically(path, chunks, len(chunks)), 0.98, 1)


def _write_csv(path: Path, solution: Solution, moves: bool) -> Job[None]:
    if moves:
        return write_atomically(path, moves_csv(solution, say), 1 + (solution.distance or 0) // ROWS_A_CHUNK)
    chunks = (
        solution.problem.walls.size >> 17 if isinstance(solution, GridSolution) else solution.visited // ROWS_A_CHUNK
    )
    return write_atomically(path, distances_csv(solution, say), 1 + chunks)


class Exporter:
    """Takes the board as it is when asked, so later edits neither cancel nor change the export."""

    def __init__(self, window: "Window", solved: bool) -> None:
        self._window, self._lane = window, window.export_lane
        self._problem: Problem = window.document.problem
        self._solution = window.document.solution if solved else None
        self._solved = solved

    def _ready(self) -> bool:
        if self._solved and self._solution is None:
            self._window.notice.tell(tr("There is no answer yet. Try again when the search has finished."))
        return self._solution is not None or not self._solved

    def ask(self) -> None:
        if not self._ready():
            return
        problem, solution = self._problem, self._solution
        kinds = {
            ".png": (tr("PNG picture"), ".png"),
            ".svg": (tr("SVG drawing"), ".svg"),
            ".pdf": (tr("PDF page"), ".pdf"),
        }
        writers: dict[str, Callable[[Path], Job[None]]] = {
            suffix: partial(write_export, job=make(problem, solution)) for suffix, make in exports.EXPORTS.items()
        }
        if solution:
            if self._window.kind is not Kind.PUZZLE:
                kinds[".gif"] = tr("Animation of the search"), ".gif"
            kinds |= {
                "route": (tr("Animation of the solution"), ".gif"),
                "distances": (tr("Spreadsheet of distances"), ".csv"),
                "moves": (tr("Spreadsheet of moves"), ".csv"),
            }
            writers["route"] = partial(write_export, job=gif(problem, solution, search=False))
            writers |= {
                name: partial(_write_csv, solution=solution, moves=name == "moves") for name in ("distances", "moves")
            }

        def write(path: Path, kind: str) -> None:
            if path.suffix.lower() != kinds[kind][1]:
                suffixes = ", ".join(dict.fromkeys(suffix for _, suffix in kinds.values()))
                self._window.notice.warn(
                    tr("Nothing was saved: the name must end in one of {suffixes}.", suffixes=suffixes)
                )
                return
            self._lane.submit(_EXPORTING, writers[kind](path), lambda _: self._window.saver.report_saved(path))

        stem = self._window.saver.stem(self._window.document)
        ask_save(self._window, tr("Export"), Path(f"{stem}-{'answer' if solution else 'worksheet'}"), kinds, write)

    def copy(self) -> None:
        if self._ready():
            job = in_one_step(exports.sheet_image, self._problem, self._solution)
            self._lane.submit(_EXPORTING, job, QGuiApplication.clipboard().setImage)

    def print(self) -> None:
        if not self._ready():
            return
        printer = QPrinter()
        exports.turn_page(printer, sheet_size(self._problem, self._solution))
        dialog = QPrintDialog(printer, self._window)
        dialog.finished.connect(dialog.deleteLater)
        job = in_one_step(exports.print_sheet, printer, self._problem, self._solution)
        dialog.accepted.connect(lambda: self._lane.submit(Message("Printing…"), job, lambda _: None))
        dialog.exec()  # the only way that works with the system's own print dialog
