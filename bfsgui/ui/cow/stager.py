"""The cow's tab in the Learn and Try it views."""

from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from itertools import pairwise

from PySide6.QtWidgets import QCheckBox, QScrollArea, QWidget

from bfsgui.drawing import shapes
from bfsgui.drawing.language import tr
from bfsgui.drawing.line import LineScene
from bfsgui.jobs import Job, stage
from bfsgui.messages import Message
from bfsgui.problems.cow.chase import MAX_POSITION, Chase, after_move, move_between
from bfsgui.problems.cow.routes import Run
from bfsgui.problems.cow.search import ChaseSolution, Pruning, count_visited
from bfsgui.problems.cow.trace import LineTrace, trace_line
from bfsgui.problems.events import Event
from bfsgui.problems.steps import DOWN, LEFT, RIGHT, UP, Step
from bfsgui.problems.trace import Moment
from bfsgui.ui import widgets
from bfsgui.ui.cow.canvas import LineCanvas
from bfsgui.ui.lanes import Lane
from bfsgui.ui.learn.stager import Stager

_RULES = [rule.name for rule in fields(Pruning)]
_ARROW_MOVES = {RIGHT: 0, LEFT: 1, UP: 2, DOWN: None}


def _savings(chase: Chase, pruning: Pruning) -> Job[list[int]]:
    """For each rule, the positions that it saves with the others as they are."""
    counts: dict[Pruning, int] = {}
    pairs = [[replace(pruning, **{rule: on}) for on in (False, True)] for rule in _RULES]
    for variant in dict.fromkeys(variant for pair in pairs for variant in pair):
        counts[variant] = yield from stage(count_visited(chase, variant), len(counts) / 4, (len(counts) + 1) / 4)
    return [counts[off] - counts[on] for off, on in pairs]


class LineStager(Stager[Chase, LineTrace]):
    def __init__(self, parent: QWidget, canvas: LineCanvas) -> None:
        super().__init__(parent)
        self._canvas, self._lane = canvas, Lane(self)
        self._here: Chase | None = None
        proofs = {
            tr("Nothing below 0"): tr(
                "Below 0, −1 and ×2 lead further away, and +1 only comes back through 0, where the route has been."
            ),
            tr("+1 only from x < cow"): tr(
                "Past the cow only −1 comes back, so a +1 there must be undone: two moves wasted."
            ),
            tr("×2 only if 2x ≤ cow + 1"): tr(
                "Landing two or more past the cow needs ×2, −1, −1. But −1, ×2 ends in the same place, one move sooner."
            ),
        }
        self.switches = [QCheckBox(title) for title in proofs]
        self.savings = [widgets.label(role="heading") for _ in proofs]
        page = widgets.column(margins=(2, 8), spacing=3)
        for switch, saving, proof in zip(self.switches, self.savings, proofs.values(), strict=True):
            switch.setChecked(True)
            switch.toggled.connect(self._switch)
            page.addLayout(widgets.row(switch, None, saving))
            page.addWidget(widgets.label(proof, "faint", wrap=True))
            page.addSpacing(6)
        page.addStretch()
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFrameShape(QScrollArea.Shape.NoFrame)
        scroller.setWidget(widgets.frame(page))
        self.pages = {tr("Pruning"): scroller}
        rules = [widgets.action(self, switch.text(), switch.toggle, checked=True) for switch in self.switches]
        for switch, entry in zip(self.switches, rules, strict=True):
            switch.toggled.connect(entry.setChecked)
        self.entries = [widgets.menu(parent, tr("Pruning"), rules)]

    def _switch(self) -> None:
        self.pruning = Pruning(*(switch.isChecked() for switch in self.switches))
        self.retrace.emit()

    def trace(self, solution: ChaseSolution) -> Job[LineTrace]:
        return trace_line(solution.problem, self.pruning)

    def chip_size(self, trace: LineTrace) -> tuple[float, float]:
        return max(shapes.text_width(str(end), self.text_size) for end in (*trace.span, 10)) + 12, self.text_size * 1.9

    def watch(self, trace: LineTrace | None, jump: Callable[[int], object]) -> None:
        def click(position: int) -> None:
            if trace and trace.search.distance_to(position) is not None:
                jump(trace.place_of(position))

        self._canvas.take_over(LineScene(self._canvas.shown.chase, strip=False), click)
        self._lane.stop()
        for saving in self.savings:
            saving.clear()
        if trace:
            self._lane.submit(Message("Searching…"), _savings(trace.chase, self.pruning), self._show_savings)

    def _show_savings(self, savings: list[int]) -> None:
        for label, saving in zip(self.savings, savings, strict=True):
            label.setText(tr("saves {n:,} position(s)", n=saving))

    def show_moment(self, trace: LineTrace, moment: Moment, concealed: bool) -> None:
        x = None if moment.current is None else trace.position(moment.current)
        attempt = Run(x, after_move(x, moment.move), moment.move) if x is not None and moment.move is not None else None
        runs = trace.runs if moment.event is Event.DONE and not concealed else ()
        queue, accepted = range(moment.taken, moment.found), moment.event is Event.FOUND
        self._canvas.override = LineScene(
            trace.chase, trace.search, runs, trace.places, queue, attempt, accepted, x, False, trace.span, not concealed
        )
        self._canvas.update()

    def play(self, go: Callable[[Chase], object]) -> None:
        def click(position: int) -> None:
            if self._here and 0 <= position <= MAX_POSITION:
                go(replace(self._here, farmer=position))

        def arrow(step: Step) -> None:
            if self._here and (move := _ARROW_MOVES[step]) is not None:
                click(after_move(self._here.farmer, move))

        self._here = None
        self._canvas.take_over(LineScene(self._canvas.shown.chase), click, arrow)

    def show_game(self, trail: Sequence[Chase], hint: Chase | None) -> None:
        self._here = trail[-1]
        runs = tuple(Run(a.farmer, b.farmer, move_between(a.farmer, b.farmer)) for a, b in pairwise(trail))
        self._canvas.override = LineScene(
            trail[-1], runs=runs, focus=hint.farmer if hint else None, span=(trail[0].farmer,)
        )
        self._canvas.update()

    def give_back(self) -> None:
        self._lane.stop()
        self._canvas.take_over(None, None)
