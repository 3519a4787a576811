"""How one problem's tab shows a search in progress, or a game."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QMenu, QWidget

from bfsgui.drawing import shapes
from bfsgui.jobs import Job
from bfsgui.problems import Problem
from bfsgui.problems.cow.search import PRUNED, Pruning
from bfsgui.problems.steps import Step
from bfsgui.problems.trace import Moment, Trace
from bfsgui.ui import widgets
from bfsgui.ui.style import current_theme

T = TypeVar("T", bound=Trace)
P = TypeVar("P", bound=Problem)


class Stager(QObject, Generic[P, T]):
    restage = Signal()  # the same moment looks different now
    retrace = Signal()  # the search itself has changed

    has_tree = jumps_on_click = True
    pruning: Pruning = PRUNED
    rival: QWidget | None = None  # takes the place of the queue and the code while it is wanted

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text_size = parent.font().pixelSize() - 1
        self.tools: list[QAction | QMenu] = []  # the entries that get a button
        self.entries: list[widgets.Entry] = []
        self.pages: dict[str, QWidget] = {}

    def refusal(self, problem: P) -> str:
        """Why this search cannot be watched, if it cannot."""
        return ""

    def trace(self, solution: Any) -> Job[T]:
        raise NotImplementedError

    def steps(self, trace: T) -> tuple[Step, ...]:
        return ()

    def short_name(self, trace: T, place: int) -> str:
        return str(trace.name(place))

    def chip_size(self, trace: T) -> tuple[float, float]:
        raise NotImplementedError

    def paint_chip(self, trace: T, moment: Moment, painter: QPainter, box: QRectF, place: int) -> None:
        theme = current_theme()
        if place >= moment.taken:
            shapes.block(painter, box, 6, theme.waiting, shapes.pen(theme.ink, 1, Qt.PenStyle.DashLine))
        else:
            shapes.block(painter, box, 6, theme.heat(trace.distance(place), len(trace.layer_sizes) - 1))
        shapes.label(painter, box.center(), self.short_name(trace, place), self.text_size, theme.ink)

    def watch(self, trace: T | None, jump: Callable[[int], object]) -> None:
        """Take over the board. A click on a state jumps to its place."""
        raise NotImplementedError

    def show_moment(self, trace: T, moment: Moment, concealed: bool) -> None:
        raise NotImplementedError

    def play(self, go: Callable[[P], object]) -> None:
        """Take over the board. Clicks and keys propose the problem that a move would leave."""
        raise NotImplementedError

    def show_game(self, trail: Sequence[P], hint: P | None) -> None:
        raise NotImplementedError

    def give_back(self) -> None:
        raise NotImplementedError
