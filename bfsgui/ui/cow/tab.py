"""The Catch That Cow tab."""

import random
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtGui import QColor

from bfsgui.drawing.language import tr
from bfsgui.drawing.line import LineScene
from bfsgui.messages import Message
from bfsgui.problems.cow.chase import MAX_POSITION, MOVE_SIGNS, Chase, move_between
from bfsgui.problems.cow.search import UNPRUNED, ChaseSolution, count_visited
from bfsgui.ui import widgets
from bfsgui.ui.cow.canvas import LineCanvas
from bfsgui.ui.document import Document
from bfsgui.ui.results.panel import Report, correction_text, moves_text
from bfsgui.ui.results.tables import Sheet
from bfsgui.ui.style import current_theme
from bfsgui.ui.tab import Tab

if TYPE_CHECKING:
    from bfsgui.ui.cow.stager import LineStager


def _moves(solution: ChaseSolution) -> Sheet:
    def text(row: int, col: int) -> str:
        here, there = solution.route[row : row + 2].tolist()
        return (str(row + 1), MOVE_SIGNS[move_between(here, there)], f"{here} → {there}")[col]

    return Sheet(
        solution.distance, (max(2, len(str(solution.distance))), 5, 12), text, ("", tr("Move"), tr("Position"))
    )


def _distances(solution: ChaseSolution) -> Sheet:
    search = solution.search

    def text(row: int, col: int) -> str:
        distance = search.distance_to(row)
        return str(row) if col == 0 else tr("not reached before the cow") if distance is None else str(distance)

    def colours(row: int, col: int) -> tuple[QColor | None, QColor | None]:
        theme, distance = current_theme(), search.distance_to(row)
        if distance is None:
            return QColor(theme.faint), None
        return (QColor(theme.ink), theme.heat(distance, solution.distance)) if col else (None, None)

    return Sheet(search.high + 1, (9, 9), text, (tr("Position"), tr("Distance")), colours)


class CowTab(Tab[Chase, ChaseSolution]):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.canvas = LineCanvas(document)
        self.farmer = widgets.number_box(tr("Farmer"), 0, MAX_POSITION, 0)
        self.cow = widgets.number_box(tr("Cow"), 0, MAX_POSITION, 0)
        for box in self.farmer, self.cow:
            box.valueChanged.connect(self._typed)
            box.editingFinished.connect(self._typing_done)
        self.saving = widgets.label(wrap=True)
        self.panel.extras.insertWidget(0, self.saving)
        self.panel.moves.picked.connect(self._show_move)
        self.panel.distances.picked.connect(self._show_place)
        self._entries = [
            widgets.action(self, tr("Type the farmer's position"), lambda: self._focus(0), "S"),
            widgets.action(self, tr("Type the cow's position"), lambda: self._focus(1), "T"),
            widgets.action(self, tr("Random"), self._randomise, "G"),
        ]
        tools = widgets.label(tr("Farmer")), self.farmer, widgets.label(tr("Cow")), self.cow
        self.assemble(self.canvas, [*tools, widgets.action_button(self._entries[2])])

    def _focus(self, index: int) -> None:
        box = (self.farmer, self.cow)[index]
        box.setFocus()
        box.selectAll()

    def _typed(self) -> None:
        """All the digits of one number are one undo step."""
        self.document.drag_to(Chase(self.farmer.value(), self.cow.value()))

    def _typing_done(self) -> None:
        self.document.end_drag(Message("Type a position"))

    def _randomise(self) -> None:
        self.document.edit(Message("Random"), Chase(random.randint(1, 15), random.randint(16, 120)))

    def board_entries(self) -> list[widgets.Entry]:
        return [*self._entries, None, self.examples]

    def make_stager(self) -> "LineStager":
        from bfsgui.ui.cow.stager import LineStager

        return LineStager(self, self.canvas)

    def hint(self) -> str:
        return tr("Drag the farmer or the cow. Scroll to zoom, and drag the line to pan.")

    def describe(self, problem: Chase) -> str:
        return f"{problem.farmer} → {problem.cow}"

    def report(self, solution: ChaseSolution) -> Report:
        return Report(
            moves_text(solution.distance),
            tr("from {farmer:,} to {cow:,}", farmer=solution.problem.farmer, cow=solution.problem.cow),
            tr("{n:,} position(s) visited", n=solution.visited),
            lambda: _moves(solution),
            lambda: _distances(solution),
        )

    def conceal(self, concealed: bool) -> None:
        self.canvas.concealed = concealed
        super().conceal(concealed)

    def show_problem(self) -> None:
        for box, value in (self.farmer, self.problem.farmer), (self.cow, self.problem.cow):
            if box.value() != value:
                box.blockSignals(True)
                box.setValue(value)
                box.blockSignals(False)
        if self.solution is None:
            self.saving.setEnabled(False)
            self.canvas.set_scene(LineScene(self.problem))

    def show_solution(self, solution: ChaseSolution) -> None:
        chase = solution.problem
        remark = correction_text(*self.judgement.differing) if self.judgement and self.judgement.differing else ""
        self.canvas.set_scene(LineScene(chase, solution.search, solution.runs, remark=remark))

        def show_saving(plain: int) -> None:
            text = tr(
                "Pruning saved {n:,} of the {plain:,} positions that a search of 0 to {bound:,} visits.",
                n=plain - solution.visited,
                plain=plain,
                bound=2 * max(chase.farmer, chase.cow),
            )
            self.saving.setText(text)
            self.saving.setEnabled(True)

        self.follow_up.submit(Message("Searching…"), count_visited(chase, UNPRUNED), show_saving)

    def _show_move(self, row: int) -> None:
        if self.solution:
            self._show_place(int(self.solution.route[row + 1]))

    def _show_place(self, place: int) -> None:
        self.canvas.set_scene(replace(self.canvas.shown, focus=place))
        self.canvas.reveal(place)
