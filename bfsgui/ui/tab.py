"""What every problem's tab has: a toolbar, a board, and a panel beside it."""

from collections.abc import Callable, Iterable
from enum import StrEnum, auto
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from bfsgui.drawing.language import say, tr
from bfsgui.formats.examples import EXAMPLES
from bfsgui.problems import Problem, Solution
from bfsgui.ui import widgets
from bfsgui.ui.canvas import Canvas
from bfsgui.ui.clipboard import copy_later, gather
from bfsgui.ui.document import Document
from bfsgui.ui.lanes import Lane
from bfsgui.ui.notices import Progress
from bfsgui.ui.results.panel import Report, ResultsPanel

if TYPE_CHECKING:
    from bfsgui.checking.verdicts import Judgement
    from bfsgui.ui.learn.learn_view import LearnView
    from bfsgui.ui.learn.stager import Stager
    from bfsgui.ui.learn.try_view import TryView

P = TypeVar("P", bound=Problem)
S = TypeVar("S", bound=Solution)


class View(StrEnum):
    SOLVE = auto()
    LEARN = auto()
    TRY = auto()


class _Side(QStackedWidget):
    def hasHeightForWidth(self) -> bool:
        """Or wrapped labels would have Qt grow the window to every table's preferred height."""
        return False

    def sizeHint(self) -> QSize:
        return QSize(self.maximumWidth(), 300)

    def minimumSizeHint(self) -> QSize:
        return QSize(302, 300)


