"""The answer in large type, and the pages below it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from bfsgui.drawing.language import tr
from bfsgui.drawing.painter import painter_of
from bfsgui.search.solution import Solution
from bfsgui.ui import widgets
from bfsgui.ui.document import Document
from bfsgui.ui.notices import Progress
from bfsgui.ui.results.cases_page import CasesPage
from bfsgui.ui.results.chart import LayerChart
from bfsgui.ui.results.judge_page import JudgePage
from bfsgui.ui.results.solution_tables import distances_table, moves_table
from bfsgui.ui.results.tables import TableContent, TableView

_PATIENCE_MS = 200
_PAGES_MS = 120  # between two showings of the pages, in a drag
_CASES_PAGE = 3


@dataclass(frozen=True)
class Summary:
    """A solution in words."""

    headline: str
    detail: str
    visited: str


def _duration(seconds: float) -> str:
    if seconds >= 1:
        return tr("{seconds:.1f} s", seconds=seconds)
    return tr("{milliseconds:.{digits}f} ms", milliseconds=max(0.1, 1000 * seconds), digits=int(seconds < 0.01))


class ResultsPanel(QWidget):
    """The answer and its pages. While a search runs, the last answer greys out; only a slow search clears it."""

    check_asked = Signal()

    def __init__(self, document: Document, copy_moves: Callable[[], None]) -> None:
        super().__init__()
        self._document = document
        self._summary: Summary | None = None
        self._concealed = False
        self.headline = widgets.label(role="answer")
        self.headline.setMinimumWidth(40)
        self.detail, self.effort = widgets.label(wrap=True), widgets.label(role="faint", wrap=True)
        self.extras = widgets.column(spacing=4)
        self.progress = Progress(document.solver)
        self.retry_button = widgets.button(tr("Search again"), document.solve)
        self.moves, self.distances = TableView(tr("Moves")), TableView(tr("Distances"))
        self.chart, self._chart_title = LayerChart(56), widgets.label(tr("States per layer"), "faint")
        self.copy_button = widgets.button(tr("Copy moves"), copy_moves)
        self.check_button = widgets.button(tr("Check my solution…"), self.check_asked.emit)
        self.footer = widgets.row(self.copy_button, self.check_button)
        self.judge, self.cases = JudgePage(document), CasesPage(document)
        self.pages = QTabWidget()
        self.pages.tabBar().setAccessibleName(tr("Results"))
        self.pages.addTab(
            widgets.frame(widgets.column(self.moves, self._chart_title, self.chart, margins=(0, 4))), tr("Moves")
        )
        self.pages.addTab(self.distances, tr("Distances"))
        self.pages.addTab(self.judge, tr("Judge"))
        self.pages.addTab(self.cases, tr("Cases"))
        secret = widgets.column(self.effort, self.extras, self.pages, self.footer, spacing=4)
        secret.setStretch(2, 1)
        secret.insertStretch(3)  # for when a tab hides the pages
        self._secret = widgets.frame(secret)
        parts = self.headline, self.detail, self.progress, self.retry_button, self._secret
        layout = widgets.column(*parts, margins=(14, 10), spacing=2)
        layout.setStretch(4, 1)
        layout.addStretch()
        self.setLayout(layout)
        self._slow = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._slow.timeout.connect(lambda: self._say_none(tr("Searching…")))
        self._pages_due = QTimer(self, singleShot=True, interval=_PAGES_MS)
        self._pages_due.timeout.connect(self._show_pages)
        document.settled.connect(self._show_due_pages)
        document.solver.busy_changed.connect(self._wait)
        document.stopped.connect(self._cancelled)
        document.changed.connect(self._show_cases_page)
        self.retry_button.hide()
        self.pages.setTabVisible(_CASES_PAGE, False)
        self._show_cases_page()
        self.pages.setCurrentIndex(document.choices.get("page", self.pages.currentIndex()))
        self.pages.currentChanged.connect(partial(document.choices.__setitem__, "page"))
        self._wait()
        if document.search_stopped:
            self._cancelled()

    def _show_cases_page(self) -> None:
        batch = len(self._document.content.cases) > 1
        if batch != self.pages.isTabVisible(_CASES_PAGE):
            self.pages.setTabVisible(_CASES_PAGE, batch)
            self.pages.setCurrentIndex(_CASES_PAGE if batch else 0)

    def _wait(self) -> None:
        if self._document.solver.tasks:
            self.retry_button.hide()
            self._slow.start()
            self._enable(False)

    def _enable(self, fresh: bool) -> None:
        for part in self.headline, self.detail, self.moves, self.distances, self.copy_button:
            part.setEnabled(fresh)

    def _cancelled(self) -> None:
        self._slow.stop()
        self._say_none(tr("Stopped"))
        self.retry_button.show()

    def _say_none(self, headline: str) -> None:
        self._summary = None
        self.headline.setText(headline)
        self.detail.clear()
        self.effort.clear()
        self.moves.present(TableContent)
        self.distances.present(TableContent)
        self.chart.hide()
        self._chart_title.hide()

    def present(self, summary: Summary, solution: Solution[Any, Any]) -> None:
        self._summary = summary
        self._slow.stop()
        self._enable(True)
        self.retry_button.hide()
        self.copy_button.setVisible(bool(solution.distance and self.pages.isVisibleTo(self._secret)))
        self._show_answer()
        self.effort.setText(f"{summary.visited} · {_duration(self._document.seconds)}")
        if not self._document.dragging:
            self._show_pages()
        elif not self._pages_due.isActive():
            self._pages_due.start()

    def _show_due_pages(self) -> None:
        if self._pages_due.isActive():
            self._show_pages()

    def _show_pages(self) -> None:
        """They take as long to paint as the board, so in a drag they follow it less often."""
        self._pages_due.stop()
        if solution := self._document.solution:
            self.moves.present(partial(moves_table, solution, painter_of(self._document.kind.family)))
            self.distances.present(partial(distances_table, solution))
            self.chart.set_sizes(solution.layer_sizes)
            for part in self.chart, self._chart_title:
                part.setHidden(not len(solution.layer_sizes))

    def conceal(self, concealed: bool) -> None:
        self._concealed = concealed
        self._secret.setHidden(concealed)
        self._show_answer()

    def _show_answer(self) -> None:
        if self._summary:
            self.headline.setText("?" if self._concealed else self._summary.headline)
            self.detail.setText(tr("Press H to show the answer.") if self._concealed else self._summary.detail)
