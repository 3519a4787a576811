"""What is worked out once the route is on screen: the number of routes, or the walls in the way."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from bfsgui.drawing.language import say, tr
from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.counting import RouteCount, count_routes
from bfsgui.problems.grid.digging import make_solvable
from bfsgui.problems.grid.editor.summary import full_count, short_count
from bfsgui.problems.grid.family import GRIDS
from bfsgui.problems.grid.formats.walls import rooms_of
from bfsgui.problems.grid.painter.scene import Flag
from bfsgui.problems.grid.search import GridSolution
from bfsgui.search.arrays import Bools
from bfsgui.ui import widgets
from bfsgui.ui.document import Document
from bfsgui.ui.notices import Progress
from bfsgui.ui.workers import Worker

_COUNTED_UNASKED = 1_000_000  # cells
_EXAMINED_IN_A_DRAG = 100_000
_MOST_FLAGS = 5000


@dataclass(frozen=True)
class _Breach:
    walls: int
    flags: tuple[Flag, ...]
    opinion: tuple[Message, Grid] | None


def _find_breach(solution: GridSolution) -> Job[_Breach]:
    grid, opinion = solution.problem, (yield from GRIDS.second_opinion(solution))
    removed = np.flatnonzero(grid.walls != (yield from make_solvable(grid)).walls)
    return _Breach(len(removed), tuple(Flag(grid.cell(position)) for position in removed[:_MOST_FLAGS]), opinion)


def _rooms_text(solution: GridSolution) -> str:
    grid, route = solution.problem, solution.route
    rooms = rooms_of(grid) if route and not grid.rules.jumps and grid.walls.size <= 16 * _COUNTED_UNASKED else None
    if rooms is None or route is None:
        return ""
    rows, cols = np.divmod(route.cells, grid.cols)
    passed = int(np.count_nonzero(rows & cols & 1))
    return tr("The route passes {n:,} of the {rows} × {cols} rooms.", n=passed, rows=rooms[0], cols=rooms[1])


class RouteFacts(QWidget):
    marks_changed = Signal()

    def __init__(self, document: Document, worker: Worker) -> None:
        super().__init__()
        self._document, self._worker = document, worker
        self._count: RouteCount | None = None
        self._put_off = False
        self.flags: tuple[Flag, ...] = ()
        self.text, self.rooms = widgets.label(wrap=True), widgets.label(role="faint", wrap=True)
        self.text.setMinimumHeight(self.fontMetrics().height() + 6)
        self.count_action = widgets.action(self, tr("Count the shortest routes"), self._start_count)
        self.copy_action = widgets.action(self, tr("Copy the number of routes"), self._copy)
        self.glow_action = widgets.action(
            self, tr("Show every shortest route"), self._toggle_glow, "A", bool(document.choices.get("glow"))
        )
        self.open_action = widgets.action(self, tr("Make it solvable"), self._open_up)
        for short, source in (
            (tr("Count"), self.count_action),
            (tr("Copy"), self.copy_action),
            (tr("Show"), self.glow_action),
        ):
            source.setIconText(short)
            source.setToolTip(source.text())
        self.buttons = {
            source: widgets.action_button(source, "small")
            for source in (self.count_action, self.glow_action, self.copy_action, self.open_action)
        }
        line = widgets.row(self.text, *self.buttons.values(), spacing=4)
        line.setStretch(0, 1)
        self.opinion, self._opposite = widgets.label(wrap=True), document.problem
        self.swap_button = widgets.button(tr("Swap them"), self._swap, "small")
        self._opinion_row = widgets.frame(second := widgets.row(self.opinion, self.swap_button, spacing=4))
        second.setStretch(0, 1)
        self._opinion_row.hide()
        self.setLayout(widgets.column(self.rooms, self._opinion_row, line, Progress(worker), spacing=2))
        worker.cancelled.connect(self._offer_count)
        document.settled.connect(self._examine_put_off)

    @property
    def glow(self) -> Bools | None:
        return self._count.on_a_route if self._count and self.glow_action.isChecked() else None

    def _offer(self, text: str, *actions: object) -> None:
        self.text.setText(text)
        self.text.setEnabled(True)
        self.copy_action.setEnabled(self._count is not None)
        for source, button in self.buttons.items():
            button.setVisible(source in actions)
        self.marks_changed.emit()

    def forget(self) -> None:
        self._count, self.flags = None, ()
        self._opinion_row.hide()
        self.copy_action.setEnabled(False)
        self.text.setEnabled(False)

    def examine(self, solution: GridSolution) -> None:
        self.forget()
        grid = solution.problem
        widgets.show_text(self.rooms, _rooms_text(solution))
        self.count_action.setEnabled(solution.distance is not None)
        self._put_off = self._document.dragging and grid.walls.size > _EXAMINED_IN_A_DRAG
        if self._put_off:
            return  # it would hold up the next search
        if solution.distance is None:
            self._offer("")
            if len(grid.starts) and len(grid.goals):
                self._worker.submit(Message("Looking for a way through…"), _find_breach(solution), self._show_breach)
        elif grid.walls.size <= _COUNTED_UNASKED or self.glow_action.isChecked():
            self._start_count()
        else:
            self._offer_count()

    def _examine_put_off(self) -> None:
        if self._put_off and isinstance(solution := self._document.solution, GridSolution):
            self.examine(solution)

    def _offer_count(self) -> None:
        if self._document.solution and self._document.solution.distance is not None:
            self._offer(tr("Shortest routes"), self.count_action)

    def _start_count(self) -> None:
        if isinstance(solution := self._document.solution, GridSolution) and solution.distance is not None:
            self._worker.submit(Message("Counting…"), count_routes(solution), self._show_count)

    def _show_count(self, count: RouteCount) -> None:
        self._count = count
        text = tr("{count} shortest route(s)", count=short_count(count.total), n=min(2, count.total))
        self._offer(text, *[self.glow_action, self.copy_action] * (count.total > 1))

    def _show_breach(self, breach: _Breach) -> None:
        self.flags, grid = breach.flags, self._document.problem
        if breach.opinion:
            self.opinion.setText(say(breach.opinion[0]))
            self._opposite = breach.opinion[1]
            self._opinion_row.show()
        if not breach.walls:
            self._offer(tr("Even an empty board has no route."))
        elif isinstance(grid, Grid) and grid.rules.jumps:
            self._offer(tr("Freeing {n:,} marked square(s) opens a route.", n=breach.walls), self.open_action)
        else:
            self._offer(tr("The fewest walls to remove: {n:,}, marked.", n=breach.walls), self.open_action)

    def _toggle_glow(self) -> None:
        self._document.choices["glow"] = self.glow_action.isChecked()
        if self._count is None:
            self._start_count()
        self.marks_changed.emit()

    def _copy(self) -> None:
        if self._count:
            QGuiApplication.clipboard().setText(full_count(self._count.total))

    def _swap(self) -> None:
        self._document.edit(Message("Invert"), self._opposite)

    def _open_up(self) -> None:
        if isinstance(grid := self._document.problem, Grid):
            self._document.edit_later(Message("Make it solvable"), make_solvable(grid))