class Tab(QWidget, Generic[P, S]):
    example_chosen = Signal(object)
    failed = Signal(object)
    said = Signal(str)
    hint_changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.concealed = False
        self.view = View.SOLVE
        self._covered = 0
        self._clearance = widgets.frame(widgets.row(), "tools")
        self._marked: tuple[Problem, Judgement] | None = None
        self._views: dict[View, LearnView | TryView] = {}
        self._stager: Stager[Any, Any] | None = None
        self.stem: Callable[[], Path] = Path  # where a file made from this board would go
        self.copier, self.follow_up = Lane(self), Lane(self)  # what follows a solution never delays it
        self.copier.failed.connect(self.failed)
        self.follow_up.failed.connect(self.failed)
        self.panel = ResultsPanel(document, self._describe, self.copy_moves)
        self.panel.extras.addWidget(Progress(self.copier))
        entries = (
            widgets.action(self, say(example.title), partial(self.example_chosen.emit, example))
            for example in EXAMPLES[document.content.kind]
        )
        self.examples: QMenu = widgets.menu(self, tr("Examples"), entries)

    def assemble(
        self, canvas: Canvas, tools: Iterable[QWidget], lasting: Iterable[QWidget] = (), below: QWidget | None = None
    ) -> None:
        """Subclasses call this last. The `lasting` controls belong to every view, and `tools` to Solve."""
        self.tools_bar = widgets.frame(widgets.row(*tools, spacing=3))
        self.below = below
        self.board = canvas
        self.tool_row = widgets.row(
            self.tools_bar, *lasting, widgets.menu_button(self.examples), None, margins=(8, 8), spacing=3
        )
        self.toolbar = widgets.frame(self.tool_row, "tools")
        self.side = _Side()
        self.side.setProperty("role", "side")
        self.side.addWidget(self.panel)
        self.stage = widgets.column(
            self.toolbar, widgets.row(canvas, self._clearance, spacing=0), *filter(None, [below]), spacing=0
        )
        body = widgets.row(self.stage, self.side, spacing=0)
        body.setStretch(0, 1)
        self._frame = widgets.column(body, spacing=0)
        self._frame.setStretch(0, 1)
        self.setLayout(self._frame)
        self.setFocusProxy(canvas)

    def start(self) -> None:
        self.document.wake()
        self.document.changed.connect(self._changed)
        self.document.solved.connect(self._solved)
        self._changed()
        self._solved()

    @property
    def guest(self) -> "LearnView | TryView | None":
        """The view that has taken over the board and the side."""
        return self._views.get(self.view)

    def _make_view(self, view: View) -> "LearnView | TryView":
        from bfsgui.ui.learn.learn_view import LearnView  # the launch needs neither
        from bfsgui.ui.learn.try_view import TryView

        self._stager = self._stager or self.make_stager()
        made = (LearnView if view is View.LEARN else TryView)(self.document, self._stager)
        self.side.addWidget(made)
        self.tool_row.insertWidget(0, made.tools)
        if made.below:
            self._frame.addWidget(made.below)
        return made

    def set_view(self, view: View) -> None:
        if view is self.view:
            return
        if self.guest:
            self.guest.leave()
            self.guest.stager.give_back()
        if view is not View.SOLVE and view not in self._views:
            self._views[view] = self._make_view(view)
        self.view = view
        owned = {View.SOLVE: (self.tools_bar, self.below)} | {
            key: (made.tools, made.below) for key, made in self._views.items()
        }
        for key, parts in owned.items():
            for part in filter(None, parts):
                part.setVisible(key is view)
        self.side.setCurrentWidget(self.guest or self.panel)
        self._share_width()
        if self.guest:
            self.guest.refresh()
            self.guest.conceal(self.concealed)

    def _share_width(self) -> None:
        """The board always has at least half."""
        wanted = self.font().pixelSize() * (41 if self.view is View.LEARN else 23)
        self.side.setMaximumWidth(min(wanted, self.width() // 2))
        self._clearance.setFixedWidth(max(0, self._covered - self.side.maximumWidth()))
        self.side.updateGeometry()

    def keep_clear(self, width: int) -> None:
        """Move the board out from under a dialog that covers the right of the window."""
        self._covered = width
        self._share_width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()

    def undo(self) -> None:
        """In a game, the last move; otherwise the last edit."""
        if not (self.guest and self.guest.take_back()):
            self.document.undo()

    def stop(self) -> None:
        self.document.changed.disconnect(self._changed)
        self.document.solved.disconnect(self._solved)

    @property
    def problem(self) -> P:
        return cast(P, self.document.problem)

    @property
    def solution(self) -> S | None:
        return cast(S | None, self.document.solution)

    @property
    def judgement(self) -> "Judgement | None":
        """Of someone's output for the board on screen."""
        return self._marked[1] if self._marked else None

    def mark(self, judgement: "Judgement | None") -> None:
        """Show on the board where an output differs, until the board changes."""
        self._marked = (self.problem, judgement) if judgement else None
        self.show_problem()
        self._solved()

    def _changed(self) -> None:
        if self._marked and self._marked[0] is not self.problem:
            self._marked = None
        if self.solution is None:
            self.follow_up.stop()
        self.show_problem()
        if self.guest and self.solution is None:
            self.guest.refresh()

    def _solved(self) -> None:
        if self.solution is not None:
            self.panel.present(self.report(self.solution), self.solution.layer_sizes)
            self.show_solution(self.solution)
            if self.guest:
                self.guest.refresh()

    def conceal(self, concealed: bool) -> None:
        self.concealed = concealed
        self.panel.conceal(concealed)
        if self.guest:
            self.guest.conceal(concealed)
        self.board.update()

    def copy_moves(self) -> None:
        if self.solution is not None:
            sheet = self.report(self.solution).moves()
            cols = range(len(sheet.widths))
            lines = ("\t".join(sheet.text(row, col) for col in cols).strip() + "\n" for row in range(sheet.rows))
            copy_later(self.copier, gather(line.encode() for line in lines))

    def _describe(self, problem: Problem) -> str:
        return self.describe(cast(P, problem))

    def describe(self, problem: P) -> str:
        """One case of a batch, in a line."""
        raise NotImplementedError

    def report(self, solution: S) -> Report:
        raise NotImplementedError

    def show_problem(self) -> None:
        raise NotImplementedError

    def show_solution(self, solution: S) -> None:
        raise NotImplementedError

    def board_entries(self) -> list[widgets.Entry]:
        """The Board menu."""
        raise NotImplementedError

    def search_entries(self) -> list[widgets.Entry]:
        """The tab's part of the Search menu."""
        return []

    def make_stager(self) -> "Stager[Any, Any]":
        raise NotImplementedError

    def hint(self) -> str:
        raise NotImplementedError
